//! The game's name over the left column. It opens the chooser, and beside it is the game's own menu.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Button, Label, Margin, Ui, containers::menu::MenuButton, vec2};
use pipfall_rules::Ruleset;

use super::chooser::{GameChooser, PLAIN_DICE};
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
    editor: ResMut<'w, HouseRules>,
    dialogs: Dialogs<'w>,
}

pub fn show(InMut(ui): InMut<Ui>, mut menus: GameMenus, mut chooser: ResMut<GameChooser>) {
    const MENU_WIDTH: f32 = 28.0;
    let rules = menus.draft.game().clone();
    let name = if rules.is_game() { &rules.name } else { PLAIN_DICE };
    widgets::plate_with_margin(ui, Margin::same(3), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 7.0;
        ui.horizontal(|ui| {
            let size = vec2(ui.available_width() - MENU_WIDTH, 26.0);
            let button = Button::new(theme::display(name, 16.0).color(theme::mood(ui.ctx()).edge));
            let button = button.right_text(theme::quiet("⏷")).frame_when_inactive(false).wrap().min_size(size);
            let button = widgets::named(ui.allocate_ui(size, |ui| ui.add(button)).inner, "Change game");
            ui.ctx().accesskit_node_builder(button.id, |node| node.set_value(name));
            if button.on_hover_text("Change game").clicked() {
                chooser.open();
            }
            if rules.is_game() {
                let more = MenuButton::from_button(Button::new("…").frame_when_inactive(false));
                widgets::named(more.ui(ui, |ui| menus.more(ui, &rules)).0, "More for this game");
            }
        });
        badge(ui, &rules, &menus.games, &mut menus.editor);
    });
}

/// Shows the badge "House rules" while the player's own copy of a built-in game is in play.
fn badge(ui: &mut Ui, rules: &Ruleset, games: &Games, editor: &mut HouseRules) {
    if rules.is_game() && games.overridden(&rules.id).is_some() {
        let badge = Button::new(theme::bold("House rules", 12.0).color(theme::ACCENT)).fill(theme::CHOSEN).small();
        if ui.add(badge).on_hover_text("Your copy is in play. Change it, or go back to the built-in game.").clicked() {
            editor.open(rules, false);
        }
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
        ui.separator();
        self.its_file(ui, rules);
        if !rules.credit.is_empty() {
            ui.add(Label::new(theme::quiet(&rules.credit)).wrap());
        }
    }

    fn its_file(&mut self, ui: &mut Ui, rules: &Ruleset) {
        if !rules.house_rules.is_empty() && ui.button("Set house rules…").clicked() {
            self.editor.open(rules, false);
        }
        let is_own = self.games.find(&rules.id).is_some_and(|entry| entry.origin.path().is_some());
        if ui.button(if is_own { "Edit the rules file…" } else { "Copy and edit the rules file…" }).clicked() {
            self.editor.open(rules, true);
        }
        if self.games.overridden(&rules.id).is_some() && ui.button(house_rules::GO_BACK).clicked() {
            house_rules::go_back(&rules.id, &mut self.games, &mut self.notices);
        }
        if ui.button("Save the rules to a file…").clicked() {
            self.dialogs.save_text(&rules.id, "ron", rules.source.clone());
        }
        if ui.button("Open a ruleset…").clicked() {
            self.dialogs.open(Content::Ruleset);
        }
    }
}
