//! How the dice of several sides leave their hands: each side's from its own edge of the tray, toward the middle.
//!
//! Only places and speeds differ from one hand's throw. Orientations are drawn just as in `launch.rs`.

use std::f32::consts::TAU;

use bevy::math::{UVec2, Vec2, Vec3};
use rand::{RngExt, rngs::ChaCha8Rng};

use crate::{
    Tray,
    launch::{Launch, heading, leaving_the_hand},
    tuning::{LAUNCH_HEIGHT, LAUNCH_SPACING},
};

/// Each side aims this many radians past the middle, so that the sides wheel round each other and make no pile there.
const AIM_ASIDE: std::ops::Range<f32> = 0.2..0.5;
/// Dice that meet others head on need less than the speed of one hand's throw.
const SHARE_OF_SPEED: f32 = 0.9;

/// One of the hands that are spaced evenly round the tray. The first is at the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub side: usize,
    pub sides: usize,
}

impl Edge {
    /// The point of the wall where this hand is.
    pub fn place(self, tray: Tray) -> Vec2 {
        let outward = -heading(TAU * self.side as f32 / self.sides as f32);
        outward / outward.abs().max_element() * tray.half
    }
}

/// Launches a die from each of these edges. Each takes the free place that is nearest to its hand.
pub fn launch_from_edges(tray: Tray, edges: &[Edge], rng: &mut ChaCha8Rng) -> Vec<Launch> {
    let mut free = places(tray);
    let aside = heading(rng.random_range(AIM_ASIDE));
    let launch = |edge: &Edge| {
        let hand = edge.place(tray);
        let distance = |index: &usize| free[*index].distance_squared(hand);
        let nearest = (0..free.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let place = nearest.map_or(Vec2::ZERO, |index| free.remove(index));
        let velocity = aside.rotate(-hand.normalize()) * tray.launch_speed() * SHARE_OF_SPEED;
        leaving_the_hand(Vec3::new(place.x, LAUNCH_HEIGHT, place.y), Vec3::ZERO, velocity, rng)
    };
    edges.iter().map(launch).collect()
}

/// A grid of places from wall to wall, in which no two dice touch. Every tray has more of them than it throws dice.
fn places(tray: Tray) -> Vec<Vec2> {
    let reach = tray.half - LAUNCH_SPACING / 2.0;
    let gaps = (reach * 2.0 / LAUNCH_SPACING).as_uvec2();
    let place = |column, row| (UVec2::new(column, row).as_vec2() / gaps.as_vec2() * 2.0 - 1.0) * reach;
    (0..=gaps.x).flat_map(|column| (0..=gaps.y).map(move |row| place(column, row))).collect()
}
