//! The saved checks, parsed and ready to throw. They are parsed when the store or the games change, and not in every
//! frame.

use bevy::prelude::*;
use pipfall_referee::{Stored, store::SavedCheck};
use pipfall_rules::{Check, CheckError};

use crate::state::Games;

pub struct ReadyToThrow {
    pub saved: SavedCheck,
    pub check: Result<Check, CheckError>,
    /// Whether throwing it takes something from a sheet.
    pub spends: bool,
}

#[derive(Resource, Default)]
pub struct SavedChecks(pub Vec<ReadyToThrow>);

pub fn read_again(stored: Res<Stored>, games: Res<Games>, mut checks: ResMut<SavedChecks>) {
    if !stored.is_changed() && !games.is_changed() {
        return;
    }
    let read = |saved: &SavedCheck| {
        let check = saved.check(&games, &stored.sheets, &stored.clocks);
        let spends = check.as_ref().is_ok_and(|check| check.costs().next().is_some());
        ReadyToThrow { saved: saved.clone(), check, spends }
    };
    checks.0 = stored.saved.iter().map(read).collect();
}
