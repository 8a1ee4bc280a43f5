//! The part of the migration to schema 6 that SQL cannot do: it reads what earlier schemas kept only in words.

use pipfall_common::names::find_named;
use pipfall_rules::phrase;
use rusqlite::{Connection, params};

use super::{error::DbResult, sql::rows};

pub fn finish(connection: &Connection) -> DbResult<()> {
    find_owners(connection)?;
    note_changes_to_stats(connection)
}

/// A saved check gets an owner if just one character throws in it.
fn find_owners(connection: &Connection) -> DbResult<()> {
    let living = rows::<(i64, String)>(connection, "SELECT id, name FROM characters WHERE NOT removed", [])?;
    for (id, saved) in rows::<(i64, String)>(connection, "SELECT id, phrase FROM saved_checks", [])? {
        let mut throwers = Vec::new();
        phrase::rename_characters(&saved, |name| {
            throwers.push(name.to_owned());
            None
        });
        if let [name] = &throwers[..]
            && let Ok(Some((owner, _))) = find_named(name, &living, |(_, name)| name)
        {
            connection.execute("UPDATE saved_checks SET owner = ? WHERE id = ?", [*owner, id])?;
        }
    }
    Ok(())
}

/// Gives each earlier change to a sheet its effects, so that it is told and undone as a new one is.
fn note_changes_to_stats(connection: &Connection) -> DbResult<()> {
    let query = "SELECT id, CAST(trim(characters, ',') AS INTEGER), subject, title, body
                 FROM entries JOIN details ON entry = id WHERE kind = 'sheet' ORDER BY id";
    for (entry, character, name, title, body) in rows::<(i64, i64, String, String, String)>(connection, query, [])? {
        let state = if title == "Spend undone" { "undoing" } else { "made" };
        for (stat, was, now) in body.split(", ").filter_map(read_change) {
            let query = "INSERT INTO effects (entry, kind, owner, name, field, owed, was, now, state)
                         VALUES (?1, 'meter', ?2, ?3, ?4, ?6 - ?5, ?5, ?6, ?7)";
            connection.prepare_cached(query)?.execute(params![entry, character, name, stat, was, now, state])?;
        }
    }
    Ok(())
}

/// Reads "luck 3 → 1". `None` for a stat that was added or removed.
fn read_change(words: &str) -> Option<(&str, i64, i64)> {
    let number = |text: &str| text.replace('−', "-").parse().ok();
    let (start, now) = words.split_once(" → ")?;
    let (stat, was) = start.rsplit_once(' ')?;
    Some((stat, number(was)?, number(now)?))
}
