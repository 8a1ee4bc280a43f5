//! One step of a flight: rapier moves the bodies, and each die's entity follows its own.

use bevy::prelude::*;

use super::{Flight, spawn::Numbering};
use crate::{
    Pose, STEP_SECONDS, ThrownDie,
    physics::{Physics, RapierBody},
    tuning::{STILL_SPEED, STILL_SPIN, STILL_STEPS},
};

/// How near a flying die is to rest. It says nothing of the die's numbers, so a nudge may depend on it.
#[derive(Component)]
pub struct Settling {
    pub collider: Pose,
    /// For how many steps in a row it has been still.
    steps_still: u32,
    /// The steps in which it has moved, since it was released or last nudged.
    pub steps_moving: u32,
    /// The steps since it was last low enough to touch the floor.
    pub steps_aloft: u32,
}

impl Settling {
    /// The state of a die that has just been released or nudged.
    pub fn at(collider: Pose) -> Self {
        Self { collider, steps_still: 0, steps_moving: 0, steps_aloft: 0 }
    }

    pub fn has_stopped(&self) -> bool {
        self.steps_still >= STILL_STEPS
    }
}

pub fn step_bodies(
    mut flight: ResMut<Flight>,
    mut physics: ResMut<Physics>,
    dice: Query<(&ThrownDie, &RapierBody, &Numbering, &mut Settling, &mut Pose)>,
) {
    physics.step();
    flight.steps += 1;
    for (die, &body, numbering, mut settling, mut pose) in dice {
        let collider = physics.pose(body);
        let is_still = is_still(physics.velocity_and_spin(body), settling.collider, collider);
        let is_aloft = collider.position.y > die.solid().tuning.aloft_height;
        *settling = Settling {
            collider,
            steps_still: if is_still { settling.steps_still + 1 } else { 0 },
            steps_moving: settling.steps_moving + u32::from(!is_still),
            steps_aloft: if is_aloft { settling.steps_aloft + 1 } else { 0 },
        };
        *pose = numbering.on(collider);
    }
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
