//! Contests that are not about the total, and what a result says besides its arithmetic.

use std::sync::Arc;

use super::{PRESETS, check, side, source, verdict};
use crate::{Choice, Examples, Resolution, Sheet, load, phrase};

#[test]
fn contests_compare_what_their_game_lists() {
    for (text, winner, means) in [
        ("roll-under skill=10 faces=6,6,6 vs skill=10 faces=1,1,1", Some(1), "Victory as the only one to succeed."),
        ("roll-under skill=30 faces=6,6,5 vs skill=1 faces=1,1,2", Some(1), "Victory as the only one to succeed."),
        ("roll-under skill=14 faces=3,3,4 vs skill=10 faces=2,3,3", Some(0), "Victory with a margin better by 2."),
        ("roll-under skill=12 faces=3,3,4 vs skill=10 faces=2,3,3", None, "Nobody gains the upper hand."),
        ("fitd dice=2 faces=6,1 vs dice=2 faces=6,6", Some(1), "Victory with the better outcome."),
        ("fitd dice=1 faces=5 vs dice=2 faces=4,4", Some(0), "Victory with the higher die."),
        ("poker faces=6,6,6,6,6 vs faces=1,1,1,1,1", Some(0), "Victory with higher dice."),
        ("poker faces=2,2,2,6,6 vs faces=3,3,3,1,1", Some(1), "Victory with higher dice."),
        ("poker faces=1,1,6,6,2 vs faces=4,4,5,5,6", Some(0), "Victory with higher dice."),
        ("poker faces=3,3,6,5,1 vs faces=3,3,6,5,2", Some(1), "Victory with higher dice."),
        ("poker faces=1,2,3,4,5 vs faces=6,6,6,5,4", Some(0), "Victory with the better hand."),
        ("poker faces=1,2,4,5,6 vs faces=6,5,4,2,1", None, "Nobody gains the upper hand."),
        ("2d6 faces=1,1 vs 2d6 faces=3,1", Some(1), "Victory by 2."),
    ] {
        let verdict = verdict(text);
        assert_eq!((verdict.contest.as_ref().unwrap().winner, &*verdict.headline().means), (winner, means), "{text}");
    }
}

#[test]
fn a_game_of_low_totals_that_compares_nothing_is_warned_of() {
    let warnings = |contest: &str| {
        let fields = format!(r#"dice: [(id: "d", count: 1)], total: "sum()", low_is_lucky: true, {contest}"#);
        load("test.ron", &source(&fields), Examples::Run).unwrap().warnings()
    };
    assert!(warnings("")[0].contains(r#"contest: (compare: ["-total"])"#));
    assert!(warnings(r#"contest: (compare: ["-total"])"#).is_empty());
}

#[test]
fn a_result_gives_the_reasons_that_its_numbers_do_not() {
    for (text, remarks) in [
        ("midnight luck=2 spend=2 faces=1", &["0 Luck left"][..]),
        ("midnight stat=1 faces=1", &[]),
        ("frontiers attribute=3 faces=5,2,5", &["With no Talent, only 6s count"]),
        ("frontiers attribute=2 talent=1 faces=5,2,5", &[]),
        ("roll-under skill=18 faces=6,6,5", &["Needed 18 or less", "17 and 18 always fail"]),
        ("roll-under faces=1,1,2", &["Needed 0 or less", "3 and 4 always succeed"]),
        ("roll-under skill=5 faces=6,5,5", &["Needed 5 or less", "Missed by 10 or more"]),
    ] {
        assert_eq!(side(text).remarks(), remarks, "{text}");
    }
}

#[test]
fn a_result_says_that_it_was_thrown_again() {
    for (text, times, remark) in [("push-pool skill=5", 1, "Pushed"), ("poker", 2, "Thrown again twice")] {
        let mut resolution = Resolution::new(check(text)).unwrap();
        resolution.land(&[2; 5]);
        assert!(resolution.verdict().unwrap().sides[0].remarks().is_empty());
        for time in 0..times {
            resolution =
                resolution.after(&Choice::Again { side: 0, dice: (5 * time..5 * time + 5).collect() }).unwrap();
            resolution.land(&[2; 5]);
        }
        assert_eq!(resolution.verdict().unwrap().sides[0].remarks(), [remark]);
    }
}

#[test]
fn the_arithmetic_names_a_characters_stats_even_when_rescored_from_numbers() {
    let stats = [("agility", 2), ("mind", 2), ("luck", 1)].map(|(stat, value)| (stat.to_owned(), value));
    let sheets = [Arc::new(Sheet { name: "Ana".into(), stats: stats.into(), ..Sheet::default() })];
    let typed = "midnight as=Ana stat=agility second=mind faces=3";
    let live = PRESETS.with(|presets| presets.read_check(typed, &sheets)).unwrap();
    let mut recorded = check(&live.to_string());
    phrase::restore_sheets(&mut recorded, &live.reusable_phrase(), &sheets);
    for check in [live, recorded] {
        let verdict = Resolution::entered(check).unwrap().verdict().unwrap();
        assert_eq!(verdict.sides[0].arithmetic(), "3 rolled + 2 agility + 2 mind = 7");
    }
}

#[test]
fn a_rename_touches_characters_and_no_label() {
    let asked = r#"surviving-midnight as=Ana stat=-1 vs as=Bo label="x as=Ana y""#;
    let renamed = phrase::rename_characters(asked, |name| (name == "Ana").then(|| "Ana Bel".to_owned()));
    assert_eq!(renamed, r#"surviving-midnight as="Ana Bel" stat=-1 vs as=Bo label="x as=Ana y""#);
}
