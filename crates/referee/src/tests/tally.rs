//! What the evening's tally counts.

use super::Rig;
use crate::store::{Amendment, Edit, Evening, JournalEdit, Store};

/// The tally after these checks: its throws, successes, failures, triumphs and disasters.
fn tally_of(phrases: &[&str]) -> ([u32; 5], Evening) {
    let mut rig = Rig::new();
    for phrase in phrases {
        rig.set_private(false);
        rig.play(phrase);
    }
    let evening = rig.home.store.evening().unwrap();
    ([evening.throws, evening.successes, evening.failures, evening.triumphs, evening.disasters], evening)
}

#[test]
fn a_label_hides_nothing_and_a_private_or_blind_check_is_left_out() {
    let phrases = ["d1 dc=1 label=\"x private=on\"", "d1 dc=1 private=on", "d1 dc=1 blind=on", "d1 dc=2 hide=dc"];
    assert_eq!(tally_of(&phrases).0, [2, 1, 1, 0, 0]);
}

#[test]
fn every_side_of_a_group_counts() {
    let (counts, evening) = tally_of(&["d6 name=Ana faces=1 and d6 name=Bo faces=5 and d6 name=Cy faces=6 dc=4"]);
    let people: Vec<_> = evening.people.iter().map(|person| (&*person.name, person.successes, person.checks)).collect();
    assert_eq!((counts, people), ([1, 2, 1, 0, 0], vec![("Ana", 0, 1), ("Bo", 1, 1), ("Cy", 1, 1)]));
}

#[test]
fn a_contest_counts_from_its_first_sides_point_of_view() {
    const BEST: &str = "attribute=6 faces=6,6,6,6,6,6";
    const WORST: &str = "attribute=1 faces=3";
    assert_eq!(tally_of(&[&format!("frontiers name=Ana {BEST} vs name=Wolf {WORST}")]).0, [1, 1, 0, 1, 0]);
    assert_eq!(tally_of(&[&format!("frontiers name=Ana {WORST} vs name=Wolf {BEST}")]).0, [1, 0, 1, 0, 0]);
    assert_eq!(tally_of(&["d6 faces=3 vs d6 faces=3"]).0, [1, 0, 0, 0, 0]);
}

#[test]
fn a_natural_twenty_is_a_triumph_and_a_natural_one_a_disaster() {
    assert_eq!(tally_of(&["d20 dc=10 faces=20", "d20+5 faces=20", "d20 dc=10 faces=1"]).0, [3, 1, 1, 2, 1]);
}

#[test]
fn a_tally_that_is_kept_up_throw_by_throw_is_the_one_that_is_counted_afresh() {
    let mut rig = Rig::new();
    let agrees = |rig: &Rig, throws: u32| {
        let afresh = Store::new(Some(rig.home.folder.path().into())).evening().unwrap();
        assert_eq!((&rig.home.store.evening().unwrap(), afresh.throws), (&afresh, throws));
    };
    for (throws, phrase) in [(1, "d6 dc=3 faces=1"), (1, "d6 private=on"), (2, "d6 dc=3 faces=6"), (3, "d6 faces=2")] {
        rig.set_private(false);
        rig.play(phrase);
        agrees(&rig, throws);
    }
    for (throws, edit) in [
        (3, Edit::Amend { entry: 1, amendment: Amendment::CorrectDc(1) }),
        (4, Edit::Reveal { entry: 2 }),
        (3, Edit::Journal(JournalEdit::SetStruck { entry: 3, struck: true })),
    ] {
        rig.edit(edit);
        agrees(&rig, throws);
    }
    for (throws, entries) in [(1, "entry < 3"), (0, "entry >= 3")] {
        rig.hold_database(&format!("UPDATE details SET time = '2020-01-01T00:00:00Z' WHERE {entries}"));
        agrees(&rig, throws);
    }
}
