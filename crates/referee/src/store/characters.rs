//! Stored characters. Every change to a number is written to the journal in the same transaction.

use std::sync::Arc;

use pipfall_common::text::{folded, free_text, number, printable_lines, quoted, unused_name};
use pipfall_rules::{Check, LARGEST_NUMBER, Library, MOST_STATS, Sheet, phrase};
use rusqlite::{Connection, params, types::Type};

use super::{
    database::Store,
    entry::{EntryKind, add_entry},
    error::{DbResult, StoreError, refused},
    sql::rows,
};

const LONGEST_NAME: usize = 80;
const LONGEST_NOTES: usize = 20_000;

fn read_sheets(connection: &Connection, condition: &str) -> DbResult<Vec<Sheet>> {
    let query =
        format!("SELECT id, name, ruleset, skin, stats, meters, notes FROM characters WHERE {condition} ORDER BY key");
    let unreadable = |error: serde_json::Error| rusqlite::Error::FromSqlConversionFailure(4, Type::Text, error.into());
    let sheet = |(id, name, ruleset, skin, stats, meters, notes): (
        i64,
        String,
        String,
        Option<String>,
        String,
        String,
        String,
    )| {
        let stats = serde_json::from_str(&stats).map_err(unreadable)?;
        Ok(Sheet { id, name, ruleset, skin, stats, meters: serde_json::from_str(&meters).map_err(unreadable)?, notes })
    };
    rows(connection, &query, [])?.into_iter().map(sheet).collect()
}

/// A removed sheet too, so that a spend can be undone whatever has happened since.
pub(super) fn sheet_by_id(connection: &Connection, id: i64) -> DbResult<Sheet> {
    read_sheets(connection, &format!("id = {id}"))?
        .pop()
        .map_or_else(|| refused("that character is no longer stored"), Ok)
}

/// Inserts a sheet whose id is 0, and otherwise updates it. Gives its id.
fn put(connection: &Connection, sheet: &Sheet) -> DbResult<i64> {
    let name = free_text(&sheet.name).unwrap_or_default();
    let key = folded(&name);
    if key.is_empty() || name.chars().count() > LONGEST_NAME {
        return refused(format!("a character needs a name of 1 to {LONGEST_NAME} letters"));
    }
    if sheet.stats.len() > MOST_STATS {
        return refused(format!("a character has at most {MOST_STATS} stats"));
    }
    if let Some((other,)) = rows::<(String,)>(
        connection,
        "SELECT name FROM characters WHERE key = ? AND id != ? AND NOT removed",
        params![key, sheet.id],
    )?
    .pop()
    {
        return refused(format!("there is already a character called {}", quoted(&other)));
    }
    if sheet.notes.chars().count() > LONGEST_NOTES {
        return refused("a character's notes are past the limit of 20,000 characters");
    }
    let query = "INSERT INTO characters (id, name, key, ruleset, skin, stats, meters, notes)
                 VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, key = ?3, ruleset = ?4, skin = ?5, stats = ?6, meters = ?7, notes = ?8
                 RETURNING id";
    let mut meters = sheet.meters.clone();
    meters.retain(|stat, _| sheet.stats.contains_key(stat));
    let (stats, meters) = (serde_json::json!(sheet.stats).to_string(), serde_json::json!(meters).to_string());
    let values = params![sheet.id, name, key, sheet.ruleset, sheet.skin, stats, meters, printable_lines(&sheet.notes)];
    Ok(connection.query_row(query, values, |row| row.get(0))?)
}

/// Adds to a stat, and says what changed: "luck 3 → 1". Nothing is ever taken that is not there.
pub(super) fn shift_stat(
    connection: &Connection,
    character: i64,
    stat: &str,
    change: i64,
) -> DbResult<(Sheet, String)> {
    let mut sheet = sheet_by_id(connection, character)?;
    let (stat, before) = sheet.stat(stat).map_or((stat.to_owned(), 0), |(stat, value)| (stat.to_owned(), value));
    let after = (before + change).min(LARGEST_NUMBER);
    if change < 0 && after < 0 {
        return refused(format!("{} has only {} {stat} to spend", sheet.name, before.max(0)));
    }
    sheet.stats.insert(stat.clone(), after);
    connection.execute(
        "UPDATE characters SET stats = ? WHERE id = ?",
        params![serde_json::json!(sheet.stats).to_string(), character],
    )?;
    Ok((sheet, change_line(&stat, Some(before), Some(after))))
}

fn change_line(stat: &str, before: Option<i64>, after: Option<i64>) -> String {
    let [before, after] = [before, after].map(|value| value.map_or("none".to_owned(), number));
    format!("{stat} {before} → {after}")
}

pub(super) fn log_change(connection: &Connection, sheet: &Sheet, title: &str, what: &str) -> DbResult<()> {
    add_entry(connection, EntryKind::Sheet, &[sheet.id], |entry| {
        entry.subject.clone_from(&sheet.name);
        title.clone_into(&mut entry.title);
        what.clone_into(&mut entry.body);
    })
    .map(drop)
}

