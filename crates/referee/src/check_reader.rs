//! Reads the check that a seat has asked for, from a phrase or a saved check's name.
//!
//! Each seat's text is read among only the characters, clocks, tables and saved checks that it may name. So whatever
//! it may not name is refused in the same words as what does not exist.

use std::sync::Arc;

use bevy::prelude::Resource;
use pipfall_rules::{Check, CheckError, Library, Sheet, Target, phrase, random_tables::Shelf};

use super::{
    journal::Journal,
    preferences::Sharing,
    request::Refusal,
    rights,
    seat::{Role, Seat},
};
use crate::store::{SavedCall, SavedCheck};

#[derive(Resource)]
pub struct CheckReader {
    library: Library,
    all_tables: Arc<Shelf>,
    shared_tables: Arc<Shelf>,
    sharing: Sharing,
}

impl CheckReader {
    /// It has no tables until it is given them.
    pub fn new(library: Library, sharing: Sharing) -> Self {
        let none = Arc::new(Shelf::partial());
        Self { library, all_tables: none.clone(), shared_tables: none, sharing }
    }

    pub fn set_tables(&mut self, tables: Arc<Shelf>) {
        self.shared_tables = Arc::new(tables.only(&self.sharing.tables));
        self.all_tables = tables;
    }

    pub fn set_sharing(&mut self, sharing: &Sharing) {
        if std::mem::replace(&mut self.sharing, sharing.clone()).tables != sharing.tables {
            self.set_tables(self.all_tables.clone());
        }
    }

    /// The host's rulesets as their files are now, and the tables that this role may name.
    pub fn library_for(&mut self, role: Role) -> &Library {
        let tables = if matches!(role, Role::Host | Role::Deck) { &self.all_tables } else { &self.shared_tables };
        self.library.reload();
        self.library.set_tables(tables.clone());
        &self.library
    }

    /// The rulesets as they were last read.
    pub fn games(&self) -> &Library {
        &self.library
    }

    /// A saved check's own name comes first, then a phrase, and then a saved check with further words.
    pub fn read(&mut self, seat: &Seat, text: &str, journal: &mut Journal) -> Result<Check, Refusal> {
        let text = phrase::without_chat_marks(text);
        if let Some(check) = self.read_saved(seat, &SavedCall::by_name(&text), journal)? {
            return Ok(check);
        }
        self.read_phrase(seat, &text, journal).or_else(|no_phrase| {
            let Some(call) = SavedCall::with_words(&text) else { return Err(no_phrase) };
            self.read_saved(seat, &call, journal)?.ok_or(no_phrase)
        })
    }

    fn read_phrase(&mut self, seat: &Seat, text: &str, journal: &mut Journal) -> Result<Check, Refusal> {
        if seat.role == Role::Chat {
            return self
                .read_chat(text)
                .map_err(|error| Refusal::BadRequest(without_links(&error.into_public().to_string())));
        }
        let mut sheets = Vec::new();
        if phrase::names_character(text) {
            // An unreadable store must not pass for one with no such character.
            journal.store.newest_entry()?;
            sheets = own_sheets(seat, &journal.sheets());
        }
        let mut check = self.library_for(seat.role).read_check(text, &sheets)?;
        check.read_clock(if seat.role == Role::Player { &[] } else { journal.clocks() })?;
        rights::allow_check(seat.role, &check)?;
        Ok(check)
    }

    fn read_chat(&mut self, line: &str) -> Result<Check, CheckError> {
        let library = self.library_for(Role::Chat);
        let mut check = phrase::read_chat_line(line, |phrase| library.read_check(phrase, &[]))?;
        check.read_clock(&[])?;
        rights::allow_check(Role::Chat, &check)?;
        if self.sharing.chats_words { Ok(check) } else { check.without_typed_words() }
    }

