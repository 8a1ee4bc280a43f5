//! Time, order and seeds.

use std::{sync::mpsc::channel, time::Duration};

use pipfall_common::die_kind::Shape;
use pipfall_rules::{Library, testing::check};

use super::{Rig, anas_player, choose, other_player, result_in};
use crate::{
    Command, Event, Hosting, Listener, MOST_WAITING, Preferences, Randomness, RefereeThread, Refusal, Request, Seat,
    Setup,
    play::{Play, Recording, Source},
    store::testing::TestHome,
    view::{ResultView, Update},
};

fn rolled(phrase: &str, seed: u64) -> Vec<u16> {
    let mut play = Play::new(check(phrase), seed, None).unwrap();
    play.run().unwrap();
    play.faces()
}

fn recording_of(result: &ResultView) -> Recording {
    Recording::from_code(result.report["throw"]["replay"].as_str().unwrap()).unwrap()
}

#[test]
fn a_result_is_stored_at_once_and_shown_only_after_its_footage_and_its_score() {
    let mut rig = Rig::new();
    rig.throw("10d6");
    let motion = rig.public.view().throw.unwrap().motion.clone();
    rig.send(Command::Refresh);
    rig.wait(motion.seconds() - 0.01);
    assert_eq!((rig.checks().len(), rig.rulings().len(), rig.stored().recent.len()), (1, 0, 0));
    rig.wait(0.02);
    rig.wait(rig.public.view().scoring.unwrap().reveal.verdict_at);
    let face_up = |(_, pose)| pipfall_dice::solid(Shape::Cube).side_up(pose).into();
    let seen: Vec<u16> = motion.footage.poses(f32::MAX).map(face_up).collect();
    assert_eq!((&seen, &seen), (&rolled("10d6", 1), &rig.rulings()[0].scored.recording.faces));
    assert_eq!((rig.stored().recent.len(), rig.referee.catch_up()), (1, None), "it then sleeps until it is asked");
}

#[test]
fn the_hosts_throw_ends_another_seats_early_and_goes_ahead_of_those_that_wait() {
    let mut rig = Rig::new();
    let mut first = rig.deck("10d6r1r2r3r4 label=first");
    let _last = rig.ask(&Seat::chat("viewer"), Request::throw("d6"));
    let _third = rig.deck("d6 label=third");
    rig.wait(1.0);
    rig.throw("2d6 label=second");
    result_in(&mut first);
    rig.wait(20.0);
    assert_eq!(rig.public.subjects(), ["first", "second", "third", "viewer (chat) · 1d6"]);
    assert_eq!(rig.checks().into_iter().map(|entry| entry.subject).collect::<Vec<_>>(), rig.public.subjects()[..3]);
    assert_eq!(rig.rulings()[1].scored.recording.faces, rolled("2d6", 1), "no other seat shifts the host's seeds");
}

#[test]
fn a_check_of_many_rounds_is_shown_whole_within_ten_seconds() {
    let mut rig = Rig::open(TestHome::new(), Hosting::Server, 1);
    let mut reply = rig.deck("100d6r1r2r3r4r5");
    rig.wait(7.0);
    assert!(reply.try_recv().is_err());
    rig.wait(1.1);
    result_in(&mut reply);
    let speed = |update| if let Update::Thrown(throw) = update { Some(throw.motion.speed) } else { None };
    let speeds: Vec<f32> = rig.public.updates().into_iter().filter_map(speed).collect();
    assert_eq!(speeds.len(), rig.rulings()[0].resolution.dice.last().unwrap().round + 1);
    assert!(speeds[0] <= 1.0 && speeds[speeds.len() - 1] > 2.0, "{speeds:?}");
}

#[test]
fn the_deck_waits_for_the_hand_for_a_choice_and_for_the_last_result_to_be_read() {
    let mut rig = Rig::new();
    rig.send(Command::SetHolding(true));
    let mut reply = rig.deck("d6");
    rig.wait(60.0);
    rig.throw("midnight as=Ana dc=6 faces=1");
    rig.send(Command::SetHolding(false));
    rig.wait(60.0);
    rig.take_offer();
    rig.wait(1.1);
    assert_eq!(rig.checks().len(), 1);
    rig.wait(5.0);
    result_in(&mut reply);
}

#[test]
fn chat_never_cuts_short_the_time_that_another_seats_result_is_on_show() {
    let seconds = Duration::from_secs;
    for (on_the_stage, on_an_overlay, longest) in [(6, None, 6.0), (6, Some(20), 20.0), (9, Some(2), 9.0)] {
        let mut rig = Rig::new();
        rig.prefer(Preferences { time_on_show: seconds(on_the_stage), ..Preferences::default() });
        rig.send(Command::SetViewers(on_an_overlay.map(seconds)));
        rig.throw("midnight as=Ana dc=6 faces=1");
        let _replies = [1, 2].map(|_| rig.ask(&Seat::chat(""), Request::throw("d1")));
        rig.wait(60.0);
        rig.decline();
        rig.wait(longest - 0.1);
        assert_eq!(rig.public.view().card().unwrap().subject, "Ana · Surviving Midnight (entered)");
        rig.wait(0.2);
        let first = rig.public.view().throw.expect("the first of chat's throws has begun");
        rig.wait(first.motion.seconds() + 2.0);
        assert_ne!(rig.public.view().throw.unwrap().id, first.id, "chat's own results are on show only briefly");
    }
}

