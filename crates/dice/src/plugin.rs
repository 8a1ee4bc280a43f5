//! The dice plugin: an entity is spawned for each die of a throw, rapier moves them, and their settled faces are read.
//!
//! A throw runs to its rest at once. Showing it in real time is a matter of playing its [`Footage`].

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use pipfall_common::die_kind::Shape;

use super::{Footage, Landing, Pose, Throw, Tray, chatter::chatter, flight::Flight, footage::Blow, solids::solid};

pub struct DicePlugin<S> {
    pub schedule: S,
    /// Whether to record footage. A command that shows no dice has no use for it.
    pub filming: bool,
}

impl<S: ScheduleLabel + Clone> Plugin for DicePlugin<S> {
    fn build(&self, app: &mut App) {
        app.add_message::<ThrowDice>().add_message::<DiceLanded>();
        app.insert_resource(Filming(self.filming)).init_resource::<TrayInUse>();
        app.add_systems(self.schedule.clone(), (spawn_dice, move_dice, read_faces).chain().in_set(DiceSystems));
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiceSystems;

/// At most one in a pass of the schedule, since each throw lands among the dice of the last.
#[derive(Message)]
pub struct ThrowDice(pub Throw);

#[derive(Message)]
pub struct DiceLanded {
    pub landing: Landing,
    pub footage: Footage,
}

#[derive(Resource)]
struct Filming(bool);

#[derive(Resource, Default)]
struct TrayInUse(Tray);

/// A die in the tray, with its id in its check. It also has a [`Pose`].
#[derive(Component)]
pub struct Die(pub usize);

/// A die that has not been read yet.
#[derive(Component)]
struct Moving {
    /// Its place in the flight.
    place: usize,
    shape: Shape,
    path: Vec<Pose>,
}

/// The throw in progress. Each has a fresh rapier world, since a reused one carries history.
#[derive(Component)]
struct InAir {
    flight: Flight,
    footage: Footage,
}

fn spawn_dice(
    mut commands: Commands,
    mut throws: MessageReader<ThrowDice>,
    mut tray: ResMut<TrayInUse>,
    mut dice: Query<(Entity, &Die, &mut Pose)>,
) {
    let Some(ThrowDice(throw)) = throws.read().last() else { return };
    let mut lying: Vec<(usize, Pose)> = dice.iter().map(|(_, die, &pose)| (die.0, pose)).collect();
    // The order of a query is the ECS's own business, and rapier's result must not depend on it.
    lying.sort_by_key(|&(id, _)| id);
    throw.make_room(&mut tray.0, &mut lying);
    for (entity, die, mut pose) in &mut dice {
        match lying.iter().find(|&&(id, _)| id == die.0) {
            Some(&(_, now)) => *pose = now,
            None => commands.entity(entity).despawn(),
        }
    }

    let flight = Flight::start(throw, tray.0, &lying);
    for (place, id) in throw.dice.clone().enumerate() {
        commands.spawn((Die(id), flight.pose(place), Moving { place, shape: throw.shapes[id], path: Vec::new() }));
    }
    commands.spawn(InAir { flight, footage: Footage { tray: tray.0, lying, ..default() } });
}

fn move_dice(filming: Res<Filming>, mut throw: Single<&mut InAir>, mut dice: Query<(&mut Moving, &mut Pose)>) {
    let InAir { flight, footage } = &mut **throw;
    flight.run(|flight| {
        if !filming.0 {
            return;
        }
        for (mut die, _) in &mut dice {
            let pose = flight.pose(die.place);
            die.path.push(pose);
        }
        footage.blows.extend(flight.impacts().map(|impact| Blow { step: flight.steps(), impact }));
    });
    for (die, mut pose) in &mut dice {
        *pose = flight.pose(die.place);
    }
}

fn read_faces(
    mut commands: Commands,
    throw: Single<(Entity, &mut InAir)>,
    mut dice: Query<(Entity, &Die, &Pose, &mut Moving)>,
    mut landings: MessageWriter<DiceLanded>,
) {
    let (throw_entity, mut throw) = throw.into_inner();
    let mut footage = std::mem::take(&mut throw.footage);
    let mut faces = Vec::new();
    for (entity, die, pose, mut moving) in dice.iter_mut().sort_by_key::<&Die, _>(|die| die.0) {
        faces.push(solid(moving.shape).side_up(*pose));
        if !moving.path.is_empty() {
            footage.blows.extend(chatter(solid(moving.shape), &moving.path));
            footage.paths.push((die.0, std::mem::take(&mut moving.path)));
        }
        commands.entity(entity).remove::<Moving>();
    }
    footage.blows.sort_by_key(|blow| blow.step);
    landings.write(DiceLanded { landing: throw.flight.landing(faces), footage });
    commands.entity(throw_entity).despawn();
}
