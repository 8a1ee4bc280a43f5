//! Stored characters. Every change to a number is written to the journal in the same transaction.

use std::sync::Arc;

use pipfall_common::{
    names::{is_blank, same_name},
    text::{folded, free_text, printable_lines, quoted, unused_name},
};
use pipfall_rules::{Check, LARGEST_NUMBER, Library, MOST_STATS, Sheet, phrase};
use rusqlite::{Connection, Row, params, types::Type};
use serde_json::json;

use super::{
    database::Store,
    error::{DbResult, StoreError, refused},
    sheet_changes::{log_changes, merge},
    sql::rows,
};

const LONGEST_NAME: usize = 80;
const LONGEST_NOTES: usize = 20_000;

fn sheet_in(row: &Row<'_>) -> rusqlite::Result<Sheet> {
    let unreadable = |error: serde_json::Error| rusqlite::Error::FromSqlConversionFailure(4, Type::Text, error.into());
    Ok(Sheet {
        id: row.get("id")?,
        name: row.get("name")?,
        ruleset: row.get("ruleset")?,
        skin: row.get("skin")?,
        stats: serde_json::from_str(&row.get::<_, String>("stats")?).map_err(unreadable)?,
        meters: serde_json::from_str(&row.get::<_, String>("meters")?).map_err(unreadable)?,
        notes: row.get("notes")?,
        ..Sheet::default()
    })
}

fn read_sheets(connection: &Connection, condition: &str) -> DbResult<Vec<Sheet>> {
    let mut statement = connection.prepare_cached(&format!("SELECT * FROM characters WHERE {condition}"))?;
    Ok(statement.query_map([], sheet_in)?.collect::<Result<_, _>>()?)
}

/// Finds a removed sheet too, so that a spend can be undone whatever has happened since.
pub(super) fn sheet_by_id(connection: &Connection, id: i64) -> DbResult<Sheet> {
    let found = read_sheets(connection, &format!("id = {id}"))?.pop();
    found.map_or_else(|| refused("that character is no longer stored"), Ok)
}

/// The living character that has this name, in whatever letter case.
fn namesake(connection: &Connection, name: &str) -> DbResult<Option<Sheet>> {
    let name = free_text(name).unwrap_or_default();
    let living = read_sheets(connection, "NOT removed")?.into_iter();
    Ok(living.filter(|sheet| same_name(&sheet.name, &name)).min_by_key(|sheet| sheet.name != name))
}

/// The name itself if it is free, and otherwise the name with a number.
fn free_name(connection: &Connection, name: &str) -> DbResult<String> {
    let living = read_sheets(connection, "NOT removed")?;
    let stem: String = name.chars().take(LONGEST_NAME - 5).collect();
    Ok(unused_name(name, &stem, |name| living.iter().any(|sheet| same_name(&sheet.name, name))))
}

/// Inserts a sheet whose id is 0, and otherwise updates it. Gives it as it is now stored.
fn put(connection: &Connection, sheet: &Sheet) -> DbResult<Sheet> {
    let name = free_text(&sheet.name).unwrap_or_default();
    if is_blank(&name) || name.chars().count() > LONGEST_NAME {
        return refused(format!("a character needs a name of 1 to {LONGEST_NAME} letters"));
    }
    if sheet.stats.len() > MOST_STATS {
        return refused(format!("a character has at most {MOST_STATS} stats"));
    }
    if let Some(other) = namesake(connection, &name)?.filter(|other| other.id != sheet.id) {
        return refused(format!("there is already a character called {}", quoted(&other.name)));
    }
    if sheet.notes.chars().count() > LONGEST_NOTES {
        return refused("a character's notes are past the limit of 20,000 characters");
    }
    let query = "INSERT INTO characters (id, name, ruleset, skin, stats, meters, notes)
                 VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, ruleset = ?3, skin = ?4, stats = ?5, meters = ?6, notes = ?7
                 RETURNING *";
    let mut meters = sheet.meters.clone();
    meters.retain(|stat, _| sheet.stats.contains_key(stat));
    let (stats, meters) = (json!(sheet.stats).to_string(), json!(meters).to_string());
    let values = params![sheet.id, name, sheet.ruleset, sheet.skin, stats, meters, printable_lines(&sheet.notes)];
    Ok(connection.query_row(query, values, sheet_in)?)
}

/// Stores one stat's number, and gives the sheet with it. A stat that the sheet lacks is added.
pub(super) fn put_stat(connection: &Connection, sheet: &Sheet, stat: &str, value: i64) -> DbResult<Sheet> {
    let mut changed = sheet.clone();
    changed.stats.insert(sheet.stat(stat).map_or(stat, |(own, _)| own).to_owned(), value.min(LARGEST_NUMBER));
    let stats = json!(changed.stats).to_string();
    connection.execute("UPDATE characters SET stats = ? WHERE id = ?", params![stats, sheet.id])?;
    Ok(changed)
}

