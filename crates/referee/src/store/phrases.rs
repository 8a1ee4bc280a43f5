//! Reads the host's phrase against what is stored, for a command that has no referee running yet.

use pipfall_rules::{Check, Library, phrase};

use super::{database::Store, error::StoreError, own_files::DATABASE_FILE, saved_call::SavedCall};

impl Store {
    /// Reads a check, opening the store only if it names a character or a clock. What is no phrase may be a saved check.
    pub fn read_phrase(&self, text: &str, library: &Library) -> Result<Check, StoreError> {
        let sheets = if phrase::names_character(text) { self.sheets_in_play()? } else { Vec::new() };
        let mut check = match library.read_check(text, &sheets) {
            Ok(check) => check,
            Err(no_phrase) => return self.read_saved(text, library)?.ok_or_else(|| no_phrase.into()),
        };
        if check.clock.is_some() {
            check.read_clock(&self.clocks_in_play()?)?;
        }
        Ok(check)
    }

    /// Gives a check that was not read from a phrase the games of its characters.
    pub fn tell_of_games(&self, check: &mut Check) {
        self.games.tell_of(check);
    }

    fn read_saved(&self, text: &str, library: &Library) -> Result<Option<Check>, StoreError> {
        // A slip of the keys must not make a database, nor be answered with what is wrong with one.
        let is_there = self.folder().is_some_and(|home| home.join(DATABASE_FILE).exists());
        let Some(saved) = is_there.then(|| self.saved_checks().ok()).flatten() else { return Ok(None) };
        for call in std::iter::once(SavedCall::by_name(text)).chain(SavedCall::with_words(text)) {
            let fitting: Vec<_> = saved.iter().filter(|saved| call.fits(saved)).map(|saved| (saved, ())).collect();
            let sheets = if fitting.is_empty() { Vec::new() } else { self.sheets_in_play()? };
            if let Some((saved, ())) = call.pick(fitting, &sheets)? {
                let check = saved.check(library, &sheets, &self.clocks_in_play()?)?;
                return Ok(Some(call.complete(check, library, &sheets)?));
            }
        }
        Ok(None)
    }
}
