//! Adds, edits and removes characters. Every change to a number is written to the journal in the same transaction.

use pipfall_common::{
    names::{is_blank, same_name},
    text::{free_text, quoted, unused_name},
};
use pipfall_rules::{LARGEST_NUMBER, MOST_STATS, Sheet};
use rusqlite::{Connection, params};

use super::{
    cast::{colour_for, join},
    database::Store,
    effects::{EffectState, condition_name, set_condition},
    error::{DbResult, StoreError, refused},
    sheet_changes::{log_changes, merge},
    sheet_rows::{put_sheet, sheet_by_id},
    sql::rows,
};

const LONGEST_NAME: usize = 80;
const LONGEST_NOTES: usize = 20_000;
const MOST_CONDITIONS: usize = 20;

/// The id and the name of each character that has not been removed.
pub(super) fn living(connection: &Connection) -> DbResult<Vec<(i64, String)>> {
    rows(connection, "SELECT id, name FROM characters WHERE NOT removed", [])
}

/// The living character that has this name, in whatever letter case.
pub(super) fn namesake(connection: &Connection, name: &str) -> DbResult<Option<Sheet>> {
    let name = free_text(name).unwrap_or_default();
    let fitting = living(connection)?.into_iter().filter(|(_, other)| same_name(other, &name));
    fitting.min_by_key(|(_, other)| *other != name).map(|(id, _)| sheet_by_id(connection, id)).transpose()
}

/// The name itself if it is free, and otherwise with the next free number: a copy of "Wolf 2" is "Wolf 3".
fn free_name(connection: &Connection, name: &str) -> DbResult<String> {
    let living = living(connection)?;
    let is_taken = |name: &str| living.iter().any(|(_, other)| same_name(other, name));
    let of_a_copy = name.rsplit_once(' ').filter(|(stem, number)| number.parse::<u8>().is_ok() && is_taken(stem));
    let stem: String = of_a_copy.map_or(name, |(stem, _)| stem).chars().take(LONGEST_NAME - 5).collect();
    Ok(unused_name(name, &stem, is_taken))
}

/// Checks a sheet against the limits, and stores it. Gives it as it is now stored.
fn put(connection: &Connection, sheet: &Sheet, before: Option<&Sheet>) -> DbResult<Sheet> {
    let name = free_text(&sheet.name).unwrap_or_default();
    if is_blank(&name) || name.chars().count() > LONGEST_NAME {
        return refused(format!("a character needs a name of 1 to {LONGEST_NAME} letters"));
    }
    if sheet.stats.len() > MOST_STATS {
        return refused(format!("a character has at most {MOST_STATS} stats"));
    }
    if sheet.conditions.len() > MOST_CONDITIONS {
        return refused(format!("a character has at most {MOST_CONDITIONS} conditions"));
    }
    if before.is_none_or(|before| before.name != name)
        && let Some(other) = namesake(connection, &name)?.filter(|other| other.id != sheet.id)
    {
        return refused(format!("there is already a character called {}", quoted(&other.name)));
    }
    if sheet.notes.chars().count() > LONGEST_NOTES {
        return refused("a character's notes are past the limit of 20,000 characters");
    }
    let mut checked = Sheet { name, conditions: Vec::new(), ..sheet.clone() };
    for condition in &sheet.conditions {
        set_condition(&mut checked, &condition_name(condition)?, true);
    }
    sheet_by_id(connection, put_sheet(connection, &checked)?)
}

/// The value of `removed` for the next character to be removed. It counts up, so that the latest can be found.
const NEXT_REMOVAL: &str = "(SELECT max(removed) + 1 FROM characters)";

