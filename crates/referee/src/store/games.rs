//! What the store needs to know of a sheet's game: the ends of its meters, and what follows from them.

use std::{cell::RefCell, path::PathBuf, sync::Arc};

use pipfall_common::text::number;
use pipfall_rules::{Check, Library, Meter, Ruleset, Sheet};

use super::error::{DbResult, refused};

pub struct Games {
    home: Option<PathBuf>,
    /// Loaded when a sheet's game is first asked for.
    library: RefCell<Option<Library>>,
}

impl Games {
    pub fn new(home: Option<PathBuf>, library: Option<Library>) -> Self {
        Self { home, library: RefCell::new(library) }
    }

    /// Reads the user's rulesets again, in case one has been edited.
    pub fn reload(&self) {
        self.library.borrow_mut().iter_mut().for_each(|library| library.reload());
    }

    fn with_library<T>(&self, ask: impl FnOnce(&Library) -> T) -> T {
        ask(self.library.borrow_mut().get_or_insert_with(|| Library::open(self.home.clone(), Vec::new())))
    }

    pub fn of(&self, sheet: &Sheet) -> Arc<Ruleset> {
        self.with_library(|library| library.game_of(sheet))
    }

    /// Gives a check the games of its characters, which have the rules for their meters.
    pub fn tell_of(&self, check: &mut Check) {
        if check.sheets().next().is_some() {
            self.with_library(|library| library.tell_of_games(check));
        }
    }

    pub fn limits(&self, sheet: &Sheet, stat: &str) -> Option<Meter> {
        self.of(sheet).limits(sheet, stat)
    }

    /// The conditions that follow from a sheet's meters, in lower case.
    pub fn conditions_from_meters(&self, sheet: &Sheet) -> Vec<String> {
        let conditions = self.of(sheet).conditions_of(sheet).into_iter();
        conditions.filter(|condition| condition.follows_meter).map(|condition| condition.name.to_lowercase()).collect()
    }

    /// Moves a stat as far as its ends allow, with whatever its game makes of that.
    pub fn move_stat(&self, sheet: &mut Sheet, stat: &str, by: i64) {
        self.of(sheet).change_meter(sheet, stat, by);
    }

    /// Refuses a sheet with a meter past one of its ends. A meter that is just as it was in `before` is let through, so
    /// that a sheet which was stored like that can still be edited.
    pub fn check_meters(&self, sheet: &Sheet, before: Option<&Sheet>) -> DbResult<()> {
        for (stat, &value) in &sheet.stats {
            let Some(ends) = self.limits(sheet, stat).filter(|ends| ends.nearest(value) != value) else { continue };
            let is_as_it_was =
                |before: &Sheet| before.stats.get(stat) == Some(&value) && self.limits(before, stat) == Some(ends);
            if !before.is_some_and(is_as_it_was) {
                let [value, min, max] = [value, ends.min, ends.max].map(number);
                return refused(format!("{}'s {stat} goes from {min} to {max}, so it cannot be {value}", sheet.name));
            }
        }
        Ok(())
    }
}
