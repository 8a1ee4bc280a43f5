//! The order of a frame. The referee's news is read before these steps, and egui draws the panels after them.

use bevy::prelude::*;

/// The steps of `Update`, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Acts on what has changed since the last frame: files, settings, the store, and whether the stage is open.
    FollowChanges,
    /// Moves the dice that are in the hand, in flight, waiting or sliding.
    MoveDice,
    /// Decides what each window's scene holds.
    ComposeScenes,
    /// Aims the cameras at those scenes.
    AimCameras,
    /// Makes the entities that are drawn match the scenes.
    UpdateEntities,
    /// Paints what a later frame will need, so that a throw does not wait for it.
    PaintAhead,
}

pub fn plugin(app: &mut App) {
    use FrameStep::{AimCameras, ComposeScenes, FollowChanges, MoveDice, PaintAhead, UpdateEntities};
    app.configure_sets(
        Update,
        (FollowChanges, MoveDice, ComposeScenes, AimCameras, UpdateEntities, PaintAhead).chain(),
    );
}
