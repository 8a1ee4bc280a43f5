//! The saved checks that are on the card: its character's, and then those that belong to nobody. They are parsed when
//! something changes, and not in every frame.

use bevy::prelude::*;
use pipfall_referee::{
    Stored,
    store::{Edit, SavedCheck},
};
use pipfall_rules::{Check, CheckError};

use super::{draft::Draft, throwing::Throwing};
use crate::state::Games;

pub struct ReadyToThrow {
    pub saved: SavedCheck,
    pub check: Result<Check, CheckError>,
    /// Whether throwing it takes something from a sheet.
    pub spends: bool,
}

#[derive(Resource, Default)]
pub struct SavedChecks(pub Vec<ReadyToThrow>);

pub fn read_again(
    (stored, games, draft): (Res<Stored>, Res<Games>, Res<Draft>),
    mut checks: ResMut<SavedChecks>,
    mut read_for: Local<Option<i64>>,
) {
    let character = draft.character().map(|sheet| sheet.id);
    if std::mem::replace(&mut *read_for, character) == character && !stored.is_changed() && !games.is_changed() {
        return;
    }
    let read = |saved: &SavedCheck| {
        let check = saved.check(&games, &stored.sheets, &stored.clocks);
        let spends = check.as_ref().is_ok_and(|check| check.costs().next().is_some());
        ReadyToThrow { saved: saved.clone(), check, spends }
    };
    let of_the_character = stored.saved_of(character).filter(|_| character.is_some());
    checks.0 = of_the_character.chain(stored.saved_of(None)).map(read).collect();
}

impl Throwing<'_> {
    /// Puts a saved check's dice in the tray, and its stakes on the plate.
    pub fn set_up_saved(&mut self, saved: &SavedCheck, check: &Check) {
        let check = self.draft.completed(check, &self.stored.sheets);
        self.draft.set_up_saved(saved, &check);
        self.follow_privacy_of(&check);
    }

    /// Puts a saved check in the controls, to be changed there.
    pub fn edit_saved(&mut self, saved: &SavedCheck, check: &Check) {
        self.draft.begin_editing(saved, check);
        self.follow_privacy_of(check);
        self.close_drawer();
    }

    /// Throws a saved check at once. One that still needs a target is only set up, and asks for it.
    pub fn throw_saved(&mut self, ready: &ReadyToThrow) {
        let thrown = ready.check.clone().and_then(|stored| {
            let check = self.draft.completed(&stored, &self.stored.sheets);
            if check.rules().table.is_some() {
                return self.start(check, None);
            }
            if check.has_open_target() {
                self.set_up_saved(&ready.saved, &stored);
                return Ok(());
            }
            self.warn_of_the_last_point(&check)?;
            self.draft.set_up_saved(&ready.saved, &check);
            self.start_from_draft(check, None)
        });
        self.say_why(thrown);
    }

    /// Deletes a saved check, and tells the player its phrase in case that was a slip.
    pub fn delete_saved(&mut self, saved: &SavedCheck) {
        self.link.edit(Edit::RemoveSavedCheck(saved.id));
        self.notices.tell(format!("Deleted {}, which was: {}", saved.name, saved.phrase));
    }
}