/// The stored sheet, with the changes that turned `base` into `edited`.
fn merge(stored: &Sheet, base: &Sheet, edited: &Sheet) -> Sheet {
    let mut merged = Sheet { id: stored.id, stats: stored.stats.clone(), ..edited.clone() };
    if edited.notes == base.notes {
        merged.notes.clone_from(&stored.notes);
    }
    if edited.meters == base.meters {
        merged.meters.clone_from(&stored.meters);
    }
    merged.stats.retain(|stat, _| edited.stats.contains_key(stat) || !base.stats.contains_key(stat));
    for (stat, &value) in &edited.stats {
        if base.stats.get(stat) != Some(&value) {
            merged.stats.insert(stat.clone(), value);
        }
    }
    merged
}

fn changed_stats(old: &Sheet, new: &Sheet) -> Vec<String> {
    let added = new.stats.keys().filter(|stat| !old.stats.contains_key(*stat));
    let line = |stat: &String| {
        let (before, after) = (old.stats.get(stat).copied(), new.stats.get(stat).copied());
        (before != after).then(|| change_line(stat, before, after))
    };
    old.stats.keys().chain(added).filter_map(line).collect()
}

fn rename_in_saved_checks(connection: &Connection, old: &str, new: &str) -> DbResult<()> {
    for (id, saved) in rows::<(i64, String)>(connection, "SELECT id, phrase FROM saved_checks", [])? {
        let renamed = phrase::rename_characters(&saved, |name| (folded(name) == folded(old)).then(|| new.to_owned()));
        connection.execute("UPDATE saved_checks SET phrase = ? WHERE id = ?", params![renamed, id])?;
    }
    Ok(())
}

impl Store {
    pub fn sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.read(|connection| Ok(read_sheets(connection, "NOT removed")?.into_iter().map(Arc::new).collect()))
    }

    /// Reads a check, opening the store only if it names a character or a clock.
    pub fn read_phrase(&self, text: &str, library: &Library) -> Result<Check, StoreError> {
        let sheets = if phrase::names_character(text) { self.sheets()? } else { Vec::new() };
        let mut check = library.read_check(text, &sheets)?;
        if check.clock.is_some() {
            check.read_clock(&self.clocks()?)?;
        }
        Ok(check)
    }

    pub(super) fn add_sheet(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| sheet_by_id(connection, put(connection, &Sheet { id: 0, ..sheet.clone() })?))
    }

    pub(super) fn add_copy(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.exclusively(|| {
            let sheets = self.sheets()?;
            let stem: String = sheet.name.chars().take(LONGEST_NAME - 5).collect();
            let name = unused_name(&sheet.name, &stem, |name| Sheet::find(&sheets, name).is_ok());
            self.add_sheet(&Sheet { name, ..sheet.clone() })
        })
    }

    pub(super) fn import_sheet(&self, sheet: &Sheet, replace: bool) -> Result<Sheet, StoreError> {
        self.exclusively(|| match Sheet::find(&self.sheets()?, &sheet.name) {
            Err(_) => self.add_sheet(sheet),
            Ok(stored) if replace => self.edit_sheet(stored, sheet),
            Ok(stored) => Err(StoreError::Refused(format!(
                "there is already a character called {}: add --replace, or --name NEW to keep both",
                quoted(&stored.name)
            ))),
        })
    }

    pub(super) fn edit_sheet(&self, base: &Sheet, edited: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let stored = sheet_by_id(connection, base.id)?;
            put(connection, &merge(&stored, base, edited))?;
            let merged = sheet_by_id(connection, base.id)?;
            let lines = changed_stats(&stored, &merged);
            if !lines.is_empty() {
                log_change(connection, &merged, "Sheet changed", &lines.join(", "))?;
            }
            if merged.name != stored.name {
                rename_in_saved_checks(connection, &stored.name, &merged.name)?;
            }
            Ok(merged)
        })
    }

    pub(super) fn set_stat(&self, character: i64, stat: &str, value: i64) -> Result<(), StoreError> {
        self.write(|connection| {
            let change = value - sheet_by_id(connection, character)?.stat(stat).map_or(0, |(_, before)| before);
            if change == 0 {
                return Ok(());
            }
            let (sheet, line) = shift_stat(connection, character, stat, change)?;
            log_change(connection, &sheet, if change > 0 { "Restored" } else { "Spent" }, &line)
        })
    }

    /// The row stays, so that the removal can be undone.
    pub(super) fn set_removed(&self, character: i64, removed: bool) -> Result<(), StoreError> {
        self.write(|connection| {
            if !removed {
                put(connection, &sheet_by_id(connection, character)?)?;
            }
            Ok(connection
                .execute("UPDATE characters SET removed = ? WHERE id = ?", params![removed, character])
                .map(drop)?)
        })
    }

    pub fn samples_offered(&self) -> Result<bool, StoreError> {
        self.read(|connection| Ok(connection.query_row("SELECT samples_offered FROM state", [], |row| row.get(0))?))
    }
}
