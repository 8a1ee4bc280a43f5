//! Dice held in the hand. They jostle for show only: a throw's faces owe nothing to how they lay here.

use bevy::math::{Vec2, Vec3};
use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    Impact, Pose, STEP_SECONDS, Tray,
    launch::{Launch, cluster, random_direction, random_orientation},
    physics::{Physics, RapierBody},
    tuning::SPEED_LIMIT,
};

/// Held dice sit closer than released ones, so that they knock together.
const SQUEEZE: f32 = 0.74;
/// Each die is on a spring of its own stiffness, in 1/s², so that shaking sets them against each other.
const STIFFNESS: std::ops::Range<f32> = 260.0..620.0;
const DAMPING: f32 = 20.0;
/// While every die is slower than this, the dice only press on each other, and make no sound.
const QUIET_SPEED: f32 = 3.0;

pub struct Handful {
    physics: Physics,
    tray: Tray,
    dice: Vec<HeldDie>,
}

struct HeldDie {
    body: RapierBody,
    stiffness: f32,
    /// The axis about which shaking turns it.
    axis: Vec3,
}

impl Handful {
    /// Picks dice up. Each starts from its pose in `lying`, if it has one inside the tray, and otherwise in the hand.
    pub fn new(tray: Tray, shapes: &[Shape], hand: Vec2, lying: &[Pose]) -> Self {
        let mut physics = Physics::new(tray).without_gravity();
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let (centre, slots) = cluster(tray, shapes.len(), hand);
        let is_inside = |pose: &Pose| pose.position.x.abs() < tray.half.x && pose.position.z.abs() < tray.half.y;
        let pick_up = |(index, slot): (usize, Vec3)| {
            let in_hand = Pose { position: centre + slot, rotation: random_orientation(rng) };
            let pose = lying.get(index).copied().filter(is_inside).unwrap_or(in_hand);
            let launch = Launch { pose, velocity: Vec3::ZERO, spin: random_direction(rng) * 6.0 };
            let body = physics.add_die(shapes[index], launch);
            HeldDie { body, stiffness: rng.random_range(STIFFNESS), axis: random_direction(rng) }
        };
        let dice = slots.into_iter().enumerate().map(pick_up).collect();
        Self { physics, tray, dice }
    }

    /// Advances one step, with each die's spring pulling it toward its place around the hand.
    pub fn step(&mut self, hand: Vec2) {
        let (centre, slots) = cluster(self.tray, self.dice.len(), hand);
        for (slot, &HeldDie { body, stiffness, axis }) in slots.into_iter().zip(&self.dice) {
            let (velocity, spin) = self.physics.velocity_and_spin(body);
            let pull = (centre + slot * SQUEEZE - self.physics.pose(body).position) * stiffness - velocity * DAMPING;
            let velocity = (velocity + pull * STEP_SECONDS).clamp_length_max(SPEED_LIMIT);
            self.physics.set_velocity_and_spin(body, velocity, spin.lerp(axis * velocity.length() * 0.8, 0.15));
        }
        self.physics.step();
    }

    pub fn poses(&self) -> impl Iterator<Item = (usize, Pose)> {
        self.dice.iter().map(|die| self.physics.pose(die.body)).enumerate()
    }

    /// The knocks of the last step.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        let is_shaken = self.dice.iter().any(|die| self.physics.velocity_and_spin(die.body).0.length() > QUIET_SPEED);
        self.physics.impacts().filter(move |_| is_shaken)
    }
}
