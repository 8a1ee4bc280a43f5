//! Dice from their release until every one lies flat and still.

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};
use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{
    Impact, Landing, Pose, Throw, Tray,
    launch::{Launch, direction, launch, orientation},
    maths::Maths,
    physics::Physics,
    solids::{Solid, solid},
    tuning::{
        LAUNCH_HEIGHT, NUDGE_LIFT, NUDGE_PUSH, NUDGE_SPIN, NUDGES_BEFORE_RETHROW, PATIENCE_STEPS, RIDING_STEPS,
        STEP_SECONDS, STILL_SPEED, STILL_SPIN, STILL_STEPS,
    },
};

const FEW_DICE: usize = 12;

/// Its dice are known by their places in the throw, from 0.
pub struct Flight {
    physics: Physics,
    dice: Vec<Tracked>,
    steps: u32,
    tray: Tray,
    fixed: Vec<Vec3>,
    rng: ChaCha8Rng,
    maths: Maths,
    /// For how many steps every die has been still.
    still_steps: u32,
    last_disturbed: u32,
}

/// What is known of one die besides its body.
struct Tracked {
    solid: &'static Solid,
    /// How its numbers lie on its collider.
    numbering: Quat,
    /// Its collider, before the last step.
    earlier: Pose,
    /// Since it was last low enough to touch the floor.
    steps_aloft: u32,
    nudges: u32,
}

impl Flight {
    /// Releases a throw's dice among those that lie in the tray.
    pub fn start(throw: &Throw, tray: Tray, lying: &[(usize, Pose)]) -> Self {
        let stream = |number: u64| {
            let mut rng = ChaCha8Rng::seed_from_u64(throw.seed);
            rng.set_stream(number);
            rng
        };
        // The numberings are drawn apart from the motion, so that neither can depend on the other.
        let mut for_motion = stream(throw.dice.start as u64);
        let mut for_numbering = stream(!(throw.dice.start as u64));
        let maths = Maths::for_dice(&throw.shapes);
        let launches = launch(tray, throw.dice.len(), throw.release, maths, &mut for_motion);
        let launches: Vec<_> = throw.shapes[throw.dice.clone()].iter().copied().zip(launches).collect();
        let fixed: Vec<_> = lying.iter().map(|&(id, pose)| (throw.shapes[id], pose)).collect();
        let mut flight = Self { maths, ..Self::new(tray, &fixed, &launches, for_motion) };
        for die in &mut flight.dice {
            die.numbering = die.solid.symmetries[for_numbering.random_range(0..die.solid.symmetries.len())];
        }
        flight
    }

    pub(super) fn new(tray: Tray, fixed: &[(Shape, Pose)], launches: &[(Shape, Launch)], rng: ChaCha8Rng) -> Self {
        let mut physics = Physics::new(tray);
        if launches.len() <= FEW_DICE && launches.iter().any(|&(shape, _)| shape != Shape::Cube) {
            physics = physics.for_few_dice();
        }
        for &(shape, pose) in fixed {
            physics.add_fixed(shape, pose);
        }
        for &(shape, launch) in launches {
            physics.add(shape, launch);
        }
        let track = |&(shape, launch): &(Shape, Launch)| Tracked {
            solid: solid(shape),
            numbering: Quat::IDENTITY,
            earlier: launch.pose,
            steps_aloft: 0,
            nudges: 0,
        };
        Self {
            physics,
            dice: launches.iter().map(track).collect(),
            steps: 0,
            tray,
            fixed: fixed.iter().map(|(_, pose)| pose.position).collect(),
            rng,
            maths: Maths::Platform,
            still_steps: 0,
            last_disturbed: 0,
        }
    }

