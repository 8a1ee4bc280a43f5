//! Replaces the draft without losing what was there: each game keeps its own check, and plain dice are an aside.

use std::{mem, sync::Arc};

use pipfall_rules::{Check, Ruleset, Sheet};

use super::{Draft, Progress};

pub(super) struct Interrupted {
    pub check: Check,
    progress: Progress,
    /// False for dice that were typed, which stay until the player goes back.
    pub ends_with_the_throw: bool,
}

impl Interrupted {
    pub fn character(&self) -> Option<&Arc<Sheet>> {
        self.check.sides.get(self.progress.picked.unwrap_or(0))?.sheet.as_ref()
    }
}

fn is_same_game(one: &Ruleset, other: &Ruleset) -> bool {
    if one.is_game() { one.id == other.id } else { !other.is_game() }
}

impl Draft {
    /// The game in play, which an aside does not change.
    pub fn game(&self) -> &Arc<Ruleset> {
        self.interrupted_check().unwrap_or(&self.check).rules()
    }

    /// The game's own check, while the draft is an aside.
    pub fn interrupted_check(&self) -> Option<&Check> {
        self.interrupted.as_ref().map(|interrupted| &interrupted.check)
    }

    /// Goes to the game of `opening`. That check is used only if the game has nothing set up yet.
    pub fn change_game(&mut self, opening: &Check) {
        self.end_aside();
        if is_same_game(self.check.rules(), opening.rules()) {
            return;
        }
        let place = self.parked.iter().position(|(check, _)| is_same_game(check.rules(), opening.rules()));
        let fresh = Self::new(opening);
        let (check, progress) = place.map_or((fresh.check, fresh.progress), |place| self.parked.remove(place));
        self.parked.push((mem::replace(&mut self.check, check), mem::replace(&mut self.progress, progress)));
    }

    /// Makes a check the draft. In a game, plain dice and tables are an aside.
    pub fn set_up(&mut self, check: &Check) {
        self.end_aside();
        let Self { check: mut next, mut progress, .. } = Self::new(check);
        let is_aside = next.rules().table.is_some() || (self.check.rules().is_game() && !next.rules().is_game());
        if is_aside {
            next.surrounding_game = Some(self.check.game_for_looks().clone());
            let (check, progress) = (mem::replace(&mut self.check, next), mem::replace(&mut self.progress, progress));
            self.interrupted = Some(Interrupted { check, progress, ends_with_the_throw: false });
        } else {
            self.change_game(&Check::start(next.rules()));
            progress.ordinary_dc = self.ordinary_dc();
            (self.check, self.progress) = (next, progress);
        }
    }

    /// As [`Self::set_up`], but an aside gives way to the game's check again once it is thrown.
    pub(super) fn set_up_for_one_throw(&mut self, check: &Check) {
        self.set_up(check);
        if let Some(interrupted) = &mut self.interrupted {
            interrupted.ends_with_the_throw = true;
        }
    }

    pub fn end_aside(&mut self) {
        if let Some(Interrupted { check, progress, .. }) = self.interrupted.take() {
            (self.check, self.progress) = (check, progress);
        }
    }

    pub(super) fn end_aside_after_its_throw(&mut self) {
        if self.interrupted.as_ref().is_some_and(|interrupted| interrupted.ends_with_the_throw) {
            self.end_aside();
        }
    }

    /// The draft's check, and every one that waits for the player to come back to it.
    pub(super) fn all_checks(&mut self) -> impl Iterator<Item = &mut Check> {
        let interrupted = self.interrupted.iter_mut().map(|interrupted| &mut interrupted.check);
        std::iter::once(&mut self.check).chain(interrupted).chain(self.parked.iter_mut().map(|(check, _)| check))
    }
}
