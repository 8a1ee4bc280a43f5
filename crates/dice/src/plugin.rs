//! The dice plugin. Send it a [`ThrowDice`], and it answers with a [`DiceLanded`] in the same update.
//!
//! Each owner has a tray of its own, where its dice lie until it throws again or is despawned. A throw is simulated to
//! its end at once, by the schedules in `flight`. To show it in real time, play its [`Footage`].

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{Footage, Landing, NeverRested, Throw, flight};

pub struct DicePlugin<S> {
    /// The schedule in which throws are answered.
    pub schedule: S,
    /// Whether to record footage. A command that shows no dice has no use for it.
    pub filming: bool,
}

impl<S: ScheduleLabel + Clone> Plugin for DicePlugin<S> {
    fn build(&self, app: &mut App) {
        app.add_message::<ThrowDice>().add_message::<DiceLanded>();
        app.add_systems(self.schedule.clone(), answer_throws.in_set(DiceSystems));
        flight::add_schedules(app, self.filming);
    }
}

/// Write [`ThrowDice`] before this set, and read [`DiceLanded`] after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiceSystems;

/// Asks for a throw in the owner's tray. An update may hold any number, which are answered in order.
#[derive(Message)]
pub struct ThrowDice {
    /// Any entity. If it has been despawned, nothing is thrown and no answer is sent.
    pub owner: Entity,
    pub throw: Throw,
}

/// The answer to one [`ThrowDice`].
#[derive(Message)]
pub struct DiceLanded {
    pub owner: Entity,
    pub landing: Result<Landing, NeverRested>,
    /// It has no paths and no blows if the landing is an error, or if the plugin is not filming.
    pub footage: Footage,
}

fn answer_throws(world: &mut World) {
    let requests: Vec<ThrowDice> = world.resource_mut::<Messages<ThrowDice>>().drain().collect();
    for ThrowDice { owner, throw } in requests {
        if world.get_entity(owner).is_ok() {
            flight::run(world, owner, throw);
        }
    }
}
