//! Full disks, damage, migrations, backups and restoring.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use rusqlite::Connection;

use super::TestHome;
use crate::store::{ExportFormat, Filter, IfExists, Store, backups, restore, schema::migrate};

#[test]
fn a_full_disk_takes_neither_the_entry_nor_the_luck() {
    let home = TestHome::new();
    home.store.read(|connection| Ok(connection.pragma_update(None, "max_page_count", 1)?)).unwrap();
    assert!(home.record("midnight as=Ana spend=1").unwrap_err().to_string().contains("disk is full"));
    assert_eq!((home.luck(), home.entries(&Filter::default()).len()), (3, 0));
}

#[test]
fn migrations_run_once_in_order_all_or_nothing_and_after_a_backup() {
    let home = TestHome::new();
    let (connection, folder) = (Connection::open(home.database()).unwrap(), home.folder.path());
    let version =
        |connection: &Connection| connection.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let released = vec!["not run again"; version(&connection) as usize];
    let migrate_with = |more: &[&str]| migrate(&connection, folder, &[&released[..], more].concat());
    let (before, add_column) = (version(&connection), "ALTER TABLE characters ADD COLUMN nickname TEXT");
    assert!(migrate_with(&[add_column, "nonsense"]).is_err() && version(&connection) == before);
    migrate_with(&[add_column]).unwrap();
    assert_eq!((version(&connection), home.luck()), (before + 1, 3));
    assert_eq!(version(&Connection::open(folder.join(format!("backups/schema-{before}.sqlite"))).unwrap()), before);
    assert!(Store::new(Some(folder.into())).sheets().unwrap_err().to_string().contains("newer Pipfall"));
}

impl TestHome {
    /// Overwrites the second leaf page of a table or index, and gives the number of rows that were on it.
    fn damage(&mut self, table: &str) -> usize {
        let query =
            "SELECT pgoffset, pgsize, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path LIMIT 2";
        let pages =
            self.store.read(|connection| crate::store::sql::rows::<(u32, u32, u32)>(connection, query, [table]));
        let (offset, size, rows) = pages.unwrap().pop().unwrap();
        self.close();
        let mut bytes = fs::read(self.database()).unwrap();
        bytes[offset as usize..][..size as usize].fill(0xa5);
        fs::write(self.database(), bytes).unwrap();
        // A file's time is coarser than this test is quick.
        set_time(&self.database(), SystemTime::now() + Duration::from_secs(1));
        rows as usize
    }
}

