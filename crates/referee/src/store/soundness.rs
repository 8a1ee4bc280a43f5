//! Finds damage before writing on top of it.
//!
//! Reading a long journal through takes too long to do for every throw. So Pipfall notes the file's size and time after
//! each change of its own, and reads it through only when they differ from the note. The daily backup reads all of it too.

use std::{fs, path::Path, time::UNIX_EPOCH};

use rusqlite::Connection;

use super::{
    error::{DbError, DbResult},
    own_files::SOUNDNESS_NOTE,
};

fn size_and_time(database: &Path) -> Option<String> {
    let metadata = fs::metadata(database).ok()?;
    Some(format!("{} {}", metadata.len(), metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
}

/// Whether the file is unchanged since it was last known to be sound.
pub fn is_as_noted(database: &Path) -> bool {
    size_and_time(database).is_some_and(|now| {
        fs::read_to_string(database.with_file_name(SOUNDNESS_NOTE)).is_ok_and(|noted| noted.trim_end() == now)
    })
}

/// Notes that the file is sound as it is now. If the note cannot be written, the next write only takes longer.
pub fn note(database: &Path) {
    use std::io::Write;
    // Overwritten in place at a fixed length: emptying a file first makes some file systems wait for the disk.
    let file =
        fs::File::options().write(true).create(true).truncate(false).open(database.with_file_name(SOUNDNESS_NOTE));
    if let (Ok(mut file), Some(now)) = (file, size_and_time(database)) {
        let _ = file.write_all(format!("{now:<48}").as_bytes());
    }
}

/// Makes the next write read the file through. The note's file stays, as a sign that there has been a journal.
pub fn withdraw_note(database: &Path) {
    let _ = fs::write(database.with_file_name(SOUNDNESS_NOTE), "");
}

/// Checks every page of the database.
pub fn read_through(connection: &Connection) -> DbResult<()> {
    // Pages that are cached would hide what has happened to them on the disk.
    connection.execute_batch("PRAGMA shrink_memory")?;
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(DbError::Damaged) }
}
