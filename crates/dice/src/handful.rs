//! Dice held in the hand. They jostle for show only: a throw's faces owe nothing to how they lay here.

use bevy::math::{Vec2, Vec3};
use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    Impact, Pose, STEP_SECONDS, Tray,
    launch::{Launch, cluster, direction, orientation},
    maths::Maths,
    physics::Physics,
    tuning::SPEED_LIMIT,
};

/// Held dice sit closer than released ones, so that they knock together.
const SQUEEZE: f32 = 0.74;
/// Each die is on a spring of its own stiffness, in 1/s², so that shaking sets them against each other.
const STIFFNESS: std::ops::Range<f32> = 260.0..620.0;
const DAMPING: f32 = 20.0;

pub struct Handful {
    physics: Physics,
    tray: Tray,
    /// For each die: its spring's stiffness, and the axis about which shaking turns it.
    springs: Vec<(f32, Vec3)>,
}

impl Handful {
    /// Gathers dice, from where they lie as far as `lying` says.
    pub fn new(tray: Tray, shapes: &[Shape], hand: Vec2, lying: &[Pose]) -> Self {
        let count = shapes.len();
        let mut physics = Physics::new(tray).weightless();
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let (centre, slots) = cluster(tray, count, hand);
        let inside = |pose: &&Pose| pose.position.x.abs() < tray.half.x && pose.position.z.abs() < tray.half.y;
        for (index, slot) in slots.into_iter().enumerate() {
            let pose = lying
                .get(index)
                .filter(inside)
                .copied()
                .unwrap_or(Pose { position: centre + slot, rotation: orientation(Maths::Portable, &mut rng) });
            physics.add(
                shapes[index],
                Launch { pose, velocity: Vec3::ZERO, spin: direction(Maths::Portable, &mut rng) * 6.0 },
            );
        }
        Self {
            physics,
            tray,
            springs: (0..count).map(|_| (rng.random_range(STIFFNESS), direction(Maths::Portable, &mut rng))).collect(),
        }
    }

    pub fn step(&mut self, hand: Vec2) {
        let (centre, slots) = cluster(self.tray, self.springs.len(), hand);
        for (die, (slot, &(stiffness, axis))) in slots.into_iter().zip(&self.springs).enumerate() {
            let (velocity, spin) = self.physics.motion(die);
            let pull = (centre + slot * SQUEEZE - self.physics.pose(die).position) * stiffness - velocity * DAMPING;
            let velocity = (velocity + pull * STEP_SECONDS).clamp_length_max(SPEED_LIMIT);
            self.physics.set_motion(die, velocity, spin.lerp(axis * velocity.length() * 0.8, 0.15));
        }
        self.physics.step();
    }

    pub fn poses(&self) -> impl Iterator<Item = (usize, Pose)> {
        (0..self.springs.len()).map(|die| (die, self.physics.pose(die)))
    }

    /// The knocks of the last step. Dice that only press on each other make none.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        let moving = (0..self.springs.len()).any(|die| self.physics.motion(die).0.length() > 3.0);
        self.physics.impacts().filter(move |_| moving)
    }
}
