//! Time, order, seeds and privacy.

use pipfall_rules::testing::check;

use super::{Rig, rulings, subjects};
use crate::{
    Command, Event, MOST_WAITING, Preferences, Refusal, Role,
    play::{Play, fresh_id},
    store::testing::TestHome,
};

fn rolled(phrase: &str, seed: u64) -> Vec<u16> {
    let mut play = Play::new(check(phrase), seed, None).unwrap();
    play.run().unwrap();
    play.faces()
}

#[test]
fn a_result_is_stored_at_once_and_shown_only_as_its_footage_ends() {
    let mut rig = Rig::new();
    rig.throw("10d6");
    let Event::Thrown(round) = rig.public.lock().unwrap()[0].clone() else { panic!("the throw comes first") };
    rig.send(Command::Refresh);
    rig.wait(round.seconds() - 0.01);
    assert_eq!((rig.checks().len(), rulings(&rig.owner).len(), rig.stored().recent.len()), (1, 0, 0));
    rig.wait(0.02);
    let seen: Vec<u16> = round
        .footage
        .poses(f32::MAX)
        .map(|(_, pose)| pipfall_dice::solid(pipfall_common::die_kind::Shape::Cube).side_up(pose).into())
        .collect();
    assert_eq!((&seen[..], &rulings(&rig.owner)[0].scored.recording.faces), (&rolled("10d6", 1)[..], &seen));
    assert_eq!((rig.stored().recent.len(), rig.referee.catch_up()), (1, None), "it then sleeps until it is asked");
}

#[test]
fn the_players_throw_ends_a_remote_one_early_and_goes_ahead_of_those_that_wait() {
    let mut rig = Rig::new();
    let mut first = rig.remote("10d6r1r2r3r4 label=first");
    let _third = rig.remote("d6 label=third");
    rig.wait(1.0);
    rig.throw("2d6 label=second");
    assert!(first.try_recv().unwrap().is_ok());
    rig.wait(20.0);
    assert_eq!(subjects(&rig.public), ["first", "second", "third"]);
    assert_eq!(rig.checks().into_iter().map(|entry| entry.subject).collect::<Vec<_>>(), subjects(&rig.public));
    assert_eq!(rulings(&rig.public)[1].scored.recording.faces, rolled("2d6", 1), "a stranger shifts no seed");
}

#[test]
fn a_check_of_many_rounds_is_shown_whole_within_ten_seconds() {
    let mut rig = Rig::open(TestHome::new(), Role::Server, 1);
    let mut reply = rig.remote("100d6r1r2r3r4r5");
    rig.wait(8.0);
    assert!(reply.try_recv().is_err());
    rig.wait(1.1);
    let ruling = reply.try_recv().unwrap().unwrap();
    let speed = |event: &Event| if let Event::Thrown(round) = event { Some(round.speed) } else { None };
    let speeds: Vec<f32> = rig.public.lock().unwrap().iter().filter_map(speed).collect();
    assert_eq!(speeds.len(), ruling.resolution.dice.last().unwrap().round + 1);
    assert!(speeds[0] <= 1.0 && speeds[speeds.len() - 1] > 2.0, "{speeds:?}");
}

#[test]
fn a_remote_check_waits_for_the_hand_for_a_choice_and_for_the_last_result_to_be_read() {
    let mut rig = Rig::new();
    rig.send(Command::SetHolding(true));
    let mut reply = rig.remote("d6");
    rig.wait(60.0);
    rig.throw("midnight as=Ana dc=6 faces=1");
    rig.send(Command::SetHolding(false));
    rig.wait(60.0);
    rig.take_offer();
    rig.wait(1.1);
    assert_eq!(rig.checks().len(), 1);
    rig.wait(5.0);
    assert!(reply.try_recv().unwrap().is_ok());
}

#[test]
fn the_queue_has_a_limit_and_quitting_finishes_it() {
    let mut rig = Rig::open(TestHome::new(), Role::Server, 5);
    let mut replies: Vec<_> = (0..MOST_WAITING + 2).map(|_| rig.remote("d6")).collect();
    assert_eq!(replies.pop().unwrap().try_recv().unwrap().err(), Some(Refusal::QueueFull));
    rig.send(Command::Quit);
    for (seed, mut reply) in (5..).zip(replies) {
        assert_eq!(reply.try_recv().unwrap().unwrap().scored.recording.faces, rolled("d6", seed));
    }
    rig.throw("d6");
    assert_eq!(rig.checks().len(), MOST_WAITING + 1);
}

#[test]
fn one_private_check_makes_the_next_private_until_the_switch_is_turned_off() {
    let mut rig = Rig::new();
    rig.send(Command::SetPreferences(Preferences { instant: true, remote_spends: false }));
    rig.throw("2d6 private=on label=secret");
    rig.throw("oracle label=question");
    let _reply = rig.remote("d6 label=stranger");
    rig.wait(10.0);
    rig.send(Command::SetPrivate(false));
    rig.send(Command::ReplayEntry { id: fresh_id(), entry: 3 });
    rig.throw("d6 label=open");
    assert_eq!(subjects(&rig.owner), ["secret", "question", "stranger", "stranger", "open"]);
    assert_eq!((subjects(&rig.public), rig.public.lock().unwrap().len()), (vec!["stranger".into(), "open".into()], 4));
}

#[test]
fn a_check_that_fails_after_its_throw_is_cleared_and_never_stored() {
    let home = TestHome::new();
    let rules = pipfall_rules::testing::source(r#"dice: [(id: "d", count: 1)], total: "10 / count(face > 6)""#);
    std::fs::create_dir(home.folder.path().join("rulesets")).unwrap();
    std::fs::write(home.folder.path().join("rulesets/test.ron"), rules).unwrap();
    let mut rig = Rig::open(home, Role::Window, 1);
    rig.home.library.reload();
    assert!(
        matches!(rig.remote("test").try_recv(), Ok(Err(Refusal::Check(_)))) && rig.public.lock().unwrap().is_empty()
    );
    rig.throw("test");
    rig.wait(5.0);
    assert!(
        matches!(rig.public.lock().unwrap()[..], [Event::Thrown(_), Event::Failed { .. }]) && rig.checks().is_empty()
    );
}
