//! What the player writes in the journal.

use pipfall_common::text::printable_lines;
use rusqlite::{Connection, params};

use super::{
    entry::{EntryKind, JournalEntry, add_entry},
    error::{DbResult, refused},
};

/// Adds a note at the end of the run in play or the current campaign, or straight after an entry.
pub fn add(connection: &Connection, text: &str, after: Option<i64>) -> DbResult<()> {
    if text.trim().is_empty() {
        return refused("the note is empty");
    }
    let id = add_entry(connection, EntryKind::Note, &[], |entry| entry.note = printable_lines(text))?;
    connection.execute("UPDATE entries SET campaign = run FROM state WHERE id = ? AND run NOT NULL", [id])?;
    let query = "UPDATE entries SET campaign = other.campaign, place = other.place
                 FROM entries AS other WHERE entries.id = ? AND other.id = ?";
    Ok(connection.execute(query, params![id, after]).map(drop)?)
}

pub fn set(connection: &Connection, id: i64, text: &str) -> DbResult<()> {
    JournalEntry { note: printable_lines(text), ..JournalEntry::load(connection, id)? }.save(connection)
}

pub fn set_struck(connection: &Connection, id: i64, struck: bool) -> DbResult<()> {
    let entry = JournalEntry::load(connection, id)?;
    entry.refuse_if_in_a_run()?;
    JournalEntry { struck, ..entry }.save(connection)
}
