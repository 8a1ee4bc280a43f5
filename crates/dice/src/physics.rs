//! A rapier world with a tray and dice in it.
//!
//! The world is stepped directly, and not through `bevy_rapier3d`'s components. `docs/dice.md` gives the measured reason.

use bevy::{
    ecs::{component::Component, resource::Resource},
    math::{Vec2, Vec3},
};
use bevy_rapier3d::rapier::{
    math::Pose as RapierPose,
    pipeline::PhysicsWorld,
    prelude::{
        BroadPhaseBvh, BvhOptimizationStrategy, CoefficientCombineRule, Collider, ColliderBuilder,
        IntegrationParameters, RigidBodyBuilder, RigidBodyHandle, SharedShape,
    },
};
use pipfall_common::die_kind::Shape;

use crate::{
    Pose, Tray,
    hull::collider_shape,
    launch::Launch,
    solids::{Tuning, solid},
    tuning::{
        FLOOR_RESTITUTION, GRAVITY, LID_HEIGHT, PREDICTION_DISTANCE, RESTITUTION, SLEEP_SECONDS, SLEEP_SPEED,
        SOLVER_ITERATIONS, SPEED_LIMIT, STEP_SECONDS,
    },
};

/// The floor's friction, which lets each solid have its own grip on the floor and none on other dice.
///
/// Rapier multiplies the frictions of two colliders, and a die's is its grip divided by this power of two. With the
/// floor's, the product is exactly the grip. With another die's, it is too small for an `f32` and rounds to exactly 0.
const FLOOR_FRICTION: f32 = (1_u128 << 80) as f32;

/// What a die struck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Die,
    Floor,
    Wall,
}

/// A collider's `user_data` is its place in this list.
const SURFACES: [Surface; 3] = [Surface::Die, Surface::Floor, Surface::Wall];

/// A die striking something hard enough to be heard.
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

/// The four walls and the lid, which are large cubes: half their width, and their centres.
///
/// They are not half-spaces, because a half-space has no bounds and would be tested against every die at every step.
pub fn walls(tray: Tray) -> (f32, [Vec3; 5]) {
    let Vec2 { x: across, y: along } = tray.half;
    let half_width = across + LID_HEIGHT;
    let sides =
        [(Vec3::X, across), (Vec3::NEG_X, across), (Vec3::Z, along), (Vec3::NEG_Z, along), (Vec3::Y, LID_HEIGHT)];
    (half_width, sides.map(|(outward, distance)| outward * (distance + half_width)))
}

/// A die's rigid body in a [`Physics`].
#[derive(Component, Clone, Copy)]
pub struct RapierBody(RigidBodyHandle);

#[derive(Resource)]
pub struct Physics(PhysicsWorld);

impl Physics {
    /// An empty tray.
    pub fn new(tray: Tray) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters = integration_parameters();
        // A throw is too short to repay tidying the broad phase's tree at every step.
        world.broad_phase = BroadPhaseBvh::with_optimization_strategy(BvhOptimizationStrategy::None);
        let floor = ColliderBuilder::new(SharedShape::halfspace(Vec3::Y))
            .friction(FLOOR_FRICTION)
            .friction_combine_rule(CoefficientCombineRule::Multiply)
            .restitution(FLOOR_RESTITUTION)
            .restitution_combine_rule(CoefficientCombineRule::Min);
        world.insert_collider(floor.user_data(Surface::Floor as u128), None);
        let (half, centres) = walls(tray);
        for centre in centres {
            let wall = ColliderBuilder::cuboid(half, half, half).friction(0.0).restitution(RESTITUTION);
            world.insert_collider(wall.translation(centre).user_data(Surface::Wall as u128), None);
        }
        Self(world)
    }

    #[must_use]
    pub fn without_gravity(mut self) -> Self {
        self.0.gravity = Vec3::ZERO;
        self
    }

    /// Adds a die that has been read. Others strike it, but cannot move it.
    pub fn add_fixed_die(&mut self, shape: Shape, pose: Pose) {
        let pose = RapierPose::from_parts(pose.position, pose.rotation);
        self.0.insert_collider(die_collider(shape).position(pose), None);
    }

    pub fn add_die(&mut self, shape: Shape, launch: Launch) -> RapierBody {
        let Tuning { spin_drag, is_gyroscopic, .. } = solid(shape).tuning;
        let body = RigidBodyBuilder::dynamic().gyroscopic_forces_enabled(is_gyroscopic).angular_damping(spin_drag);
        let (handle, _) = self.0.insert(body, die_collider(shape));
        let sleep = self.0.bodies[handle].activation_mut();
        sleep.normalized_linear_threshold = SLEEP_SPEED;
        sleep.time_until_sleep = SLEEP_SECONDS;
        self.relaunch(RapierBody(handle), launch);
        RapierBody(handle)
    }

    pub fn relaunch(&mut self, die: RapierBody, launch: Launch) {
        self.0.bodies[die.0].set_position(RapierPose::from_parts(launch.pose.position, launch.pose.rotation), true);
        self.set_velocity_and_spin(die, launch.velocity, launch.spin);
    }

    pub fn set_velocity_and_spin(&mut self, die: RapierBody, velocity: Vec3, spin: Vec3) {
        let body = &mut self.0.bodies[die.0];
        body.set_linvel(velocity, true);
        body.set_angvel(spin, true);
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    pub fn pose(&self, die: RapierBody) -> Pose {
        let body = &self.0.bodies[die.0];
        Pose { position: body.translation(), rotation: *body.rotation() }
    }

    pub fn velocity_and_spin(&self, die: RapierBody) -> (Vec3, Vec3) {
        let body = &self.0.bodies[die.0];
        (body.linvel(), body.angvel())
    }

    /// The impacts of the last step. A contact that only bears a die's weight is not one.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        const SOFTEST: f32 = 1.6 * GRAVITY * STEP_SECONDS;
        self.0.contact_pairs().filter_map(|pair| {
            // A die's mass is 1, so an impulse is a change of speed.
            let strength = pair.total_impulse_magnitude();
            let [first, second] = [pair.collider1, pair.collider2].map(|handle| &self.0.colliders[handle]);
            let (die, struck) = if first.user_data == Surface::Die as u128 { (first, second) } else { (second, first) };
            // The contacts of sleeping dice keep their last impulses.
            let is_awake =
                |collider: &Collider| collider.parent().is_some_and(|body| !self.0.bodies[body].is_sleeping());
            (strength > SOFTEST && (is_awake(first) || is_awake(second))).then(|| Impact {
                surface: SURFACES[struck.user_data as usize],
                position: die.translation(),
                strength,
            })
        })
    }
}

fn die_collider(shape: Shape) -> ColliderBuilder {
    ColliderBuilder::new(collider_shape(shape))
        .mass(1.0)
        .friction(solid(shape).tuning.grip / FLOOR_FRICTION)
        .friction_combine_rule(CoefficientCombineRule::Multiply)
        .restitution(RESTITUTION)
        .user_data(Surface::Die as u128)
}
