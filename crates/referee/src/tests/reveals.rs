//! The steps of a reveal, and that nothing leaves the referee before its verdict.

use pipfall_rules::{
    Check, Choice, Moment, Resolution,
    testing::{PRESETS, check, landed_at_random, verdict},
};

use super::{AnswerReceiver, Command, Event, Hosting, Preferences, Rig, TestHome, Update};
use crate::{
    OnShow,
    view::reveal::{Reveal, StepKind, VERDICT_SECONDS},
};

fn reveal(phrase: &str) -> Reveal {
    Reveal::new(&verdict(phrase), None)
}

/// Each step's kind, amount, source and running total.
fn steps(reveal: &Reveal) -> Vec<(StepKind, i64, &str, i64)> {
    reveal.rows[0].steps.iter().map(|step| (step.kind, step.amount, &*step.source, step.total)).collect()
}

#[test]
fn in_every_game_and_notation_the_steps_come_to_the_total_within_a_second_and_a_half() {
    let games: Vec<Check> =
        PRESETS.with(|presets| presets.list().iter().map(|game| Check::start(&game.item)).collect());
    let notations =
        ["4d6kh3+2", "2d20kl1-1d4", "(1d6+3)*2", "8d10>=7f1 dc=3", "3d6!!", "4dF", "d100", "100d6", "1d8-9"];
    for check in games.into_iter().chain(notations.map(check)) {
        for seed in 0..40 {
            let verdict = landed_at_random(check.clone(), seed).verdict().unwrap();
            let reveal = Reveal::new(&verdict, None);
            let row = &reveal.rows[0];
            assert_eq!((row.total_at(0.0), row.total_at(reveal.verdict_at)), (0, verdict.sides[0].total), "{check}");
            assert!(row.steps.is_sorted_by_key(|step| step.lands_at), "{check}");
            assert!(reveal.verdict_at + VERDICT_SECONDS <= 1.5, "{check}");
        }
    }
}

#[test]
fn successes_fill_sockets_and_a_setback_then_knocks_one_out() {
    use StepKind::{Setback, Success};
    let lock = reveal("frontiers attribute=4 talent=1 dc=3 faces=1,6,3,5,2");
    assert_eq!(steps(&lock), [(Success, 1, "successes", 1), (Success, 1, "successes", 2), (Setback, -1, "setback", 1)]);
    let dice: Vec<_> = lock.rows[0].steps.iter().map(|step| step.dice.clone()).collect();
    assert_eq!((lock.stakes.sockets, &*lock.stakes.needs, dice), (3, "Challenging", vec![vec![1], vec![3], vec![0]]));
}

#[test]
fn bonuses_name_their_sources_and_a_later_spend_plays_alone() {
    use StepKind::{Bonus, Dice, Spend};
    let spend = Choice::Spend { side: 0, amount: 2 };
    let missed = Resolution::entered(check("midnight stat=3 luck=2 dc=9 faces=2")).unwrap();
    let rescued = Reveal::new(&missed.after(&spend).unwrap().verdict().unwrap(), Some(&spend));
    let expected = [(Dice, 2, "", 2), (Bonus, 3, "Stat", 5), (Bonus, 2, "Luck", 7), (Spend, 2, "Luck spent", 9)];
    assert_eq!((steps(&rescued), rescued.rows[0].total_at(0.0), rescued.stakes.sockets), (expected.into(), 7, 0));
    assert_eq!(rescued.moments[0].caption, "Saved by Luck");
}

#[test]
fn a_hidden_dc_gives_no_sockets_and_no_rescue() {
    let hidden = |phrase| Reveal::new(&verdict(phrase).without_dc(), None);
    let stakes = hidden("d10-pool dice=2 dc=2 hide=dc faces=6,7").stakes;
    assert_eq!((stakes.dc, stakes.sockets, &*stakes.needs), (None, 0, "The DC is hidden"));
    assert!(hidden("midnight stat=3 luck=2 spend=2 dc=9 hide=dc faces=2").moments.is_empty());
}

