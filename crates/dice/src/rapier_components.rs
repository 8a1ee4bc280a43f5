//! A throw of d6s with `bevy_rapier3d`'s own components, which the benchmark sets beside the dice plugin's.
//!
//! It has the same launch, and every setting that the components allow. It is told how many steps to take, so it pays
//! for no test of rest.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_rapier3d::prelude::*;
use pipfall_common::die_kind::Shape;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::{
    DiceApp, Throw, Tray,
    launch::{Launch, launch},
    physics::{integration_parameters, walls},
    solids::solid,
    tuning::{FLOOR_RESTITUTION, GRAVITY, RESTITUTION, SLEEP_SPEED, STEP_SECONDS},
};

/// Throws d6s with the dice plugin, and gives the steps that they took to rest. `None` if a die was nudged, which the
/// components cannot do.
pub fn steps_with_the_plugin(dice: &mut DiceApp, count: usize, seed: u64) -> Option<u32> {
    let landing = dice.throw(Throw::first(seed, vec![Shape::Cube; count], None)).ok()?;
    (landing.nudges == 0).then_some(landing.steps)
}

pub struct RapierComponentsApp(App);

impl Default for RapierComponentsApp {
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

impl RapierComponentsApp {
    /// Throws d6s, and gives their places after so many steps.
    pub fn throw(&mut self, count: usize, seed: u64, steps: u32) -> Vec<Vec3> {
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
        let (half_width, centres) = walls(Tray::for_dice(count));
        for centre in centres {
            tray.push(world.spawn((block(half_width), Transform::from_translation(centre))).id());
        }
        let mut dice = Vec::new();
        for Launch { pose, velocity, spin } in
            launch(Tray::for_dice(count), count, None, &mut ChaCha8Rng::seed_from_u64(seed))
        {
            let body = (
                RigidBody::Dynamic,
                Transform::from_translation(pose.position).with_rotation(pose.rotation),
                Velocity { linear: velocity, angular: spin },
                Damping { linear_damping: 0.0, angular_damping: solid(Shape::Cube).tuning.spin_drag },
                Sleeping { normalized_linear_threshold: SLEEP_SPEED, ..default() },
            );
            dice.push(world.spawn((block(0.5), body)).id());
        }

        for _ in 0..steps {
            world.run_schedule(PostUpdate);
        }
        let transforms = dice.iter().filter_map(|&die| world.get::<Transform>(die));
        let places = transforms.map(|transform| transform.translation).collect();
        for entity in [dice, tray, vec![context]].concat() {
            world.despawn(entity);
        }
        self.0.update();
        places
    }
}
