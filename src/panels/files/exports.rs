//! What can be saved to a file. One that is already there stays whole until the new one is complete.

use std::{fs::File, path::Path};

use pipfall_common::{
    folders::{replace_file, replace_with},
    text::counted,
};
use pipfall_referee::store::{Campaign, ExportError, Format, Store};

use super::dialogs::Dialogs;

fn not_saved(path: &Path, error: &dyn std::fmt::Display) -> String {
    format!("{} could not be saved: {error}", path.display())
}

impl Dialogs<'_> {
    pub fn save_text(&mut self, name: &str, ending: &str, text: String) {
        self.save(name, ending, move |path| {
            replace_file(path, &text, |_| {}).map_err(|error| not_saved(path, &error))?;
            Ok(format!("Saved to {}", path.display()))
        });
    }

    pub fn export_journal(&mut self, campaign: Campaign, format: Format, ending: &str) {
        let home = self.home.0.clone();
        self.save(&campaign.name.clone(), ending, move |path| {
            let write = |draft: &Path| Store::new(home).export_to_file(&[campaign], format, File::create_new(draft)?);
            let lost = replace_with(path, write).map_err(|error| not_saved(path, &error))?;
            let exported = format!("Exported to {}", path.display());
            if lost.is_empty() { Ok(exported) } else { Err(format!("{exported}, but {lost}.")) }
        });
    }

    pub(super) fn back_up(&mut self) {
        let home = self.home.0.clone();
        self.save("pipfall-backup", "sqlite", move |path| {
            let write = |draft: &Path| Store::new(home).back_up_to(draft).map_err(ExportError::Store);
            let entries = replace_with(path, write).map_err(|error| not_saved(path, &error))?;
            Ok(format!("Backed up {} to {}", counted(entries as usize, "entry", "entries"), path.display()))
        });
    }
}