#[test]
fn tones_flags_dice_and_spends_choose_the_moment() {
    use Moment::{Disaster, Natural, Rescue, Triumph};
    for (phrase, moment) in [
        ("frontiers attribute=3 dc=1 faces=6,6,6", Some(Triumph)),
        ("traits trait=5 dc=7 faces=1,1", Some(Disaster)),
        ("5e attack=on dc=30 faces=20", Some(Natural)),
        ("5e advantage=1 dc=10 faces=3,20", Some(Natural)),
        ("5e dc=30 faces=20", None),
        ("2d20 faces=20,3", None),
        ("midnight stat=3 luck=2 spend=1 dc=9 faces=3", Some(Rescue)),
        ("midnight stat=3 luck=2 spend=1 dc=9 faces=6", None),
        ("midnight luck=2 spend=2 faces=3 vs luck=2 faces=4", Some(Rescue)),
    ] {
        assert_eq!(reveal(phrase).moments.first().map(|cue| cue.moment), moment, "{phrase}");
    }
}

#[test]
fn sides_are_ranked_and_the_winner_of_a_tie_is_first() {
    for (phrase, places) in [
        ("d6 faces=2 vs d6 faces=5 vs d6 faces=2", [2, 1, 2].as_slice()),
        ("midnight faces=3 vs faces=3", &[2, 1]),
        ("roll-under skill=10 faces=5,5,5 and skill=10 faces=3,3,3", &[2, 1]),
        ("d20 faces=4 and d20 faces=9 and d20 faces=4 order=on", &[2, 1, 3]),
    ] {
        assert_eq!(reveal(phrase).rows.iter().map(|row| row.place).collect::<Vec<_>>(), places, "{phrase}");
    }
}

#[test]
fn damage_has_a_reveal_of_its_own_and_halving_it_is_one_more_step() {
    let hit = Resolution::entered(check("d20 dc=10 damage=1d8+3 faces=15,6")).unwrap();
    let halved = Reveal::new(&hit.after(&Choice::Halve).unwrap().verdict().unwrap(), Some(&Choice::Halve));
    let expected = [(StepKind::Dice, 6, "", 6), (StepKind::Bonus, 3, "", 9), (StepKind::Bonus, -5, "halved", 4)];
    assert_eq!((steps(&halved), halved.rows[0].total_at(0.0), &*halved.title), (expected.into(), 9, "4 damage"));
}

/// A check that fills a clock which is on show. Time has passed until its dice rest.
fn while_the_score_is_built(hosting: Hosting) -> (Rig, AnswerReceiver, Reveal) {
    let mut rig = Rig::open(TestHome::new(), hosting, 1);
    rig.add_clock("Alarm", 2);
    rig.play("d6 dc=1 clock=Alarm");
    let on_show = OnShow { clocks: vec!["Alarm".into()], ..OnShow::default() };
    rig.prefer(Preferences { on_show, ..Preferences::default() });
    rig.send(Command::SetViewers(Some(std::time::Duration::ZERO)));
    rig.host.lock().unwrap().clear();
    let answer = rig.deck("3d6+1 dc=1 clock=Alarm");
    loop {
        rig.wait(0.01);
        if let Some(scoring) = rig.public.view().scoring {
            return (rig, answer, scoring.reveal);
        }
    }
}

#[test]
fn no_result_clock_journal_line_or_answer_leaves_the_referee_before_the_verdict() {
    for hosting in [Hosting::Window, Hosting::Server] {
        let (mut rig, mut answer, reveal) = while_the_score_is_built(hosting);
        rig.wait(reveal.verdict_at - 0.02);
        assert!(matches!(rig.host.lock().unwrap()[..], [Event::Thrown(_), Event::Scoring(_)]));
        assert!(matches!(rig.public.updates()[..], [.., Update::Thrown(_), Update::Scoring(_)]));
        assert!(answer.try_recv().is_err() && rig.public.view().board.clocks[0].value == 1);
        rig.wait(0.03);
        assert!(answer.try_recv().is_ok() && rig.public.view().board.clocks[0].value == 2);
        assert_eq!(reveal.moments[0].caption, "Alarm is full");
    }
}

#[test]
fn the_host_can_have_the_verdict_at_once() {
    let (mut rig, mut answer, _) = while_the_score_is_built(Hosting::Window);
    rig.send(Command::FinishScoring { id: "another check".into() });
    assert!(answer.try_recv().is_err());
    rig.send(Command::FinishScoring { id: rig.public.view().scoring.unwrap().id });
    assert!(answer.try_recv().is_ok() && rig.public.view().scoring.is_none());
}
