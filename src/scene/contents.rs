//! What one window's scene holds in this frame. The 3D entities and the marks over them are both drawn from this.

use std::sync::Arc;

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use pipfall_dice::{Impact, Pose, Solid, Tray, solid};
use pipfall_looks::{PieceLook, Rgb, SideLook, TrayLook, graphics::ramp, sound::SeenImpact};
use pipfall_referee::play::{Judged, Piece};
use pipfall_rules::{
    Appearance,
    ruleset::{Mark, Tone},
};

use super::{piles::Pile, screen::Screen, viewpoint::Viewpoint};

/// The dice that count light up this many seconds apart.
const SECONDS_A_DIE: f32 = 0.14;
/// Many dice light up closer together, so that all have begun within this time.
const COUNT_SECONDS: f32 = 0.7;
/// How long a result is animated after the dice rest, flourish included.
pub const REVEAL_SECONDS: f32 = 1.5;

/// One body of a die. Most dice are one body, and a d100 is two.
#[derive(Clone)]
pub struct ShownDie {
    /// The body's id within its check.
    pub id: usize,
    /// The id by which the rules know the die that this is a body of.
    pub die: usize,
    pub side: usize,
    pub look: PieceLook,
    pub pose: Pose,
    /// Whether the die is kept; `None` until the result is in.
    pub kept: Option<bool>,
    pub mark: Option<Mark>,
    /// Whether the die changes the total: it is marked, or is kept in a game that marks no dice.
    pub counts: bool,
    /// Goes from 0 to 1 as the count reaches this die.
    pub counted: f32,
}

impl ShownDie {
    /// `judged` is what the result makes of the body, once there is a result.
    pub fn new(
        id: usize,
        pose: Pose,
        piece: &Piece,
        appearance: &Appearance,
        sides: &[SideLook],
        judged: Option<Judged>,
    ) -> Self {
        let die = appearance.dice[piece.die];
        Self {
            id,
            die: piece.die,
            side: die.side,
            look: PieceLook::new(sides, die, piece.part),
            pose,
            kept: judged.map(|judged| judged.kept),
            mark: judged.and_then(|judged| judged.mark),
            counts: judged.is_some_and(|judged| judged.counts),
            counted: 1.0,
        }
    }

    pub fn is_cube(&self) -> bool {
        self.look.markings.body.shape == Shape::Cube
    }

    pub fn solid(&self) -> &'static Solid {
        solid(self.look.markings.body.shape)
    }

    /// How brightly the die glows, from 0 to 1. It flares as it is counted, and then stays lit.
    pub fn glow(&self) -> f32 {
        if self.counts { ramp(0.0, 0.3, self.counted) - 0.55 * ramp(0.4, 1.0, self.counted) } else { 0.0 }
    }
}

/// As a resource, this is the host's scene. The stage keeps one of its own, with no tray's look and no piles.
#[derive(Resource)]
#[expect(clippy::struct_excessive_bools, reason = "each is asked about by itself")]
pub struct Scene {
    pub screen: Screen,
    pub tray: Tray,
    pub look: Option<Arc<TrayLook>>,
    /// The felt's colour: the look's own, or a lighter or darker one if that would hide the dice.
    pub felt: Rgb,
    pub viewpoint: Viewpoint,
    pub dice: Vec<ShownDie>,
    pub piles: Vec<Pile>,
    pub sides: Vec<SideLook>,
    /// Each side's name. Empty for a check with one side, whose dice need no name tag.
    pub side_names: Vec<String>,
    /// Whether the dice are the next check's, set out and not yet thrown.
    pub is_waiting: bool,
    /// Seconds since the result of these dice came in; `None` if they have no result.
    pub since_result: Option<f32>,
    /// For each side of that result: a triumph, a disaster, or neither.
    pub flourishes: Vec<Option<Tone>>,
    /// Whether dice fly, slide, or are in the hand.
    pub dice_move: bool,
    /// Whether the next frame will differ from this one.
    pub moving: bool,
    pub(super) was_moving: bool,
}

impl AsRef<Self> for Scene {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Scene {
    pub fn empty(screen: Screen) -> Self {
        Self {
            screen,
            tray: default(),
            look: None,
            felt: default(),
            viewpoint: default(),
            dice: Vec::new(),
            piles: Vec::new(),
            sides: Vec::new(),
            side_names: Vec::new(),
            is_waiting: false,
            since_result: None,
            flourishes: Vec::new(),
            dice_move: false,
            moving: false,
            was_moving: false,
        }
    }

