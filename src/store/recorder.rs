//! Writes results to the journal, each with its spend, before anyone sees them.

use std::{
    fs::File,
    sync::{Mutex, PoisonError},
};

use rusqlite::{OptionalExtension, params};

use super::{Entry, Kind, Store, StoreError, characters::shift_stat, database::rows, entry::add_entry};
use crate::{
    play::{Ledger, Ruling, Unrecorded},
    rules::{Check, CheckError},
};

/// Each open table holds this file locked, shared, so that a choice left pending by a crash can be told from a live one.
const TABLE_LOCK: &str = "table.lock";

impl Store {
    /// Stores a result, or updates the one with its id, and takes from the sheets whatever more it spends.
    pub fn record(&self, ruling: &Ruling) -> Result<(), StoreError> {
        let (scored, check) = (&ruling.scored, &ruling.scored.verdict.check);
        self.write(|connection| {
            let fill = |entry: &mut Entry| {
                (entry.check_id, entry.pending, entry.asked) = (Some(ruling.id.clone()), ruling.pending, Some(scored.asked.clone()));
                entry.describe(scored);
            };
            let id = if let Some(id) = connection.prepare_cached("SELECT entry FROM details WHERE check_id = ?")?.query_row([&ruling.id], |row| row.get(0)).optional()? {
                let mut entry = Entry::load(connection, id)?;
                fill(&mut entry);
                entry.save(connection)?;
                id
            } else {
                add_entry(connection, Kind::Check, &check.sides.iter().filter_map(|side| Some(side.sheet.as_ref()?.id)).collect::<Vec<_>>(), fill)?
            };
            let source = check.rules().notation.is_none().then_some(&check.rules().source);
            if let Some(source) = source {
                connection.prepare_cached("INSERT OR IGNORE INTO rulesets (source) VALUES (?)")?.execute([source])?;
            }
            let query = "UPDATE details SET recording = ?, ruleset = (SELECT id FROM rulesets WHERE source = ?) WHERE entry = ?";
            connection.prepare_cached(query)?.execute(params![scored.recording.code(), source, id])?;

            for spend in check.costs() {
                let side = spend.side as i64;
                let paid = rows::<(i64,)>(connection, "SELECT amount FROM spends WHERE entry = ? AND side = ?", [id, side])?.pop().map_or(0, |(paid,)| paid);
                shift_stat(connection, spend.character, &spend.stat, paid - spend.amount)?;
                connection.execute("INSERT OR REPLACE INTO spends VALUES (?, ?, ?, ?, ?)", params![id, side, spend.character, spend.stat, spend.amount])?;
            }
            Ok(())
        })
    }

    /// An unusable store is no reason not to throw, so only a refusal is an error.
    pub fn record_if_able(&self, ruling: &Ruling) -> Result<Unrecorded, CheckError> {
        match self.record(ruling) {
            Ok(()) => Ok(None),
            Err(StoreError::Unavailable(why)) => Ok(Some(why)),
            Err(StoreError::Refused(why)) => Err(CheckError(why)),
        }
    }

    fn table_lock(&self) -> Option<File> {
        File::options().create(true).truncate(false).read(true).write(true).open(self.folder()?.join(TABLE_LOCK)).ok()
    }

    /// Ends the choices that were open when a table was killed. Their throws stand as they fell.
    pub fn settle_abandoned(&self) -> Result<(), StoreError> {
        let any = !self
            .read(|connection| rows::<(i64,)>(connection, "SELECT entry FROM details WHERE pending LIMIT 1", []))?
            .is_empty();
        let Some(_alone) = any.then(|| self.table_lock()).flatten().filter(|lock| lock.try_lock().is_ok()) else {
            return Ok(());
        };
        self.write(|connection| Ok(connection.execute("UPDATE details SET pending = 0 WHERE pending", []).map(drop)?))
    }
}

/// The journal as an open table writes to it.
pub struct Recorder {
    store: Mutex<Store>,
    _open_table: Option<File>,
}

impl Recorder {
    pub fn new(store: Store) -> Self {
        // If the store is unusable, the first result says so.
        let _ = store.settle_abandoned();
        Self { _open_table: store.table_lock().filter(|lock| lock.lock_shared().is_ok()), store: Mutex::new(store) }
    }

    fn store(&mut self) -> &Store {
        self.store.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ledger for Recorder {
    fn refresh(&mut self, check: &mut Check) {
        if check.sides.iter().any(|side| side.sheet.is_some())
            && let Ok(sheets) = self.store().sheets()
        {
            check.refresh_sheets(&sheets);
        }
    }

    fn record(&mut self, ruling: &Ruling) -> Result<Unrecorded, CheckError> {
        self.store().record_if_able(ruling)
    }

    fn settle(&mut self, id: &str) {
        // If this fails, the entry is settled as abandoned once the table has closed.
        let _ = self
            .store()
            .write(|connection| Ok(connection.execute("UPDATE details SET pending = 0 WHERE check_id = ?", [id])?));
    }
}