impl Store {
    /// Adds a character, who joins the current campaign.
    pub(super) fn add_sheet(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            self.games.check_meters(sheet, None)?;
            let colour = Some(colour_for(connection, sheet)?);
            let added = put(connection, &Sheet { id: 0, colour, ..sheet.clone() }, None)?;
            join(connection, added.id)?;
            Ok(Sheet { in_cast: true, ..added })
        })
    }

    /// Adds a character under a name that is free. A copy of a stored one gets that one's saved checks.
    pub(super) fn add_copy(&self, sheet: &Sheet) -> Result<Sheet, StoreError> {
        self.exclusively(|| {
            let name = self.read(|connection| free_name(connection, &sheet.name))?;
            let copy = self.add_sheet(&Sheet { name, ..sheet.clone() })?;
            self.copy_saved_checks(sheet.id, &copy)?;
            Ok(copy)
        })
    }

    /// A sheet that is replaced is kept among the removed ones.
    pub(super) fn import_sheet(&self, sheet: &Sheet, replace: bool) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let Some(stored) = namesake(connection, &sheet.name)? else { return Ok(self.add_sheet(sheet)?) };
            if !replace {
                return refused(format!(
                    "there is already a character called {}: add --replace, or --name NEW to keep both",
                    quoted(&stored.name)
                ));
            }
            if merge(&stored, &stored, sheet) != stored {
                let columns = "name, ruleset, skin, stats, meters, notes, foe, colour, portrait, kinds, conditions";
                let query = format!(
                    "INSERT INTO characters ({columns}, removed) SELECT {columns}, {NEXT_REMOVAL} FROM characters WHERE id = ?"
                );
                connection.execute(&query, [stored.id])?;
            }
            join(connection, stored.id)?;
            Ok(self.edit_sheet(&stored, sheet)?)
        })
    }

    /// Changes a stored sheet, and journals what that did to its numbers and conditions. `change` gives the entry's title.
    pub(super) fn change_sheet(
        &self,
        character: i64,
        change: impl FnOnce(&mut Sheet) -> DbResult<&'static str>,
    ) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let stored = sheet_by_id(connection, character)?;
            let mut changed = stored.clone();
            let title = change(&mut changed)?;
            self.games.check_meters(&changed, Some(&stored))?;
            if changed.stats != stored.stats {
                self.games.of(&changed).follow_meters(&mut changed);
            }
            let changed = put(connection, &changed, Some(&stored))?;
            log_changes(connection, &self.games, [&stored, &changed], title, EffectState::Made)?;
            if changed.name != stored.name {
                // A removed character's own checks mean that character, even if this one has had its name since.
                self.rename_in_saved_checks("removed IS NOT TRUE", &stored.name, &changed.name)?;
            }
            Ok(changed)
        })
    }

    pub(super) fn edit_sheet(&self, base: &Sheet, edited: &Sheet) -> Result<Sheet, StoreError> {
        self.change_sheet(base.id, |sheet| {
            *sheet = merge(sheet, base, edited);
            Ok("Sheet changed")
        })
    }

    /// A stat that the sheet lacks is added.
    pub(super) fn set_stat(&self, character: i64, stat: &str, value: i64) -> Result<Sheet, StoreError> {
        self.change_sheet(character, |sheet| {
            let (stat, before) =
                sheet.stat(stat).map_or((stat.to_owned(), None), |(own, was)| (own.to_owned(), Some(was)));
            let title = before.map_or("Sheet changed", |before| self.title_of_change(sheet, &stat, value > before));
            if before.is_some_and(|before| value < before) {
                // A meter whose maximum is only the number that it stands at keeps that maximum.
                self.games.move_stat(sheet, &stat, 0);
            }
            sheet.stats.insert(stat, value.clamp(-LARGEST_NUMBER, LARGEST_NUMBER));
            Ok(title)
        })
    }

    pub(super) fn change_meter(&self, character: i64, stat: &str, amount: i64) -> Result<Sheet, StoreError> {
        self.change_sheet(character, |sheet| {
            let Some(stat) = sheet.stat(stat).map(|(own, _)| own.to_owned()) else {
                return refused(format!("{} has no stat {}", sheet.name, quoted(stat)));
            };
            self.games.move_stat(sheet, &stat, amount);
            Ok(self.title_of_change(sheet, &stat, amount > 0))
        })
    }

    fn title_of_change(&self, sheet: &Sheet, stat: &str, is_a_gain: bool) -> &'static str {
        let rules = self.games.of(sheet);
        match (rules.harm_meter(sheet).is_some_and(|harm| harm.stat == stat), is_a_gain) {
            (true, true) => "Healed",
            (true, false) => "Damage",
            (false, true) => "Restored",
            (false, false) if rules.resource(stat).is_some() => "Spent",
            (false, false) => "Lowered",
        }
    }

    pub(super) fn set_condition(&self, character: i64, name: &str, on: bool) -> Result<Sheet, StoreError> {
        self.change_sheet(character, |sheet| {
            let name = condition_name(name)?;
            let was_added_by_name = sheet.conditions.iter().any(|own| same_name(own, &name));
            if !on && !was_added_by_name && self.games.conditions_from_meters(sheet).contains(&name) {
                return refused(format!("{} is {name} because of a meter: change the meter", sheet.name));
            }
            set_condition(sheet, &name, on);
            Ok(if on { "Condition added" } else { "Condition ended" })
        })
    }

    /// Removes a character, or brings one back. Its row always stays. If its name has been taken since, it gets a number.
    pub(super) fn set_removed(&self, character: i64, removed: bool) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let sheet = sheet_by_id(connection, character)?;
            if removed {
                connection
                    .execute(&format!("UPDATE characters SET removed = {NEXT_REMOVAL} WHERE id = ?"), [character])?;
                return Ok(sheet);
            }
            let name = free_name(connection, &sheet.name)?;
            let query = "UPDATE characters SET removed = 0, name = ? WHERE id = ? AND removed";
            if connection.execute(query, params![name, character])? > 0 {
                join(connection, character)?;
                self.rename_in_saved_checks(&format!("owner = {character}"), &sheet.name, &name)?;
            }
            sheet_by_id(connection, character)
        })
    }
}
