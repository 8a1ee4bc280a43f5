//! Stored characters. Every change to a number is written to the journal in the same transaction.

use std::sync::Arc;

use rusqlite::{Connection, params, types::Type};

use super::{
    Kind, Store, StoreError,
    database::{Attempt, refused, rows},
    entry::add_entry,
};
use crate::{
    rules::{Check, LARGEST_NUMBER, Library, MOST_STATS, Sheet, phrase},
    text::{folded, number, quoted, unused_name},
};

const LONGEST_NAME: usize = 80;

fn read_sheets(connection: &Connection, condition: &str) -> Attempt<Vec<Sheet>> {
    let query = format!("SELECT id, name, ruleset, skin, stats FROM characters WHERE {condition} ORDER BY key");
    let sheet = |(id, name, ruleset, skin, stats): (i64, String, String, Option<String>, String)| {
        let stats = serde_json::from_str(&stats)
            .map_err(|error| rusqlite::Error::FromSqlConversionFailure(4, Type::Text, error.into()))?;
        Ok(Sheet { id, name, ruleset, skin, stats })
    };
    rows(connection, &query, [])?.into_iter().map(sheet).collect()
}

/// A removed sheet too, so that a spend can be undone whatever has happened since.
fn sheet_by_id(connection: &Connection, id: i64) -> Attempt<Sheet> {
    read_sheets(connection, &format!("id = {id}"))?
        .pop()
        .map_or_else(|| refused("that character is no longer stored"), Ok)
}

/// Inserts a sheet whose id is 0, and otherwise updates it. Gives its id.
fn put(connection: &Connection, sheet: &Sheet) -> Attempt<i64> {
    let name = phrase::free_text(&sheet.name).unwrap_or_default();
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
    let query =
        "INSERT INTO characters (id, name, key, ruleset, skin, stats) VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, key = ?3, ruleset = ?4, skin = ?5, stats = ?6 RETURNING id";
    let stats = serde_json::json!(sheet.stats).to_string();
    Ok(connection.query_row(query, params![sheet.id, name, key, sheet.ruleset, sheet.skin, stats], |row| row.get(0))?)
}

/// Adds to a stat, and says what changed: "luck 3 → 1". Nothing is ever taken that is not there.
pub(super) fn shift_stat(connection: &Connection, character: i64, stat: &str, change: i64) -> Attempt<(Sheet, String)> {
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

pub(super) fn log_change(connection: &Connection, sheet: &Sheet, title: &str, what: &str) -> Attempt<()> {
    add_entry(connection, Kind::Sheet, &[sheet.id], |entry| {
        (entry.subject, entry.title, entry.body) = (sheet.name.clone(), title.to_owned(), what.to_owned())
    })
    .map(drop)
}

impl Store {
    pub fn sheets(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        self.read(|connection| Ok(read_sheets(connection, "NOT removed")?.into_iter().map(Arc::new).collect()))
    }

    /// Reads a check, opening the store only if it names a character.
    pub fn read_phrase(&self, text: &str, library: &Library) -> Result<Check, StoreError> {
        let sheets = if phrase::names_character(text) { self.sheets()? } else { Vec::new() };
        Ok(phrase::parse(text, library, &sheets)?)
    }

    /// Stores a new character. A name that is taken is refused.
    pub fn add_sheet(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| sheet_by_id(connection, put(connection, &Sheet { id: 0, ..sheet.clone() })?))
    }

    /// Stores only what differs from `base`, so that Luck spent elsewhere during the editing stays spent.
    pub fn edit_sheet(&self, base: &Sheet, edited: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let stored = sheet_by_id(connection, base.id)?;
            let mut merged = Sheet { id: base.id, stats: stored.stats.clone(), ..edited.clone() };
            merged.stats.retain(|stat, _| edited.stats.contains_key(stat) || !base.stats.contains_key(stat));
            merged
                .stats
                .extend(edited.stats.clone().into_iter().filter(|(stat, value)| base.stats.get(stat) != Some(value)));
            let merged = sheet_by_id(connection, put(connection, &merged)?)?;

            let all_stats =
                stored.stats.keys().chain(merged.stats.keys().filter(|stat| !stored.stats.contains_key(*stat)));
            let changed = all_stats
                .map(|stat| (stat, stored.stats.get(stat).copied(), merged.stats.get(stat).copied()))
                .filter(|(_, before, after)| before != after);
            let lines: Vec<String> = changed.map(|(stat, before, after)| change_line(stat, before, after)).collect();
            if !lines.is_empty() {
                log_change(connection, &merged, "Sheet changed", &lines.join(", "))?;
            }
            if merged.name != stored.name {
                let [old, new] = [&stored.name, &merged.name].map(|name| format!(" as={} ", phrase::quote(name)));
                connection
                    .execute("UPDATE saved_checks SET phrase = rtrim(replace(phrase || ' ', ?, ?))", [old, new])?;
            }
            Ok(merged)
        })
    }

    /// Gives points of a resource back, or takes them.
    pub fn adjust(&self, character: i64, stat: &str, change: i64) -> Result<(), StoreError> {
        self.write(|connection| {
            let (sheet, line) = shift_stat(connection, character, stat, change)?;
            log_change(connection, &sheet, if change > 0 { "Restored" } else { "Spent" }, &line)
        })
    }

    /// The row stays, so that the removal can be undone.
    pub fn set_removed(&self, character: i64, removed: bool) -> Result<(), StoreError> {
        self.write(|connection| {
            if !removed {
                put(connection, &sheet_by_id(connection, character)?)?;
            }
            Ok(connection
                .execute("UPDATE characters SET removed = ? WHERE id = ?", params![removed, character])
                .map(drop)?)
        })
    }

    /// `name`, or the first of "name 2", "name 3", … that no character has.
    pub fn free_name(&self, name: &str) -> Result<String, StoreError> {
        let sheets = self.sheets()?;
        let stem: String = name.chars().take(LONGEST_NAME - 5).collect();
        Ok(unused_name(name, &stem, |name| Sheet::find(&sheets, name).is_ok()))
    }

    pub fn samples_offered(&self) -> Result<bool, StoreError> {
        self.read(|connection| Ok(connection.query_row("SELECT samples_offered FROM state", [], |row| row.get(0))?))
    }

    /// Ends the offer of sample characters, adding each game's with its saved checks if they are `wanted`.
    pub fn answer_samples(&self, library: &Library, wanted: bool) -> Result<(), StoreError> {
        self.exclusively(|| {
            for (rules, sample) in library
                .list()
                .into_iter()
                .filter(|_| wanted)
                .filter_map(|entry| Some((&entry.item, entry.item.sample.as_ref()?)))
            {
                let sheet = Sheet {
                    name: self.free_name(&sample.name)?,
                    ruleset: rules.id.clone(),
                    stats: sample.stats.clone(),
                    ..Sheet::default()
                };
                self.add_sheet(&sheet)?;
                for (name, words) in &sample.checks {
                    self.save_check(name, &format!("{} as={} {words}", rules.id, phrase::quote(&sheet.name)))?;
                }
            }
            self.write(|connection| Ok(connection.execute("UPDATE state SET samples_offered = 1", []).map(drop)?))
        })
    }
}
