//! Keeps a sheet's meters between their ends, whether the sheet or its game sets them.

use pipfall_common::text::number;
use pipfall_rules::{Library, Meter, Sheet};

use super::{
    database::Store,
    error::{DbResult, refused},
};

fn limits(games: &Library, sheet: &Sheet, stat: &str) -> Option<Meter> {
    let game = games.find(&sheet.ruleset);
    game.map_or_else(|| sheet.meters.get(stat).copied(), |game| game.item.limits(sheet, stat))
}

impl Store {
    /// Refuses a sheet with a meter past one of its ends. A meter that is just as it was in `before` is let through, so
    /// that a sheet which was stored like that can still be edited.
    pub(super) fn check_meters(&self, sheet: &Sheet, before: Option<&Sheet>) -> DbResult<()> {
        let mut games = self.games.borrow_mut();
        games.iter_mut().for_each(|games| games.reload());
        let games = games.get_or_insert_with(|| Library::open(self.folder().map(Into::into), Vec::new()));
        for (stat, &value) in &sheet.stats {
            let Some(ends) = limits(games, sheet, stat).filter(|ends| ends.nearest(value) != value) else { continue };
            let is_as_it_was =
                |before: &Sheet| before.stats.get(stat) == Some(&value) && limits(games, before, stat) == Some(ends);
            if !before.is_some_and(is_as_it_was) {
                let [value, min, max] = [value, ends.min, ends.max].map(number);
                return refused(format!("{}'s {stat} goes from {min} to {max}, so it cannot be {value}", sheet.name));
            }
        }
        Ok(())
    }
}
