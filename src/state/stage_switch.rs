//! Whether the host wants the stage's window open.

use bevy::prelude::Resource;

/// The panels and the keys set this, and the window opens or closes to match. Closing the window itself clears it.
#[derive(Resource, Default)]
pub struct StageSwitch {
    pub is_on: bool,
}
