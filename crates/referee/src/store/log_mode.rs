//! Chooses how SQLite logs its changes.
//!
//! With a write-ahead log, readers and the writer never wait for each other. That log needs memory that every process
//! shares, so SQLite says that it does not work over a network. There, the database uses a rollback journal.

use std::{path::Path, time::Duration};

use rusqlite::Connection;

use super::{
    error::DbResult,
    schema::{self, MIGRATIONS},
    soundness,
};

/// The mode cannot change while another program reads. The database then works as it did, until the next opening.
const BRIEF_WAIT: Duration = Duration::from_millis(200);

fn has_write_ahead_log(connection: &Connection) -> DbResult<bool> {
    Ok(connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal")
}

/// Changes the mode, which the file remembers. A damaged file is left exactly as it is.
fn change_mode(connection: &Connection, file: &Path, mode: &str) -> DbResult<()> {
    if !soundness::is_as_noted(file) {
        soundness::read_through(connection)?;
    }
    connection.busy_timeout(BRIEF_WAIT)?;
    Ok(connection.pragma_update(None, "journal_mode", mode)?)
}

pub fn use_write_ahead_log(connection: &Connection, file: &Path) -> DbResult<()> {
    if has_write_ahead_log(connection)? { Ok(()) } else { change_mode(connection, file, "wal") }
}

/// For a database that may have been moved to a network share with its write-ahead log switched on.
pub fn use_rollback_journal(file: &Path) -> DbResult<()> {
    let connection = Connection::open(file)?;
    connection.busy_timeout(BRIEF_WAIT)?;
    // In this locking mode SQLite reads a write-ahead log without shared memory.
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    schema::version(&connection, MIGRATIONS.len())?;
    if has_write_ahead_log(&connection)? { change_mode(&connection, file, "delete") } else { Ok(()) }
}
