mod entries;
mod exports;
mod safety;

use super::{Amendment, Applied, CheckRecord, Edit, ExportFormat, JournalEdit, Store, StoreError, testing::TestHome};
use crate::play::{Play, fresh_id};

impl TestHome {
    fn play(&self, text: &str) -> Play {
        Play::new(self.store.read_phrase(text, &self.library).unwrap(), 1, None).unwrap()
    }

    fn record(&self, text: &str) -> Result<i64, StoreError> {
        let mut play = self.play(text);
        play.run().unwrap();
        let record = CheckRecord::new(&fresh_id(), &play.scored().unwrap(), false);
        self.store.apply(&Edit::Journal(JournalEdit::Record(Box::new(record))))?;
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
