//! Copies of the database: the automatic ones in `backups/`, and one that the user asks for.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use pipfall_common::files::FileDraft;
use rusqlite::Connection;

use super::{
    error::{DbError, DbResult},
    own_files::BACKUPS_FOLDER,
};

const PREFIX: &str = "journal-";
const ENDING: &str = "-entries.sqlite";
const KEPT: usize = 5;
const DAY: Duration = Duration::from_hours(24);
/// A young journal is also backed up each time that it doubles, from this size on.
const FIRST_AT: i64 = 8;

/// An automatic backup, named like `journal-2026-03-14-210500-33-entries.sqlite`, by the time in UTC.
pub struct Backup {
    pub path: PathBuf,
    taken: String,
    entries: i64,
}

impl Backup {
    fn at(path: PathBuf) -> Option<Self> {
        let (taken, entries) =
            path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(ENDING)?.rsplit_once('-')?;
        Some(Self { taken: taken.to_owned(), entries: entries.parse().ok()?, path })
    }

    fn is_a_day_old(&self) -> bool {
        let modified = fs::metadata(&self.path).and_then(|metadata| metadata.modified());
        !modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < DAY))
    }
}

/// Oldest first.
pub fn automatic(home: &Path) -> Vec<Backup> {
    let files = fs::read_dir(home.join(BACKUPS_FOLDER)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> = files.filter_map(|file| Backup::at(file.path())).collect();
    backups.sort_by(|one, other| (&one.taken, one.entries).cmp(&(&other.taken, other.entries)));
    backups
}

/// Entries are never deleted, so the highest id is their number.
pub fn count_entries(connection: &Connection) -> DbResult<i64> {
    Ok(connection.query_row("SELECT coalesce(max(id), 0) FROM entries", [], |row| row.get(0))?)
}

pub fn take_if_due(connection: &Connection, home: &Path) -> DbResult<()> {
    let (backups, entries) = (automatic(home), count_entries(connection)?);
    let due = match backups.last() {
        None => entries >= FIRST_AT,
        Some(last) => entries >= 2 * last.entries || (entries != last.entries && last.is_a_day_old()),
    };
    if !due {
        return Ok(());
    }
    let now: String = connection.query_row("SELECT strftime('%Y-%m-%d-%H%M%S')", [], |row| row.get(0))?;
    copy(connection, &home.join(BACKUPS_FOLDER).join(format!("{PREFIX}{now}-{entries}{ENDING}")))?;
    for old in backups.iter().rev().skip(KEPT - 1) {
        // One that stays is removed the next time.
        let _ = fs::remove_file(&old.path);
    }
    Ok(())
}

/// These are never removed.
pub fn before_migration(connection: &Connection, home: &Path, version: usize) -> DbResult<()> {
    copy(connection, &home.join(BACKUPS_FOLDER).join(format!("schema-{version}.sqlite")))
}

/// Makes a whole and consistent copy, whoever else is writing. `to` appears only once it is complete.
pub fn copy(connection: &Connection, to: &Path) -> DbResult<()> {
    let failed = |error| not_copied(to, &error);
    fs::create_dir_all(to.parent().unwrap_or(to)).map_err(failed)?;
    let draft = FileDraft::beside(to).map_err(failed)?;
    fill(&draft, connection, to)?;
    draft.replace().map_err(failed)
}

/// Copies the database into an empty draft of the file `to`.
pub fn fill(draft: &FileDraft, connection: &Connection, to: &Path) -> DbResult<()> {
    // The path goes as bytes, since it need not be Unicode.
    let copied = connection.execute("VACUUM INTO CAST(? AS TEXT)", [draft.path().as_os_str().as_encoded_bytes()]);
    copied.map(drop).map_err(|error| match error.into() {
        DbError::Sql(error) => not_copied(to, &error),
        damage => damage,
    })
}

fn not_copied(to: &Path, why: &dyn std::fmt::Display) -> DbError {
    DbError::Unusable(format!("cannot be copied to {}: {why}", to.display()))
}