    /// How far animations advance in this frame. It is 0 in the first frame after a rest, which may follow a long sleep.
    pub fn frame_seconds(&self, time: &Time<Real>) -> f32 {
        if self.was_moving { time.delta_secs() } else { 0.0 }
    }

    pub fn shows_a_result(&self) -> bool {
        self.since_result.is_some()
    }

    /// Shows the result as it stands so many seconds after it came in. The dice that count light up from left to right.
    pub fn reveal(&mut self, seconds: f32, flourishes: Vec<Option<Tone>>) {
        (self.since_result, self.flourishes) = (Some(seconds), flourishes);
        let mut in_turn: Vec<&mut ShownDie> = self.dice.iter_mut().filter(|die| die.counts).collect();
        in_turn.sort_by(|one, other| one.pose.position.x.total_cmp(&other.pose.position.x));
        let gap = SECONDS_A_DIE.min(COUNT_SECONDS / in_turn.len() as f32);
        for (turn, die) in in_turn.into_iter().enumerate() {
            die.counted = ((seconds - gap * turn as f32) / 0.45).clamp(0.0, 1.0);
        }
    }

    pub fn is_revealing(&self) -> bool {
        self.reveal_share().is_some()
    }

    /// How far the reveal has got, from 0 to 1; `None` once it is over.
    pub fn reveal_share(&self) -> Option<f32> {
        self.since_result.map(|seconds| seconds / REVEAL_SECONDS).filter(|&share| share < 1.0)
    }

    /// The share of the dice that count which have lit up so far.
    pub fn counted_share(&self) -> f32 {
        let counting = || self.dice.iter().filter(|die| die.counts);
        match counting().count() {
            0 => 1.0,
            all => counting().filter(|die| die.counted > 0.0).count() as f32 / all as f32,
        }
    }

    /// The flourish that the whole room shows: that of the first side which has one.
    pub(super) fn flourish(&self) -> Option<Tone> {
        self.flourishes.iter().find_map(|&tone| tone)
    }

    /// Swells from 0 to 1 early in the reveal, and dies away again.
    pub(super) fn flourish_strength(&self) -> f32 {
        self.reveal_share().map_or(0.0, |share| ramp(0.0, 0.12, share) * ramp(0.97, 0.4, share))
    }

    /// The colour of the room's light. It flares gold for a triumph, and sinks to red for a disaster.
    pub(super) fn room_light(&self) -> Vec3 {
        let at_its_height = match self.flourish() {
            Some(Tone::Triumph) => Vec3::new(2.0, 1.35, 0.6),
            Some(Tone::Disaster) => Vec3::new(0.6, 0.1, 0.12),
            _ => Vec3::ONE,
        };
        Vec3::ONE.lerp(at_its_height, self.flourish_strength())
    }

    /// The die under a pixel of the window.
    pub fn die_at(&self, pixel: Vec2) -> Option<&ShownDie> {
        let widths_away = |die: &ShownDie| self.die_widths_between(pixel, die.pose.position);
        let nearest = self.dice.iter().min_by(|one, other| widths_away(one).total_cmp(&widths_away(other)));
        nearest.filter(|die| widths_away(die) < 0.8)
    }

    pub fn pile_at(&self, pixel: Vec2) -> Option<&Pile> {
        self.piles.iter().find(|pile| pile.places.iter().any(|&place| self.die_widths_between(pixel, place) < 0.7))
    }

    fn die_widths_between(&self, pixel: Vec2, point: Vec3) -> f32 {
        self.viewpoint.project(point).distance(pixel) / self.viewpoint.scale_at(point)
    }

    /// The sound of an impact, to be played after `delay` seconds, in the material of the nearest die.
    pub(super) fn sound_of(&self, impact: Impact, delay: f32) -> SeenImpact {
        let distance = |die: &&ShownDie| die.pose.position.distance(impact.position);
        let nearest = self.dice.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let substance = nearest.map(|die| die.look.skin.substance).unwrap_or_default();
        SeenImpact { impact, substance, delay, across: impact.position.dot(self.viewpoint.right()) / self.tray.half.x }
    }
}
