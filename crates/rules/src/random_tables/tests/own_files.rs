//! Adding, editing and removing the files in the player's own folder.

use std::fs;

use super::Vault;
use crate::random_tables::{Shelf, TableRow};

/// Each of the player's tables, as "name: rows".
fn in_play(vault: &Vault) -> Vec<String> {
    let shelf = Shelf::read(&vault.library.table_folders, None);
    let own = shelf.tables.iter().filter(|table| !table.is_shipped);
    own.map(|table| format!("{}: {}", table.name, table.table().rows.iter().map(TableRow::text).collect::<String>()))
        .collect()
}

#[test]
fn a_file_that_is_added_again_takes_the_place_of_its_copy_and_a_namesake_does_not() {
    let vault = Vault::new(&[("sea.txt", "a\nb\nc")]);
    let add = |name: &str, text: &str| {
        let path = vault.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
        vault.library.table_folders.add(&path).unwrap().replaced.map(|old| fs::read_to_string(old).unwrap())
    };
    assert_eq!(
        [add("mine/sky.txt", "Rain"), add("hers/sky.txt", "Hail"), add("mine/sky.txt", "Rain")],
        [None, None, None]
    );
    assert_eq!([add("hers/sky.txt", "Snow"), add("mine/sky.txt", "Fog")], [Some("Hail".into()), Some("Rain".into())]);
    assert_eq!(add("moved/sea.txt", "a\nb\nd"), Some("a\nb\nc".into()), "of unknown origin, but mostly the same");
    assert_eq!(in_play(&vault), ["sea: abd", "sky 2: Snow", "sky: Fog"]);
}

#[test]
fn the_first_format_of_the_list_of_origins_opens() {
    let mut vault = Vault::new(&[("sky.txt", "Rain")]);
    let origin = vault.home.path().canonicalize().unwrap().join("sky.txt");
    fs::write(&origin, "Fog").unwrap();
    let from = origin.to_str().unwrap().escape_default();
    vault.write(
        ".origins.ron",
        format!("(\n    format: 1,\n    copies: [\n        (name: \"sky.txt\", from: \"{from}\"),\n    ],\n)\n"),
    );
    vault.library.table_folders.add(&origin).unwrap();
    assert_eq!(in_play(&vault), ["sky: Fog"]);
}

#[test]
fn an_edit_may_change_the_name_and_the_format_and_loses_nobody_elses_work() {
    let mut vault = Vault::new(&[("sky.txt", "Rain"), ("sea.txt", "Calm")]);
    let (folders, own) = (vault.library.table_folders.clone(), vault.home.path().join("tables"));
    let opened = folders.open_for_editing(&own.join("sky.txt")).unwrap();
    vault.write("sky.txt", "Edited elsewhere");
    let saved = folders.save_edited(&opened, "sky", "Fog").unwrap();
    assert_eq!(fs::read_to_string(saved.replaced.unwrap()).unwrap(), "Edited elsewhere");

    let opened = folders.open_for_editing(&saved.path).unwrap();
    let saved = folders.save_edited(&opened, "sea", "Swell").unwrap();
    assert_eq!(in_play(&vault), ["sea 2: Swell", "sea: Calm"]);
    let opened = folders.open_for_editing(&saved.path).unwrap();
    assert_eq!(folders.save_edited(&opened, "मौसम", "d1,x\n1,Surf").unwrap().path, own.join("मौसम.csv"));
    assert_eq!(in_play(&vault), ["sea: Calm", "मौसम: Surf"]);
}

#[test]
fn a_removed_file_comes_back_and_no_file_outside_the_own_folder_is_touched() {
    let mut vault = Vault::new(&[("sky.txt", "Rain")]);
    let folders = vault.library.table_folders.clone();
    let aside = folders.set_aside(&vault.home.path().join("tables/sky.txt")).unwrap();
    assert_eq!(in_play(&vault), [""; 0]);
    vault.write("sky.txt", "Fog");
    aside.put_back().unwrap();
    assert_eq!(in_play(&vault), ["sky 2: Rain", "sky: Fog"]);

    let outside = vault.home.path().join("tables/../mine.txt");
    fs::write(&outside, "Sun").unwrap();
    assert!(folders.set_aside(&outside).is_err() && folders.open_for_editing(&outside).is_err() && outside.exists());
}
