//! The store's own files in the user's folder, and the guard that keeps exports and backups off them.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use pipfall_common::files::{FileDraft, resolved};

use super::{database::Store, error::StoreError};

pub const DATABASE_FILE: &str = "pipfall.sqlite";
/// What SQLite adds to a database's name for the files that it keeps beside it.
pub const LOG_ENDINGS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// Holds the size and time at which the database was last known to be sound.
pub const SOUNDNESS_NOTE: &str = "pipfall.checked";
/// Every process that has the database open holds a shared lock on this, so that a restore can tell it is alone.
pub const USERS_LOCK: &str = "pipfall.lock";
/// Every open window holds a shared lock on this.
pub const WINDOWS_LOCK: &str = "table.lock";
/// Exists from when a journal is found to be lost until the user has dealt with that.
pub const LOSS_MARKER: &str = "pipfall.lost";
pub const BACKUPS_FOLDER: &str = "backups";
pub const WAITING_FOLDER: &str = "waiting";

/// Whether a change to this file means that the store may have changed.
pub fn is_store_file(path: &Path) -> bool {
    [DATABASE_FILE, "pipfall.sqlite-wal", SOUNDNESS_NOTE, LOSS_MARKER].iter().any(|name| path.ends_with(name))
}

/// Opens a file that is only ever locked, and makes it if it is missing.
pub fn lock_file(folder: &Path, name: &str) -> Option<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(folder.join(name)).ok()
}

/// The path of one of a database's logs.
pub fn with_ending(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Whether writing to `path` would reach one of the store's files, by whatever link or spelling.
fn is_own_file(home: &Path, path: &Path) -> bool {
    // Windows and macOS ignore letter case in names.
    let real =
        |path: &Path| PathBuf::from(resolved(path).unwrap_or_else(|_| path.into()).as_os_str().to_ascii_lowercase());
    let (target, own) = (real(path), |name: &str| real(&home.join(name)));
    [DATABASE_FILE, SOUNDNESS_NOTE, LOSS_MARKER, USERS_LOCK, WINDOWS_LOCK].iter().any(|name| target == own(name))
        || LOG_ENDINGS.iter().any(|ending| target == with_ending(&own(DATABASE_FILE), ending))
        || target.starts_with(own(WAITING_FOLDER))
        || (target.starts_with(own(BACKUPS_FOLDER)) && path.exists())
}

/// What to do when the file that the user names is already there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfExists {
    Refuse,
    Replace,
}

impl Store {
    /// Writes a file that the user has named, whole or not at all. It is never one of the store's own.
    pub fn write_users_file<T, E: From<StoreError> + From<std::io::Error>>(
        &self,
        path: &Path,
        if_exists: IfExists,
        fill: impl FnOnce(&mut FileDraft) -> Result<T, E>,
    ) -> Result<T, E> {
        let refusal = |why: &str| Err(StoreError::Refused(format!("{} {why}", path.display())).into());
        if self.folder().is_some_and(|home| is_own_file(home, path)) {
            return refusal("is part of the journal itself or of its backups: pick another name");
        }
        if if_exists == IfExists::Refuse && path.symlink_metadata().is_ok() {
            return refusal("already exists: name a new file, or add --replace");
        }
        let mut draft = FileDraft::beside(path)?;
        let filled = fill(&mut draft)?;
        match if_exists {
            IfExists::Refuse => draft.create_new()?,
            IfExists::Replace => draft.replace()?,
        }
        Ok(filled)
    }
}
