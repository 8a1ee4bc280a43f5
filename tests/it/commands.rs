//! The commands that need no window.

use std::{io::Read, process::Stdio};

use serde_json::{Value, json};

use crate::User;

#[test]
fn a_result_has_the_documented_fields() {
    let result =
        User::new().json("score frontiers attribute=1 luck=1 talent=0 dc=Simple label=Pick~the~lock faces=6,1");
    let expected = json!({
        "format": 1, "ruleset": "infinite-frontiers",
        "check": "infinite-frontiers attribute=1 luck=1 faces=6,1 dc=1 label=\"Pick the lock\"",
        "id": null, "by": {"role": "host", "name": null}, "audience": "everybody", "dc_hidden": false,
        "pending": false, "label": "Pick the lock", "dc": 1,
        "sides": [{
            "name": null, "faces": [6, 1], "values": {"successes": 1, "automatic": 0, "setbacks": 1},
            "total": 0, "margin": -1, "success": false, "outcome": "slight-failure", "flags": [], "flourish": null,
            "dice": [{"face": 6, "group": "plain", "round": 0, "kept": true, "sides": 6}, {"face": 1, "group": "luck", "round": 0, "kept": true, "sides": 6}],
            "arithmetic": "1 success − 1 setback = 0, needed 1", "remarks": [],
        }],
        "contest": null, "order": null, "damage": null, "throw": null, "entered": true,
    });
    assert_eq!(result, expected);
    let contest = User::new().json("score 2d6 faces=1,1 vs 2d6 faces=3,1");
    assert_eq!(contest["contest"], json!({"winner": 1, "margin": 2, "outcome": "victory"}));
    assert!(contest["sides"][0]["success"].is_null());
    assert!(User::new().json("roll midnight dc=2")["throw"].is_null());
}

#[test]
fn count_throws_with_successive_seeds_and_stays_quiet_off_a_terminal() {
    let user = User::new();
    let many = user.json_lines("roll 5d6! --seed 10 --count 70 --json");
    assert_eq!(many.len(), 70);
    for index in [0, 33, 69] {
        assert_eq!(many[index], user.json(&format!("roll 5d6! --seed {}", 10 + index)));
    }
    let (_, out, errors) = user.run("roll pbta --count 3");
    assert!(out.contains("Of 3 throws") && errors.is_empty());
    assert_ne!(user.json("roll 30d6")["sides"], user.json("roll 30d6")["sides"]);
}

#[test]
fn a_replay_gives_the_same_result() {
    let user = User::new();
    let result = user.json("roll wild-die name=Ana dice=4 vs dice=3");
    let code = result["throw"]["replay"].as_str().unwrap();
    let again = user.json(&format!("replay {code}"));
    assert_eq!((&again["sides"], &again["throw"]), (&result["sides"], &result["throw"]));
    assert!(user.refusal(&format!("replay {}", &code[..code.len() - 2])).contains("damaged or cut short"));
}

#[test]
fn a_check_whose_clean_form_is_over_the_limit_still_replays() {
    let user = User::new();
    let sides =
        (0..8).map(|side| format!("attribute=1 name={side}{}", "x".repeat(227))).collect::<Vec<_>>().join(" vs ");
    let result = user.json(&format!("roll frontiers {sides}"));
    assert!(result["check"].as_str().unwrap().len() > 2000);
    let again = user.json(&format!("replay {}", result["throw"]["replay"].as_str().unwrap()));
    assert_eq!(again["sides"], result["sides"]);
}

#[test]
fn odds_come_as_fractions_or_as_bars() {
    let user = User::new();
    let odds = user.json("odds traits trait=3 dc=10");
    let side = &odds["sides"][0];
    assert_eq!(side["success"], json!({"exact": "7/12", "p": 7.0 / 12.0}));
    assert_eq!(
        [&side["outcomes"]["failure"], &side["flags"]["double-ones"], &side["totals"]["10"], &odds["unresolved"]]
            .map(|chance| &chance["exact"]),
        ["5/12", "1/36", "1/6", "0/1"]
    );
    let contest = &user.json("odds d6 vs d6")["contest"];
    assert_eq!([&contest["wins"][1]["exact"], &contest["stalemate"]["exact"]], ["5/12", "1/6"]);
    let table = user.text("odds 2d6 -1 dc=7");
    assert!(table.contains("Chance of success: 41.7%  5/12") && table.contains("DC    7   13.9%  ████"), "{table}");
}

