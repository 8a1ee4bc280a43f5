//! The Tables drawer: every table above, and under it the one that is chosen or was just thrown.

mod adding;
mod browser;
mod editor;
mod listing;
mod rows;

use bevy::prelude::World;
use bevy_egui::egui::Ui;
pub use browser::Browser;

use super::panel::run;

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<Browser>().editing.is_some() {
        return run(ui, world, editor::show);
    }
    if world.resource::<Browser>().is_adding {
        return run(ui, world, adding::show);
    }
    run(ui, world, listing::show);
    run(ui, world, rows::show);
}
