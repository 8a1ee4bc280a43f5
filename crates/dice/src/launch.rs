//! How dice leave the hand.
//!
//! Each gets a uniformly random orientation, drawn apart from everything else. Nothing afterwards depends on which
//! face is which, so by the solid's symmetry every face is equally likely, however the throw goes.
//! The solver is not quite that symmetric, and `Numbering` makes up for it.

use std::f32::consts::TAU;

use bevy::{
    ecs::component::Component,
    math::{Quat, Vec2, Vec3},
};
use rand::{RngExt, rngs::ChaCha8Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{
    Pose, Tray,
    tuning::{LAUNCH_HEIGHT, LAUNCH_SPACING, LAUNCH_SPIN, MOST_IN_ONE_LAYER, TOPSPIN},
};

/// Where the hand let go and how fast it moved, in hundredths of a unit, so that a replay code holds it exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct Release([i16; 4]);

impl Release {
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        let velocity = velocity.clamp_length_max(300.0);
        Self([position.x, position.y, velocity.x, velocity.y].map(|amount| (amount * 100.0).round() as i16))
    }

    fn position_and_velocity(self) -> (Vec2, Vec2) {
        let [x, y, across, along] = self.0.map(|amount| f32::from(amount) / 100.0);
        (Vec2::new(x, y), Vec2::new(across, along))
    }
}

/// The state of one die as it leaves the hand. The pose is that of its collider.
#[derive(Component, Clone, Copy, Debug)]
pub struct Launch {
    pub pose: Pose,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// Launches `count` dice from where the hand let go or, with no release, from a near corner across the tray.
pub fn launch(tray: Tray, count: usize, release: Option<Release>, rng: &mut ChaCha8Rng) -> Vec<Launch> {
    let (hand, velocity) = release.map_or_else(
        || {
            let hand = Vec2::new(-tray.half.x, tray.half.y * rng.random_range(0.1..0.7));
            (hand, heading(rng.random_range(-0.55..-0.15)) * tray.launch_speed() * rng.random_range(0.92..1.08))
        },
        Release::position_and_velocity,
    );
    let velocity = velocity.clamp_length_max(tray.top_speed());
    let (centre, mut slots) = cluster(tray, count, hand);
    // No place in the pool should always be at the front or the bottom.
    slots.shuffle(rng);
    slots.into_iter().map(|slot| leaving_the_hand(centre, slot, velocity, rng)).collect()
}

/// One die as it leaves a hand that is at `centre` and moves at `velocity`. `slot` is its place in that hand.
pub fn leaving_the_hand(centre: Vec3, slot: Vec3, velocity: Vec2, rng: &mut ChaCha8Rng) -> Launch {
    let topspin = Vec3::new(velocity.y, 0.0, -velocity.x) * TOPSPIN;
    // Dice open out as they leave, so that even a plain drop makes no pile.
    let outward = Vec3::new(slot.x, 0.0, slot.z) * 1.1 + random_direction(rng) * Vec3::new(2.5, 1.0, 2.5);
    Launch {
        pose: Pose { position: centre + slot, rotation: random_orientation(rng) },
        velocity: Vec3::new(velocity.x, -2.0, velocity.y) * rng.random_range(0.8..1.1) + outward,
        spin: random_direction(rng) * rng.random_range(LAUNCH_SPIN) + topspin,
    }
}

/// Places for dice around a hand, as near to it as the walls allow: a centre, and each die's offset from it.
pub fn cluster(tray: Tray, count: usize, hand: Vec2) -> (Vec3, Vec<Vec3>) {
    let layers = if count <= MOST_IN_ONE_LAYER { 1 } else { 2 };
    let in_layer = count.div_ceil(layers).max(1);
    let rows = (1..=in_layer).find(|rows| rows * rows >= in_layer).unwrap_or(1);
    let columns = in_layer.div_ceil(rows);
    let reach = Vec2::new(columns as f32 - 1.0, rows as f32 - 1.0) * LAUNCH_SPACING / 2.0;
    let slot = |index: usize| {
        let (layer, place) = (index / in_layer, index % in_layer);
        Vec3::new((place / rows) as f32, layer as f32, (place % rows) as f32) * LAUNCH_SPACING
            - Vec3::new(reach.x, 0.0, reach.y)
    };
    let limit = (tray.half - reach - LAUNCH_SPACING / 2.0).max(Vec2::ZERO);
    let centre = hand.clamp(-limit, limit);
    (Vec3::new(centre.x, LAUNCH_HEIGHT, centre.y), (0..count).map(slot).collect())
}

/// A uniformly random rotation, by Shoemake's method.
pub fn random_orientation(rng: &mut ChaCha8Rng) -> Quat {
    let share: f32 = rng.random();
    let first = heading(rng.random::<f32>() * TAU) * (1.0 - share).sqrt();
    let second = heading(rng.random::<f32>() * TAU) * share.sqrt();
    Quat::from_xyzw(first.x, first.y, second.x, second.y).normalize()
}

pub fn random_direction(rng: &mut ChaCha8Rng) -> Vec3 {
    random_orientation(rng) * Vec3::Y
}

/// The unit vector at an angle. `libm` gives the same bits on every system, which the standard library's sines do not.
pub fn heading(radians: f32) -> Vec2 {
    Vec2::new(libm::cosf(radians), libm::sinf(radians))
}