#[test]
fn an_instant_results_time_on_show_starts_when_its_dice_rest_on_the_overlay() {
    let mut rig = Rig::new();
    rig.prefer(Preferences { instant: true, time_on_show: Duration::from_secs(6), ..Preferences::default() });
    rig.throw("10d6");
    let hosts = rig.public.view().throw.unwrap();
    let _reply = rig.ask(&Seat::chat(""), Request::throw("d6"));
    rig.wait(hosts.motion.seconds() + 5.9);
    assert_eq!(rig.public.view().id_in_tray(), Some(&*hosts.id));
    rig.wait(0.2);
    assert_ne!(rig.public.view().id_in_tray(), Some(&*hosts.id));
}

#[test]
fn a_players_choice_blocks_no_other_player_and_the_dice_come_back_for_it() {
    let mut rig = Rig::new();
    let (pushing, spending) = (other_player(), anas_player());
    let push = rig.result(&pushing, "push-pool base=8");
    // Ana's 3 Luck turn any die but a 6, with which she needs none.
    let spend = (0..50).map(|_| rig.result(&spending, "midnight as=Ana dc=7")).find(|result| !result.offers.is_empty());
    let spend = spend.unwrap();
    rig.play("d20 label=Between");
    assert!(rig.checks()[0].pending && rig.answer(&spending, choose(&push.id, push.offers[0].choice.clone())).is_err());

    for (seat, result, dice) in [(&spending, &spend, 1), (&pushing, &push, 8)] {
        rig.answer(seat, choose(&result.id, result.offers[0].choice.clone())).unwrap();
        let view = rig.public.view();
        let (throw, now) = (view.throw.unwrap(), view.result.unwrap());
        assert_eq!((&throw.id, &now.id, throw.motion.footage.poses(0.0).count()), (&result.id, &result.id, dice));
        assert!(now.card.pending.is_none() && now.line != result.line);
    }
    assert!(rig.checks().iter().all(|entry| !entry.pending) && rig.home.luck() < 3);
}

#[test]
fn a_pending_results_replay_code_does_not_foretell_its_push() {
    let mut draws = 0..;
    let mut rig =
        Rig::with_randomness(TestHome::new(), Hosting::Window, Randomness::from_source(move || draws.next().unwrap()));
    rig.play("push-pool base=20");
    let (pending, offer) = (rig.public.latest(), rig.rulings()[0].offers[0].clone());
    let pipfall_rules::Offer::Again { side, dice } = offer else { panic!("{offer:?}") };
    let mut foretold = Play::from_code(&recording_of(&pending).code(), &rig.home.library).unwrap();
    foretold.run().unwrap();
    foretold.choose(pipfall_rules::Choice::Again { side, dice }).unwrap();
    foretold.run().unwrap();

    rig.take_offer();
    rig.wait(20.0);
    let pushed = recording_of(&rig.public.latest());
    assert!(pushed.faces.len() == foretold.faces().len() && pushed.faces != foretold.faces());
    let mut replayed = Play::from_code(&pushed.code(), &rig.home.library).unwrap();
    replayed.run().unwrap();
    assert_eq!((replayed.source, replayed.faces()), (Source::Replayed, pushed.faces));
}

#[test]
fn each_seats_queue_has_its_own_limit_and_quitting_finishes_it() {
    let mut rig = Rig::open(TestHome::new(), Hosting::Server, 5);
    let mut replies: Vec<_> = (0..MOST_WAITING + 2).map(|_| rig.ask(&Seat::chat(""), Request::throw("d6"))).collect();
    assert_eq!(replies.pop().unwrap().try_recv().unwrap().err(), Some(Refusal::QueueFull));
    let mut decks = rig.deck("d6");
    rig.send(Command::Quit);
    result_in(&mut decks);
    for (seed, mut reply) in (5..).zip(replies) {
        assert_eq!(recording_of(&result_in(&mut reply)).faces, rolled("d6", seed));
    }
    rig.throw("d6");
    assert_eq!(rig.home.store.newest_entry().unwrap(), MOST_WAITING as i64 + 2);
}

#[test]
fn a_check_that_fails_after_its_throw_is_cleared_and_never_stored() {
    let home = TestHome::new();
    let rules = pipfall_rules::testing::source(r#"dice: [(id: "d", count: 1)], total: "10 / count(face > 6)""#);
    std::fs::create_dir(home.folder.path().join("rulesets")).unwrap();
    std::fs::write(home.folder.path().join("rulesets/test.ron"), rules).unwrap();
    let mut rig = Rig::open(home, Hosting::Window, 1);
    rig.home.library.reload();
    assert!(matches!(rig.deck("test").try_recv(), Ok(Err(Refusal::BadRequest(_)))) && rig.public.updates().is_empty());
    rig.play("test");
    assert!(matches!(rig.public.updates()[..], [Update::Thrown(_), Update::Withdrawn(_)]) && rig.checks().is_empty());
}

#[test]
fn a_referee_that_dies_says_so_and_leaves_nobody_waiting() {
    let (sender, stops) = channel();
    let host = Listener::host(move |event| match event {
        Event::Thrown(_) => panic!("a fault on the referee's thread"),
        Event::Stopped(cause) => sender.send(cause.clone()).unwrap(),
        _ => {}
    });
    let setup = Setup::new(Hosting::Server, None, Library::open(None, Vec::new()));
    let referee = RefereeThread::spawn(Setup { listeners: vec![host], ..setup });
    assert!(referee.link().request(Seat::deck(), Request::throw("d6")).blocking_recv().is_err());
    assert_eq!(stops.recv().unwrap(), "a fault on the referee's thread");
}
