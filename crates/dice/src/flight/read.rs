//! The end of a flight: reads the face that each die has up, and answers the owner.

use bevy::prelude::*;

use super::{Flight, film::FlightPath, nudge::Nudges, spawn::Numbering, step::Settling};
use crate::{
    Landing, NeverRested, Pose, ThrownDie,
    launch::Launch,
    physics::{Physics, RapierBody},
    plugin::DiceLanded,
};

/// The components that a die has only while it flies.
type FlyingParts = (Launch, Numbering, RapierBody, Settling, Nudges, FlightPath);

/// Dice that are read stay in the tray, without their bodies. Dice that never rested are despawned unread.
pub fn read_faces(
    mut commands: Commands,
    mut flight: ResMut<Flight>,
    dice: Query<(Entity, &ThrownDie, &Pose, &Nudges)>,
    mut answers: MessageWriter<DiceLanded>,
) {
    let landing = if flight.is_at_rest {
        let mut landing = Landing { steps: flight.steps, ..default() };
        let in_order = dice.iter().sort_by_key::<&ThrownDie, _>(|die| die.id);
        for (place, (entity, die, &pose, &Nudges(nudges))) in in_order.enumerate() {
            landing.faces.push(die.solid().side_up(pose));
            landing.nudges += nudges;
            landing.nudged.extend((nudges > 0).then_some(place));
            commands.entity(entity).remove::<FlyingParts>();
        }
        Ok(landing)
    } else {
        dice.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
        Err(NeverRested)
    };
    answers.write(DiceLanded { owner: flight.owner, landing, footage: std::mem::take(&mut flight.footage) });
    commands.remove_resource::<Physics>();
    commands.remove_resource::<Flight>();
}
