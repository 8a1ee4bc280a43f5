//! Each kind of fault is reported at its line, with a likely fix.

use pipfall_common::ronfile::FileError;

use super::{MIDNIGHT, source, try_loading};
use crate::{MOST_STATES, Unsolved, examine};

const SCENES: &str = r#"
    (id: "door", text: "-", choices: [
        (text: "Pick it", check: "stat=mind dc=9",
            outcomes: {"success": (effects: (key: true), next: "hall"), "failure": (effects: (night: +1), next: "door")}),
        (text: "Roll", draw: "1d6", outcomes: {"1-3": (next: "hall"), "4-6": (next: "lost")})]),
    (id: "hall", text: "-", choices: [
        (text: "Open", when: "key", next: "vault"),
        (text: "Give up", next: "lost")]),
    (id: "vault", text: "-", choices: [(text: "Take it", next: "won")])"#;

fn faults_of(source: &str) -> FileError {
    match try_loading(source).map(|adventure| examine(&adventure, MOST_STATES)) {
        Err(faults) | Ok(Err(Unsolved::Faulty(faults))) => faults,
        Ok(other) => panic!("{other:?} from\n{source}"),
    }
}

#[test]
fn each_fault_names_its_line_and_a_fix() {
    let sound = source(MIDNIGHT, SCENES);
    assert_eq!(examine(&try_loading(&sound).unwrap(), MOST_STATES), Ok(()));
    // Each has an edit, then something on the line that is blamed, and then what the report says.
    for (old, new, blamed, said) in [
        ("stat=mind", "stat=mnid", "Pick it", "Ana has no stat `mnid`; did you mean `mind`?"),
        (r#"next: "vault""#, r#"next: "valt""#, "Open", "unknown scene `valt`; did you mean `vault`?"),
        (r#"when: "key""#, r#"when: "kye""#, "Open", "unknown flag, meter, clock or stat `kye`; did you mean `key`?"),
        ("night: +1", "nite: +1", "outcomes", "unknown meter, clock or flag `nite`"),
        ("night: +1", "mind: +1", "outcomes", "the stat `mind` cannot change; list it under `meters`"),
        (r#""midnight""#, r#""surviving-midnite""#, "game", "did you mean `surviving-midnight`?"),
        (r#""failure""#, r#""fialure""#, "outcomes", "this check has no result `fialure`; did you mean `failure`?"),
        (r#""success": (effects: (key: true), next: "hall"), "#, "", "outcomes", "there is no outcome for `success`"),
        (r#""4-6""#, r#""5-6""#, "Roll", "there is no outcome for `4`"),
        (r#""4-6""#, r#""3-6""#, "Roll", "an earlier outcome is also for `3-6`"),
        ("1d6", "1d6!", "Roll", "a draw's dice are thrown once"),
        ("1d6", "9d100", "Roll", "more than the limit of 2,000 ways"),
        (" dc=9", "", "Pick it", "neither pass nor fail; give it a `dc`"),
        ("dc=9", "dc=9 faces=6", "Pick it", "remove `faces`"),
        ("dc=9", "dc=9 spend=1", "Pick it", "the player decides what to spend"),
        ("dc=9", "dc=9 private=on", "Pick it", "made in the open"),
        ("dc=9", "dc=9 heal=1", "Pick it", "in an outcome's `effects`"),
        (r#"(id: "luck", max: 3), "#, "", "Pick it", "can spend `luck` on this check; list it under `meters`"),
        ("luck: 2", "luck: 9", "heroes", "Ana starts with 9 `luck`, which is off that meter; use 0 to 3"),
        (r#""Give up", next: "lost""#, r#""Give up""#, "Give up", "this leads nowhere; add `next"),
        (r#"id: "hall""#, r#"id: "door""#, r#"id: "door""#, "`door` is the id of two scenes or endings"),
        (r#"next: "vault""#, r#"next: "won""#, "Take it", "`vault` cannot be reached from the first scene"),
        (r#"when: "key""#, r#"when: "key and night > 5""#, "Take it", "`vault` cannot be reached in any run"),
        (r#"[(text: "Take it", next: "won")]"#, "[]", "vault", "cannot be left, since it has no choices"),
        (
            r#""Take it", next: "won""#,
            r#""Take it", next: "vault""#,
            "Take it",
            "`vault` cannot be left for any ending",
        ),
        (r#""Give up", "#, r#""Give up", when: "key", "#, r#"id: "hall""#, "a run can come here with no choice open"),
        ("effects: (night: +1), ", "", r#"id: "door""#, "a run need not end: it can come back to `door`"),
        ("won: true", "won: false", "endings", "cannot be won, since every ending is lost"),
        ("dc=9", "dc=19", "heroes", "this adventure cannot be won by Ana"),
    ] {
        assert!(sound.contains(old), "{old}");
        let error = faults_of(&sound.replace(old, new));
        let found = error.faults.iter().find(|fault| format!("{}; {}", fault.message, fault.fix).contains(said));
        let fault = found.unwrap_or_else(|| panic!("{said}\n{error}"));
        assert!(!fault.fix.is_empty() && fault.place.as_ref().unwrap().text.contains(blamed), "{said}\n{error}");
    }
}

#[test]
fn several_faults_are_reported_together_and_each_once() {
    let scenes =
        SCENES.replace("stat=mind", "stat=mnid").replace("night: +1", "nite: +1").replace(r#"t: "vault""#, r#"t: "x""#);
    let fields = MIDNIGHT.replace("size: 3", "size: 99");
    assert_eq!(faults_of(&source(&fields, &scenes)).faults.len(), 4);
}

#[test]
fn a_check_that_a_meter_can_push_out_of_range_is_a_fault() {
    let fields = MIDNIGHT.replace(r#"(id: "health", max: 3,"#, r#"(id: "health", max: 99, start: 3,"#);
    let error = faults_of(&source(&fields, &SCENES.replace("stat=mind", "stat=health")));
    assert!(error.summary().contains("this check can be refused in play"), "{error}");
}

#[test]
fn two_thousand_scenes_load_and_one_more_does_not() {
    let with_scenes = |count: usize| {
        let next = |index: usize| if index + 1 == count { "won".to_owned() } else { format!("s{}", index + 1) };
        let scene = |index| {
            format!(
                r#"(id: "s{index}", text: "-", choices: [(text: "On", next: "{}"), (text: "Stop", next: "lost")]),"#,
                next(index)
            )
        };
        source(MIDNIGHT, &(0..count).map(scene).collect::<String>())
    };
    assert_eq!(examine(&try_loading(&with_scenes(2000)).unwrap(), MOST_STATES), Ok(()));
    assert!(faults_of(&with_scenes(2001)).summary().contains("past the limit of 2000"));
}
