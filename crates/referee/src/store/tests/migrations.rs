//! The migrations, on the databases that earlier releases left.

use std::{fs, path::Path};

use rusqlite::Connection;
use serde_json::Value;

use crate::{
    Thrower,
    store::{Edit, EffectKind, EntryKind, SavedCheck, Store, database::open_unchanging, error::DbError, sql::rows},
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

/// A copy of a fixture's database, after `prepare` has changed it as that release could have.
fn migrated(fixture: &str, prepare: &str) -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let database = home.path().join("pipfall.sqlite");
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(fixture);
    fs::copy(released.join("pipfall.sqlite"), &database).unwrap();
    Connection::open(database).unwrap().execute_batch(prepare).unwrap();
    let store = Store::new(Some(home.path().into()));
    (home, store)
}

#[test]
fn old_characters_are_in_every_campaign_that_existed_with_a_colour_that_lasts() {
    for fixture in ["format-1", "schema-2", "schema-3", "schema-5"] {
        let (_home, store) = migrated(fixture, "");
        let sheets = store.sheets().unwrap();
        assert!(!sheets.is_empty(), "{fixture}");
        assert!(sheets.iter().all(|sheet| sheet.in_cast && !sheet.foe && sheet.colour.is_some()), "{fixture}");
        for campaign in store.campaigns().unwrap() {
            store.switch_campaign(campaign.id).unwrap();
            assert_eq!(store.sheets().unwrap(), sheets, "{fixture}");
        }
        store.name_campaign(None, "A later one").unwrap();
        assert!(store.sheets().unwrap().iter().all(|sheet| !sheet.in_cast), "{fixture}");
    }
    let (_home, store) = migrated("format-1", "UPDATE characters SET ruleset = 'salvage'");
    assert_eq!(store.sheets().unwrap().iter().map(|sheet| sheet.colour).collect::<Vec<_>>(), [Some(0), Some(1)]);
}

#[test]
fn an_old_saved_check_finds_its_owner_only_where_that_is_certain() {
    let more = r#"INSERT INTO saved_checks (position, name, phrase) VALUES
        (5, 'Against a guard', 'surviving-midnight as=ana vs name=Guard'), (6, 'Together', 'salvage as=Ana and as="Zoë"'),
        (7, 'Plain', '2d6 label="as=Ana"'), (8, 'Gone', 'salvage as=Nobody')"#;
    let (_home, store) = migrated("format-1", more);
    let names: Vec<String> = store.saved_checks().unwrap().iter().map(SavedCheck::full_name).collect();
    assert_eq!(names, ["Zoë: Dive", "Ana: Against a guard", "Together", "Plain", "Gone"]);
}

#[test]
fn old_spends_ticks_and_changes_become_effects_that_can_be_undone() {
    for fixture in ["format-1", "schema-3", "schema-5"] {
        let (home, store) = migrated(fixture, "");
        let numbers = || format!("{:?} {:?}", store.sheets().unwrap(), store.clocks().unwrap());
        let entries: Vec<_> = (1..=store.newest_entry().unwrap()).map(|id| store.entry(id).unwrap()).collect();
        let old = fs::read_dir(home.path().join("backups")).unwrap().next().unwrap().unwrap().path();
        let spends = rows::<(i64,)>(&Connection::open(old).unwrap(), "SELECT entry FROM spends WHERE amount > 0", []);
        let spends: Vec<i64> = spends.unwrap().into_iter().map(|(entry,)| entry).collect();
        assert!(!spends.is_empty() || fixture == "schema-3");
        for entry in entries.iter().rev() {
            assert_eq!(entry.can_undo(Some(EffectKind::Spend)), spends.contains(&entry.id), "{entry:?}");
            let moved_a_clock = entry.clock().is_some_and(|clock| clock.was != clock.filled && !clock.undone);
            assert_eq!(entry.can_undo(Some(EffectKind::Ticks)), moved_a_clock, "{entry:?}");
            assert!(
                entry.kind == EntryKind::Check || entry.kind == EntryKind::Note || !entry.effects.is_empty(),
                "{entry:?}"
            );
            if entry.can_undo(None) {
                let before = numbers();
                store.apply(&Edit::Undo { entry: entry.id, only: None }).unwrap();
                assert_ne!(numbers(), before, "{entry:?}");
            }
        }
        assert!(store.clocks().unwrap().is_empty(), "with all undone, no clock was ever started");
    }
}
