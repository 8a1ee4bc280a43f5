//! One step of a flight: rapier moves the bodies, and each die's entity follows its own.

use bevy::prelude::*;

use super::{Flight, spawn::Numbering};
use crate::{
    Pose, STEP_SECONDS, ThrownDie,
    physics::{Physics, RapierBody},
    tuning::{STILL_SPEED, STILL_SPIN},
};

/// How a flying die moved in the last step. It says nothing of the die's numbers, so a nudge may depend on it.
#[derive(Component)]
pub struct Motion {
    pub collider: Pose,
    pub is_still: bool,
    /// The steps since it was last low enough to touch the floor.
    pub steps_aloft: u32,
}

impl Motion {
    pub fn at(collider: Pose) -> Self {
        Self { collider, is_still: false, steps_aloft: 0 }
    }
}

pub fn step_bodies(
    mut flight: ResMut<Flight>,
    mut physics: ResMut<Physics>,
    dice: Query<(&ThrownDie, &RapierBody, &Numbering, &mut Motion, &mut Pose)>,
) {
    physics.step();
    flight.steps += 1;
    let mut all_are_still = true;
    for (die, &body, numbering, mut motion, mut pose) in dice {
        let collider = physics.pose(body);
        let is_aloft = collider.position.y > die.solid().tuning.aloft_height;
        *motion = Motion {
            collider,
            is_still: is_still(physics.velocity_and_spin(body), motion.collider, collider),
            steps_aloft: if is_aloft { motion.steps_aloft + 1 } else { 0 },
        };
        *pose = numbering.on(collider);
        all_are_still &= motion.is_still;
    }
    flight.still_steps = if all_are_still { flight.still_steps + 1 } else { 0 };
}

/// Looks at the change of pose as well as the speeds, because the solver lifts a die that has sunk into the floor
/// without giving it any speed.
fn is_still((velocity, spin): (Vec3, Vec3), before: Pose, now: Pose) -> bool {
    // A quaternion moves by half the angle that it turns.
    let turned = || 2.0 * (now.rotation - before.rotation).length();
    velocity.length() < STILL_SPEED
        && spin.length() < STILL_SPIN
        && now.position.distance(before.position) < STILL_SPEED * STEP_SECONDS
        && turned() < STILL_SPIN * STEP_SECONDS
}
