//! Whatever is asked of the referee, in whatever order, each check has one result, and every output has them in order.

use std::collections::HashSet;

use proptest::{prelude::*, test_runner::RngSeed};
use rusqlite::Connection;

use super::Rig;
use crate::{Answer, AnswerReceiver, Command, Event, Hosting, Preferences, Refusal, Ticket, store::testing::TestHome};

const LUCK: i64 = 6;
const CHECKS: [&str; 7] = [
    "2d6",
    "2d6!r1",
    "oracle",
    "push-pool base=2",
    "midnight as=Ana dc=11",
    "midnight as=Ana stat=agility dc=12",
    "midnight as=Ana spend=1 dc=30",
];

#[derive(Clone, Debug)]
enum Step {
    Throw { phrase: &'static str, private: bool },
    Deck { phrase: &'static str, private: bool },
    TakeOffer,
    Decline,
    SetPrivate(bool),
    Hold(bool),
    Instant(bool),
    LockDatabase(bool),
    Wait(f32),
}

fn step() -> impl Strategy<Value = Step> {
    let check = || (prop::sample::select(&CHECKS[..]), prop::bool::weighted(0.2));
    prop_oneof![
        6 => check().prop_map(|(phrase, private)| Step::Throw { phrase, private }),
        4 => check().prop_map(|(phrase, private)| Step::Deck { phrase, private }),
        6 => Just(Step::TakeOffer),
        1 => Just(Step::Decline),
        2 => prop::bool::weighted(0.3).prop_map(Step::SetPrivate),
        1 => any::<bool>().prop_map(Step::Hold),
        1 => any::<bool>().prop_map(Step::Instant),
        1 => prop::bool::weighted(0.3).prop_map(Step::LockDatabase),
        7 => (0.0_f32..4.0).prop_map(Step::Wait),
    ]
}

/// What was asked, kept apart from the referee. Each check's label is its own, and a secret one's starts with "secret".
#[derive(Default)]
struct Requested {
    own: Vec<Ticket>,
    from_the_deck: Vec<AnswerReceiver>,
    private: bool,
    writer: Option<Connection>,
}

impl Requested {
    fn take(&mut self, rig: &mut Rig, number: usize, step: &Step) {
        let spelt = |phrase, typed_private, secret| {
            let privacy = if typed_private { "private=on" } else { "" };
            format!("{phrase} {privacy} label={}{number}", if secret { "secret" } else { "open" })
        };
        match *step {
            Step::Throw { phrase, private } => {
                // With no Luck left, a panel cannot even read a phrase that spends.
                if rig.home.store.read_phrase(phrase, &rig.home.library).is_ok() {
                    self.private |= private;
                    self.own.push(rig.throw(&spelt(phrase, private, self.private)));
                }
            }
            Step::Deck { phrase, private } => {
                self.from_the_deck.push(rig.deck(&spelt(phrase, private, private || self.private)))
            }
            Step::TakeOffer => rig.take_offer(),
            Step::Decline => rig.decline(),
            Step::SetPrivate(private) => {
                self.private = private;
                rig.set_private(private);
            }
            Step::Hold(holding) => rig.send(Command::SetHolding(holding)),
            Step::Instant(instant) => rig.prefer(Preferences { instant, ..Preferences::default() }),
            Step::LockDatabase(true) if self.writer.is_none() => {
                self.writer = Some(rig.hold_database("BEGIN EXCLUSIVE"))
            }
            Step::LockDatabase(_) => self.writer = None,
            Step::Wait(seconds) => rig.wait(seconds),
        }
    }

    /// The ids of the checks that must have a result: all but those that had no Luck to spend.
    fn due_a_result(self, rig: &Rig) -> HashSet<String> {
        let (rulings, events, mut ids) = (rig.rulings(), rig.host.lock().unwrap(), HashSet::new());
        for own in self.own.into_iter().map(Some) {
            let failure = events.iter().find(|event| matches!(event, Event::Failed { ticket, .. } if *ticket == own));
            match (failure, rulings.iter().find(|ruling| ruling.origin.ticket == own)) {
                (Some(Event::Failed { error, .. }), None) => assert!(error.to_string().contains("to spend"), "{error}"),
                (None, Some(ruling)) => assert!(ids.insert(ruling.id().to_owned())),
                both_or_neither => panic!("{both_or_neither:?}"),
            }
        }
        for mut reply in self.from_the_deck {
            match reply.try_recv().expect("every request is answered") {
                Ok(Answer::Result(result)) => assert!(ids.insert(result.id.clone())),
                Err(Refusal::BadRequest(why)) => assert!(why.contains("to spend"), "{why}"),
                other => panic!("{other:?}"),
            }
        }
        ids
    }
}

/// From each result's id, its line and whether it is pending: each check's id and line as an output was left with it.
/// A check that came back after another would be listed twice.
fn final_results(all: impl Iterator<Item = (String, String, bool)>) -> Vec<(String, String)> {
    let all: Vec<_> = all.collect();
    let finals = all.chunk_by(|one, next| one.0 == next.0).map(|same_check| {
        let ((id, line, is_pending), earlier) = same_check.split_last().unwrap();
        assert!(!is_pending && earlier.iter().all(|(_, _, is_pending)| *is_pending), "one final result");
        (id.clone(), line.clone())
    });
    finals.collect()
}

fn play_out(seed: u64, steps: &[Step]) {
    let home = TestHome::new();
    home.set_luck(LUCK);
    let (mut rig, mut asked) = (Rig::open(home, Hosting::Window, seed), Requested::default());
    for (number, step) in steps.iter().enumerate() {
        asked.take(&mut rig, number, step);
    }
    // The player quits wherever the steps end, and the database may still be locked.
    rig.send(Command::Quit);
    let due = asked.due_a_result(&rig);
    let shown = final_results(
        rig.rulings().iter().map(|own| (own.id().to_owned(), own.summary.line(), !own.offers.is_empty())),
    );
    let public = final_results(
        rig.public.results().iter().map(|own| (own.id.clone(), own.line.clone(), own.card.pending.is_some())),
    );
    assert!(!rig.public.json().contains("secret"));
    let rig = rig.restart();

    let entries = rig.checks();
    let journal: Vec<_> =
        entries.iter().map(|entry| (entry.check_id.clone().unwrap(), entry.summary().line())).collect();
    assert_eq!((journal.len(), journal.iter().map(|(id, _)| id.clone()).collect()), (due.len(), due));
    assert_eq!(shown, journal);
    assert_eq!(public, journal.into_iter().filter(|(_, line)| !line.contains("(private)")).collect::<Vec<_>>());
    assert!(entries.iter().all(|entry| !entry.pending));

    // Each of Ana's checks starts from exactly what the last one left.
    let mut luck = LUCK;
    for entry in entries.iter().filter(|entry| !entry.characters.is_empty()) {
        let check = rig.home.library.read_check(entry.result["check"].as_str().unwrap(), &[]).unwrap();
        let (side, rule) = (&check.sides[0], check.rules().spend.as_ref().unwrap());
        assert_eq!(side.input(rule.from), luck);
        luck -= side.input(rule.input);
    }
    assert!(luck >= 0 && luck == rig.home.luck());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_interleaving_gives_one_result_each_in_order_with_nothing_leaked_or_spent_twice(
        seed in 0_u64..1000,
        steps in prop::collection::vec(step(), 1..40),
    ) {
        play_out(seed, &steps);
    }
}
