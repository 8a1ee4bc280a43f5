//! The player's own adventures, as their files are saved.

use std::{fs, sync::Arc};

use pipfall_common::ronfile::FileError;
use pipfall_rules::testing::PRESETS;

use super::{MIDNIGHT, source};
use crate::Adventures;

#[test]
fn a_saved_file_is_reloaded_and_a_broken_one_keeps_its_last_good_version() {
    let (home, games) = (tempfile::tempdir().unwrap(), PRESETS.with(Clone::clone));
    let mut adventures = Adventures::open(Some(home.path().into()), &games);
    let [folder] = adventures.folders_to_watch().try_into().unwrap();
    let built_in = adventures.list()[0].adventure.clone();
    let mut save = |choices: &str| {
        fs::write(folder.join("mine.ron"), source(MIDNIGHT, &format!(r#"(id: "a", text: "-", choices: [{choices}])"#)))
            .unwrap();
        adventures.reload(&games);
        assert!(Arc::ptr_eq(&adventures.list()[0].adventure, &built_in));
        let choices = adventures.find("test").map(|listed| listed.adventure.scenes[0].choices.len());
        (
            choices.map_err(|error| error.to_string()),
            adventures.problems.iter().map(FileError::summary).collect::<String>(),
        )
    };
    let both = r#"(text: "Win", next: "won"), (text: "Lose", next: "lost"),"#;
    assert!(save("").0.unwrap_err().contains("has faults"));
    assert_eq!(save(both), (Ok(2), String::new()));
    for (more, said) in [
        ("(text: ", "mine.ron:4:"),
        (r#"(text: "On", next: "wun")"#, "did you mean `won`?"),
        (r#"(text: "Wait", next: "a")"#, "a run need not end"),
    ] {
        let (choices, problems) = save(&format!("{both} {more}"));
        assert!(choices == Ok(2) && problems.contains(said), "{problems}");
    }
    assert_eq!(save(&format!("{both} {both}")), (Ok(4), String::new()));

    fs::remove_file(folder.join("mine.ron")).unwrap();
    adventures.reload(&games);
    assert!(adventures.find("test").is_err() && adventures.find(&built_in.name).is_ok());
}
