//! The store as the referee uses it: writes that cannot be made yet wait their turn, and their spends count meanwhile.

use std::{cell::LazyCell, path::PathBuf, sync::Arc, thread, time::Duration};

use indexmap::IndexMap;
use pipfall_rules::{Check, CheckError, ProgressClock, Sheet, Spend};

use super::{
    event::{Keeping, Stored},
    setup::Role,
};
use crate::{
    play::Play,
    store::{Applied, CheckRecord, Edit, Filter, JournalEdit, Store, StoreError, WaitingEdits, WindowLock},
};

/// Long enough for another Pipfall's write, and too short to be felt as a stall.
const TABLE_PATIENCE: Duration = Duration::from_millis(200);
const RECENT_ENTRIES: u32 = 30;
const TOO_POOR: &str = "that character has too little to spend";

type LazyStore = LazyCell<Store, Box<dyn FnOnce() -> Store>>;

/// Opening the database takes a command about as long as its throw does, so it does both at once.
fn open_store(home: Option<PathBuf>, role: Role) -> LazyStore {
    let store = Store::new(home);
    if role != Role::Command {
        return LazyCell::new(Box::new(|| store));
    }
    let opening = thread::spawn(|| {
        // An error comes again at the first real use.
        let _ = store.newest_entry();
        store
    });
    LazyCell::new(Box::new(|| opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
}

pub struct Journal {
    pub store: LazyStore,
    /// Goes up whenever the store may have changed.
    version: u64,
    /// Whether anything was written since a backup was last considered.
    pub written: bool,
    role: Role,
    waiting: WaitingEdits,
    /// What was last read, for while the database cannot be.
    known: Stored,
    window_lock: Option<WindowLock>,
}

impl Journal {
    pub fn open(home: Option<PathBuf>, role: Role) -> Self {
        let (waiting, store) = (WaitingEdits::open(home.as_deref()), open_store(home, role));
        let mut journal =
            Self { store, version: 0, written: false, role, waiting, known: Stored::default(), window_lock: None };
        if role == Role::Window {
            // If the store is unusable, the first picture of it says so.
            let _ = journal.apply(&Edit::SettleAbandoned);
            journal.window_lock = journal.store.lock_for_window();
        }
        journal
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// Whatever was read from the store must be read again.
    pub fn outdate(&mut self) {
        self.version += 1;
    }

    /// Gives the number of entries. Nobody may have the database open meanwhile, so this lets go of it first.
    pub fn restore(&mut self, backup: PathBuf) -> Result<i64, StoreError> {
        self.flush()?;
        let Some(home) = self.store.folder().map(PathBuf::from) else {
            return Err(StoreError::Unavailable("the journal has no folder: set PIPFALL_HOME".to_owned()));
        };
        self.store = open_store(Some(home.clone()), self.role);
        self.outdate();
        Ok(crate::store::restore(&home, Some(backup))?.entries)
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.edits().is_empty()
    }

    /// Makes the edits that have been waiting. Nothing else may be written before them.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.role != Role::Command {
            self.store.set_patience(if self.is_waiting() { Duration::ZERO } else { TABLE_PATIENCE });
        }
        if self.is_waiting() {
            self.store.apply_late(self.waiting.edits())?;
            self.waiting.clear();
            self.outdate();
            self.written = true;
        }
        Ok(())
    }

    /// A journal edit that finds the database locked waits. Any other is an error.
    pub fn apply(&mut self, edit: &Edit) -> Result<Applied, StoreError> {
        self.outdate();
        let applied = self.flush().and_then(|()| self.store.apply(edit));
        self.written |= applied.is_ok() && !matches!(edit, Edit::SettleAbandoned);
        match (applied, edit) {
            (Err(StoreError::Locked(_)), Edit::Journal(edit)) => {
                self.wait(edit.clone());
                Ok(Applied::Done)
            }
            (applied, _) => applied,
        }
    }

    fn wait(&mut self, edit: JournalEdit) {
        // With a full disk as well it waits in memory alone, which is all that is left.
        let _ = self.waiting.push(edit);
    }

    /// Stores a play's result and takes its spend. An error voids the result.
    ///
    /// Another process may have changed a sheet or a clock during the throw. A first result is then scored again, with the same faces.
    pub fn record(&mut self, id: &str, play: &mut Play, may_choose: bool) -> Result<Keeping, CheckError> {
        let record_of = |play: &Play| {
            let pending = may_choose && !play.resolution.offers().is_empty();
            Ok::<_, CheckError>(CheckRecord::new(id, &play.scored()?, pending))
        };
        let mut record = record_of(play)?;
        self.outdate();
        let stored = self.flush().and_then(|()| {
            self.store.exclusively(|| {
                if let Some(current) = with_current_numbers(play, &self.store)? {
                    record = record_of(&current)?;
                    *play = current;
                }
                self.store.apply(&Edit::Journal(JournalEdit::Record(Box::new(record.clone()))))
            })
        });
        self.written |= stored.is_ok();
        match stored {
            Ok(_) => Ok(Keeping::Stored),
            Err(StoreError::Refused(why)) => Err(CheckError::new(why).with_public_message(TOO_POOR)),
            Err(StoreError::Unavailable(why)) => Ok(Keeping::Failed(why)),
            Err(StoreError::Locked(_)) => {
                let mut sheets = self.sheets_apart_from(Some(id));
                self.unpaid(&record).iter().try_for_each(|spend| deduct(&mut sheets, spend))?;
                self.wait(JournalEdit::Record(Box::new(record)));
                Ok(Keeping::Waiting)
            }
        }
    }

    /// The stored sheets, less what the results that wait will take from them.
    pub fn sheets(&mut self) -> Vec<Arc<Sheet>> {
        self.sheets_apart_from(None)
    }

    /// Brings a check's numbers up to date. They may have changed while it waited its turn.
    pub fn refresh(&mut self, check: &mut Check) -> Result<(), CheckError> {
        // If the store has never been read, the check's own sheets are the best that is known.
        if !check.characters().is_empty() {
            let sheets = self.sheets();
            if !sheets.is_empty() || self.store.sheets().is_ok() {
                check.refresh_sheets(&sheets);
            }
        }
        if check.clock.is_some() { check.read_clock(self.clocks()) } else { Ok(()) }
    }

    pub fn clocks(&mut self) -> &[ProgressClock] {
        if let Ok(clocks) = self.store.clocks() {
            self.known.clocks = clocks;
        }
        &self.known.clocks
    }

    fn sheets_apart_from(&mut self, check_id: Option<&str>) -> Vec<Arc<Sheet>> {
        if let Ok(sheets) = self.store.sheets() {
            self.known.sheets = sheets;
        }
        // A later record of the same check replaces an earlier one.
        let mut latest = IndexMap::new();
        for edit in self.waiting.edits() {
            if let JournalEdit::Record(record) = edit {
                latest.insert(record.id.as_str(), record);
            }
        }
        latest.retain(|id, _| Some(*id) != check_id);
        let mut sheets = self.known.sheets.clone();
        for spend in latest.values().flat_map(|record| self.unpaid(record)) {
            // Whoever holds the database has spent it too. The sheet is then simply empty.
            let _ = deduct(&mut sheets, &spend);
        }
        sheets
    }

    fn unpaid(&self, record: &CheckRecord) -> Vec<Spend> {
        if record.costs.is_empty() {
            return Vec::new();
        }
        self.store.unpaid(record).unwrap_or_else(|_| record.costs.clone())
    }

    /// What cannot be read now is as it was last read.
    pub fn picture(&mut self) -> Stored {
        let sheets = self.sheets();
        let (store, known) = (&self.store, &mut self.known);
        let mut read = || {
            known.saved = store.saved_checks()?;
            known.clocks = store.clocks()?;
            known.campaigns = store.campaigns()?;
            known.offer_samples = sheets.is_empty() && !store.samples_offered()?;
            known.newest = store.newest_entry()?;
            known.recent = store.search(&Filter::default(), Some(RECENT_ENTRIES))?;
            store.verify()
        };
        let problem = read().err().filter(|error| !matches!(error, StoreError::Locked(_)));
        Stored {
            sheets,
            problem: problem.map(|error| error.to_string()),
            is_waiting: self.is_waiting(),
            ..self.known.clone()
        }
    }
}

/// `None` if nothing has changed, if a choice has been taken, or if the new numbers would need other dice.
fn with_current_numbers(play: &Play, store: &Store) -> Result<Option<Play>, StoreError> {
    if (play.check.characters().is_empty() && play.check.clock.is_none()) || !play.recording().choices.is_empty() {
        return Ok(None);
    }
    let mut check = play.check.clone();
    check.refresh_sheets(&store.sheets()?);
    if check.clock.is_some() {
        // One that has just been removed stays as it was, and is ticked unseen.
        let _ = check.read_clock(&store.clocks()?);
    }
    let has_changed =
        check.to_string() != play.check.to_string() || check.clock_to_tick() != play.check.clock_to_tick();
    Ok(has_changed.then(|| play.for_check(check).ok()).flatten())
}

/// Takes as much as the sheet has. It is an error if that is too little.
fn deduct(sheets: &mut [Arc<Sheet>], spend: &Spend) -> Result<(), CheckError> {
    let Some(sheet) = sheets.iter_mut().find(|sheet| sheet.id == spend.character).map(Arc::make_mut) else {
        return Ok(());
    };
    let (stat, left) = sheet.stat(&spend.stat).map_or((spend.stat.clone(), 0), |(stat, left)| (stat.to_owned(), left));
    sheet.stats.insert(stat.clone(), (left - spend.amount).max(0));
    if spend.amount > left {
        let error = CheckError::new(format!("{} has only {} {stat} to spend", sheet.name, left.max(0)));
        return Err(error.with_public_message(TOO_POOR));
    }
    Ok(())
}
