//! `pipfall adventure`, as a script or an author uses it.

use serde_json::json;

use crate::User;

/// Two throws of one die, where it pays to keep Luck at the first and to spend it at the second.
const TWO_DOORS: &str = r#"(format: 1, id: "two-doors", game: "midnight",
    heroes: [(name: "Ana", stats: (mind: 2, luck: 2)), (name: "Bo Vane", stats: (mind: 1, luck: 1))],
    meters: [(id: "luck", max: 3)],
    scenes: [
        (id: "outer", text: "A door.", choices: [
            (text: "Pick it", check: "stat=mind dc=7", next: "inner", outcomes: {"success": "Click.", "failure": (effects: (luck: -1))}),
            (text: "Go home", next: "lost")]),
        (id: "inner", text: "Another.", choices: [
            (text: "Pick it", check: "stat=mind dc=9", outcomes: {"success": (next: "won"), "failure": (next: "lost")})]),
    ],
    endings: [(id: "won", title: "Inside", text: "In.", won: true), (id: "lost", title: "Outside", text: "Out.", won: false)])"#;

fn author() -> User {
    let user = User::new();
    user.write("adventures/mine.ron", TWO_DOORS);
    user
}

#[test]
fn adventures_are_listed_and_what_is_shown_can_be_checked() {
    let user = author();
    let listed = user.json_lines("adventure list --json");
    let games: Vec<_> = listed.iter().map(|adventure| &adventure["ruleset"]).collect();
    assert_eq!(games, ["surviving-midnight", "infinite-frontiers", "rolling-traits", "surviving-midnight"]);
    let mine = ["id", "name", "scenes", "heroes"].map(|field| &listed[3][field]);
    assert_eq!(json!(mine), json!(["two-doors", "Two doors", 2, ["Ana", "Bo Vane"]]));
    user.write("copy.ron", user.text("adventure show overdue"));
    assert!(user.text("adventure check copy.ron").contains("overdue is sound"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let user = author();
    user.write("bad.ron", TWO_DOORS.replace(r#"next: "inner""#, r#"next: "iner""#));
    for (line, said) in [
        ("check bad.ron", "bad.ron:6:"),
        ("odds bad.ron", "did you mean `inner`?"),
        ("check missing.ron", "cannot read the file"),
        ("odds two-dors", "did you mean `two-doors`?"),
        ("play two-doors --hero Anna --choose best", "did you mean `Ana`?"),
        ("play two-doors --count 2", "--choose"),
        ("odds two-doors --seed 1", "`--seed` is for"),
    ] {
        let refusal = user.refusal(&format!("adventure {line}"));
        assert!(refusal.contains(said), "{line}: {refusal}");
    }
}

#[test]
fn thousands_of_runs_with_real_dice_win_as_often_as_the_odds_say() {
    const RUNS: f64 = 1000.0;
    let user = author();
    let odds = user.json("adventure odds two-doors");
    // By hand: at best (4 × 4 + 2 × 2) / 36, and at random half of (4 × 2 + 2 × 1) / 36.
    for (play, chance) in [("best", 20.0 / 36.0), ("random", 5.0 / 36.0)] {
        assert!((odds[play].as_f64().unwrap() - chance).abs() < 1e-12, "{odds}");
        let runs = user.json_lines(&format!("adventure play two-doors --choose {play} --seed 1 --count {RUNS} --json"));
        let won = runs.iter().filter(|run| run["won"] == true).count() as f64 / RUNS;
        assert!((won - chance).abs() < 3.5 * (chance * (1.0 - chance) / RUNS).sqrt(), "{play}: {won}");
        assert_eq!(runs[7], user.json(&format!("adventure play two-doors --choose {play} --seed 8")));
    }
    assert!(user.json("adventure odds two-doors --hero bo")["best"].as_f64() < odds["best"].as_f64());
    assert!(!user.folder().join("pipfall.sqlite").exists());
}

#[test]
fn each_built_in_adventure_plays_to_an_ending_with_real_dice() {
    let user = User::new();
    for id in ["one-short", "no-cure-no-pay", "overdue"] {
        for run in user.json_lines(&format!("adventure play {id} --choose random --seed 1 --count 4 --json")) {
            assert!((10..=15).contains(&run["checks"].as_u64().unwrap()) && run["ending"].is_string(), "{id}: {run}");
        }
    }
}