    /// Steps until every die can be read. `watch` sees them as they are released, and after each step.
    pub fn run(&mut self, mut watch: impl FnMut(&Self)) {
        watch(self);
        let mut at_rest = false;
        while !at_rest {
            at_rest = self.step();
            watch(self);
        }
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Advances one step, and says whether every die can now be read.
    fn step(&mut self) -> bool {
        for (place, die) in self.dice.iter_mut().enumerate() {
            die.earlier = self.physics.pose(place);
        }
        self.physics.step();
        self.steps += 1;
        self.unseat_riders();
        let dice = 0..self.dice.len();
        self.still_steps = if dice.clone().all(|die| self.is_still(die)) { self.still_steps + 1 } else { 0 };
        let at_rest = self.still_steps >= STILL_STEPS;
        if !at_rest && self.steps - self.last_disturbed < PATIENCE_STEPS {
            return false;
        }
        let unreadable: Vec<usize> = dice
            .filter(|&die| !(self.dice[die].solid.lies_flat(self.physics.pose(die)) && self.is_still(die)))
            .collect();
        for &die in &unreadable {
            self.put_right(die);
        }
        at_rest && unreadable.is_empty()
    }

    /// Where a die is, with its faces on it.
    pub fn pose(&self, die: usize) -> Pose {
        let collider = self.physics.pose(die);
        Pose { rotation: collider.rotation * self.dice[die].numbering, ..collider }
    }

    /// The side that each die has up.
    pub fn faces(&self) -> Vec<u8> {
        self.dice.iter().enumerate().map(|(place, die)| die.solid.side_up(self.pose(place))).collect()
    }

    /// The blows of the last step.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        self.physics.impacts()
    }

    /// How the throw went, given the faces that were read.
    pub fn landing(&self, faces: Vec<u8>) -> Landing {
        let nudges = self.dice.iter().map(|die| die.nudges).sum();
        let nudged = (0..self.dice.len()).filter(|&die| self.dice[die].nudges > 0).collect();
        Landing { faces, steps: self.steps, nudges, nudged }
    }

    /// A die on top of slippery others could skate there for many seconds, so it is not left to come to rest.
    fn unseat_riders(&mut self) {
        for die in 0..self.physics.count() {
            let aloft = self.physics.pose(die).position.y > self.dice[die].solid.tuning.aloft_height;
            self.dice[die].steps_aloft = if aloft { self.dice[die].steps_aloft + 1 } else { 0 };
            if self.dice[die].steps_aloft >= RIDING_STEPS {
                self.put_right(die);
            }
        }
    }

    fn is_still(&self, die: usize) -> bool {
        let (velocity, spin) = self.physics.motion(die);
        let (pose, earlier) = (self.physics.pose(die), self.dice[die].earlier);
        // The solver lifts a die that has sunk into the floor without giving it any speed. A quaternion moves by half its turn.
        let moved = pose.position.distance(earlier.position);
        let turned = 2.0 * (pose.rotation - earlier.rotation).length();
        velocity.length().max(moved / STEP_SECONDS) < STILL_SPEED
            && spin.length().max(turned / STEP_SECONDS) < STILL_SPIN
    }

    /// Nudges a die toward open floor, or, when that keeps failing, drops it there. Neither looks at its faces.
    fn put_right(&mut self, die: usize) {
        self.dice[die].nudges += 1;
        self.dice[die].steps_aloft = 0;
        self.still_steps = 0;
        self.last_disturbed = self.steps;
        let spin = direction(self.maths, &mut self.rng) * NUDGE_SPIN;
        if self.dice[die].nudges <= NUDGES_BEFORE_RETHROW {
            let here = self.physics.pose(die).position.xz();
            let push = (self.open_floor(die, here, Vec2::splat(2.5)) - here).normalize_or(Vec2::X) * NUDGE_PUSH;
            self.physics.set_motion(die, Vec3::new(push.x, NUDGE_LIFT, push.y), spin);
        } else {
            let spot = self.open_floor(die, Vec2::ZERO, self.tray.half);
            let pose = Pose {
                position: Vec3::new(spot.x, LAUNCH_HEIGHT, spot.y),
                rotation: orientation(self.maths, &mut self.rng),
            };
            self.physics.relaunch(die, Launch { pose, velocity: Vec3::ZERO, spin });
        }
    }

    /// Of some random spots within `reach` of `around`, the farthest from the other dice.
    fn open_floor(&mut self, die: usize, around: Vec2, reach: Vec2) -> Vec2 {
        let others =
            (0..self.physics.count()).filter(|&other| other != die).map(|other| self.physics.pose(other).position);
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
