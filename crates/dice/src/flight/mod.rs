//! A flight: one throw, from the release of its dice until every one lies flat and still.
//!
//! [`SpawnDice`] runs once, then [`StepDice`] runs for each sixtieth of a simulated second, and then [`ReadDice`] runs
//! once. A system whose result depends on the order of the dice sorts them by id, since a query's order can vary.

mod film;
mod nudge;
mod read;
pub mod spawn;
mod step;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::{Footage, Throw, tuning::MOST_STEPS};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpawnDice;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct StepDice;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDice;

pub fn add_schedules(app: &mut App, filming: bool) {
    for label in [SpawnDice.intern(), StepDice.intern(), ReadDice.intern()] {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
    app.add_systems(SpawnDice, (spawn::prepare_tray, spawn::spawn_dice, spawn::add_bodies).chain());
    app.add_systems(StepDice, (step::step_bodies, nudge::nudge_or_finish).chain());
    app.add_systems(ReadDice, read::read_faces);
    if filming {
        app.add_systems(SpawnDice, film::start_paths.after(spawn::add_bodies));
        app.add_systems(StepDice, film::record_step.after(step::step_bodies).before(nudge::nudge_or_finish));
        app.add_systems(ReadDice, film::finish_footage.before(read::read_faces));
    }
}

/// Simulates a throw to its end, and writes its `DiceLanded`.
pub fn run(world: &mut World, owner: Entity, throw: Throw) {
    world.insert_resource(Flight::new(owner, throw));
    world.run_schedule(SpawnDice);
    world.schedule_scope(StepDice, |world, step| {
        while !world.resource::<Flight>().is_over() {
            step.run(world);
        }
    });
    world.run_schedule(ReadDice);
}

/// The throw that is being simulated.
#[derive(Resource)]
pub struct Flight {
    owner: Entity,
    throw: Throw,
    /// The tray and the dice that lie in it are filled in first, even when nothing is filmed.
    footage: Footage,
    /// Draws the launch, and then the nudges.
    motion_rng: ChaCha8Rng,
    steps: u32,
    /// Whether every die lies flat and still, and so can be read.
    is_at_rest: bool,
}

impl Flight {
    fn new(owner: Entity, throw: Throw) -> Self {
        Self {
            owner,
            motion_rng: random_stream(throw.seed, throw.dice.start as u64),
            throw,
            footage: Footage::default(),
            steps: 0,
            is_at_rest: false,
        }
    }

    fn is_over(&self) -> bool {
        self.is_at_rest || self.steps >= MOST_STEPS
    }
}

/// One of a seed's many independent streams of random numbers.
fn random_stream(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}
