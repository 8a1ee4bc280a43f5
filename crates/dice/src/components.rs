//! The same throw with `bevy_rapier3d`'s own components, which the benchmark sets beside the direct stepping.
//!
//! It has every setting that the components allow, and is given the number of steps, so it pays for no test of rest.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_rapier3d::prelude::*;
use pipfall_common::die_kind::Shape;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    Pose, Tray,
    flight::Flight,
    launch::{Launch, launch},
    maths::Maths,
    physics::{integration_parameters, walls},
    solids::solid,
    tuning::{FLOOR_RESTITUTION, GRAVITY, RESTITUTION, SLEEP_SPEED, STEP_SECONDS, WALL_THICKNESS},
};

fn launches(count: usize, seed: u64) -> (Vec<Launch>, ChaCha8Rng) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (launch(Tray::for_dice(count), count, None, Maths::Platform, &mut rng), rng)
}

/// The faces of the colliders, and the steps that they took to rest. `None` if a die was nudged.
#[must_use]
pub fn throw_directly(count: usize, seed: u64) -> Option<(Vec<u8>, u32)> {
    let (launches, rng) = launches(count, seed);
    let launches: Vec<_> = launches.into_iter().map(|launch| (Shape::Cube, launch)).collect();
    let mut flight = Flight::new(Tray::for_dice(count), &[], &launches, rng);
    flight.run(|_| {});
    let landing = flight.landing(flight.faces());
    (landing.nudges == 0).then_some((landing.faces, landing.steps))
}

pub struct ComponentRoller(App);

impl Default for ComponentRoller {
    fn default() -> Self {
        let mut app = App::new();
        let rapier = RapierPhysicsPlugin::<NoUserData>::default()
            .with_custom_initialization(RapierContextInitialization::NoAutomaticRapierContext);
        app.add_plugins((MinimalPlugins, TransformPlugin, rapier));
        app.insert_resource(TimestepMode::Fixed { dt: STEP_SECONDS, substeps: 1 });
        app.edit_schedule(PostUpdate, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
        app.update();
        Self(app)
    }
}

impl ComponentRoller {
    pub fn throw(&mut self, count: usize, seed: u64, steps: u32) -> Vec<u8> {
        let world = self.0.world_mut();
        let mut simulation = RapierContextSimulation::default();
        simulation.integration_parameters = integration_parameters();
        let configuration = RapierConfiguration { gravity: Vec3::NEG_Y * GRAVITY, ..RapierConfiguration::new(1.0) };
        let context = world.spawn((simulation, configuration)).id();
        let link = RapierContextEntityLink(context);
        let block =
            |half: f32| (link, Collider::cuboid(half, half, half), Friction::new(0.0), Restitution::new(RESTITUTION));

        let floor = (
            Friction { coefficient: solid(Shape::Cube).tuning.grip, combine_rule: CoefficientCombineRule::Max },
            Restitution { coefficient: FLOOR_RESTITUTION, combine_rule: CoefficientCombineRule::Min },
        );
        let mut tray = Vec::from_iter(Collider::halfspace(Vec3::Y).map(|plane| world.spawn((link, plane, floor)).id()));
        for centre in walls(Tray::for_dice(count)) {
            tray.push(world.spawn((block(WALL_THICKNESS / 2.0), Transform::from_translation(centre))).id());
        }
        let mut dice = Vec::new();
        for Launch { pose, velocity, spin } in launches(count, seed).0 {
            let body = (
                RigidBody::Dynamic,
                Transform::from_translation(pose.position).with_rotation(pose.rotation),
                Velocity { linear: velocity, angular: spin },
                Sleeping { normalized_linear_threshold: SLEEP_SPEED, ..default() },
            );
            dice.push(world.spawn((block(0.5), body)).id());
        }

        for _ in 0..steps {
            world.run_schedule(PostUpdate);
        }
        let transforms = dice.iter().filter_map(|&die| world.get::<Transform>(die));
        let faces = transforms
            .map(|at| solid(Shape::Cube).side_up(Pose { position: at.translation, rotation: at.rotation }))
            .collect();
        for entity in [dice, tray, vec![context]].concat() {
            world.despawn(entity);
        }
        self.0.update();
        faces
    }
}
