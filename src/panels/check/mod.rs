//! The check's card, generated from the ruleset. Only its inputs scroll, so the difficulty and the label are always in view.

mod clock;
mod difficulty;
mod label;
mod real_dice;
mod side;

use bevy::prelude::{InMut, Res, World};
use bevy_egui::egui::{self, Ui};

use super::{draft::Draft, panel::run, solo, theme, widgets};

pub fn show(ui: &mut Ui, world: &mut World) {
    widgets::plate(ui, |ui| {
        run(ui, world, solo::stat_card::of_the_check);
        run(ui, world, side::show_all);
        run(ui, world, clock::show);
        let real_dice = egui::CollapsingHeader::new(theme::quiet("Score real dice"));
        real_dice.show_unindented(ui, |ui| run(ui, world, real_dice::show));
        ui.separator();
        run(ui, world, difficulty::show);
        run(ui, world, label::show);
        run(ui, world, error);
    });
    solo::quick_bar::show(ui, world);
}

fn error(InMut(ui): InMut<Ui>, draft: Res<Draft>) {
    if let Err(error) = draft.resolution() {
        widgets::error(ui, &error.to_string());
    }
}
