//! Each owner's tray, and the dice that lie in it between throws.

use bevy::prelude::*;

use super::{d6s, film};
use crate::{
    DiceApp, OwnedDice, Throw, ThrownDie, Tray,
    plugin::{DiceLanded, DicePlugin, ThrowDice},
};

/// A later throw of a check of d6s.
fn later(seed: u64, dice: std::ops::Range<usize>, picked_up: &[usize]) -> Throw {
    Throw { dice: dice.clone(), picked_up: picked_up.into(), ..d6s(seed, dice.end, None) }
}

/// The answers to throws that are all asked for in one update.
fn answers(app: &mut App, throws: &[(Entity, Throw)]) -> Vec<DiceLanded> {
    app.world_mut().write_message_batch(throws.iter().cloned().map(|(owner, throw)| ThrowDice { owner, throw }));
    app.update();
    app.world_mut().resource_mut::<Messages<DiceLanded>>().drain().collect()
}

#[test]
fn owners_throw_in_one_update_as_each_would_alone_and_their_dice_go_with_them() {
    let mut app = App::new();
    app.add_plugins(DicePlugin { schedule: Update, filming: true });
    let [one, other] = [(); 2].map(|()| app.world_mut().spawn_empty().id());
    let throws = [
        (one, d6s(1, 40, None)),
        (one, d6s(7, 10, None)),
        (other, d6s(8, 3, None)),
        (one, later(7, 10..14, &[1, 4, 5, 8])),
        (other, later(8, 3..4, &[0])),
    ];
    let together = answers(&mut app, &throws);
    assert!(together.iter().map(|answer| answer.owner).eq(throws.iter().map(|throw| throw.0)));
    for owner in [one, other] {
        // This one records no footage, and has not made the first throw. Neither may change the faces.
        let mut alone = DiceApp::default();
        for ((_, throw), answer) in throws.iter().zip(&together).skip(1).filter(|(throw, _)| throw.0 == owner) {
            assert_eq!(answer.landing, alone.throw(throw.clone()));
            assert_eq!(answer.footage.poses(f32::MAX).collect::<Vec<_>>(), alone.lying());
        }
    }

    assert_eq!([one, other].map(|owner| app.world().get::<OwnedDice>(owner).unwrap().len()), [10, 3]);
    app.world_mut().despawn(one);
    assert!(answers(&mut app, &throws[..1]).is_empty());
    assert_eq!(app.world_mut().query::<&ThrownDie>().iter(app.world()).count(), 3);
}

#[test]
fn kept_dice_never_move_and_are_cleared_only_past_the_limit() {
    let mut dice = DiceApp::filming();
    let mut throw = |throw: Throw| {
        let footage = film(&mut dice, throw);
        assert_eq!(dice.lying().len(), footage.poses(0.0).count(), "an entity for each die in the tray, and no more");
        footage
    };
    let kept: Vec<_> = throw(d6s(4, 10, None)).poses(f32::MAX).skip(5).collect();
    assert_eq!(throw(later(4, 10..15, &[0, 1, 2, 3, 4])).lying, kept);
    throw(d6s(4, 95, None));
    assert_eq!(throw(later(4, 95..100, &[])).lying.len(), 95);
    assert!(throw(later(4, 100..101, &[])).lying.is_empty());
}

#[test]
fn a_later_round_of_any_size_gets_a_tray_that_fits_it() {
    let mut dice = DiceApp::filming();
    for count in [5, 13, 50, 70, 100, 200] {
        let first = film(&mut dice, d6s(1, 1, None));
        let (landing, footage) = dice.throw_with_footage(later(1, 1..1 + count, &[])).unwrap();
        assert_eq!((footage.tray, landing.faces.len()), (Tray::for_dice(count), count));
        assert!(landing.nudges as usize <= 2 + count / 20, "{count} dice took {} nudges", landing.nudges);
        assert!(count >= 100 || first.poses(f32::MAX).eq(footage.lying), "the first die stays where it lay");
        assert_eq!(film(&mut dice, later(1, 1 + count..2 + count, &[])).tray, footage.tray, "a tray never shrinks");
    }
}
