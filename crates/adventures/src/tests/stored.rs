//! Format 1 of an adventure and of a run must always open. See `tests/fixtures/README.md`.

use super::{played, try_loading};
use crate::{Adventure, MOST_STATES, Run, RunRecord, examine};

pub const EVERY_FIELD: &str = include_str!("../../../../tests/fixtures/adventure-1/adventures/the-gate.ron");
const RUN: &str = include_str!("../../../../tests/fixtures/adventure-1/run.json");

#[test]
fn the_first_format_opens_with_its_run() {
    let adventure = try_loading(EVERY_FIELD).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(examine(&adventure, MOST_STATES), Ok(()));
    assert_eq!((adventure.name.as_str(), adventure.order, adventure.hero_named("bo")), ("The Gate", 7, Ok(1)));
    let run = Run::resume(adventure, serde_json::from_str(RUN).unwrap()).unwrap();
    let page = run.page();
    let told: Vec<String> = run.chapters().into_iter().map(|chapter| chapter.outcome).collect();
    assert_eq!(told, ["All over. Trumpets. On the wall, too.", "A dog."]);
    assert_eq!(
        (page.hero.as_str(), page.text.as_str(), page.items),
        ("Bo Vane", "It growls. It has heard of you.", vec!["Rope".to_owned()])
    );
    let gauges: Vec<_> = page
        .meters
        .iter()
        .chain(&page.clocks)
        .map(|gauge| (gauge.name.as_str(), gauge.now, gauge.min, gauge.max))
        .collect();
    assert_eq!(gauges, [("Health", 2, 0, 3), ("Good name", 2, -2, 4), ("Dawn", 2, 0, 4)]);
    assert_eq!(page.choices[0].check.as_deref(), Some("Daring 1 + Fame 2 · against Dog"));
}

#[test]
fn a_run_resumes_from_its_copies_after_every_step() {
    let adventure = try_loading(EVERY_FIELD).unwrap();
    let copy = Adventure::from_copy(&adventure.source, &adventure.game.source).unwrap();
    for seed in 0..30 {
        let mut run = played(&adventure, seed as usize % 2, None, seed);
        while let Some((state, step)) = run.steps.pop() {
            run.state = state;
            for waiting in [Some(step), None] {
                run.waiting = waiting;
                let record = serde_json::from_str(&serde_json::to_string(&run.record()).unwrap()).unwrap();
                assert_eq!(Run::resume(copy.clone(), record).unwrap().page(), run.page());
            }
        }
    }
}

#[test]
fn a_damaged_record_is_refused() {
    let adventure = try_loading(EVERY_FIELD).unwrap();
    for (old, new) in [
        (r#""format": 1"#, r#""format": 2"#),
        ("Bo Vane", "Cy"),
        (r#""yard""#, r#""dog""#),
        (r#""choice": 1"#, r#""choice": 9"#),
        (r#""outcome": 1"#, r#""outcome": 9"#),
        (r#""spent": 0"#, r#""spent": 1"#),
    ] {
        let record: RunRecord = serde_json::from_str(&RUN.replace(old, new)).unwrap();
        assert!(Run::resume(adventure.clone(), record).is_err(), "{new}");
    }
}
