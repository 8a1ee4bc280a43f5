//! Solo play: characters, saved checks, the oracle and the journal.

pub mod characters;
mod entry_view;
pub mod journal;
pub mod quick_bar;
pub mod recent;
mod saved_list;
mod sheet_editor;

use std::{collections::HashMap, sync::Arc};

use crate::{
    rules::Sheet,
    store::{Campaign, Entry, Filter, SavedCheck, Store, StoreError},
};

const RECENT: u32 = 30;
const MOST_CACHED: usize = 500;

/// The store, and what the panels last read from it.
pub struct Solo {
    pub store: Store,
    pub sheets: Vec<Arc<Sheet>>,
    pub saved: Vec<SavedCheck>,
    pub campaigns: Vec<Campaign>,
    pub recent: Vec<i64>,
    pub offer_samples: bool,
    /// Why the store cannot be read.
    pub problem: Option<StoreError>,
    /// Set when the store may have changed, here or in another process.
    pub stale: bool,
    pub journal: journal::State,
    pub characters: characters::State,
    pub oracle: quick_bar::Oracle,
    entries: HashMap<i64, Arc<Entry>>,
}

impl Solo {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            sheets: Vec::new(),
            saved: Vec::new(),
            campaigns: Vec::new(),
            recent: Vec::new(),
            offer_samples: false,
            problem: None,
            stale: true,
            journal: journal::State::default(),
            characters: characters::State::default(),
            oracle: quick_bar::Oracle::default(),
            entries: HashMap::new(),
        }
    }

    /// Reads only what every screen shows, so that a long journal costs nothing until its page is open.
    pub fn refresh(&mut self) {
        self.stale = false;
        self.entries.clear();
        self.journal.forget_results();
        let mut read = || {
            (self.sheets, self.saved, self.campaigns) =
                (self.store.sheets()?, self.store.saved_checks()?, self.store.campaigns()?);
            self.recent = self.store.search(&Filter::default(), Some(RECENT))?;
            self.offer_samples = self.sheets.is_empty() && !self.store.samples_offered()?;
            Ok(())
        };
        self.problem = read().err();
    }

    fn entry(&mut self, id: i64) -> Option<Arc<Entry>> {
        if self.entries.len() > MOST_CACHED {
            self.entries.clear();
        }
        if !self.entries.contains_key(&id) {
            let entry = self.store.entry(id).map_err(|error| self.problem = Some(error)).ok()?;
            self.entries.insert(id, Arc::new(entry));
        }
        self.entries.get(&id).cloned()
    }
}
