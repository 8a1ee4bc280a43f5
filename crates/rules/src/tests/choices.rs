//! Spending, pushing and holding.

use std::sync::Arc;

use super::{PRESETS, check, values};
use crate::{Choice, Offer, Resolution, Sheet};

fn thrown(text: &str, faces: &[u16]) -> Resolution {
    let mut resolution = Resolution::new(check(text)).unwrap();
    resolution.land(faces);
    resolution
}

#[test]
fn a_miss_offers_the_exact_shortfall_when_there_is_enough() {
    let offers = |face| thrown("midnight stat=3 luck=3 dc=11", &[face]).offers();
    assert_eq!(offers(5), []);
    assert_eq!(offers(3), [Offer::Spend { side: 0, amount: 2, last_point: false }]);
    assert_eq!(offers(2), [Offer::Spend { side: 0, amount: 3, last_point: true }]);
    assert_eq!(offers(1), []);
    assert_eq!(thrown("midnight luck=3", &[1]).offers(), []);
}

#[test]
fn spending_after_the_throw_adds_to_what_was_spent_before() {
    let missed = thrown("midnight stat=3 luck=3 spend=1 dc=11", &[3]);
    assert!(missed.after(&Choice::Spend { side: 0, amount: 3 }).is_err());
    let spent = missed.after(&Choice::Spend { side: 0, amount: 1 }).unwrap();
    let verdict = spent.verdict().unwrap();
    assert_eq!((verdict.sides[0].total, verdict.prevails(0), values(&verdict.sides[0])), (11, Some(true), vec![1]));
    assert_eq!(verdict.check.to_string(), "surviving-midnight stat=3 luck=3 spend=2 dc=11");
    assert_eq!(spent.offers(), []);
}

#[test]
fn in_a_contest_the_attacker_must_buy_a_lead_and_the_defender_only_a_tie() {
    let tied = thrown("midnight luck=2 vs luck=2", &[3, 3]);
    assert_eq!(tied.offers(), [Offer::Spend { side: 0, amount: 1, last_point: false }]);
    let ahead = tied.after(&Choice::Spend { side: 0, amount: 1 }).unwrap();
    assert_eq!(ahead.offers(), [Offer::Spend { side: 1, amount: 1, last_point: false }]);
}

#[test]
fn a_push_rethrows_all_but_sixes_and_base_and_gear_ones() {
    let first = thrown("push-pool base=3 skill=2 gear=2", &[1, 6, 3, 1, 6, 1, 4]);
    assert_eq!(values(&first.verdict().unwrap().sides[0]), [2, 0, 0]);
    assert_eq!(first.offers(), [Offer::Again { side: 0, dice: vec![2, 3, 6] }]);
    assert!(first.after(&Choice::Again { side: 0, dice: vec![2] }).is_err());
    let mut pushed = first.after(&Choice::Again { side: 0, dice: vec![2, 3, 6] }).unwrap();
    pushed.land(&[1, 1, 6]);
    assert_eq!(values(&pushed.verdict().unwrap().sides[0]), [3, 2, 1]);
    assert_eq!(pushed.offers(), []);
}

#[test]
fn poker_dice_hold_any_dice_for_two_more_throws() {
    let mut hand =
        thrown("poker-dice", &[3, 3, 1, 2, 5]).after(&Choice::Again { side: 0, dice: vec![2, 3, 4] }).unwrap();
    hand.land(&[6, 6, 2]);
    assert!(hand.after(&Choice::Again { side: 0, dice: vec![2] }).is_err(), "that die was already picked up");
    let mut hand = hand.after(&Choice::Again { side: 0, dice: vec![7] }).unwrap();
    hand.land(&[3]);
    assert_eq!(hand.verdict().unwrap().headline().title, "Full house");
    assert_eq!(hand.offers(), []);
}

#[test]
fn burning_momentum_is_offered_only_for_a_better_hit() {
    let offer = |faces: &[u16]| {
        let thrown = thrown("ironsworn stat=1 momentum=7", faces);
        thrown.offers().first().map(|_| thrown.spend_words(0, 1))
    };
    assert_eq!(offer(&[1, 6, 5]).as_deref(), Some("Burn momentum: Strong hit"));
    assert_eq!(offer(&[1, 6, 7]).as_deref(), Some("Burn momentum: Weak hit"));
    assert_eq!(offer(&[3, 6, 2]).as_deref(), Some("Burn momentum: Strong hit"));
    assert_eq!([[3, 7, 2], [1, 7, 9], [6, 1, 2]].map(|faces| offer(&faces)), [None, None, None]);
    let burned = thrown("ironsworn stat=1 momentum=7", &[1, 6, 5]).verdict_after_spending(0, 1).unwrap();
    assert_eq!((burned.sides[0].total, values(&burned.sides[0])), (7, vec![2]));
}

