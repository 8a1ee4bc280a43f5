//! The migrations, on the databases that earlier releases left.

use std::{fs, path::Path};

use rusqlite::Connection;
use serde_json::Value;

use crate::{
    Thrower,
    store::{Store, database::open_unchanging, error::DbError, sql::rows},
};

/// Each table's rows as text, without the columns that the migration drops or rewrites.
fn contents(connection: &Connection) -> Vec<String> {
    let tables = [
        "id, name FROM campaigns",
        "id, name, ruleset, skin, stats, removed FROM characters",
        "id, campaign, place, kind, success, struck, characters, search FROM entries",
        "entry, time, subject, title, body, note, corrections, asked, recording FROM details",
        "campaign, samples_offered FROM state",
    ];
    let read = |table: &&str| {
        let (columns, from) = table.split_once(" FROM ").unwrap();
        rows::<(String,)>(connection, &format!("SELECT json_array({columns}) FROM {from}"), []).unwrap()
    };
    tables.iter().flat_map(read).map(|(row,)| row).collect()
}

fn results(connection: &Connection) -> Vec<Value> {
    let results = rows::<(String,)>(connection, "SELECT result FROM details WHERE result NOT NULL ORDER BY entry", []);
    results.unwrap().iter().map(|(result,)| serde_json::from_str(result).unwrap()).collect()
}

/// Gives every die without `sides` six of them, and says how many that was.
fn name_the_d6s(value: &mut Value) -> usize {
    match value {
        Value::Object(die) if die.contains_key("face") && !die.contains_key("sides") => {
            die.insert("sides".to_owned(), 6.into());
            1
        }
        Value::Object(fields) => fields.values_mut().map(name_the_d6s).sum(),
        Value::Array(items) => items.iter_mut().map(name_the_d6s).sum(),
        _ => 0,
    }
}

#[test]
fn old_d6s_get_their_sides_and_nothing_else_changes() {
    for (fixture, version) in [("format-1", 1), ("schema-2", 2), ("schema-3", 3)] {
        let home = tempfile::tempdir().unwrap();
        let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(fixture);
        let database = home.path().join("pipfall.sqlite");
        fs::copy(released.join("pipfall.sqlite"), &database).unwrap();
        let old = Connection::open(&database).unwrap();
        let (before, mut expected) = (contents(&old), results(&old));
        drop(old);
        let named: usize = expected.iter_mut().map(name_the_d6s).sum();
        assert_eq!(named > 0, version == 1, "{fixture}");

        // In a read-only folder, only a copy in memory is migrated.
        let in_memory = open_unchanging(&database).unwrap();
        assert_eq!((&contents(&in_memory), &results(&in_memory)), (&before, &expected), "{fixture}");
        assert!(DbError::from(in_memory.execute("DELETE FROM made_edits", []).unwrap_err()).is_read_only());

        // An earlier copy under the same name is not overwritten.
        let earlier = home.path().join(format!("backups/schema-{version}.sqlite"));
        pipfall_common::files::write_whole(&earlier, "an earlier copy").unwrap();
        let store = Store::new(Some(home.path().into()));
        assert_eq!(store.lost_journal(), None);
        let migrated = Connection::open(&database).unwrap();
        assert_eq!((contents(&migrated), results(&migrated)), (before.clone(), expected), "{fixture}");
        assert!(!migrated.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());

        let copy = Connection::open(earlier.with_file_name(format!("schema-{version}-2.sqlite"))).unwrap();
        assert_eq!((contents(&copy), &*fs::read_to_string(earlier).unwrap()), (before, "an earlier copy"));
    }
}

#[test]
fn old_entries_are_the_hosts_and_private_just_where_their_phrase_ended_so() {
    let home = tempfile::tempdir().unwrap();
    let database = home.path().join("pipfall.sqlite");
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/schema-2/pipfall.sqlite"), &database)
        .unwrap();
    let old = Connection::open(&database).unwrap();
    for (entry, phrase) in [(1, "1d6 private=on"), (2, r#"1d6 label="x private=on""#), (3, "1d6")] {
        let query = "UPDATE details SET result = json_set(result, '$.check', ?) WHERE entry = ?";
        assert_eq!(old.execute(query, (phrase, entry)), Ok(1));
    }
    drop(old);
    let store = Store::new(Some(home.path().into()));
    let entries = [1, 2, 3].map(|id| store.entry(id).unwrap());
    assert_eq!(entries.each_ref().map(|entry| entry.audience.is_secret()), [true, false, false]);
    assert!(entries.iter().all(|entry| entry.by == Thrower::default()));
}
