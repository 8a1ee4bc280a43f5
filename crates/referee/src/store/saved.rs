//! Saved checks: phrases with names. Each belongs to a character, or to nobody.

use std::sync::Arc;

use pipfall_common::{
    names::same_name,
    text::{free_text, quoted, unused_name},
};
use pipfall_rules::{
    Check, CheckError, Library, ProgressClock, Sheet,
    phrase::{from_storage, rename_characters, rename_target},
};
use rusqlite::{Connection, params};

use super::{
    database::Store,
    error::{DbResult, StoreError, refused},
    sheet_rows::sheet_by_id,
    sql::rows,
};

/// The saved checks as they were last read, with the stamp that the store had.
pub(super) type KnownSavedChecks = Option<(i64, Arc<[SavedCheck]>)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedCheck {
    pub id: i64,
    /// No two of one owner's have the same name.
    pub name: String,
    pub phrase: String,
    /// The id of the character whose check it is.
    pub owner: Option<i64>,
    /// The store fills this in.
    pub owner_name: Option<String>,
}

impl SavedCheck {
    /// The name that tells it from every other: "Wolf: Bite".
    pub fn full_name(&self) -> String {
        self.owner_name.as_ref().map_or_else(|| self.name.clone(), |owner| format!("{owner}: {}", self.name))
    }

    /// The check, with the sheets and the clocks as they are now. Its name is its label.
    pub fn check(
        &self,
        library: &Library,
        sheets: &[Arc<Sheet>],
        clocks: &[ProgressClock],
    ) -> Result<Check, CheckError> {
        let mut check = library.read_check(&self.phrase, sheets)?;
        check.read_clock(clocks)?;
        check.label.get_or_insert_with(|| self.name.clone());
        Ok(check)
    }
}

fn read(connection: &Connection, condition: &str) -> DbResult<Vec<SavedCheck>> {
    let query = format!(
        "SELECT saved.id, saved.name, phrase, owner, characters.name
         FROM saved_checks AS saved LEFT JOIN characters ON characters.id = owner WHERE {condition} ORDER BY position, saved.id"
    );
    let saved = |(id, name, phrase, owner, owner_name): (_, _, String, _, _)| SavedCheck {
        id,
        name,
        phrase: from_storage(&phrase),
        owner,
        owner_name,
    };
    Ok(rows(connection, &query, [])?.into_iter().map(saved).collect())
}

/// The names of the saved checks that have the same owner as this one, apart from itself.
fn names_beside(connection: &Connection, check: &SavedCheck) -> DbResult<Vec<String>> {
    let query = "SELECT name FROM saved_checks WHERE id != ? AND owner IS ?";
    Ok(rows::<(String,)>(connection, query, params![check.id, check.owner])?.into_iter().map(|(name,)| name).collect())
}

fn renamed(phrase: &str, old: &str, new: &str) -> String {
    let new_name = |name: &str| same_name(name, old).then(|| new.to_owned());
    rename_target(&rename_characters(phrase, new_name), new_name)
}

impl Store {
    /// Those of a removed character are left out, and come back with that character.
    pub fn saved_checks(&self) -> Result<Arc<[SavedCheck]>, StoreError> {
        self.read(|connection| {
            let stamp = connection.prepare_cached("SELECT saved_stamp FROM state")?.query_row([], |row| row.get(0))?;
            let saved = match self.known_saved_checks.take() {
                Some((then, saved)) if then == stamp => saved,
                _ => read(connection, "removed IS NOT TRUE")?.into(),
            };
            self.known_saved_checks.replace(Some((stamp, saved.clone())));
            Ok(saved)
        })
    }

    pub(super) fn save_check(&self, name: &str, phrase: &str, owner: Option<i64>) -> Result<(), StoreError> {
        self.write(|connection| {
            let check = SavedCheck { phrase: phrase.to_owned(), owner, ..SavedCheck::default() };
            let taken = names_beside(connection, &check)?;
            let name = unused_name(name, name, |name| taken.iter().any(|other| same_name(other, name)));
            Ok(self.put_saved_check(&SavedCheck { name, ..check })?)
        })
    }

    /// Updates a saved check, or adds it at the end if its id is 0.
    pub(super) fn put_saved_check(&self, check: &SavedCheck) -> Result<(), StoreError> {
        self.write(|connection| {
            let Some(name) = free_text(&check.name) else { return refused("a saved check needs a name") };
            let owner = check.owner.map(|owner| sheet_by_id(connection, owner)).transpose()?;
            if names_beside(connection, check)?.iter().any(|other| same_name(other, &name)) {
                let whose =
                    owner.map_or_else(|| "there is already".to_owned(), |owner| format!("{} already has", owner.name));
                return refused(format!("{whose} a saved check called {}", quoted(&name)));
            }
            let query = "INSERT INTO saved_checks (id, position, name, phrase, owner)
                         VALUES (nullif(?1, 0), (SELECT coalesce(max(position), 0) + 1 FROM saved_checks), ?2, ?3, ?4)
                         ON CONFLICT (id) DO UPDATE SET name = ?2, phrase = ?3, owner = ?4";
            Ok(connection.execute(query, params![check.id, name, check.phrase, check.owner]).map(drop)?)
        })
    }

    /// Gives a copy of a character the saved checks of its model.
    pub(super) fn copy_saved_checks(&self, model: i64, copy: &Sheet) -> Result<(), StoreError> {
        self.read(|connection| read(connection, &format!("owner = {model}")))?.iter().try_for_each(|saved| {
            let phrase = renamed(&saved.phrase, saved.owner_name.as_deref().unwrap_or_default(), &copy.name);
            self.save_check(&saved.name, &phrase, Some(copy.id))
        })
    }

    /// Follows a character's new name in the saved checks that meet this SQL condition.
    pub(super) fn rename_in_saved_checks(&self, condition: &str, old: &str, new: &str) -> Result<(), StoreError> {
        self.write(|connection| {
            for saved in read(connection, condition)? {
                let phrase = renamed(&saved.phrase, old, new);
                if phrase != saved.phrase {
                    connection.execute("UPDATE saved_checks SET phrase = ? WHERE id = ?", params![phrase, saved.id])?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn remove_saved_check(&self, id: i64) -> Result<(), StoreError> {
        self.write(|connection| Ok(connection.execute("DELETE FROM saved_checks WHERE id = ?", [id]).map(drop)?))
    }

    pub(super) fn swap_saved_checks(&self, one: i64, other: i64) -> Result<(), StoreError> {
        self.write(|connection| {
            let (positions,): (i64,) = connection.query_row(
                "SELECT sum(position) FROM saved_checks WHERE id IN (?, ?)",
                [one, other],
                |row| row.try_into(),
            )?;
            Ok(connection
                .execute("UPDATE saved_checks SET position = ? - position WHERE id IN (?, ?)", [positions, one, other])
                .map(drop)?)
        })
    }
}
