//! Dice from their release until every one lies flat and still.

use bevy::math::{Vec2, Vec3, Vec3Swizzles};
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    Pose, Tray,
    launch::{Launch, direction, orientation},
    tuning::{
        ALOFT_HEIGHT, LAUNCH_HEIGHT, NUDGE_LIFT, NUDGE_PUSH, NUDGE_SPIN, NUDGES_BEFORE_RETHROW, PATIENCE_STEPS,
        RIDING_STEPS, STEP_SECONDS, STILL_SPEED, STILL_SPIN, STILL_STEPS,
    },
    world::World,
};

pub struct Flight {
    pub world: World,
    pub steps: u32,
    pub nudges: u32,
    tray: Tray,
    fixed: Vec<Vec3>,
    rng: ChaCha8Rng,
    still_steps: u32,
    last_disturbed: u32,
    nudges_of_die: Vec<u32>,
    /// Each die before the last step.
    earlier: Vec<Pose>,
    /// For each die, since it was last low enough to touch the floor.
    steps_aloft: Vec<u32>,
}

impl Flight {
    pub fn new(tray: Tray, fixed: &[Pose], launches: &[Launch], rng: ChaCha8Rng) -> Self {
        let mut world = World::new(tray);
        for &pose in fixed {
            world.add_fixed(pose);
        }
        for &launch in launches {
            world.add(launch);
        }
        let fixed = fixed.iter().map(|pose| pose.position).collect();
        Self {
            world,
            steps: 0,
            nudges: 0,
            tray,
            fixed,
            rng,
            still_steps: 0,
            last_disturbed: 0,
            nudges_of_die: vec![0; launches.len()],
            earlier: Vec::new(),
            steps_aloft: vec![0; launches.len()],
        }
    }

    /// Advances one step, and gives the sides of the colliders that lie up once all can be read.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.earlier.clear();
        self.earlier.extend((0..self.world.count()).map(|die| self.world.pose(die)));
        self.world.step();
        self.steps += 1;
        self.unseat_riders();
        let dice = 0..self.world.count();
        self.still_steps = if dice.clone().all(|die| self.is_still(die)) { self.still_steps + 1 } else { 0 };
        let at_rest = self.still_steps >= STILL_STEPS;
        if !at_rest && self.steps - self.last_disturbed < PATIENCE_STEPS {
            return None;
        }
        let faces: Vec<Option<u8>> =
            dice.clone().map(|die| self.world.pose(die).face().filter(|_| self.is_still(die))).collect();
        if faces.iter().all(Option::is_some) {
            return at_rest.then(|| faces.into_iter().flatten().collect());
        }
        for die in dice.filter(|&die| faces[die].is_none()) {
            self.put_right(die);
        }
        None
    }

    /// A die on top of slippery others could skate there for many seconds, so it is not left to come to rest.
    fn unseat_riders(&mut self) {
        for die in 0..self.world.count() {
            let aloft = self.world.pose(die).position.y > ALOFT_HEIGHT;
            self.steps_aloft[die] = if aloft { self.steps_aloft[die] + 1 } else { 0 };
            if self.steps_aloft[die] >= RIDING_STEPS {
                self.put_right(die);
            }
        }
    }

    pub fn nudged(&self) -> Vec<usize> {
        (0..self.world.count()).filter(|&die| self.nudges_of_die[die] > 0).collect()
    }

    fn is_still(&self, die: usize) -> bool {
        let (velocity, spin) = self.world.motion(die);
        let (pose, earlier) = (self.world.pose(die), self.earlier[die]);
        // The solver lifts a die that has sunk into the floor without giving it any speed. A quaternion moves by half its turn.
        let (moved, turned) =
            (pose.position.distance(earlier.position), 2.0 * (pose.rotation - earlier.rotation).length());
        velocity.length().max(moved / STEP_SECONDS) < STILL_SPEED
            && spin.length().max(turned / STEP_SECONDS) < STILL_SPIN
    }

    /// Nudges a die toward open floor, or, when that keeps failing, drops it there. Neither looks at its faces.
    fn put_right(&mut self, die: usize) {
        self.nudges += 1;
        self.nudges_of_die[die] += 1;
        (self.still_steps, self.steps_aloft[die], self.last_disturbed) = (0, 0, self.steps);
        let spin = direction(&mut self.rng) * NUDGE_SPIN;
        if self.nudges_of_die[die] <= NUDGES_BEFORE_RETHROW {
            let here = self.world.pose(die).position.xz();
            let push = (self.open_floor(die, here, Vec2::splat(2.5)) - here).normalize_or(Vec2::X) * NUDGE_PUSH;
            self.world.set_motion(die, Vec3::new(push.x, NUDGE_LIFT, push.y), spin);
        } else {
            let spot = self.open_floor(die, Vec2::ZERO, self.tray.half);
            let pose =
                Pose { position: Vec3::new(spot.x, LAUNCH_HEIGHT, spot.y), rotation: orientation(&mut self.rng) };
            self.world.relaunch(die, Launch { pose, velocity: Vec3::ZERO, spin });
        }
    }

    /// Of some random spots within `reach` of `around`, the farthest from the other dice.
    fn open_floor(&mut self, die: usize, around: Vec2, reach: Vec2) -> Vec2 {
        let others = (0..self.world.count()).filter(|&other| other != die).map(|other| self.world.pose(other).position);
        let others: Vec<Vec2> = others.chain(self.fixed.iter().copied()).map(Vec3Swizzles::xz).collect();
        let clearance = |spot: &Vec2| others.iter().map(|other| other.distance(*spot)).fold(f32::MAX, f32::min);
        let limit = self.tray.half - 1.2;
        let spots = (0..24).map(|_| {
            (around + reach * Vec2::new(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0)))
                .clamp(-limit, limit)
        });
        spots.max_by(|one, other| clearance(one).total_cmp(&clearance(other))).unwrap_or(around)
    }
}