/// The value of `removed` for the next character to be removed. It counts up, so that the latest can be found.
const NEXT_REMOVAL: &str = "(SELECT max(removed) + 1 FROM characters)";

fn rename_in_saved_checks(connection: &Connection, old: &str, new: &str) -> DbResult<()> {
    for (id, saved) in rows::<(i64, String)>(connection, "SELECT id, phrase FROM saved_checks", [])? {
        let renamed = phrase::rename_characters(&saved, |name| same_name(name, old).then(|| new.to_owned()));
        connection.execute("UPDATE saved_checks SET phrase = ? WHERE id = ?", params![renamed, id])?;
    }
    Ok(())
}

impl Store {
    /// The characters as they are stored, in the order of their names.
    pub fn sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        let mut sheets = self.read(|connection| read_sheets(connection, "NOT removed"))?;
        sheets.sort_by_cached_key(|sheet| folded(&sheet.name));
        Ok(sheets.into_iter().map(Arc::new).collect())
    }

    /// The characters that were removed or replaced by an import, latest first.
    pub fn removed_sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        let sheets = self.read(|connection| read_sheets(connection, "removed ORDER BY removed DESC, id DESC"))?;
        Ok(sheets.into_iter().map(Arc::new).collect())
    }

    /// Reads a check, opening the store only if it names a character or a clock.
    pub fn read_phrase(&self, text: &str, library: &Library) -> Result<Check, StoreError> {
        let sheets = if phrase::names_character(text) { self.sheets_in_play()? } else { Vec::new() };
        let mut check = library.read_check(text, &sheets)?;
        if check.clock.is_some() {
            check.read_clock(&self.clocks_in_play()?)?;
        }
        Ok(check)
    }

    pub(super) fn add_sheet(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            self.check_meters(sheet, None)?;
            put(connection, &Sheet { id: 0, ..sheet.clone() })
        })
    }

    pub(super) fn add_copy(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.exclusively(|| {
            let name = self.read(|connection| free_name(connection, &sheet.name))?;
            self.add_sheet(&Sheet { name, ..sheet.clone() })
        })
    }

    /// A sheet that is replaced is kept among the removed ones.
    pub(super) fn import_sheet(&self, sheet: &Sheet, replace: bool) -> Result<Sheet, StoreError> {
        self.exclusively(|| {
            let Some(stored) = self.read(|connection| namesake(connection, &sheet.name))? else {
                return self.add_sheet(sheet);
            };
            if !replace {
                return Err(StoreError::Refused(format!(
                    "there is already a character called {}: add --replace, or --name NEW to keep both",
                    quoted(&stored.name)
                )));
            }
            if stored != (Sheet { id: stored.id, ..sheet.clone() }) {
                let query = format!(
                    "INSERT INTO characters (name, ruleset, skin, stats, meters, notes, removed)
                     SELECT name, ruleset, skin, stats, meters, notes, {NEXT_REMOVAL} FROM characters WHERE id = ?"
                );
                self.write(|connection| Ok(connection.execute(&query, [stored.id])?))?;
            }
            self.edit_sheet(&stored, sheet)
        })
    }

    pub(super) fn edit_sheet(&self, base: &Sheet, edited: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let stored = sheet_by_id(connection, base.id)?;
            let merged = put(connection, &merge(&stored, base, edited))?;
            self.check_meters(&merged, Some(&stored))?;
            log_changes(connection, &stored, &merged, "Sheet changed")?;
            if merged.name != stored.name {
                rename_in_saved_checks(connection, &stored.name, &merged.name)?;
            }
            Ok(merged)
        })
    }

    pub(super) fn set_stat(&self, character: i64, stat: &str, value: i64) -> Result<(), StoreError> {
        self.write(|connection| {
            let stored = sheet_by_id(connection, character)?;
            let changed = put_stat(connection, &stored, stat, value)?;
            self.check_meters(&changed, Some(&stored))?;
            let is_a_gain = value > stored.stat(stat).map_or(0, |(_, before)| before);
            log_changes(connection, &stored, &changed, if is_a_gain { "Restored" } else { "Spent" })
        })
    }

    /// Removes a character, or brings one back. Its row always stays. If its name has been taken since, it gets a number.
    pub(super) fn set_removed(&self, character: i64, removed: bool) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let sheet = sheet_by_id(connection, character)?;
            if removed {
                connection
                    .execute(&format!("UPDATE characters SET removed = {NEXT_REMOVAL} WHERE id = ?"), [character])?;
            } else {
                let query = "UPDATE characters SET removed = 0, name = ? WHERE id = ? AND removed";
                connection.execute(query, params![free_name(connection, &sheet.name)?, character])?;
            }
            sheet_by_id(connection, character)
        })
    }

    /// Whether the player has answered the offer of sample characters.
    pub fn samples_offered(&self) -> Result<bool, StoreError> {
        self.read(|connection| Ok(connection.query_row("SELECT samples_offered FROM state", [], |row| row.get(0))?))
    }
}
