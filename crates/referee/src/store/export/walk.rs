//! Reads a campaign's entries in order, stepping over any damage.

use std::{collections::BTreeSet, fmt};

use pipfall_common::text::counted;
use rusqlite::Connection;

use crate::store::{
    database::Store,
    effects::effects_of,
    entry::JournalEntry,
    error::{DbError, DbResult, StoreError},
    journal::Campaign,
    sql::rows,
};

/// Entries read at a time.
pub const PAGE: usize = 200;

/// What an export could not read. Entries go by their ids, which count up from 1 as they are made.
#[derive(Debug, Default, PartialEq)]
pub struct UnreadEntries {
    pub entries: BTreeSet<i64>,
    /// Exported, but without knowing whether they were struck out.
    pub unmarked: BTreeSet<i64>,
}

impl UnreadEntries {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.unmarked.is_empty()
    }
}

impl fmt::Display for UnreadEntries {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |ids: &BTreeSet<i64>| format!("{} ({})", counted(ids.len(), "entry", "entries"), runs(ids));
        let mut parts = Vec::new();
        if !self.entries.is_empty() {
            parts.push(format!("{} could not be read", list(&self.entries)));
        }
        if !self.unmarked.is_empty() {
            parts.push(format!("{} may have been struck out, which could not be read", list(&self.unmarked)));
        }
        write!(out, "the journal is damaged: {}. Everything else was exported", parts.join(", and "))
    }
}

/// "no. 4 to 9, 12".
fn runs(ids: &BTreeSet<i64>) -> String {
    let ids: Vec<i64> = ids.iter().copied().collect();
    let run = |run: &[i64]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    format!("no. {}", ids.chunk_by(|one, next| one + 1 == *next).map(run).collect::<Vec<_>>().join(", "))
}

/// `None` if the damage is in what was asked for. A damaged page can also read as a missing row or a wrong type.
fn unless_damaged<T>(attempt: DbResult<T>) -> DbResult<Option<T>> {
    match attempt {
        Ok(value) => Ok(Some(value)),
        Err(DbError::Sql(error)) if error.sqlite_error_code().is_some() => Err(DbError::Sql(error)),
        Err(_) => Ok(None),
    }
}

impl Store {
    /// Every campaign. If their names cannot be read, they are numbered.
    pub fn campaigns_to_export(&self) -> Result<Vec<Campaign>, StoreError> {
        self.campaigns().or_else(|error| {
            let query = "SELECT DISTINCT campaign FROM entries ORDER BY campaign";
            let ids = self.read(|connection| rows::<(i64,)>(connection, query, [])).map_err(|_| error)?;
            Ok(ids
                .into_iter()
                .map(|(id,)| Campaign { id, name: format!("Campaign {id}"), current: false, is_a_run: false })
                .collect())
        })
    }

    pub(super) fn entries_in_order(&self, campaign: i64, lost: &mut UnreadEntries) -> Result<Vec<i64>, StoreError> {
        self.read(|connection| {
            let query = "SELECT place, id FROM entries WHERE campaign = ? ORDER BY place, id";
            let places = match unless_damaged(rows(connection, query, [campaign]))? {
                Some(places) => places,
                None => places_without_the_index(connection, campaign, lost)?,
            };
            Ok(places.into_iter().map(|(_, id)| id).collect())
        })
    }

    pub(super) fn readable_entries(
        &self,
        ids: &[i64],
        lost: &mut UnreadEntries,
    ) -> Result<Vec<JournalEntry>, StoreError> {
        self.read(|connection| {
            let snapshot = connection.unchecked_transaction()?;
            let mut entries = Vec::new();
            for &id in ids {
                let Some(mut entry) = unless_damaged(JournalEntry::load_details(&snapshot, id))? else {
                    lost.entries.insert(id);
                    continue;
                };
                if unless_damaged(entry.load_listing(&snapshot))?.is_none() {
                    lost.unmarked.insert(id);
                }
                entry.effects = unless_damaged(effects_of(&snapshot, id))?.unwrap_or_default();
                entries.push(entry);
            }
            Ok(entries)
        })
    }
}

/// Asks for each id in turn, so that one bad page costs only its own rows.
fn places_without_the_index(
    connection: &Connection,
    campaign: i64,
    lost: &mut UnreadEntries,
) -> DbResult<Vec<(i64, i64)>> {
    let highest = |query| rows::<(i64,)>(connection, query, []);
    let highest =
        highest("SELECT max(id) FROM entries NOT INDEXED").or_else(|_| highest("SELECT max(entry) FROM details"))?;
    let mut places = Vec::new();
    for id in 1..=highest.first().map_or(0, |&(id,)| id) {
        let query = "SELECT place, id FROM entries NOT INDEXED WHERE id = ? AND campaign = ?";
        match unless_damaged(rows::<(i64, i64)>(connection, query, [id, campaign]))? {
            Some(found) => places.extend(found),
            None => _ = lost.entries.insert(id),
        }
    }
    places.sort_unstable();
    Ok(places)
}
