//! Characters and the journal, through real processes.

use std::{fs, process::Stdio, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

use crate::User;

impl User {
    pub fn with_ana(luck: i64) -> Self {
        let user = Self::new();
        user.text(&format!("character set Ana midnight agility=3 luck={luck}"));
        user
    }

    pub fn luck(&self) -> i64 {
        self.json("character show Ana")["stats"]["luck"].as_i64().unwrap()
    }

    pub fn journal(&self) -> Vec<Value> {
        self.json_lines("journal export --format json")
    }
}

#[test]
fn characters_are_set_copied_exported_imported_and_removed() {
    let user = User::with_ana(2);
    user.text("character set ana midnight Mind = +1 agility= skin=Jade");
    let ana = json!({"name": "Ana", "ruleset": "surviving-midnight", "stats": {"luck": 2, "mind": 1}, "skin": "jade", "meters": {}, "notes": "",
        "foe": false, "conditions": [], "kinds": {}, "colour": 1, "in_cast": true});
    assert_eq!(user.json("character show ANA"), ana);
    user.write(
        "ana.ron",
        user.text("character export Ana").replace("\"mind\": 1", "\"mind\": 5").replace('\n', "\r\n"),
    );
    assert!(user.refusal("character import ana.ron").contains("--replace"));
    assert_eq!(user.json("character show Ana"), ana);
    assert_eq!(user.json("character import ana.ron --replace")["stats"]["mind"], 5);
    user.text("character copy Ana Old~Tom");
    user.text("character remove Ana");
    assert_eq!(user.json("character list")["name"], "Old Tom");
    assert_eq!(user.json("score midnight as=Old~Tom stat=mind faces=1")["sides"][0]["total"], 8);
    for (line, part) in [
        ("roll midnight as=Old~Tim", "did you mean `Old Tom`?"),
        ("roll midnight as=Old~Tom stat=mnid", "did you mean `mind`?"),
        ("roll midnight stat=mind", "as=CHARACTER"),
        ("character set Bo midnight luck=lots", "`lots`"),
        ("character set Bo midnight skin=jad", "`jade`"),
        ("journal export --campaign Nowhere", "choose from Journal"),
    ] {
        assert!(user.refusal(line).contains(part), "{line}: {}", user.refusal(line));
    }
}

#[test]
fn only_a_plain_roll_is_journalled_and_spends() {
    let user = User::with_ana(3);
    for experiment in [
        "roll midnight as=Ana spend=1 --seed 1",
        "roll midnight as=Ana spend=1 --count 1",
        "score midnight as=Ana spend=1 faces=1",
    ] {
        assert!(user.json(experiment)["id"].is_null());
    }
    let result = user.json("roll midnight as=Ana stat=agility spend=1 dc=9");
    user.text(&format!("replay {}", result["throw"]["replay"].as_str().unwrap()));
    user.text("journal note All quiet");
    let journal = user.journal();
    assert_eq!((user.luck(), journal.len(), &journal[1]["note"]), (2, 2, &json!("All quiet")));
    assert!(
        result.as_object().unwrap().iter().all(|(field, value)| journal[0][field] == *value)
            && journal[0]["time"].as_str().unwrap().ends_with('Z')
    );
    assert!(user.run("roll midnight as=Ana spend=2").2.contains("last Luck"));
}

#[test]
fn racing_spends_never_take_a_point_twice() {
    let user = User::with_ana(5);
    let racers: Vec<_> = (0..12)
        .map(|_| {
            user.command("roll midnight as=Ana spend=1 --json")
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    let (paid, refused): (Vec<_>, Vec<_>) =
        racers.into_iter().map(|racer| racer.wait_with_output().unwrap()).partition(|output| output.status.success());
    let mut left: Vec<i64> = paid
        .iter()
        .map(|output| {
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["sides"][0]["values"]["luck_left"]
                .as_i64()
                .unwrap()
        })
        .collect();
    left.sort_unstable();
    assert_eq!((left, user.luck(), user.journal().len()), (vec![0, 1, 2, 3, 4], 0, 5));
    assert!(refused.iter().all(|output| output.status.code() == Some(2) && output.stdout.is_empty()));
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_printed() {
    let user = User::with_ana(30);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut printed, mut cut_short) = (Vec::new(), 0);
    // The wait homes in on the moment of writing, whatever the machine's speed.
    let mut wait = 0.005;
    while printed.len() < 15 {
        let mut child = user
            .command("roll midnight as=Ana spend=1 --json")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(Duration::from_secs_f64(wait * rng.random_range(0.8..1.2)));
        child.kill().unwrap();
        if let Ok(result) = serde_json::from_slice::<Value>(&child.wait_with_output().unwrap().stdout) {
            printed.push(result["id"].clone());
            wait *= 0.7;
        } else {
            cut_short += 1;
            wait *= 1.1;
        }
        if user.luck() == 0 {
            break;
        }
    }
    let journal = user.journal();
    assert!(
        cut_short > 0 && !printed.is_empty() && printed.iter().all(|id| journal.iter().any(|entry| entry["id"] == *id))
    );
    assert_eq!(user.luck() + journal.len() as i64, 30);
}

#[test]
fn a_damaged_newer_or_foreign_database_is_left_untouched_and_the_dice_still_work() {
    let spoil: [(&str, fn(&mut Vec<u8>)); 4] = [
        ("damaged", |bytes| bytes[..40].fill(7)),
        ("damaged", |bytes| bytes.truncate(6000)),
        ("newer Pipfall", |bytes| bytes[63] = 99),
        ("another program's", |bytes| bytes[68] = 1),
    ];
    for (cause, spoil) in spoil {
        let user = User::with_ana(3);
        let path = user.folder().join("pipfall.sqlite");
        let mut bytes = fs::read(&path).unwrap();
        spoil(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let (status, out, errors) = user.run("roll 2d6");
        assert!(
            status == 0 && out.contains("Total") && errors.contains("not being recorded") && errors.contains(cause),
            "{errors}"
        );
        for line in ["character set Bo traits", "journal export", "roll midnight as=Ana"] {
            assert_eq!(user.run(line).0, 1, "{line}");
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_can_still_be_read_and_thrown_from() {
    use std::os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    };

    let user = User::with_ana(3);
    let program = user.folder().join("pipfall");
    // Another process copies it, since a file that this one had open for writing could be too busy to run.
    assert!(
        std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_pipfall")).arg(&program).status().unwrap().success()
    );
    let set_mode = |mode| fs::set_permissions(user.folder(), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let mut command = std::process::Command::new(&program);
    // Permissions do not bind root.
    if fs::metadata(&program).unwrap().uid() == 0 {
        command.uid(65534);
    }
    let output =
        command.args(["roll", "midnight", "as=Ana", "spend=1"]).env("PIPFALL_HOME", user.folder()).output().unwrap();
    set_mode(0o755);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && errors.contains("not being recorded") && errors.contains("read-only"),
        "{errors}"
    );
    assert_eq!((user.luck(), user.journal().len()), (3, 0));
}

#[test]
fn a_backup_is_restored_and_a_damaged_journal_exports_what_it_can() {
    let user = User::with_ana(3);
    for number in 0..12 {
        user.text(&format!("roll 2d6 label=throw{number}"));
    }
    assert_eq!(user.json("journal backup my~copies/día.sqlite")["entries"], 12);
    assert!(user.refusal("journal backup my~copies/día.sqlite").contains("already exists"));
    let (whole, path) = (user.journal(), user.folder().join("pipfall.sqlite"));

    let mut bytes = fs::read(&path).unwrap();
    let holds_it = |page: &&mut [u8]| page.windows(16).any(|text| text == br#""label":"throw5""#);
    bytes.chunks_mut(4096).filter(holds_it).for_each(|page| page.fill(0));
    fs::write(&path, bytes).unwrap();
    assert!(user.run("roll 2d6").2.contains("is damaged"));
    let (status, out, errors) = user.run("journal export --json");
    let lost = 12 - out.lines().count();
    assert!(status == 1 && (1..6).contains(&lost) && errors.contains(&format!("{lost} entries (no. ")), "{errors}");

    assert_eq!(user.json("journal restore")["entries"], 8);
    assert!(user.text("journal restore my~copies/día.sqlite").starts_with("Restored 12 entries"));
    assert_eq!((user.journal(), user.luck()), (whole, 3));
}

#[test]
fn a_csv_file_gets_the_byte_order_mark_and_the_standard_output_does_not() {
    let user = User::new();
    user.text("roll 2d6 label=Café");
    let printed = user.text("journal export --format csv");
    assert!(printed.starts_with("time,") && user.text("journal export --output out.CSV").is_empty());
    assert_eq!(fs::read_to_string(user.folder().join("out.CSV")).unwrap(), format!("\u{feff}{printed}"));
    assert!(user.refusal("journal export --output pipfall.sqlite --replace").contains("the journal itself"));
    assert!(user.refusal("journal export --output out.CSV --format md").contains("--replace"));
    user.text("journal export --output out.CSV --format md --replace");
    assert!(fs::read_to_string(user.folder().join("out.CSV")).unwrap().starts_with("# Journal"));
}

#[test]
fn a_roll_behind_a_writer_is_stored_by_the_next_command() {
    let user = User::with_ana(3);
    let writer = rusqlite::Connection::open(user.folder().join("pipfall.sqlite")).unwrap();
    writer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let (status, out, errors) = user.run("roll midnight as=Ana spend=1 --json");
    assert!(status == 0 && errors.contains("another program is writing"), "{errors}");
    assert_eq!(user.json("character list")["stats"]["luck"], 2);
    drop(writer);
    user.text("character set Ana midnight luck=3");
    assert_eq!((&user.journal()[0]["id"], user.luck()), (&serde_json::from_str::<Value>(&out).unwrap()["id"], 3));
}

#[test]
fn every_command_says_that_the_journal_was_lost_until_it_is_restored_or_kept() {
    let user = User::with_ana(3);
    for _ in 0..8 {
        user.text("journal note Still here");
    }
    let lose = || fs::remove_file(user.folder().join("pipfall.sqlite")).unwrap();
    lose();
    for line in ["roll midnight as=Ana", "roll 2d6", "character list"] {
        let errors = user.run(line).2;
        assert_eq!(errors.matches("8 entries. `pipfall journal restore`").count(), 1, "{line}: {errors}");
    }
    assert_eq!(user.run("journal restore").2, "");
    assert_eq!((user.luck(), user.journal().len()), (3, 8));

    lose();
    assert_eq!(user.run("journal keep").2 + &user.run("roll 2d6").2, "");
    assert_eq!(user.journal().len(), 1);
}

#[test]
fn names_are_kept_apart_and_what_is_removed_comes_back() {
    let user = User::new();
    for name in ["シン", "ジン", "Má", "Mà"] {
        user.text(&format!("character set {name} traits peña=1 pena=2 wounds=0/4"));
        user.text(&format!("clock set {name} 4"));
    }
    assert!(user.refusal("character set ma traits").contains("`ma` could be"));
    assert!(user.refusal("character set má traits wounds=9").contains("from 0 to 4"));
    assert_eq!(user.json("character show má")["stats"], json!({"peña": 1, "pena": 2, "wounds": 0}));
    for sort in ["character", "clock"] {
        user.text(&format!("{sort} remove シン"));
        assert_eq!(user.json(&format!("{sort} list --removed"))["name"], "シン");
        assert!(user.refusal(&format!("{sort} restore ジン")).contains("no removed"));
        assert_eq!(user.json(&format!("{sort} restore シン"))["name"], "シン");
        assert_eq!(user.json_lines(&format!("{sort} list --json")).len(), 4);
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_runs_out_of_room_leaves_the_old_file() {
    let user = User::new();
    user.text(&format!("journal note {}", "&".repeat(40_000)));
    user.write("story.md", "Mine");
    // The limit is in blocks of 512 bytes. SQLite's own files fit in it, and the export does not.
    let limited = "trap '' XFSZ; ulimit -f 160; exec \"$0\" journal export --output story.md --replace";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", limited, env!("CARGO_BIN_EXE_pipfall")]).current_dir(user.folder());
    let errors = String::from_utf8(shell.env("PIPFALL_HOME", user.folder()).output().unwrap().stderr).unwrap();
    assert!(errors.contains("cannot write story.md"), "{errors}");
    assert_eq!(fs::read_to_string(user.folder().join("story.md")).unwrap(), "Mine");
}
