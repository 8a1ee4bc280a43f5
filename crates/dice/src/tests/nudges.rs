//! Dice that cannot be read as they lie.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;

use super::{d6s, tampered};
use crate::{
    DiceApp, DieOf, Landing, NeverRested, Pose, Throw, ThrownDie, Tray,
    launch::Launch,
    plugin::{DiceLanded, ThrowDice},
    solid,
};

fn level(x: f32, y: f32, z: f32) -> Pose {
    Pose { position: Vec3::new(x, y, z), rotation: Quat::IDENTITY }
}

/// A tray in which the `kept` d6s lie, and a throw that lets go of others, motionless, in the `placed` poses.
fn arrange(tray: Tray, kept: &[Pose], placed: &[Pose]) -> (DiceApp, Throw) {
    // A throw that started at id 0 would clear the tray.
    let (first, poses) = (kept.len() + 1, placed.to_vec());
    let mut dice = tampered(move |id, launch| {
        *launch = Launch { pose: poses[id - first], velocity: Vec3::ZERO, spin: Vec3::ZERO }
    });
    let (world, owner) = (dice.app.world_mut(), dice.owner);
    world.entity_mut(owner).insert(Tray { room: usize::MAX, ..tray });
    for (id, &pose) in kept.iter().enumerate() {
        world.spawn((ThrownDie { id, shape: Shape::Cube }, pose, DieOf(owner)));
    }
    (dice, Throw { dice: first..first + placed.len(), ..d6s(1, first + placed.len(), None) })
}

/// Gives the placed dice's poses at rest.
fn let_go(tray: Tray, kept: &[Pose], placed: &[Pose]) -> (Vec<Pose>, Landing) {
    let (mut dice, throw) = arrange(tray, kept, placed);
    let landing = dice.throw(throw).unwrap();
    (dice.lying()[kept.len()..].iter().map(|&(_, pose)| pose).collect(), landing)
}

/// Kept dice that cover the floor: a column at each `x`, reaching `depth` from the middle both ways.
fn carpet(columns: std::ops::RangeInclusive<i8>, depth: i8) -> Vec<Pose> {
    columns.flat_map(|x| (-depth..=depth).map(move |z| level(x.into(), 0.5, z.into()))).collect()
}

#[test]
fn leaning_and_stacked_dice_are_nudged_before_they_are_read() {
    let tray = Tray::default();
    // Balanced on an edge with a corner against what is at `x`. Friction holds it there.
    let leaning_on = |x: f32| {
        let tilt = 0.72_f32;
        let reach = f32::midpoint(tilt.sin(), tilt.cos());
        Pose { position: Vec3::new(x - reach, reach, 0.0), rotation: Quat::from_rotation_z(tilt) }
    };
    for (name, kept, placed) in [
        ("on a wall", vec![], vec![leaning_on(tray.half.x)]),
        ("on a kept die", vec![level(0.5, 0.5, 0.0)], vec![leaning_on(0.0)]),
        ("on another die", vec![], vec![leaning_on(0.0), level(0.5, 0.5, 0.0)]),
        ("on top of another", vec![], vec![level(0.0, 1.5, 0.0), level(0.0, 0.5, 0.0)]),
    ] {
        assert!(!solid(Shape::Cube).lies_flat(placed[0]), "{name}");
        let (poses, landing) = let_go(tray, &kept, &placed);
        assert!(landing.nudged.contains(&0), "{name}");
        for (pose, face) in poses.into_iter().zip(landing.faces) {
            let up = pose.rotation * solid(Shape::Cube).ups[usize::from(face) - 1];
            assert!((pose.position.y - 0.5).abs() < 0.02 && up.y > 0.999, "{name}");
        }
    }
}

#[test]
fn a_die_that_nudges_cannot_free_is_dropped_on_open_floor() {
    let (poses, landing) = let_go(Tray::for_dice(100), &carpet(-18..=11, 14), &[level(-15.0, 1.5, 0.0)]);
    assert!(landing.nudges >= 1 && poses[0].position.x > 11.0);
}

#[test]
fn a_die_with_no_floor_to_land_on_is_refused_and_leaves_the_tray_as_it_was() {
    let kept = carpet(-5..=5, 4);
    let (mut dice, throw) = arrange(Tray::default(), &kept, &[level(0.0, 1.5, 0.0)]);
    dice.app.world_mut().write_message(ThrowDice { owner: dice.owner, throw });
    dice.app.update();
    let answer = dice.app.world_mut().resource_mut::<Messages<DiceLanded>>().drain().next().unwrap();
    assert_eq!((answer.landing, answer.footage.paths.len(), answer.footage.blows.len()), (Err(NeverRested), 0, 0));
    assert_eq!(dice.lying(), kept.into_iter().enumerate().collect::<Vec<_>>());
    assert!(NeverRested.to_string().contains("60 seconds"));
}
