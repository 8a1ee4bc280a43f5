mod cast;
mod effects;
mod entries;
mod exports;
mod losses;
mod migrations;
mod order;
mod safety;
mod sheets;
mod stored_checks;
mod story;
mod waiting;

use pipfall_rules::Sheet;

use super::{
    Amendment, Applied, CastEdit, CheckRecord, Edit, ExportFormat, JournalEdit, Store, StoreError, testing::TestHome,
};
use crate::play::{Play, fresh_seed};

impl TestHome {
    fn play(&self, text: &str) -> Play {
        Play::new(self.store.read_phrase(text, &self.library).unwrap(), 1, None).unwrap()
    }

    /// Throws a check, and gives the edit that would store it.
    fn throw(&self, text: &str) -> JournalEdit {
        let mut play = self.play(text);
        play.run_with_damage().unwrap();
        JournalEdit::Record(Box::new(CheckRecord::new(&fresh_seed().to_string(), &play.scored().unwrap(), false)))
    }

    fn sheet(&self, name: &str) -> Sheet {
        (**Sheet::find(&self.store.sheets().unwrap(), name).unwrap()).clone()
    }

    /// Adds a fifth-edition foe from its line.
    fn add_foe(&self, line: &str) -> Sheet {
        let game = self.library.find("fifth-edition").unwrap().item.clone();
        self.store.edit_cast(&CastEdit::AddFoe { line: line.into(), game }).unwrap()
    }

    fn with_entries(count: usize) -> Self {
        let mut home = Self::new();
        home.add_entries(count);
        home
    }

    /// Stores checks, with the backups that fall due, and closes the database.
    fn add_entries(&mut self, count: usize) {
        for index in 0..count {
            self.record(&format!("traits label=n{index} faces=1,2")).unwrap();
            self.store.back_up_if_due().unwrap();
        }
        self.close();
    }

    fn record(&self, text: &str) -> Result<i64, StoreError> {
        self.store.apply(&Edit::Journal(self.throw(text)))?;
        self.store.newest_entry()
    }

    fn write(&self, edit: JournalEdit) {
        self.store.apply(&Edit::Journal(edit)).unwrap();
    }

    fn amend(&self, entry: i64, amendment: Amendment) -> Result<Applied, StoreError> {
        self.store.apply(&Edit::Amend { entry, amendment })
    }

    fn export(&self, format: ExportFormat) -> String {
        let mut out = Vec::new();
        assert!(self.store.export(&self.store.campaigns().unwrap(), format, &mut out).unwrap().is_empty());
        String::from_utf8(out).unwrap()
    }

    /// Closes the database, as quitting does. It opens again when it is next used.
    fn close(&mut self) {
        self.store = Store::new(Some(self.folder.path().into()));
    }
}