#[test]
fn bad_input_exits_with_2_and_names_the_word() {
    let user = User::new();
    for (line, part) in [
        ("roll frontiers atribute=3", "did you mean `attribute`?"),
        ("frontiers atribute=3", "did you mean `attribute`?"),
        ("rol 2d6", "did you mean `roll`?"),
        ("roll", "starts with a game"),
        ("roll d10001", "10,000 sides"),
        ("roll 2d6 --count 0", "--count"),
        ("roll 2d6 faces=1,2", "pipfall score"),
        ("score 2d6", "needs 2"),
        ("score 2d6 faces=1,2 --seed 1", "--seed"),
        ("replay nonsense", "`nonsense`"),
        ("rules show frontier", "did you mean `frontiers`?"),
        ("rules check missing.ron", "missing.ron"),
        ("roll 2d6 --rules missing.ron", "missing.ron"),
    ] {
        assert!(user.refusal(line).contains(part), "{line}: {}", user.refusal(line));
    }
}

#[test]
fn help_has_examples_that_work_and_there_is_a_version() {
    let user = User::new();
    let help = user.text("--help");
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.trim().strip_prefix("pipfall "))
        .filter(|line| ["roll", "score", "odds", "character"].iter().any(|command| line.starts_with(command)))
        .collect();
    assert!(examples.len() >= 5);
    for example in examples {
        user.text(example);
    }
    let mut git = std::process::Command::new("git");
    let commit = git.args(["rev-parse", "--short=7", "HEAD"]).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let commit = String::from_utf8(commit.stdout).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(user.text("--version"), format!("pipfall {version} (physics 3) from commit {commit}"));
}

#[test]
fn completions_and_man_pages_cover_the_commands() {
    let user = User::new();
    for shell in ["bash", "Zsh", "fish", "powershell"] {
        let script = user.text(&format!("completions {shell}"));
        assert!(script.contains("audit") && script.contains("new-token"), "{shell}");
    }
    assert!(user.refusal("completions csh").contains("csh"));
    user.text("man-pages man");
    let page = |name: &str| std::fs::read_to_string(user.folder().join("man").join(name)).unwrap();
    assert!(page("pipfall.1").contains("Exit status") && page("pipfall-character-import.1").contains("replace"));
}

#[cfg(target_os = "linux")]
#[test]
fn counted_throws_and_the_audit_are_the_same_on_one_core() {
    let user = User::new();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let first_core = cores.trim().split(['-', ',']).next().unwrap();
    for line in ["roll 3d6! --count 150 --seed 1", "audit --dice 5000 --seed 1 --json"] {
        let mut pinned = std::process::Command::new("taskset");
        pinned.args(["--cpu-list", first_core, env!("CARGO_BIN_EXE_pipfall")]).args(line.split(' '));
        let printed = pinned.env("PIPFALL_HOME", user.folder()).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap(), user.text(line));
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let user = User::new();
    let mut child =
        user.command("roll 2d6 --count 1000000 --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_shown_ruleset_can_be_edited_on_windows_checked_and_played() {
    let user = User::new();
    let text = user
        .text("rules show traits")
        .replace("Journeyman\", dc: 10", "Élève\", dc: 11")
        .replace("dc=journeyman", "dc=eleve");
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .replace("    ", "\t")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    user.write("rulesets/mine.ron", utf16);
    user.write("rulesets/broken.ron", text.replace("sum() + trait", "sum() + trat"));
    assert!(user.text("rules check rulesets/mine.ron").contains("3 examples pass"));
    let report = user.refusal("rules check rulesets/broken.ron");
    assert!(
        ["broken.ron:32:21", "total: \"sum() + trat", "did you mean `trait`?"].iter().all(|part| report.contains(part)),
        "{report}"
    );

    assert_eq!(user.json("score traits dc=élève faces=1,2")["dc"], 11);
    assert!(user.run("roll 2d6").2.contains("warning: "));
    let origins: Vec<Value> = user
        .json_lines("rules list --json")
        .iter()
        .take(3)
        .map(|entry| json!([entry["id"], entry["origin"]]))
        .collect();
    assert_eq!(
        origins,
        [
            json!(["infinite-frontiers", "preset"]),
            json!(["rolling-traits", "user"]),
            json!(["surviving-midnight", "preset"])
        ]
    );
}

#[test]
fn an_audit_gives_a_verdict_in_words_or_as_json() {
    let user = User::new();
    let findings = user.json("audit --dice 5000 --seed 1");
    let d6 = &findings["solids"][0];
    assert_eq!(
        (&findings["fair"], &d6["dice"], d6["groups"].as_array().unwrap().len()),
        (&true.into(), &5000.into(), 6)
    );
    let report = user.text("audit --dice 5000 --seed 1");
    assert!(report.starts_with("These dice look fair") && report.contains(&format!("{}", d6["faces"][5])), "{report}");
}
