//! What the main window shows.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Table,
    /// Only the dice and the result, on a key colour.
    Stage,
}

impl Mode {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Table { Self::Stage } else { Self::Table }
    }
}

/// Whether the panels are wanted in a window of their own, while the main one is the stage.
#[derive(Resource, Default)]
pub struct ControlsWindow(pub bool);
