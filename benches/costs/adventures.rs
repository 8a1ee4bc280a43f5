//! Solving adventures, and playing them with real dice.

use std::{fs, path::Path, process::Stdio, time::Instant};

use serde_json::Value;

use crate::tools::{PIPFALL, command, output};

/// Each is solved by the program itself, so its time and memory include starting and loading.
pub fn solving() {
    let home = tempfile::tempdir().unwrap();
    for (id, hero) in built_in_heroes(home.path()) {
        solve(home.path(), &format!("{id}, as {hero}"), &["odds", &id, "--hero", &hero]);
    }
    for nights in [8, 80, 160] {
        fs::write(home.path().join("siege.ron"), siege(nights)).unwrap();
        solve(home.path(), &format!("a siege of {nights} nights"), &["odds", "siege.ron"]);
    }
}

/// The share of runs that are won with real dice, beside the solver's chance.
pub fn real_runs() {
    const RUNS: usize = 2000;
    let home = tempfile::tempdir().unwrap();
    for (id, hero) in built_in_heroes(home.path()) {
        let ask = |line: String| json_lines(&output(command(PIPFALL, home.path(), &line).args(["--hero", &hero])));
        let odds = ask(format!("adventure odds {id} --json")).remove(0);
        for play in ["best", "random"] {
            let runs = ask(format!("adventure play {id} --choose {play} --seed 1 --count {RUNS} --json"));
            let (won, chance) = (
                runs.iter().filter(|run| run["won"] == true).count() as f64 / RUNS as f64,
                odds[play].as_f64().unwrap(),
            );
            let errors = (won - chance) / (chance * (1.0 - chance) / RUNS as f64).sqrt();
            println!(
                "  {:<48}{won:.3} won of {RUNS}, solved {chance:.3}: {errors:+.1} standard errors",
                format!("{id}, {hero}, {play}")
            );
            assert!(errors.abs() < 4.0);
        }
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn built_in_heroes(home: &Path) -> Vec<(String, String)> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let adventures = json_lines(&output(&mut command(PIPFALL, home, "adventure list --json")));
    let heroes = adventures.iter().flat_map(|adventure| {
        adventure["heroes"].as_array().unwrap().iter().map(move |hero| (text(&adventure["id"]), text(hero)))
    });
    heroes.collect()
}

fn solve(home: &Path, name: &str, arguments: &[&str]) {
    let mut timed = command("time", home, "--format %M");
    timed.args([PIPFALL, "adventure", "--json"]).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let ran = timed.output().unwrap();
    let (seconds, errors) = (start.elapsed().as_secs_f64(), String::from_utf8(ran.stderr).unwrap());
    let mebibytes = errors.lines().last().unwrap().parse::<u64>().unwrap() / 1024;
    let result = serde_json::from_slice::<Value>(&ran.stdout)
        .map_or_else(|_| errors.lines().next().unwrap().to_owned(), |odds| format!("{} states", odds["states"]));
    println!("  {name:<48}{seconds:.2} s, {mebibytes} MiB: {result}");
}

/// An adventure whose states grow in step with its nights. Its first scenes fill three meters to any of 20,000 mixtures, and
/// the last one reads them all.
fn siege(nights: usize) -> String {
    let draw = |meter: &str, sides: usize, next: &str| {
        let rows: Vec<String> = (1..=sides).map(|face| format!(r#""{face}": (effects: ({meter}: {face}))"#)).collect();
        format!(
            r#"(id: "{meter}", text: "-", choices: [(text: "Count", draw: "1d{sides}", next: "{next}", outcomes: {{{}}})]),"#,
            rows.join(",")
        )
    };
    let night = |index: usize| {
        let next = if index == nights {
            r#"[(when: "food + arrows + walls > 50", to: "won"), "lost"]"#.to_owned()
        } else {
            format!(r#""n{}""#, index + 1)
        };
        let choice = |meter: &str| {
            format!(
                r#"(text: "Risk {meter}", check: "trait=wit dc=9", next: {next}, outcomes: {{"success": "-", "failure": (effects: ({meter}: -1))}})"#
            )
        };
        format!(r#"(id: "n{index}", text: "-", choices: [{}, {}]),"#, choice("food"), choice("arrows"))
    };
    format!(
        r#"(format: 1, id: "siege", game: "traits", heroes: [(name: "Ana", stats: (wit: 2))],
        meters: [(id: "food", max: 50, start: 0), (id: "arrows", max: 20, start: 0), (id: "walls", max: 20, start: 0)],
        scenes: [{}{}{}{}], endings: [(id: "won", text: "-", won: true), (id: "lost", text: "-", won: false)])"#,
        draw("food", 50, "arrows"),
        draw("arrows", 20, "walls"),
        draw("walls", 20, "n1"),
        (1..=nights).map(night).collect::<String>()
    )
}
