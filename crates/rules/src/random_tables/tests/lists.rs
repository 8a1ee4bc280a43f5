//! Telling a list's numbers from the counts in its entries.

use super::{faults, file, only};
use crate::random_tables::TableRow;

/// Its lines, from text that has a slash between them.
fn list(text: &str) -> String {
    text.replace(" / ", "\n")
}

fn texts(text: &str) -> String {
    file("t.txt", &list(text)).tables[0].rows.iter().map(TableRow::text).collect::<Vec<_>>().join(" / ")
}

#[test]
fn entries_that_start_with_counts_are_all_kept_whole() {
    for entries in [
        "1d4 wolves / 2 bandits / 3 crows / 4 ghosts",
        "1d4 wolves / 2 bandits / 5 crows",
        "2d6 goblins / 2 ogres / 5 crows",
        "1d6 wolves / 2-3 bandits / 4 crows",
        "1 wolf / 2 bandits / 5 crows / A ghost",
        "1 Wolf / 2 Bandits / 5 Crows",
        "1-2 wolves / 5 crows / A ghost",
        "A ghost / 2 bandits / 3 wolves / 4 crows",
    ] {
        assert_eq!(texts(entries), entries);
        assert_eq!(faults("t.txt", &list(entries)), [""; 0], "{entries}");
    }
    for entries in ["1 wolf / 2 bandits / A ghost", "1 wolf / 2 bandits / 5 crows", "2 wolves / 3 crows / 4 rats"] {
        assert_eq!(texts(&format!("d3 / {entries}")), entries);
    }
}

#[test]
fn a_list_that_could_be_either_says_how_it_was_read() {
    for (entries, read, said) in [
        ("1 wolf / 2 bandits / A ghost", "1 wolf / 2 bandits / A ghost", "read as part of their text"),
        ("1 Rain / 2 Fog from / Avalon", "Rain / Fog from Avalon", "read as the rest of the line above"),
    ] {
        assert_eq!(texts(entries), read);
        let faults = faults("t.txt", &list(entries));
        assert!(faults[0].starts_with("t.txt:3: this line has no number") && faults[0].contains(said), "{faults:?}");
    }
    assert_eq!(faults("t.txt", &list("1 Rain, and / then more / 2 Fog")), [""; 0]);
}

#[test]
fn numbers_that_are_plainly_the_rows_stay_so_and_their_gaps_are_named() {
    assert_eq!(only("t.txt", &list("1d3 weather / 1 rain / 2 fog / 3 sun")), "d3: 1 rain; 2 fog; 3 sun");
    let lines = |numbers: &[i64]| numbers.iter().map(|number| format!("{number} x")).collect::<Vec<_>>().join("\n");
    let d66: Vec<i64> = (11..=66).filter(|number| (1..=6).contains(&(number % 10))).collect();
    assert!(only("t.txt", &lines(&d66)).starts_with("d66: 11 x; 12 x"));
    for entries in [
        "1. Rain / 2. Fog / 4. Sun",
        "1 - Rain / 2 - Fog / 4 - Sun",
        "1-2 Rain / 4 Sun",
        "d4 Weather / 1 Rain / 2 Fog / 4 Sun",
        &lines(&[1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    ] {
        let faults = faults("t.txt", &list(entries));
        assert!(faults.len() == 1 && faults[0].ends_with("a gap: no row has 3"), "{entries}: {faults:?}");
    }
}

#[test]
fn a_dash_after_one_number_is_or_less_and_after_each_is_punctuation() {
    assert_eq!(only("t.txt", &list("2d6 / 6- Miss / 7-9 Weak / 10+ Hit")), "2d6: 6 or less Miss; 7–9 Weak; 10+ Hit");
    for entries in ["1- Rain / 2- Fog / 3- Sun", "1 - Rain / 2 – Fog / 3 — Sun", "1 -  Rain / 2 Fog / 3 Sun"] {
        assert_eq!(only("t.txt", &list(entries)), "d3: 1 Rain; 2 Fog; 3 Sun", "{entries}");
    }
}
