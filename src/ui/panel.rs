//! How one panel shows another.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// Runs a panel's system in `ui`. Its `Local`s last from frame to frame.
pub fn run<M>(ui: &mut Ui, world: &mut World, panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static) {
    let ran = world.run_system_cached_with(panel, ui);
    debug_assert!(ran.is_ok(), "a panel could not run: {ran:?}");
}