#[test]
fn a_die_thrown_alone_takes_its_added_dice_with_it_and_is_no_push() {
    let mut exploded = thrown("2d6!", &[6, 2]);
    exploded.land(&[3]);
    let mut again = exploded.after(&Choice::Alone { side: 0, die: 0 }).unwrap();
    again.land(&[4]);
    let side = &again.verdict().unwrap().sides[0];
    assert_eq!((side.total, side.remarks()), (6, vec!["Thrown again alone: was 6, then 4".to_owned()]));
    for (side, die) in [(0, 0), (0, 2), (0, 9), (1, 1)] {
        assert!(again.after(&Choice::Alone { side, die }).is_err());
    }

    let mut pool = thrown("push-pool base=2", &[2, 3]).after(&Choice::Alone { side: 0, die: 0 }).unwrap();
    pool.land(&[4]);
    assert_eq!(pool.offers(), [Offer::Again { side: 0, dice: vec![1, 2] }]);
    let shared = thrown("percentile bonus=1", &[34, 74]).after(&Choice::Alone { side: 0, die: 1 });
    assert!(shared.unwrap_err().to_string().contains("share one units die"));
}

fn ironsworn_sheet(stats: &[(&str, i64)]) -> Arc<Sheet> {
    let stats = stats.iter().map(|&(stat, value)| (stat.to_owned(), value)).collect();
    Arc::new(Sheet { id: 1, name: "Ana".into(), stats, ..Sheet::default() })
}

#[test]
fn burning_in_advance_costs_momentum_only_on_the_throws_that_it_betters() {
    for (momentum, reset) in [(3, 2), (7, 0), (10, 1), (2, 3)] {
        let sheets = [ironsworn_sheet(&[("momentum", momentum), ("reset", reset)])];
        let read = |phrase| PRESETS.with(|presets| presets.read_check(phrase, &sheets)).unwrap();
        let checks = [read("ironsworn as=Ana"), read("ironsworn as=Ana burn=on")];
        for faces in (1..=6).flat_map(|action| (0..100).map(move |both| [action, both / 10 + 1, both % 10 + 1])) {
            let [plain, burning] = checks.clone().map(|check| {
                let mut resolution = Resolution::new(check).unwrap();
                resolution.land(&faces);
                resolution.verdict().unwrap()
            });
            let beaten = |score: i64| faces[1..].iter().filter(|&&die| score > die.into()).count();
            let score = plain.sides[0].total;
            let (total, left) =
                if beaten(momentum) > beaten(score) { (momentum, reset.min(momentum)) } else { (score, momentum) };
            let paid: i64 = burning.check.costs().map(|spend| spend.amount).sum();
            assert_eq!(
                (burning.sides[0].total, values(&burning.sides[0]), paid),
                (total, vec![left], momentum - left),
                "{momentum} {faces:?}"
            );
            assert!(!burning.sides[0].total_sums_up_the_throw());
        }
    }
}

#[test]
fn a_result_says_whether_momentum_was_burned_and_to_what() {
    let remarks =
        |faces: &[u16]| thrown("ironsworn momentum=6 reset=1 burn=on", faces).verdict().unwrap().sides[0].remarks();
    assert_eq!(remarks(&[1, 4, 5]), ["Burned: momentum is now 1"]);
    assert_eq!(remarks(&[6, 4, 5]), ["Momentum is kept: burning it would not help"]);
}

#[test]
fn one_characters_reset_does_not_pass_to_the_next() {
    let mut side = check("ironsworn").sides.remove(0);
    let reset = side.rules.inputs.iter().position(|input| input.id == "reset").unwrap();
    for (stats, expected) in [(&[("reset", 0)][..], 0), (&[], 2)] {
        side.play_as(Some(&ironsworn_sheet(stats)), |_| false);
        assert_eq!(side.input(reset), expected);
    }
}
