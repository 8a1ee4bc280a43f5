//! The check panel, generated from the ruleset.

mod difficulty;
mod game;
mod label;
mod real_dice;
mod side;
mod throw_button;

use bevy::prelude::World;
use bevy_egui::egui::{self, Panel, ScrollArea, Ui};

use super::panel::run;

pub fn show(ui: &mut Ui, world: &mut World) {
    Panel::bottom("throw")
        .frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO }))
        .show(ui, |ui| run(ui, world, throw_button::show));
    ScrollArea::vertical().id_salt("check").auto_shrink(false).show(ui, |ui| {
        run(ui, world, game::show);
        run(ui, world, side::show_all);
        run(ui, world, difficulty::show);
        run(ui, world, label::show);
        egui::CollapsingHeader::new("Score real dice").show_unindented(ui, |ui| run(ui, world, real_dice::show));
    });
}
