//! What the player writes in the journal.

use pipfall_common::text::printable_lines;
use rusqlite::{Connection, params};

use super::{
    entry::{EntryKind, JournalEntry, add_entry},
    error::{DbResult, refused},
};

/// Adds a note at the end of the current campaign, or straight after an entry.
pub fn add(connection: &Connection, text: &str, after: Option<i64>) -> DbResult<()> {
    if text.trim().is_empty() {
        return refused("the note is empty");
    }
    let id = add_entry(connection, EntryKind::Note, &[], |entry| entry.note = printable_lines(text))?;
    let query = "UPDATE entries SET campaign = other.campaign, place = other.place
                 FROM entries AS other WHERE entries.id = ? AND other.id = ?";
    Ok(connection.execute(query, params![id, after]).map(drop)?)
}

pub fn set(connection: &Connection, id: i64, text: &str) -> DbResult<()> {
    JournalEntry { note: printable_lines(text), ..JournalEntry::load(connection, id)? }.save(connection)
}

pub fn set_struck(connection: &Connection, id: i64, struck: bool) -> DbResult<()> {
    JournalEntry { struck, ..JournalEntry::load(connection, id)? }.save(connection)
}