fn set_time(path: &std::path::Path, time: SystemTime) {
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

#[test]
fn damage_stops_all_writing_and_the_export_has_every_entry_that_can_be_read() {
    for table in ["details", "entries", "entries_in_order", "campaigns", "rulesets"] {
        let mut home = TestHome::with_entries(90);
        let rows = home.damage(table);
        let damaged = fs::read(home.database()).unwrap();
        assert!(home.record("2d6").unwrap_err().to_string().contains("is damaged"), "{table}");

        let mut out = Vec::new();
        let lost = home.store.export(&home.store.campaigns_to_export().unwrap(), ExportFormat::Json, &mut out).unwrap();
        let expected = (if table == "details" { rows } else { 0 }, if table == "entries" { rows } else { 0 });
        assert_eq!((lost.entries.len(), lost.unmarked.len()), expected, "{table}");
        let labels = serde_json::Deserializer::from_slice(&out)
            .into_iter::<serde_json::Value>()
            .map(|line| line.unwrap()["label"].clone());
        let readable = (0..90).filter(|index| !lost.entries.contains(&(index + 1))).map(|index| format!("n{index}"));
        assert_eq!(labels.collect::<Vec<_>>(), readable.collect::<Vec<_>>(), "{table}");
        home.close();
        assert!(fs::read(home.database()).unwrap() == damaged, "{table}");
    }
}

#[test]
fn damage_under_an_open_database_is_found_by_the_next_write() {
    let mut home = TestHome::with_entries(20);
    let open = Store::new(Some(home.folder.path().into()));
    open.set_stat(home.ana.id, "luck", 2).unwrap();
    home.damage("details");
    assert!(open.set_stat(home.ana.id, "luck", 1).unwrap_err().to_string().contains("is damaged"));
}

#[test]
fn backups_come_as_the_journal_doubles_and_daily_and_five_are_kept() {
    let home = TestHome::with_entries(33);
    home.luck();
    let journal = home.store.journal_id().unwrap();
    let names =
        || backups::of_journal(home.folder.path(), &journal).into_iter().map(|backup| backup.path).collect::<Vec<_>>();
    assert_eq!(names().len(), 3);
    for _day in 0..4 {
        set_time(names().last().unwrap(), SystemTime::now() - Duration::from_hours(25));
        home.record("2d6").unwrap();
        home.store.back_up_if_due().unwrap();
    }
    let names = names();
    assert_eq!(names.len(), 5);
    assert!(
        names[0].to_str().unwrap().ends_with("-32-entries.sqlite")
            && names[4].to_str().unwrap().ends_with("-37-entries.sqlite")
    );
}

#[test]
fn a_restore_brings_back_the_largest_backup_and_keeps_what_it_replaces() {
    let mut home = TestHome::with_entries(33);
    let before = home.export(ExportFormat::Json);
    home.damage("details");
    let (folder, damaged) = (home.folder.path().to_owned(), fs::read(home.database()).unwrap());
    home.luck();
    assert!(restore(&folder, None).err().unwrap().to_string().contains("close every other Pipfall"));
    home.close();
    fs::write(folder.join("bad"), &damaged).unwrap();
    fs::write(folder.join("empty"), "").unwrap();
    for (file, cause) in [("bad", "is damaged"), ("empty", "no backup of Pipfall's"), ("missing", "is not a file")] {
        assert!(restore(&folder, Some(folder.join(file))).err().unwrap().to_string().contains(cause), "{file}");
    }
    assert!(fs::read(home.database()).unwrap() == damaged);

    let restored = restore(&folder, None).unwrap();
    assert!(restored.entries == 32 && fs::read(restored.replaced.unwrap()).unwrap() == damaged);
    assert!(home.export(ExportFormat::Json).lines().eq(before.lines().take(32)));
    assert_eq!((home.record("midnight as=Ana spend=1"), home.luck()), (Ok(33), 2));
}

#[test]
fn on_a_network_share_the_database_gives_up_its_write_ahead_log() {
    let mut home = TestHome::new();
    for (is_shared, mode) in [(false, "wal"), (true, "delete"), (true, "delete"), (false, "wal")] {
        home.close();
        home.store.is_on_a_share = if is_shared { |_| true } else { |_| false };
        home.record("2d6 faces=1,2").unwrap();
        let other = Connection::open(home.database()).unwrap();
        assert_eq!(other.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0)).unwrap(), mode);
    }
    assert_eq!(home.store.newest_entry(), Ok(4));
}

#[cfg(unix)]
#[test]
fn an_export_replaces_a_file_only_if_asked_and_never_one_of_the_stores() {
    let home = TestHome::with_entries(8);
    let (folder, campaigns) = (home.folder.path(), home.store.campaigns().unwrap());
    let export = |name: &str, if_exists| {
        let exported = home.store.export_to_file(&campaigns, ExportFormat::Markdown, &folder.join(name), if_exists);
        exported.map(drop).map_err(|error| error.to_string())
    };
    fs::write(folder.join("notes.md"), "Mine").unwrap();
    assert!(export("notes.md", IfExists::Refuse).unwrap_err().contains("--replace"));
    assert_eq!(fs::read_to_string(folder.join("notes.md")).unwrap(), "Mine");

    let backup = backups::best(folder, None).best.unwrap();
    std::os::unix::fs::symlink(home.database(), folder.join("link.md")).unwrap();
    std::os::unix::fs::symlink(folder, folder.join("here")).unwrap();
    let own = ["link.md", "here/pipfall.sqlite-wal", "backups/../Pipfall.SQLITE", "waiting/1.jsonl", "pipfall.lock"];
    for name in own.into_iter().chain(backup.path.to_str()) {
        assert!(export(name, IfExists::Replace).unwrap_err().contains("part of the journal"), "{name}");
    }
    fs::hard_link(home.database(), folder.join("twin.md")).unwrap();
    for name in ["notes.md", "twin.md"] {
        export(name, IfExists::Replace).unwrap();
        assert!(fs::read_to_string(folder.join(name)).unwrap().starts_with("# Journal"));
    }
    assert_eq!((home.record("2d6"), backups::best(folder, None).best), (Ok(9), Some(backup)));
}
