//! Records a flight's footage: each die's pose after every step, and the blows that are heard.

use bevy::prelude::*;

use super::Flight;
use crate::{
    Blow, Pose, ThrownDie,
    physics::{Physics, RapierBody},
    rolling_sounds::rolling_sounds,
};

/// A flying die's poses so far, the first of them at its release.
#[derive(Component)]
pub struct FlightPath(Vec<Pose>);

pub fn start_paths(mut commands: Commands, dice: Query<(Entity, &Pose), With<RapierBody>>) {
    for (entity, &pose) in dice {
        commands.entity(entity).insert(FlightPath(vec![pose]));
    }
}

pub fn record_step(mut flight: ResMut<Flight>, physics: Res<Physics>, dice: Query<(&Pose, &mut FlightPath)>) {
    for (&pose, mut path) in dice {
        path.0.push(pose);
    }
    let step = flight.steps;
    flight.footage.blows.extend(physics.impacts().map(|impact| Blow { step, impact }));
}

/// Moves the paths into the footage, and adds the sounds of rolling. A flight that never rested is not worth showing.
pub fn finish_footage(mut flight: ResMut<Flight>, mut dice: Query<(&ThrownDie, &mut FlightPath)>) {
    let Flight { footage, is_at_rest, .. } = &mut *flight;
    if !*is_at_rest {
        footage.blows = Vec::new();
        return;
    }
    for (die, mut path) in dice.iter_mut().sort_by_key::<&ThrownDie, _>(|die| die.id) {
        footage.blows.extend(rolling_sounds(die.solid(), &path.0));
        footage.paths.push((die.id, std::mem::take(&mut path.0)));
    }
    footage.blows.sort_by_key(|blow| blow.step);
}
