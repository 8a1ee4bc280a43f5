//! A throw that passes the limit on a flight. No real throw is known to, so the dice plugin's answer is replaced.

use bevy::prelude::*;
use pipfall_dice::{
    NeverRested,
    plugin::{DiceLanded, DiceSystems},
};

use super::Rig;
use crate::{Seat, app::RefereeStep};

#[test]
fn dice_that_never_rest_are_refused_with_no_result_and_the_next_throw_works() {
    let mut rig = Rig::new();
    let spoil_throws_of_three = |mut answers: MessageMutator<DiceLanded>| {
        for answer in answers.read().filter(|answer| answer.footage.paths.len() == 3) {
            answer.landing = Err(NeverRested);
        }
    };
    rig.referee.app_mut().add_systems(Update, spoil_throws_of_three.after(DiceSystems).before(RefereeStep::Score));

    rig.play("3d6");
    assert!(rig.was_told("did not come to rest"));
    assert!(rig.refusal(&Seat::deck(), "3d6").contains("did not come to rest"));
    assert!(rig.checks().is_empty() && rig.public.results().is_empty());
    rig.play("2d6");
    assert_eq!((rig.checks().len(), rig.public.results().len()), (1, 1));
}
