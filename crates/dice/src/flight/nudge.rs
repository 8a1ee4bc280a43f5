//! Frees the dice that cannot be read, and decides when a flight is at rest. Nothing here looks at a die's numbers.

use bevy::prelude::*;
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{Flight, step::Motion};
use crate::{
    Pose, ThrownDie, Tray,
    launch::{Launch, random_direction, random_orientation},
    physics::{Physics, RapierBody},
    tuning::{
        LAUNCH_HEIGHT, NUDGE_LIFT, NUDGE_PUSH, NUDGE_SPIN, NUDGES_BEFORE_DROP, PATIENCE_STEPS, RIDING_STEPS,
        STILL_STEPS,
    },
};

/// A nudge aims at open floor within this distance of the die.
const NUDGE_REACH: f32 = 2.5;
/// Open floor is no nearer to a wall than this.
const WALL_MARGIN: f32 = 1.2;
/// How many random spots are compared to find open floor.
const SPOTS_TRIED: usize = 24;

/// How often a flying die has been nudged or dropped.
#[derive(Component, Default)]
pub struct Nudges(pub u32);

/// Once all the dice are still, nudges those that lean or lie on another, or ends the flight if there are none.
///
/// Two kinds of die are not waited for: one that rides on others, where it could skate for many seconds, and one that
/// is still moving after [`PATIENCE_STEPS`].
pub fn nudge_or_finish(
    mut flight: ResMut<Flight>,
    mut physics: ResMut<Physics>,
    mut dice: Query<(&ThrownDie, &RapierBody, &mut Motion, &mut Nudges)>,
) {
    let all_have_stopped = flight.still_steps >= STILL_STEPS;
    let is_time_to_read = all_have_stopped || flight.steps - flight.step_of_last_nudge >= PATIENCE_STEPS;
    let is_stuck = |die: &ThrownDie, motion: &Motion| {
        let is_readable = || motion.is_still && die.solid().lies_flat(motion.collider);
        motion.steps_aloft >= RIDING_STEPS || (is_time_to_read && !is_readable())
    };
    if !dice.iter().any(|(die, _, motion, _)| is_stuck(die, motion)) {
        flight.is_at_rest = all_have_stopped;
        return;
    }

    (flight.still_steps, flight.step_of_last_nudge) = (0, flight.steps);
    let Flight { footage, motion_rng: rng, .. } = &mut *flight;
    let mut places: Vec<(usize, Vec2)> = footage.lying.iter().map(|(id, pose)| (*id, pose.position.xz())).collect();
    places.extend(dice.iter().map(|(die, _, motion, _)| (die.id, motion.collider.position.xz())));
    for (die, &body, mut motion, mut nudges) in dice.iter_mut().sort_by_key::<&ThrownDie, _>(|die| die.id) {
        if !is_stuck(die, &motion) {
            continue;
        }
        nudges.0 += 1;
        motion.steps_aloft = 0;
        let others: Vec<Vec2> = places.iter().filter(|(id, _)| *id != die.id).map(|&(_, place)| place).collect();
        let floor = Floor { tray: footage.tray, others: &others };
        let spin = random_direction(rng) * NUDGE_SPIN;
        if nudges.0 <= NUDGES_BEFORE_DROP {
            let here = motion.collider.position.xz();
            let goal = floor.open_spot(here, Vec2::splat(NUDGE_REACH), rng);
            let push = (goal - here).normalize_or(Vec2::X) * NUDGE_PUSH;
            physics.set_velocity_and_spin(body, Vec3::new(push.x, NUDGE_LIFT, push.y), spin);
        } else {
            let spot = floor.open_spot(Vec2::ZERO, footage.tray.half, rng);
            let pose = Pose { position: Vec3::new(spot.x, LAUNCH_HEIGHT, spot.y), rotation: random_orientation(rng) };
            physics.relaunch(body, Launch { pose, velocity: Vec3::ZERO, spin });
            // The next die that is dropped must keep clear of this one.
            places.push((die.id, spot));
        }
    }
}

/// The tray's floor, as one die sees it.
struct Floor<'a> {
    tray: Tray,
    /// Where the other dice are.
    others: &'a [Vec2],
}

impl Floor<'_> {
    /// Of some random spots within `reach` of `centre`, the one that is farthest from the other dice.
    fn open_spot(&self, centre: Vec2, reach: Vec2, rng: &mut ChaCha8Rng) -> Vec2 {
        let clearance = |spot: &Vec2| self.others.iter().map(|other| other.distance(*spot)).fold(f32::MAX, f32::min);
        let limit = self.tray.half - WALL_MARGIN;
        let spots = (0..SPOTS_TRIED).map(|_| {
            let offset = Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
            (centre + reach * offset).clamp(-limit, limit)
        });
        spots.max_by(|one, other| clearance(one).total_cmp(&clearance(other))).unwrap_or(centre)
    }
}
