//! Making or editing one character.

use bevy_egui::egui::{Button, Ui};

use crate::{
    rules::{LARGEST_NUMBER, Ruleset, Sheet, stat_name},
    ui::{Screen, theme, widgets},
};

pub struct Editing {
    /// `None` for a new character.
    base: Option<Sheet>,
    sheet: Sheet,
    new_stat: String,
    error: Option<String>,
}

impl Editing {
    pub fn blank(rules: &Ruleset) -> Self {
        let mut editing = Self { base: None, ..Self::of(&Sheet::default()) };
        editing.choose_game(rules);
        editing
    }

    pub fn of(sheet: &Sheet) -> Self {
        Self { base: Some(sheet.clone()), sheet: sheet.clone(), new_stat: String::new(), error: None }
    }

    /// Adds the game's suggested stats. A new sheet drops the last game's, if they were left at 0.
    fn choose_game(&mut self, rules: &Ruleset) {
        self.sheet.ruleset.clone_from(&rules.id);
        self.sheet.stats.retain(|_, value| *value != 0 || self.base.is_some());
        for stat in &rules.stats {
            self.add_stat(stat.clone());
        }
    }

    fn add_stat(&mut self, stat: String) {
        if self.sheet.stat(&stat).is_none() {
            self.sheet.stats.insert(stat, 0);
        }
    }
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    let Some(mut editing) = desk.solo.characters.editing.take() else { return };
    widgets::text_field(ui, "Character's name", &mut editing.sheet.name, "Name", f32::INFINITY);
    let mut game = editing.sheet.ruleset.clone();
    widgets::choose(
        ui,
        "Ruleset",
        &mut game,
        desk.library.list().iter().map(|entry| (entry.item.name.as_str(), entry.item.id.clone())),
    );
    if let Some(entry) = desk.library.find(&game).filter(|_| game != editing.sheet.ruleset) {
        editing.choose_game(&entry.item);
    }
    let skins =
        screen.looks.skins.list().into_iter().map(|entry| (entry.item.name.as_str(), Some(entry.item.id.clone())));
    widgets::choose(ui, "Dice", &mut editing.sheet.skin, std::iter::once(("The table's", None)).chain(skins));

    widgets::heading(ui, "Stats");
    editing.sheet.stats.retain(|stat, value| {
        let mut number = Some(*value);
        let removed = widgets::row(ui, stat.as_str(), "", |ui| {
            let removed =
                widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), &format!("Remove {stat}"))
                    .clicked();
            widgets::stepper(ui, stat, &mut number, -LARGEST_NUMBER..=LARGEST_NUMBER, false);
            removed
        });
        *value = number.unwrap_or(0);
        !removed
    });
    let field =
        widgets::text_field(ui, "New stat", &mut editing.new_stat, "Add a stat: its name, then Enter", f32::INFINITY);
    if widgets::submitted(&field) {
        editing.error = stat_name(&editing.new_stat).map(|stat| editing.add_stat(stat)).err().map(|error| error.0);
        if editing.error.is_none() {
            editing.new_stat.clear();
        }
    }
    if let Some(error) = &editing.error {
        widgets::error(ui, error);
    }
    ui.add_space(theme::GAP);
    let (save, mut done) =
        ui.horizontal(|ui| (ui.add(widgets::primary("Save character")).clicked(), ui.button("Cancel").clicked())).inner;
    if save {
        let store = &desk.solo.store;
        let saved = editing
            .base
            .as_ref()
            .map_or_else(|| store.add_sheet(&editing.sheet), |base| store.edit_sheet(base, &editing.sheet));
        editing.error = saved.err().map(|error| error.to_string());
        (done, desk.solo.stale) = (editing.error.is_none(), true);
    }
    desk.solo.characters.editing = (!done).then_some(editing);
}
