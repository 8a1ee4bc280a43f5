//! Reads and writes the rows of characters.

use std::{collections::HashMap, sync::Arc};

use pipfall_common::text::printable_lines;
use pipfall_rules::Sheet;
use rusqlite::{Connection, Row, params};
use serde_json::json;

use super::{
    database::Store,
    error::{DbResult, StoreError, refused},
    sql::{from_json, id_list, rows},
};

/// The sheets that have been read, by id, each with the stamp that its row had.
pub type KnownSheets = HashMap<i64, (i64, Arc<Sheet>)>;

const WITH_MEMBERS: &str = "characters LEFT JOIN members ON character = id AND campaign = (SELECT campaign FROM state)";

fn sheet_in(row: &Row<'_>) -> rusqlite::Result<Sheet> {
    Ok(Sheet {
        id: row.get(0)?,
        name: row.get(1)?,
        ruleset: row.get(2)?,
        skin: row.get(3)?,
        stats: from_json(row, 4)?,
        meters: from_json(row, 5)?,
        notes: row.get(6)?,
        foe: row.get(7)?,
        colour: row.get(8)?,
        portrait: row.get(9)?,
        kinds: from_json(row, 10)?,
        conditions: from_json(row, 11)?,
        in_cast: row.get(12)?,
    })
}

/// Finds a removed sheet too, so that an effect can be undone whatever has happened since.
pub fn sheet_by_id(connection: &Connection, id: i64) -> DbResult<Sheet> {
    let query = format!(
        "SELECT id, name, ruleset, skin, stats, meters, notes, foe, colour, portrait, kinds, conditions, joined NOT NULL
         FROM {WITH_MEMBERS} WHERE id = ?"
    );
    let found = connection.prepare_cached(&query)?.query_map([id], sheet_in)?.next().transpose()?;
    found.map_or_else(|| refused("that character is no longer stored"), Ok)
}

/// Inserts a sheet whose id is 0, and otherwise updates it. Gives its id.
pub fn put_sheet(connection: &Connection, sheet: &Sheet) -> DbResult<i64> {
    let query = "INSERT INTO characters (id, name, ruleset, skin, stats, meters, notes, foe, colour, portrait, kinds, conditions)
                 VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, ruleset = ?3, skin = ?4, stats = ?5, meters = ?6, notes = ?7,
                                                foe = ?8, colour = ?9, portrait = ?10, kinds = ?11, conditions = ?12
                 RETURNING id";
    let (mut meters, mut kinds) = (sheet.meters.clone(), sheet.kinds.clone());
    meters.retain(|stat, _| sheet.stats.contains_key(stat));
    kinds.retain(|stat, _| sheet.stats.contains_key(stat));
    let values = params![
        sheet.id,
        sheet.name,
        sheet.ruleset,
        sheet.skin,
        json!(sheet.stats).to_string(),
        json!(meters).to_string(),
        printable_lines(&sheet.notes),
        sheet.foe,
        sheet.colour.unwrap_or(0),
        sheet.portrait,
        json!(kinds).to_string(),
        json!(sheet.conditions).to_string(),
    ];
    Ok(connection.prepare_cached(query)?.query_row(values, |row| row.get(0))?)
}

impl Store {
    /// The characters as they are stored: the current campaign's cast in the order that they joined, and then the rest.
    pub fn sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.list_sheets("NOT removed ORDER BY joined NULLS LAST, id")
    }

    /// Those of these characters that have not been removed. A throw reads no others, so a large cast does not slow it.
    pub fn sheets_of(&self, ids: &[i64]) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.list_sheets(&format!("NOT removed AND id IN ({})", id_list(ids)))
    }

    /// The characters that were removed or replaced by an import, latest first.
    pub fn removed_sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.list_sheets("removed ORDER BY removed DESC, id DESC")
    }

    /// Reads only the sheets that have changed since they were last read.
    fn list_sheets(&self, condition: &str) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.read(|connection| {
            let query = format!("SELECT id, stamp, joined NOT NULL FROM {WITH_MEMBERS} WHERE {condition}");
            let mut known = self.known_sheets.borrow_mut();
            let sheet = |(id, stamp, in_cast): (i64, i64, bool)| match known.get(&id) {
                Some((then, sheet)) if (*then, sheet.in_cast) == (stamp, in_cast) => Ok(sheet.clone()),
                _ => {
                    let sheet = Arc::new(sheet_by_id(connection, id)?);
                    known.insert(id, (stamp, sheet.clone()));
                    Ok(sheet)
                }
            };
            rows(connection, &query, [])?.into_iter().map(sheet).collect()
        })
    }
}
