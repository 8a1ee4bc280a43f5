//! Notices that a journal was deleted, emptied, or put back to an older copy of itself.
//!
//! Play goes on in a stand-in journal, so that nothing more is lost. A marker file holds the stand-in's id until the
//! user restores a backup or chooses to keep the stand-in.

use std::{fmt, fs, path::Path};

use pipfall_common::{files::write_whole, text::counted};
use rusqlite::Connection;

use super::{
    backups::{self, Backup},
    error::{DbError, DbResult},
    history::{self, count_entries, journal_id},
    own_files::{LOSS_MARKER, SOUNDNESS_NOTE},
    soundness,
    sql::transaction,
};

/// A loss that the user has not dealt with yet.
#[derive(Clone, Debug, PartialEq)]
pub struct LostJournal {
    /// The backup that a restore would take.
    pub backup: Option<Backup>,
}

impl LostJournal {
    /// Finds a loss that was noticed when the database was last opened. This does not open it.
    pub fn find(home: &Path) -> Option<Self> {
        let stand_in = stand_in(home)?;
        Some(Self { backup: backups::best(home, Some(&stand_in)).best })
    }

    /// The warning for a terminal, with the commands that answer it.
    pub fn with_commands(&self) -> String {
        let restore = if self.backup.is_some() { "restore` brings it back" } else { "restore FILE` restores your own" };
        format!("{self} `pipfall journal {restore}, and `pipfall journal keep` goes on with the journal as it is now")
    }
}

impl fmt::Display for LostJournal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the journal was found missing, empty or older than its backups. ")?;
        match &self.backup {
            Some(backup) => {
                write!(out, "The best backup has {}.", counted(backup.entries as usize, "entry", "entries"))
            }
            None => out.write_str("There is no automatic backup of it."),
        }
    }
}

/// The id of the journal that stands in for a lost one.
pub fn stand_in(home: &Path) -> Option<String> {
    fs::read_to_string(home.join(LOSS_MARKER)).ok()
}

pub fn remove_marker(home: &Path) -> std::io::Result<()> {
    if stand_in(home).is_some() { fs::remove_file(home.join(LOSS_MARKER)) } else { Ok(()) }
}

fn mark(connection: &Connection, home: &Path) -> DbResult<()> {
    write_whole(&home.join(LOSS_MARKER), journal_id(connection)?)
        .map_err(|error| DbError::Unusable(format!("was lost, and its folder cannot be written: {error}")))
}

/// For a database that has just been made from nothing: marks a loss if the folder has traces of an earlier one.
pub fn mark_if_there_was_a_journal(connection: &Connection, home: &Path) -> DbResult<()> {
    if home.join(SOUNDNESS_NOTE).exists() || backups::any_exist(home) { mark(connection, home) } else { Ok(()) }
}

/// For a database that has just been opened: marks a loss if it has fewer entries than one of its own backups.
/// A marker that is about another journal is removed, since the user has put the lost file back by hand.
pub fn review(connection: &Connection, home: &Path) -> DbResult<()> {
    let is_behind = || {
        let largest = backups::of_journal(home, &journal_id(connection)?).pop();
        Ok::<_, DbError>(largest.map_or(0, |backup| backup.entries) > count_entries(connection)?)
    };
    let is_marker_stale = || journal_id(connection).map(|own| stand_in(home).is_some_and(|marked| marked != own));
    if !is_behind()? && !is_marker_stale()? {
        return Ok(());
    }
    soundness::read_through(connection)?;
    // Both are asked again inside the transaction, since another process may be doing the same.
    transaction(connection, || {
        if is_behind()? {
            history::start_another(connection)?;
            mark(connection, home)?;
        } else if is_marker_stale()? {
            let _ = remove_marker(home);
        }
        Ok(())
    })
}
