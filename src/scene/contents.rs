//! What is on the table in this frame. The 3D view and the marks over it both draw this.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use pipfall_common::die_kind::{Face, Shape};
use pipfall_dice::{Impact, Pose, Solid, Tray, solid};
use pipfall_looks::{PieceLook, Rgb, SideLook, TrayLook, graphics::ramp, sound::SeenImpact};
use pipfall_rules::ruleset::{Mark, Tone};

use super::{piles::Pile, viewpoint::Viewpoint};

/// The dice that count light up this far apart, or closer if all of them would take longer than the second figure.
const SECONDS_A_DIE: f32 = 0.14;
const COUNT_SECONDS: f32 = 0.7;
/// From the dice resting until nothing moves, flourish included.
pub const REVEAL_SECONDS: f32 = 1.5;

/// One body of a die.
#[derive(Clone)]
pub struct ShownDie {
    /// The body's own.
    pub id: usize,
    /// The id by which the rules know its die, and what that die shows.
    pub die: usize,
    pub face: Face,
    pub side: usize,
    pub look: PieceLook,
    pub pose: Pose,
    /// Whether it is kept; `None` until the result is in.
    pub kept: Option<bool>,
    pub mark: Option<Mark>,
    /// Whether it changes the total: it is marked, or is kept in a game that marks no dice.
    pub counts: bool,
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

    /// It flares as it is counted, and then stays lit.
    pub fn glow(&self) -> f32 {
        if self.counts { ramp(0.0, 0.3, self.counted) - 0.55 * ramp(0.4, 1.0, self.counted) } else { 0.0 }
    }
}

#[derive(Resource, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is asked about by itself")]
pub struct Scene {
    pub tray: Tray,
    pub look: Option<Arc<TrayLook>>,
    /// The look's, unless that would hide the dice.
    pub felt: Rgb,
    pub viewpoint: Viewpoint,
    pub dice: Vec<ShownDie>,
    pub piles: Vec<Pile>,
    pub sides: Vec<SideLook>,
    /// Whether the dice are the next check's, set out and not yet thrown.
    pub is_waiting: bool,
    /// Seconds since the result that lies on the table came in.
    pub revealing: Option<f32>,
    /// A triumph or a disaster in that result.
    pub flourish: Option<Tone>,
    /// Whether the stage has shown its result for long enough, and otherwise how soon it will have.
    pub is_cleared: bool,
    pub clears_in: Option<Duration>,
    /// Whether dice fly, slide, or are in the hand.
    pub dice_move: bool,
    /// Whether the next frame will differ from this one.
    pub moving: bool,
    pub(super) was_moving: bool,
}

impl Scene {
    /// How far animations advance. The first frame after a rest may have followed a long sleep.
    pub fn frame_seconds(&self, time: &Time<Real>) -> f32 {
        if self.was_moving { time.delta_secs() } else { 0.0 }
    }

    pub fn shows_a_result(&self) -> bool {
        self.revealing.is_some()
    }

    /// Gives each die that counts its turn, from left to right.
    pub(super) fn count_in(&mut self) {
        let Some(seconds) = self.revealing else { return };
        let mut in_turn: Vec<&mut ShownDie> = self.dice.iter_mut().filter(|die| die.counts).collect();
        in_turn.sort_by(|one, other| one.pose.position.x.total_cmp(&other.pose.position.x));
        let gap = SECONDS_A_DIE.min(COUNT_SECONDS / in_turn.len() as f32);
        for (turn, die) in in_turn.into_iter().enumerate() {
            die.counted = ((seconds - gap * turn as f32) / 0.45).clamp(0.0, 1.0);
        }
    }

    /// The share of the dice that count which have lit up.
    pub fn tally_share(&self) -> f32 {
        let counting = || self.dice.iter().filter(|die| die.counts);
        match counting().count() {
            0 => 1.0,
            all => counting().filter(|die| die.counted > 0.0).count() as f32 / all as f32,
        }
    }

    /// From 0 to 1 through a flourish; `None` once it is over.
    pub fn flourish_share(&self) -> Option<f32> {
        self.revealing.map(|seconds| seconds / REVEAL_SECONDS).filter(|&share| share < 1.0)
    }

    /// It swells from 0 to 1, and dies away again.
    pub(super) fn flourish_strength(&self) -> f32 {
        self.flourish_share().map_or(0.0, |share| ramp(0.0, 0.12, share) * ramp(0.97, 0.4, share))
    }

    /// The room flares gold for a triumph, and sinks to red for a disaster.
    pub(super) fn room_light(&self) -> Vec3 {
        let at_its_height = match self.flourish {
            Some(Tone::Triumph) => Vec3::new(2.0, 1.35, 0.6),
            Some(Tone::Disaster) => Vec3::new(0.6, 0.1, 0.12),
            _ => Vec3::ONE,
        };
        Vec3::ONE.lerp(at_its_height, self.flourish_strength())
    }

    /// The die that a pixel of the window is on.
    pub fn die_at(&self, pixel: Vec2) -> Option<&ShownDie> {
        let widths_away = |die: &ShownDie| self.widths_between(pixel, die.pose.position);
        let nearest = self.dice.iter().min_by(|one, other| widths_away(one).total_cmp(&widths_away(other)));
        nearest.filter(|die| widths_away(die) < 0.8)
    }

    pub fn pile_at(&self, pixel: Vec2) -> Option<&Pile> {
        self.piles.iter().find(|pile| pile.places.iter().any(|&place| self.widths_between(pixel, place) < 0.7))
    }

    fn widths_between(&self, pixel: Vec2, point: Vec3) -> f32 {
        self.viewpoint.project(point).distance(pixel) / self.viewpoint.scale_at(point)
    }

    pub(super) fn sound_of(&self, impact: Impact, delay: f32) -> SeenImpact {
        let distance = |die: &&ShownDie| die.pose.position.distance(impact.position);
        let nearest = self.dice.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let substance = nearest.map(|die| die.look.skin.substance).unwrap_or_default();
        SeenImpact { impact, substance, delay, across: impact.position.dot(self.viewpoint.right()) / self.tray.half.x }
    }
}
