//! A user's folder to test with, here and in the crates that build on this one.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test that cannot be set up should stop")]

use pipfall_rules::{Library, Sheet};

use super::{Filter, JournalEntry, Store};

/// A user's folder, with Ana in it. She has agility 3 and luck 3.
pub struct TestHome {
    pub store: Store,
    pub library: Library,
    pub ana: Sheet,
    pub folder: tempfile::TempDir,
}

impl TestHome {
    #[expect(clippy::new_without_default, reason = "it makes a folder on the disk")]
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into()));
        let stats = [("agility".to_owned(), 3), ("luck".to_owned(), 3)].into();
        let ana = Sheet { name: "Ana".into(), ruleset: "surviving-midnight".into(), stats, ..Sheet::default() };
        let ana = store.add_sheet(&ana).unwrap();
        Self { library: Library::open(Some(folder.path().into()), Vec::new()), folder, store, ana }
    }

    pub fn database(&self) -> std::path::PathBuf {
        self.folder.path().join(super::own_files::DATABASE_FILE)
    }

    pub fn luck(&self) -> i64 {
        self.store.sheets().unwrap()[0].stats["luck"]
    }

    pub fn set_luck(&self, value: i64) {
        self.store.set_stat(self.ana.id, "luck", value).unwrap();
    }

    /// Oldest first.
    pub fn entries(&self, filter: &Filter) -> Vec<JournalEntry> {
        self.store.search(filter, None).unwrap().into_iter().rev().map(|id| self.store.entry(id).unwrap()).collect()
    }
}
