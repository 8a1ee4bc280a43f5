//! The menu of games, and the chosen game's own menu.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Button, ComboBox, Label, Ui};
use pipfall_referee::{Link, store::Edit};
use pipfall_rules::{Check, Library, Ruleset};

use crate::{
    panels::{
        draft::Draft,
        files::{Content, Dialogs},
        house_rules,
        house_rules::HouseRules,
        theme, widgets,
    },
    state::{Games, Notices},
};

#[derive(SystemParam)]
pub struct GameMenus<'w> {
    draft: ResMut<'w, Draft>,
    games: ResMut<'w, Games>,
    notices: ResMut<'w, Notices>,
    link: Res<'w, Link>,
    editor: ResMut<'w, HouseRules>,
    dialogs: Dialogs<'w>,
}

pub fn show(InMut(ui): InMut<Ui>, mut menus: GameMenus) {
    let rules = menus.draft.game().clone();
    ui.horizontal(|ui| {
        let menu = ComboBox::from_id_salt("game").height(560.0).selected_text(theme::bold(&rules.name, 14.0));
        let width = ui.available_width() - 40.0;
        let menu = widgets::drop_down(ui, "Game", menu, width, |ui| list_games(ui, &menus.games, &mut menus.draft));
        menu.response.on_hover_text(&rules.about);
        let more = ui.add_enabled_ui(rules.is_game(), |ui| ui.menu_button("…", |ui| menus.more(ui, &rules)));
        widgets::named(more.inner.response, "More for this game");
    });
    badge(ui, &menus.draft, &menus.games, &mut menus.editor);
}

/// Shows the badge "House rules" while the player's own copy of a built-in game is in play.
fn badge(ui: &mut Ui, draft: &Draft, games: &Games, editor: &mut HouseRules) {
    let rules = draft.game();
    if rules.is_game() && games.overridden(&rules.id).is_some() {
        let badge = Button::new(theme::bold("House rules", 12.0).color(theme::ACCENT)).fill(theme::CHOSEN).small();
        if ui.add(badge).on_hover_text("Your copy is in play. Change it, or go back to the built-in game.").clicked() {
            editor.open(rules, false);
        }
    }
}

fn list_games(ui: &mut Ui, games: &Library, draft: &mut Draft) {
    for rules in games.list().into_iter().map(|entry| &entry.item) {
        let name = rules.name.clone() + if games.overridden(&rules.id).is_some() { " (house rules)" } else { "" };
        if ui.selectable_label(rules.id == draft.game().id, name).on_hover_text(&rules.about).clicked() {
            draft.change_game(&Check::start(rules));
        }
    }
    if ui.selectable_label(!draft.game().is_game(), "Dice notation").clicked()
        && let Ok(check) = games.read_check("2d6", &[])
    {
        draft.change_game(&check);
    }
}

impl GameMenus<'_> {
    fn more(&mut self, ui: &mut Ui, rules: &Arc<Ruleset>) {
        ui.set_max_width(280.0);
        ui.add(Label::new(theme::quiet(&rules.about)).wrap());
        for ready in &rules.ready {
            if ui.button(&ready.name).clicked() {
                self.draft.use_ready(rules, ready);
            }
        }
        if !rules.samples.is_empty() && ui.button("Add a sample character").clicked() {
            self.link.edit(Edit::AnswerSamples(vec![rules.clone()]));
        }
        ui.separator();
        self.its_file(ui, rules);
        if !rules.credit.is_empty() {
            ui.add(Label::new(theme::quiet(&rules.credit)).wrap());
        }
    }

    fn its_file(&mut self, ui: &mut Ui, rules: &Ruleset) {
        if !rules.house_rules.is_empty() && ui.button("Change its rulings…").clicked() {
            self.editor.open(rules, false);
        }
        let is_own = self.games.find(&rules.id).is_some_and(|entry| entry.origin.path().is_some());
        if ui.button(if is_own { "Edit its file…" } else { "Copy and edit…" }).clicked() {
            self.editor.open(rules, true);
        }
        if self.games.overridden(&rules.id).is_some() && ui.button(house_rules::GO_BACK).clicked() {
            house_rules::go_back(&rules.id, &mut self.games, &mut self.notices);
        }
        if ui.button("Save it to a file…").clicked() {
            self.dialogs.save_text(&rules.id, "ron", rules.source.clone());
        }
        if ui.button("Open a ruleset…").clicked() {
            self.dialogs.open(Content::Ruleset);
        }
    }
}
