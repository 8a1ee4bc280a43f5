//! What is on the table in this frame. The 3D view and the marks over it both draw this.

use bevy::prelude::*;

use super::viewpoint::Viewpoint;
use crate::{
    client::Struck,
    dice::{Impact, Pose, Solid, Tray, solid},
    kind::Shape,
    looks::{PieceLook, SideLook},
    rules::ruleset::Mark,
};

/// From the dice resting until the last has been counted in.
const COUNT_SECONDS: f32 = 0.55;
/// From the dice resting until nothing moves, flourish included.
pub const REVEAL_SECONDS: f32 = 1.3;

/// One body of a die.
#[derive(Clone)]
pub struct ShownDie {
    /// The body's own.
    pub id: usize,
    /// The id by which the rules know its die.
    pub die: usize,
    pub side: usize,
    pub look: PieceLook,
    pub pose: Pose,
    /// Whether it counts; `None` until the result is in.
    pub kept: Option<bool>,
    pub mark: Option<Mark>,
    /// From 0 to 1 as the tally reaches this die.
    pub counted: f32,
}

impl ShownDie {
    pub fn is_cube(&self) -> bool {
        self.look.markings.body.shape == Shape::Cube
    }

    pub fn solid(&self) -> &'static Solid {
        solid(self.look.markings.body.shape)
    }
}

#[derive(Resource, Default)]
pub struct Tabletop {
    pub tray: Tray,
    pub viewpoint: Viewpoint,
    pub dice: Vec<ShownDie>,
    pub sides: Vec<SideLook>,
    /// Seconds since the result that lies on the table came in.
    pub revealing: Option<f32>,
    /// Whether the next frame will differ from this one.
    pub moving: bool,
    pub(super) was_moving: bool,
}

impl Tabletop {
    /// How far animations advance. The first frame after a rest may have followed a long sleep.
    pub fn frame_seconds(&self, time: &Time<Real>) -> f32 {
        if self.was_moving { time.delta_secs() } else { 0.0 }
    }

    /// From 0 to 1 as the result's total is counted in.
    pub fn tally_share(&self) -> f32 {
        self.revealing.map_or(1.0, |seconds| (seconds / COUNT_SECONDS).min(1.0))
    }

    /// From 0 to 1 through a flourish; `None` once it is over.
    pub fn flourish_share(&self) -> Option<f32> {
        self.revealing.map(|seconds| seconds / REVEAL_SECONDS).filter(|&share| share < 1.0)
    }

    pub(super) fn struck(&self, impact: Impact, delay: f32) -> Struck {
        Struck { impact, delay, across: impact.position.dot(self.viewpoint.right()) / self.tray.half.x }
    }
}
