//! Formulas, and the faults that a ruleset file can have.

use pipfall_common::ronfile::FileError;

use super::{ruleset, source};
use crate::{Check, CheckError, Examples, Resolution, load};

fn total(formula: &str) -> Result<i64, CheckError> {
    let rules = ruleset(&format!(
        r#"inputs: [(id: "n")], values: [(id: "ratio", is: "6 / n")], dice: [(id: "d", count: 0)], total: {formula:?}"#
    ));
    Ok(Resolution::new(Check::new(rules))?.verdict()?.sides[0].total)
}

fn faults(fields: &str) -> FileError {
    load("test.ron", &source(fields), Examples::Run).unwrap_err()
}

#[test]
fn arithmetic_and_logic() {
    for (formula, expected) in [
        ("1 + 2 * 3 - 4 - 1", 2),
        ("-7 / 2", -4),
        ("-7 % 3", 2),
        ("min(3, 1, 2) + max(-1, -2) × abs(2 − 5)", -2),
        ("if not 1 > 2 and 2 ≥ 2 or false then 1 else 0", 1),
        ("if n == 0 then 5 else ratio", 5),
        ("if n > 0 and ratio > 1 then 1 else if true then 2 else 3", 2),
        ("highest() + lowest() + run() + matching(1)", 0),
        (&vec!["1"; 50_000].join("+"), 50_000),
    ] {
        assert_eq!(total(formula), Ok(expected), "{formula}");
    }
}

#[test]
fn overflow_and_division_by_zero_are_messages() {
    assert!(total("ratio + 1").unwrap_err().to_string().contains("`6 / n` has a division by zero"));
    for formula in ["9223372036854775807 + 1", "(-9223372036854775807 - 1) / -1", "abs(-9223372036854775807 - 1)"] {
        assert!(total(formula).unwrap_err().to_string().contains("overflows"), "{formula}");
    }
}

#[test]
fn one_run_reports_every_fault_with_its_place_and_fix() {
    let error = faults(concat!(
        "inputs: [(id: \"skill\", mxa: 9), (id: \"edge\", min: \"two\")],\n",
        "dice: [(id: \"d\", count: \"skil + egde\")],\n",
        "values: [(id: \"a\", is: \"b + 1\"), (id: \"b\", is: \"a\")],\n",
        "\ttotal: \"sum() > 3\", flags: [(id: \"é\", when: \"sun() = 2\")],\n",
    ));
    let found: Vec<_> = error
        .faults
        .iter()
        .map(|fault| fault.place.as_ref().map(|place| (place.line, place.column)).unwrap())
        .collect();
    assert_eq!(found, [(2, 24), (2, 51), (3, 26), (3, 33), (4, 24), (5, 10), (5, 53)]);
    let report = error.to_string();
    for part in [
        "test.ron:3:26",
        "count: \"skil + egde\"",
        "did you mean `max`",
        "`skill`",
        "`edge`",
        "a → b → a",
        "found a condition",
        "`==`",
    ] {
        assert!(report.contains(part), "{part} is not in\n{report}");
    }
}

#[test]
fn faults_name_their_cause() {
    let dice = r#"dice: [(id: "d", count: 1)]"#;
    for (fields, cause) in [
        (dice.to_owned(), "`total` is missing"),
        (format!("{dice}, total: 1, total: 2"), "given twice"),
        (format!("{dice} total: 1"), "comma"),
        (format!("{dice}, total: “1”"), "straight double quotes"),
        (format!(r#"{dice}, total: "margin""#), "cycle"),
        (format!(r#"{dice}, total: "face""#), "inside a tally"),
        (format!(r#"{dice}, total: "sum(e)""#), "unknown group"),
        (format!(r#"{dice}, total: "2d6""#), "declared under `dice`"),
        (format!(r#"{dice}, total: "count(face > sum())""#), "worked out before"),
        (format!(r#"{dice}, total: "{}1{}""#, "(".repeat(65), ")".repeat(65)), "limit of 64"),
        (format!(r#"{dice}, total: "{}1""#, "-".repeat(100_000)), "limit of 64"),
        (format!("{dice}, total: {}", "[".repeat(100_000)), "nested"),
        (format!(r#"{dice}, total: 1, start: "skill=1""#), "cannot be made"),
        (format!(r#"{dice}, total: 1, aliases: ["d6"]"#), "already means"),
        (format!(r#"{dice}, total: 1, inputs: [(id: "label")]"#), "already means"),
        (format!(r#"{dice}, total: 1, inputs: [(id: "level")], dc_input: "level""#), "already sets this game's DC"),
        (format!(r#"{dice}, total: "sum()", examples: [(check: "faces=4", total: 5)]"#), "expects total 5, and the rules give 4"),
        (r#"dice: [(id: "d", count: "sum()")], total: 1"#.to_owned(), "depends on the throw"),
        (r#"dice: [(id: "d", count: 2, keep_highest: "sum()")], total: 1"#.to_owned(), "which dice are kept"),
        (r#"dice: [(id: "d", count: 1, worth: [1, 2])], total: 1"#.to_owned(), "a d6 has 6 faces"),
        (r#"dice: [(id: "d", count: 1, sides: 10001)], total: 1"#.to_owned(), "no such die"),
        (r#"dice: [(id: "d", count: 1, sides: "2 * 2", worth: [1, 2, 3, 4])], total: 1"#.to_owned(), "plain number"),
        (r#"dice: [(id: "d", count: 1, sides: 2, compounds: true, worth: [1, 2])], total: 1"#.to_owned(), "no `worth`"),
        (r#"dice: [(id: "d", count: 1, compounds: true)], again: (), total: 1"#.to_owned(), "one by one"),
        (r#"dice: [(id: "d", count: 2, shares_units: true)], total: 1"#.to_owned(), "only d100s"),
        (r#"inputs: [(id: "a"), (id: "b")], dice: [(id: "d", count: "a")], total: 1, spend: (input: "a", from: "b")"#.to_owned(), "which dice are thrown"),
    ] {
        let error = faults(&fields);
        assert!(error.to_string().contains(cause) && error.faults.len() == 1, "{cause}: {error}");
    }
    assert_eq!(total(&format!("{}1{}", "(".repeat(64), ")".repeat(64))), Ok(1));
}

#[test]
fn a_newer_format_asks_for_an_update_and_nothing_else() {
    let error = load("test.ron", "(format: 2, novelty: true)", Examples::Run).unwrap_err();
    assert_eq!(error.summary(), "test.ron:1:10: format 2 is newer than this Pipfall reads; update Pipfall");
}