    /// `None` if this seat may name no such saved check.
    fn read_saved(&mut self, seat: &Seat, call: &SavedCall, journal: &mut Journal) -> Result<Option<Check>, Refusal> {
        // With no store there are no saved checks, and plain phrases still work.
        let saved = journal.store.saved_checks().unwrap_or_default();
        let fitting: Vec<&SavedCheck> = saved.iter().filter(|saved| call.fits(saved)).collect();
        if fitting.is_empty() {
            return Ok(None);
        }
        // The host wrote them, so they may name any table.
        self.library_for(Role::Host);
        let sheets = journal.sheets();
        // Those that it may not name go first, so that none of them can win over one whose name is nearly the same.
        let read = |saved| Some((saved, self.saved_check_for(seat, call, saved, &sheets, journal)?));
        let picked = call.pick(fitting.into_iter().filter_map(read).collect(), &sheets)?;
        picked.map(|(_, check)| check).transpose()
    }

    /// `None` if this seat may not throw it.
    fn saved_check_for(
        &self,
        seat: &Seat,
        call: &SavedCall,
        saved: &SavedCheck,
        sheets: &[Arc<Sheet>],
        journal: &mut Journal,
    ) -> Option<Result<Check, Refusal>> {
        let as_saved = match seat.role {
            Role::Chat => None,
            _ => Some(saved.check(&self.library, sheets, journal.clocks())),
        };
        let is_own = |check: &Check| {
            let characters = check.characters();
            !characters.is_empty() && characters.iter().all(|character| seat.characters.contains(character))
        };
        match (seat.role, as_saved) {
            // Its phrase is the host's, and any error may quote it.
            (Role::Host | Role::Deck, Some(Err(_))) => {
                Some(Err(Refusal::BadRequest("that saved check cannot be thrown as it stands".to_owned())))
            }
            (role, Some(Ok(check))) if role != Role::Player || is_own(&check) => {
                Some(call.complete(check, &self.library, &own_sheets(seat, sheets)).map_err(Refusal::from))
            }
            _ => self.read_shared(call, saved, journal).map(|check| check.map_err(Refusal::from)),
        }
    }

    /// A shared saved check throws with its characters' public numbers, and changes no sheet and no clock.
    /// One that is private is never shared, and neither is one that cannot be read, since that may be private.
    fn read_shared(
        &self,
        call: &SavedCall,
        saved: &SavedCheck,
        journal: &Journal,
    ) -> Option<Result<Check, CheckError>> {
        if !self.sharing.saved_checks.contains(&saved.full_name()) {
            return None;
        }
        let (sheets, clocks) = journal.store.public_values().ok()?;
        let check = saved.check(&self.library, &sheets, &clocks).ok().filter(|check| !check.audience.is_secret())?;
        Some(call.complete(check, &self.library, &[]).map(changing_nothing))
    }
}

/// The same throw, tied to no sheet and no clock.
fn changing_nothing(mut check: Check) -> Check {
    (check.clock, check.recovers) = (None, false);
    for side in &mut check.sides {
        side.clear_spend();
        side.leave_sheet();
    }
    if let Some(name) = check.target_sheet().map(|sheet| sheet.name.clone()) {
        check.target = Some(Target::Named(name));
    }
    check.without_faces()
}

/// The characters that this seat may name.
fn own_sheets(seat: &Seat, sheets: &[Arc<Sheet>]) -> Vec<Arc<Sheet>> {
    sheets.iter().filter(|sheet| seat.role != Role::Player || seat.characters.contains(&sheet.id)).cloned().collect()
}

/// An error quotes what was typed, and a bot posts it. A chat that keeps a viewer from posting links would let the bot.
fn without_links(message: &str) -> String {
    let has_a_dot_inside =
        |word: &str| word.split(['.', '。']).skip(1).any(|part| part.starts_with(char::is_alphanumeric));
    let words = message.split(' ').map(|word| if word.contains("://") || has_a_dot_inside(word) { "…" } else { word });
    words.collect::<Vec<_>>().join(" ")
}
