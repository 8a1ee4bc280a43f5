//! The record of one throw, step by step. A throw is simulated once, and the window and the overlay both play this.

use crate::{Impact, Pose, STEP_SECONDS, Tray};

#[derive(Clone, Debug, Default)]
pub struct Footage {
    pub tray: Tray,
    /// Earlier dice that stay where they lie, with their ids.
    pub lying: Vec<(usize, Pose)>,
    /// Each thrown die's id, and its pose at the release and after every step.
    pub paths: Vec<(usize, Vec<Pose>)>,
    /// In the order of their steps.
    pub blows: Vec<Blow>,
}

/// An impact, and the step in which it happened.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub step: u32,
    pub impact: Impact,
}

impl Footage {
    pub fn steps(&self) -> u32 {
        self.paths.first().map_or(0, |(_, path)| path.len().saturating_sub(1) as u32)
    }

    /// How long it lasts, played at its natural speed.
    pub fn seconds(&self) -> f32 {
        self.steps() as f32 * STEP_SECONDS
    }

    /// Every die in the tray, with its id. `step` may lie between two steps, or past the last.
    pub fn poses(&self, step: f32) -> impl Iterator<Item = (usize, Pose)> {
        let step = step.clamp(0.0, self.steps() as f32);
        let moving = self.paths.iter().map(move |(id, path)| {
            let (before, after) = (path[step.floor() as usize], path[step.ceil() as usize]);
            (*id, if before == after { before } else { before.toward(after, step.fract()) })
        });
        self.lying.iter().copied().chain(moving)
    }
}
