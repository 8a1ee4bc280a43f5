//! Shows sheets and clocks as they will be once the results in `waiting/` are stored.

use std::sync::Arc;

use indexmap::IndexMap;
use pipfall_rules::{Effect, ProgressClock, Sheet};

use super::{
    database::Store,
    edit::JournalEdit,
    effects::{effects_of, foresee},
    error::StoreError,
    record::{CheckRecord, entry_of},
    runs::StoredRun,
    waiting::WaitingEdits,
    waiting_file::WaitingEdit,
};

impl WaitingEdits {
    /// The edits that are meant for this store, and that no other process has made meanwhile.
    fn still_to_make(&self, store: &Store) -> impl Iterator<Item = &JournalEdit> {
        let is_made = |waiting: &WaitingEdit| {
            let query = "SELECT 1 FROM made_edits WHERE id = ?";
            store.read(|connection| Ok(connection.prepare_cached(query)?.exists([&waiting.id])?)).unwrap_or(false)
        };
        let is_for_the_store = |waiting: &WaitingEdit| store.journal_id().is_none_or(|id| waiting.is_for(&id));
        self.iter().filter(move |waiting| !is_made(waiting) && is_for_the_store(waiting)).map(|waiting| &waiting.edit)
    }

    /// Whether the edits that wait will leave this entry struck out. `None` if none of them strikes it or puts it back.
    pub fn will_strike(&self, id: i64, store: &Store) -> Option<bool> {
        let about_it = |edit: &JournalEdit| match *edit {
            JournalEdit::SetStruck { entry, struck } if entry == id => Some(struck),
            _ => None,
        };
        self.still_to_make(store).filter_map(about_it).last()
    }

    /// The last record of each check, since a later one replaces an earlier.
    fn latest_records(&self, store: &Store) -> impl Iterator<Item = &CheckRecord> {
        let mut latest = IndexMap::new();
        for edit in self.still_to_make(store) {
            if let JournalEdit::Record(record) = edit {
                latest.insert(record.id.as_str(), &**record);
            }
        }
        latest.into_values()
    }

    /// Makes the effects of the waiting results on these sheets, apart from those of the check `except`.
    pub fn change_sheets(&self, sheets: &mut [Arc<Sheet>], store: &Store, except: Option<&str>) {
        for record in self.latest_records(store).filter(|record| Some(record.id.as_str()) != except) {
            // If whoever holds the database has spent it too, the stat is simply empty.
            let _ = store.foresee(record, sheets);
        }
    }

    /// Makes the waiting moves of a run.
    pub fn move_run(&self, run: &mut StoredRun, store: &Store) {
        let moves = self.still_to_make(store).filter_map(|edit| match edit {
            JournalEdit::Record(record) => record.run.as_ref(),
            JournalEdit::MoveRun(made) => Some(&**made),
            _ => None,
        });
        for made in moves {
            if (made.campaign, made.moves) == (run.campaign, run.moves + 1) {
                (run.moves, run.record, run.check_id) = (made.moves, made.record.clone(), made.check_id.clone());
            }
        }
    }

    /// Adds to the clocks the ticks of the waiting results that leave no choice open.
    pub fn tick(&self, clocks: &mut [ProgressClock], store: &Store) {
        let is_settled = |record: &CheckRecord| {
            self.iter().any(|waiting| matches!(&waiting.edit, JournalEdit::Settle { id } if *id == record.id))
        };
        let standing = self.latest_records(store).filter(|record| !record.pending || is_settled(record));
        for effect in standing.flat_map(|record| &record.effects) {
            if let Effect::Ticks { clock, ticks } = *effect
                && let Some(clock) = clocks.iter_mut().find(|own| own.id == clock)
            {
                clock.filled = clock.after(ticks);
            }
        }
    }
}

impl Store {
    /// Changes these sheets as storing a record will. It is an error if one has too little for a spend.
    pub fn foresee(&self, record: &CheckRecord, sheets: &mut [Arc<Sheet>]) -> Result<(), StoreError> {
        let made = self.read(|connection| {
            entry_of(connection, &record.id)?.map_or(Ok(Vec::new()), |entry| effects_of(connection, entry))
        });
        foresee(sheets, &self.games, &made.unwrap_or_default(), &record.effects)
    }

    /// The sheets, with the effects of the results in `waiting/`.
    pub fn sheets_in_play(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        let (waiting, mut sheets) = (WaitingEdits::open(self.folder()), self.sheets()?);
        waiting.change_sheets(&mut sheets, self, None);
        Ok(sheets)
    }

    /// The current campaign's clocks, with the ticks of the results in `waiting/`.
    pub fn clocks_in_play(&self) -> Result<Vec<ProgressClock>, StoreError> {
        let (waiting, mut clocks) = (WaitingEdits::open(self.folder()), self.clocks()?);
        waiting.tick(&mut clocks, self);
        Ok(clocks)
    }
}
