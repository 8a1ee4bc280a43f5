//! Puts a backup in the database's place, and keeps the database that it replaces.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use pipfall_common::folders::unused_path;
use rusqlite::{Connection, OpenFlags};

use super::{
    backups,
    error::{DbError, DbResult, StoreError},
    own_files::{BACKUPS_FOLDER, DATABASE_FILE, USERS_LOCK, lock_file},
    schema::{self, MIGRATIONS},
    soundness,
};

pub struct Restored {
    pub from: PathBuf,
    pub entries: i64,
    /// Where the database that was replaced now is.
    pub replaced: Option<PathBuf>,
}

/// With no `backup` named, it is the latest automatic one.
pub fn restore(home: &Path, backup: Option<PathBuf>) -> Result<Restored, StoreError> {
    let from = backup.or_else(|| backups::automatic(home).pop().map(|latest| latest.path)).ok_or_else(|| {
        StoreError::Refused(format!("there is no backup in {}: name a file", home.join(BACKUPS_FOLDER).display()))
    })?;
    let failed = |error: io::Error| StoreError::Unavailable(format!("nothing was restored: {error}"));
    fs::create_dir_all(home).map_err(failed)?;
    let Some(_alone) = lock_file(home, USERS_LOCK).filter(|lock| lock.try_lock().is_ok()) else {
        return Err(StoreError::Unavailable(format!(
            "nothing was restored: close every other Pipfall, and check that {} can be written",
            home.display()
        )));
    };

    let incoming = home.join("restoring.sqlite");
    let entries = copy_if_sound(&from, &incoming).map_err(|error| {
        let why = match error {
            DbError::Damaged => format!("{} is damaged, or is no backup of Pipfall's", from.display()),
            other => other.into_store_error(&from).to_string(),
        };
        StoreError::Refused(format!("nothing was restored: {why}"))
    })?;
    let replaced = set_aside(home).map_err(failed)?;
    fs::rename(&incoming, home.join(DATABASE_FILE)).map_err(failed)?;
    Ok(Restored { from, entries, replaced })
}

fn copy_if_sound(from: &Path, to: &Path) -> DbResult<i64> {
    if !from.is_file() {
        return Err(DbError::Unusable("is not a file".to_owned()));
    }
    let connection = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if schema::version(&connection, MIGRATIONS.len())? == 0 {
        return Err(DbError::Damaged);
    }
    soundness::read_through(&connection)?;
    backups::copy(&connection, to)?;
    backups::count_entries(&connection)
}

/// The database's logs go with it: left behind, they would be played into the restored one.
fn set_aside(home: &Path) -> io::Result<Option<PathBuf>> {
    let (database, folder) = (home.join(DATABASE_FILE), home.join(BACKUPS_FOLDER));
    fs::create_dir_all(&folder)?;
    let aside = unused_path(|number| folder.join(format!("replaced-{number}.sqlite")))?;
    for ending in ["sqlite", "sqlite-wal", "sqlite-shm", "sqlite-journal"] {
        if database.with_extension(ending).exists() {
            fs::rename(database.with_extension(ending), aside.with_extension(ending))?;
        }
    }
    Ok(Some(aside).filter(|aside| aside.exists()))
}
