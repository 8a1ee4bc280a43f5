//! The one place that speaks to rapier.
//!
//! Its world is stepped directly, behind the dice's entities. `docs/dice.md` gives the measured reason.

use bevy::math::{Vec2, Vec3};
use bevy_rapier3d::rapier::{
    pipeline::PhysicsWorld,
    prelude::{
        BroadPhaseBvh, BvhOptimizationStrategy, CoefficientCombineRule, Collider, ColliderBuilder,
        IntegrationParameters, RigidBodyBuilder, RigidBodyHandle, SharedShape,
    },
};
use pipfall_common::die_kind::Shape;

use super::{
    Pose, Tray,
    hull::collider_shape,
    launch::Launch,
    solids::{Tuning, solid},
    tuning::{
        FLOOR_RESTITUTION, GRAVITY, LID_HEIGHT, PREDICTION_DISTANCE, RESTITUTION, SLEEP_SECONDS, SLEEP_SPEED,
        SOLVER_ITERATIONS, SPEED_LIMIT, STEP_SECONDS, WALL_THICKNESS,
    },
};

/// Each solid has its own grip on the floor, and none on dice or walls. So frictions are multiplied, and a die's is its grip
/// divided by this power of two: with the floor's it gives exactly the grip, and with another die's it rounds to exactly 0.
const FELT: f32 = (1_u128 << 80) as f32;

/// What a die struck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Die,
    Floor,
    Wall,
}

const SURFACES: [Surface; 3] = [Surface::Die, Surface::Floor, Surface::Wall];

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub surface: Surface,
    pub position: Vec3,
    /// The change in the die's speed, in units a second.
    pub strength: f32,
}

pub fn integration_parameters() -> IntegrationParameters {
    IntegrationParameters {
        dt: STEP_SECONDS,
        num_solver_iterations: SOLVER_ITERATIONS,
        normalized_prediction_distance: PREDICTION_DISTANCE,
        normalized_max_linear_velocity: SPEED_LIMIT,
        max_ccd_substeps: 0,
        ..IntegrationParameters::default()
    }
}

/// The centres of the walls and the lid. They are blocks, because a half-space has no bounds and would be tested against
/// every die at every step.
pub fn walls(tray: Tray) -> [Vec3; 5] {
    let Vec2 { x: across, y: along } = tray.half;
    [(Vec3::X, across), (Vec3::NEG_X, across), (Vec3::Z, along), (Vec3::NEG_Z, along), (Vec3::Y, LID_HEIGHT)]
        .map(|(outward, distance)| outward * (distance + WALL_THICKNESS / 2.0))
}

pub struct Physics {
    world: PhysicsWorld,
    dice: Vec<RigidBodyHandle>,
}

impl Physics {
    pub fn new(tray: Tray) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters = integration_parameters();
        let floor = ColliderBuilder::new(SharedShape::halfspace(Vec3::Y))
            .friction(FELT)
            .friction_combine_rule(CoefficientCombineRule::Multiply)
            .restitution(FLOOR_RESTITUTION)
            .restitution_combine_rule(CoefficientCombineRule::Min);
        world.insert_collider(floor.user_data(Surface::Floor as u128), None);
        for centre in walls(tray) {
            world.insert_collider(Self::wall().translation(centre), None);
        }
        Self { world, dice: Vec::new() }
    }

    #[must_use]
    pub fn weightless(mut self) -> Self {
        self.world.gravity = Vec3::ZERO;
        self
    }

    /// Saves work that a few dice do not repay: tidying the broad phase's tree at every step, and half the solver's passes.
    /// Either changes the faces, so a throw of d6s alone, whose faces are released, must do without.
    #[must_use]
    pub fn for_few_dice(mut self) -> Self {
        self.world.broad_phase = BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
        self.world.integration_parameters.num_solver_iterations /= 2;
        self
    }

    fn wall() -> ColliderBuilder {
        let half = WALL_THICKNESS / 2.0;
        ColliderBuilder::cuboid(half, half, half)
            .friction(0.0)
            .restitution(RESTITUTION)
            .user_data(Surface::Wall as u128)
    }

    /// Every die has a mass of 1.
    fn die(shape: Shape) -> ColliderBuilder {
        let collider = match shape {
            Shape::Cube => ColliderBuilder::cuboid(0.5, 0.5, 0.5),
            _ => ColliderBuilder::new(collider_shape(shape)).mass(1.0),
        };
        collider
            .friction(solid(shape).tuning.grip / FELT)
            .friction_combine_rule(CoefficientCombineRule::Multiply)
            .restitution(RESTITUTION)
            .user_data(Surface::Die as u128)
    }

    /// Adds a kept die, which others strike but cannot move.
    pub fn add_fixed(&mut self, shape: Shape, pose: Pose) {
        self.world.insert_collider(
            Self::die(shape).translation(pose.position).rotation(pose.rotation.to_scaled_axis()),
            None,
        );
    }

    pub fn add(&mut self, shape: Shape, launch: Launch) {
        let Tuning { spin_drag, is_gyroscopic, .. } = solid(shape).tuning;
        let body = RigidBodyBuilder::dynamic().gyroscopic_forces_enabled(is_gyroscopic).angular_damping(spin_drag);
        let (body, _) = self.world.insert(body, Self::die(shape));
        let sleep = self.world.bodies[body].activation_mut();
        sleep.normalized_linear_threshold = SLEEP_SPEED;
        sleep.time_until_sleep = SLEEP_SECONDS;
        self.dice.push(body);
        self.relaunch(self.dice.len() - 1, launch);
    }

    pub fn relaunch(&mut self, die: usize, launch: Launch) {
        let body = &mut self.world.bodies[self.dice[die]];
        body.set_translation(launch.pose.position, true);
        body.set_rotation(launch.pose.rotation, true);
        self.set_motion(die, launch.velocity, launch.spin);
    }

    pub fn set_motion(&mut self, die: usize, velocity: Vec3, spin: Vec3) {
        let body = &mut self.world.bodies[self.dice[die]];
        body.set_linvel(velocity, true);
        body.set_angvel(spin, true);
    }

    pub fn step(&mut self) {
        self.world.step();
    }

    pub fn count(&self) -> usize {
        self.dice.len()
    }

    pub fn pose(&self, die: usize) -> Pose {
        let body = &self.world.bodies[self.dice[die]];
        Pose { position: body.translation(), rotation: *body.rotation() }
    }

    /// A die's velocity and spin.
    pub fn motion(&self, die: usize) -> (Vec3, Vec3) {
        let body = &self.world.bodies[self.dice[die]];
        (body.linvel(), body.angvel())
    }

    /// The blows of the last step. Merely bearing a die's weight is none.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        const SOFTEST: f32 = 1.6 * GRAVITY * STEP_SECONDS;
        self.world.contact_pairs().filter_map(|pair| {
            // A die's mass is 1, so an impulse is a change of speed.
            let strength = pair.total_impulse_magnitude();
            let [first, second] = [pair.collider1, pair.collider2].map(|handle| &self.world.colliders[handle]);
            let (die, struck) = if first.user_data == Surface::Die as u128 { (first, second) } else { (second, first) };
            // The contacts of sleeping dice keep their last impulses.
            let is_awake =
                |collider: &Collider| collider.parent().is_some_and(|body| !self.world.bodies[body].is_sleeping());
            (strength > SOFTEST && (is_awake(first) || is_awake(second))).then(|| Impact {
                surface: SURFACES[struck.user_data as usize],
                position: die.translation(),
                strength,
            })
        })
    }
}
