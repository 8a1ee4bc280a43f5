//! Frees the dice that cannot be read, and decides when a flight is at rest. Nothing here looks at a die's numbers.

use bevy::prelude::*;
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{Flight, step::Settling};
use crate::{
    Pose, ThrownDie, Tray,
    launch::{Launch, random_direction, random_orientation},
    physics::{Physics, RapierBody},
    tuning::{LAUNCH_HEIGHT, NUDGE_LIFT, NUDGE_PUSH, NUDGE_SPIN, NUDGES_BEFORE_DROP, RESTLESS_STEPS, RIDING_STEPS},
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

/// Whether a die has stopped where it cannot be read, rides on others, where it could skate for many seconds, or
/// rattles without end.
fn is_stuck(die: ThrownDie, settling: &Settling) -> bool {
    (settling.has_stopped() && !die.solid().lies_flat(settling.collider))
        || settling.steps_aloft >= RIDING_STEPS
        || settling.steps_moving >= RESTLESS_STEPS
}

/// Nudges each die that is stuck. If none is, and all have stopped, the flight is at rest.
pub fn nudge_or_finish(
    mut flight: ResMut<Flight>,
    mut physics: ResMut<Physics>,
    mut dice: Query<(&ThrownDie, &RapierBody, &mut Settling, &mut Nudges)>,
) {
    if !dice.iter().any(|(&die, _, settling, _)| is_stuck(die, settling)) {
        flight.is_at_rest = dice.iter().all(|(_, _, settling, _)| settling.has_stopped());
        return;
    }

    let Flight { footage, motion_rng: rng, .. } = &mut *flight;
    let mut places: Vec<(usize, Vec2)> = footage.lying.iter().map(|(id, pose)| (*id, pose.position.xz())).collect();
    places.extend(dice.iter().map(|(die, _, settling, _)| (die.id, settling.collider.position.xz())));
    for (die, &body, mut settling, mut nudges) in dice.iter_mut().sort_by_key::<&ThrownDie, _>(|die| die.id) {
        if !is_stuck(*die, &settling) {
            continue;
        }
        nudges.0 += 1;
        *settling = Settling::at(settling.collider);
        let others: Vec<Vec2> = places.iter().filter(|(id, _)| *id != die.id).map(|&(_, place)| place).collect();
        let floor = Floor { tray: footage.tray, others: &others };
        let spin = random_direction(rng) * NUDGE_SPIN;
        if nudges.0 <= NUDGES_BEFORE_DROP {
            let here = settling.collider.position.xz();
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
