//! Changing a game from the window: its rulings one by one, or its whole file.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Button, Checkbox, Label, Layout, Modal, ScrollArea, TextStyle, Ui};
use pipfall_common::ronfile::FileError;
use pipfall_rules::{Ruleset, ruleset::HouseRule};

use super::{theme, widgets};
use crate::state::{Games, Notices};

#[derive(Resource, Default)]
pub struct HouseRules(Option<RulesEditor>);

struct RulesEditor {
    id: String,
    shows_the_file: bool,
    /// The file as it is being typed, until that is saved.
    unsaved: Option<String>,
    error: Option<FileError>,
}

impl HouseRules {
    pub fn open(&mut self, rules: &Ruleset, shows_the_file: bool) {
        self.0 = Some(RulesEditor { id: rules.id.clone(), shows_the_file, unsaved: None, error: None });
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut open: ResMut<HouseRules>,
    mut games: ResMut<Games>,
    mut notices: ResMut<Notices>,
) {
    let Some(editor) = &mut open.0 else { return };
    let Some(rules) = games.find(&editor.id).map(|entry| entry.item.clone()) else { return open.0 = None };
    let room = ui.ctx().viewport_rect().size();
    let sheet = Modal::new("house rules".into()).frame(theme::card().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_width(if editor.shows_the_file { 980.0_f32 } else { 560.0 }.min(room.x - 70.0));
        editor.heading(ui, &rules);
        let source = if editor.shows_the_file { editor.file(ui, &rules, room.y - 270.0) } else { rulings(ui, &rules) };
        if let Some(source) = source {
            editor.error = games.rewrite(&editor.id, &source).err();
            editor.unsaved.take_if(|_| editor.error.is_none());
        }
        editor.error.iter().for_each(|error| widgets::error(ui, &error.summary()));
        ui.add_space(theme::GAP);
        editor.footer(ui, &mut games, &mut notices)
    });
    // A click outside the editor closes it only if nothing is unsaved, so that a slip loses no typing.
    if sheet.inner || (sheet.should_close() && editor.unsaved.is_none()) {
        open.0 = None;
    }
}

impl RulesEditor {
    fn heading(&mut self, ui: &mut Ui, rules: &Ruleset) {
        widgets::row(ui, theme::bold(&rules.name, 18.0), "", |ui| {
            ui.add_enabled_ui(self.unsaved.is_none() && !rules.house_rules.is_empty(), |ui| {
                ui.selectable_value(&mut self.shows_the_file, true, "The rules file");
                ui.selectable_value(&mut self.shows_the_file, false, "Rulings");
            });
        });
        self.shows_the_file |= rules.house_rules.is_empty();
        ui.add_space(theme::GAP);
    }

    /// Shows the ruleset's file for editing. Gives its text when the player saves it.
    fn file(&mut self, ui: &mut Ui, rules: &Ruleset, height: f32) -> Option<String> {
        let mut text = self.unsaved.clone().unwrap_or_else(|| rules.source.clone());
        let scrolling = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let lines = widgets::lines(&mut text, "", 12).font(TextStyle::Monospace);
        scrolling.show(ui, |ui| widgets::text_area(ui, "The ruleset's file", lines));
        self.unsaved = Some(text).filter(|text| *text != rules.source);
        let save = ui.add_enabled(self.unsaved.is_some(), widgets::primary("Save and play by it"));
        self.unsaved.clone().filter(|_| save.clicked())
    }

    /// Shows where the file is kept, and the closing buttons. Says whether the editor is to close.
    fn footer(&mut self, ui: &mut Ui, games: &mut ResMut<Games>, notices: &mut Notices) -> bool {
        let is_house_rule = games.overridden(&self.id).is_some();
        let words = match games.find(&self.id).and_then(|entry| entry.origin.path()) {
            Some(path) => format!("Kept in {}", path.display()),
            None => "A change makes a copy of your own, and the built-in game stays as it is.".to_owned(),
        };
        ui.add(Label::new(theme::quiet(words)).wrap().selectable(true));
        widgets::row(ui, "", "", |ui| {
            let is_done = ui.button(if self.unsaved.is_some() { "Discard and close" } else { "Done" }).clicked();
            if is_house_rule && ui.add_enabled(self.unsaved.is_none(), Button::new(GO_BACK)).clicked() {
                go_back(&self.id, games, notices);
            }
            is_done
        })
    }
}

pub const GO_BACK: &str = "Go back to the built-in game";

pub fn go_back(id: &str, games: &mut Games, notices: &mut Notices) {
    if let Some(aside) = notices.report(games.set_aside(id).map_err(|error| error.summary())) {
        notices.tell(format!("Your house rules are kept in {}", aside.display()));
    }
}

/// Shows a control for each ruling. If the player changes one, gives the ruleset's file with that change.
fn rulings(ui: &mut Ui, rules: &Ruleset) -> Option<String> {
    let mut changed = None;
    for ruling in &rules.house_rules {
        let size = bevy_egui::egui::vec2(ui.available_width(), 30.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            changed =
                control(ui, ruling).map(|value| ruling.source_with_value(value, &rules.source)).or(changed.take());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(&ruling.label).wrap()));
        });
    }
    changed
}

fn control(ui: &mut Ui, ruling: &HouseRule) -> Option<i64> {
    let mut value = Some(ruling.value);
    if let Some(range) = &ruling.range {
        widgets::stepper(ui, &ruling.label, &mut value, range.clone(), false);
    } else {
        let mut is_on = ruling.value != 0;
        widgets::named(ui.add(Checkbox::without_text(&mut is_on)), &ruling.label);
        value = Some(is_on.into());
    }
    value.filter(|&value| value != ruling.value)
}
