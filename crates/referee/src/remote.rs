//! Reads a check that came over HTTP. It may be a stranger's, so it can do less than the player's own,
//! and its errors name nothing that is stored.

use bevy::prelude::Resource;
use pipfall_rules::{Check, CheckError, Library, phrase};

use super::journal::Journal;
use crate::store::{SavedCheck, StoreError};

#[derive(Resource)]
pub struct RemoteReader(pub Library);

impl RemoteReader {
    /// With the player's files as they are now.
    pub fn library(&mut self) -> &Library {
        self.0.reload();
        self.0.outdate_tables();
        &self.0
    }

    /// `text` is a saved check's name, or a phrase.
    pub fn read(&mut self, text: &str, journal: &mut Journal, may_spend: bool) -> Result<Check, StoreError> {
        let refused = |why: &str| Err(StoreError::Refused(why.to_owned()));
        let library = self.library();
        // With no store there are no saved checks, and plain phrases still work.
        let saved = journal.store.saved_checks().unwrap_or_default();
        if let Some(saved) = SavedCheck::find(&saved, text) {
            // Its phrase is the player's, and any error may quote it.
            let check = saved.check(library, &journal.sheets(), journal.clocks());
            return check.or_else(|_| refused("that saved check cannot be thrown as it stands"));
        }
        if phrase::names_character(text) {
            // An unreadable store must not pass for one with no such character.
            journal.store.sheets()?;
        }
        let mut check = library.read_check(text, &journal.sheets()).map_err(CheckError::into_public)?;
        if check.has_faces() {
            return refused("a remote check is always thrown, so it cannot have `faces`");
        }
        if !may_spend && check.clock.is_some() {
            return refused(
                "a remote phrase may not tick a clock: use a saved check, or allow spending on the Stream page",
            );
        }
        check.read_clock(journal.clocks()).map_err(CheckError::into_public)?;
        if !may_spend && check.costs().next().is_some() {
            return refused(
                "a remote phrase may not spend from a character's sheet: use a saved check, or allow it on the Stream page",
            );
        }
        Ok(check)
    }
}
