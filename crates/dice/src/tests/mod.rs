mod edges;
mod fairness;
mod motion;
mod nudges;
mod owners;

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;

use crate::{
    DiceApp, Footage, Release, Throw, ThrownDie,
    flight::{SpawnDice, spawn},
    launch::Launch,
};

const FULL_SET: [Shape; 7] = [
    Shape::Tetrahedron,
    Shape::Cube,
    Shape::Octahedron,
    Shape::Trapezohedron,
    Shape::Trapezohedron,
    Shape::Dodecahedron,
    Shape::Icosahedron,
];

/// The throw of d6s that starts a check.
fn d6s(seed: u64, count: usize, release: Option<Release>) -> Throw {
    Throw::first(seed, vec![Shape::Cube; count], release)
}

fn film(dice: &mut DiceApp, throw: Throw) -> Footage {
    dice.throw_with_footage(throw).unwrap().1
}

/// Dice whose launches pass through `tamper`, with their ids. They have no random numbering to hide what it does.
fn tampered(tamper: impl Fn(usize, &mut Launch) + Send + Sync + 'static) -> DiceApp {
    let system = move |dice: Query<(&ThrownDie, &mut Launch, &mut spawn::Numbering)>| {
        for (die, mut launch, mut numbering) in dice {
            tamper(die.id, &mut launch);
            numbering.0 = Quat::IDENTITY;
        }
    };
    let mut dice = DiceApp::filming();
    dice.app.add_systems(SpawnDice, system.after(spawn::spawn_dice).before(spawn::add_bodies));
    dice
}
