//! What can be saved to a file. One that is already there stays whole until the new one is complete.

use std::{io::Write, path::Path};

use pipfall_common::text::counted;
use pipfall_referee::store::{Campaign, ExportError, ExportFormat, IfExists, Store};

use super::dialogs::Dialogs;

/// The dialog has already asked whether to replace a file.
const IF_EXISTS: IfExists = IfExists::Replace;

fn not_saved(path: &Path, error: &ExportError) -> String {
    format!("Nothing was saved to {}: {error}", path.display())
}

impl Dialogs<'_> {
    pub fn save_text(&mut self, name: &str, ending: &str, text: String) {
        let store = Store::new(self.home.0.clone());
        self.save(name, ending, move |path| {
            let saved = store.write_users_file(path, IF_EXISTS, |draft| Ok(draft.write_all(text.as_bytes())?));
            saved.map_err(|error| not_saved(path, &error))?;
            Ok(format!("Saved to {}", path.display()))
        });
    }

    pub fn export_journal(&mut self, campaign: Campaign, format: ExportFormat, ending: &str) {
        let store = Store::new(self.home.0.clone());
        self.save(&campaign.name.clone(), ending, move |path| {
            let unread =
                store.export_to_file(&[campaign], format, path, IF_EXISTS).map_err(|error| not_saved(path, &error))?;
            let exported = format!("Exported to {}", path.display());
            if unread.is_empty() { Ok(exported) } else { Err(format!("{exported}, but {unread}.")) }
        });
    }

    pub(super) fn back_up(&mut self) {
        let store = Store::new(self.home.0.clone());
        self.save("pipfall-backup", "sqlite", move |path| {
            let entries = store.back_up_to(path, IF_EXISTS).map_err(|error| not_saved(path, &error))?;
            Ok(format!("Backed up {} to {}", counted(entries as usize, "entry", "entries"), path.display()))
        });
    }
}
