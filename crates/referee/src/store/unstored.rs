//! Shows sheets and clocks as they will be once the results in `waiting/` are stored.

use std::sync::Arc;

use indexmap::IndexMap;
use pipfall_rules::{ProgressClock, Sheet, Spend};

use super::{
    database::Store, edit::JournalEdit, error::StoreError, record::CheckRecord, waiting::WaitingEdits,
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

    /// Takes from the sheets what the waiting results spend, apart from that of the check `except`.
    pub fn spend_from(&self, sheets: &mut [Arc<Sheet>], store: &Store, except: Option<&str>) {
        let records = self.latest_records(store).filter(|record| Some(record.id.as_str()) != except);
        for spend in records.flat_map(|record| store.unpaid(record)) {
            // If whoever holds the database has spent it too, the stat is simply empty.
            let _ = deduct(sheets, &spend);
        }
    }

    /// Adds to the clocks the ticks of the waiting results that leave no choice open.
    pub fn tick(&self, clocks: &mut [ProgressClock], store: &Store) {
        let is_settled = |record: &CheckRecord| {
            self.iter().any(|waiting| matches!(&waiting.edit, JournalEdit::Settle { id } if *id == record.id))
        };
        let standing = self.latest_records(store).filter(|record| !record.pending || is_settled(record));
        for owed in standing.filter_map(|record| record.ticks) {
            if let Some(clock) = clocks.iter_mut().find(|clock| clock.id == owed.clock) {
                clock.filled = clock.after(owed.ticks);
            }
        }
    }
}

/// Takes a spend from its sheet, as far as that goes. It is an error if the sheet has too little.
pub fn deduct(sheets: &mut [Arc<Sheet>], spend: &Spend) -> Result<(), StoreError> {
    let Some(sheet) = sheets.iter_mut().find(|sheet| sheet.id == spend.character).map(Arc::make_mut) else {
        return Ok(());
    };
    let (stat, left) =
        (sheet.stat(&spend.stat).map_or(&*spend.stat, |(stat, _)| stat).to_owned(), spend.available(sheet));
    sheet.stats.insert(stat.clone(), (left - spend.amount).max(0));
    if spend.amount > left {
        return Err(StoreError::Refused(format!("{} has only {left} {stat} to spend", sheet.name)));
    }
    Ok(())
}

impl Store {
    /// The sheets, less what the results in `waiting/` spend.
    pub fn sheets_in_play(&self) -> Result<Vec<Arc<Sheet>>, StoreError> {
        let (waiting, mut sheets) = (WaitingEdits::open(self.folder()), self.sheets()?);
        waiting.spend_from(&mut sheets, self, None);
        Ok(sheets)
    }

    /// The current campaign's clocks, with the ticks of the results in `waiting/`.
    pub fn clocks_in_play(&self) -> Result<Vec<ProgressClock>, StoreError> {
        let (waiting, mut clocks) = (WaitingEdits::open(self.folder()), self.clocks()?);
        waiting.tick(&mut clocks, self);
        Ok(clocks)
    }
}
