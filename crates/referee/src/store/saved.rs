//! Saved checks: phrases with names.

use std::sync::Arc;

use pipfall_common::{
    names::{find_named, same_name},
    text::{free_text, quoted, unused_name},
};
use pipfall_rules::{Check, CheckError, Library, ProgressClock, Sheet, phrase::from_storage};
use rusqlite::params;

use super::{
    database::Store,
    error::{StoreError, refused},
    sql::rows,
};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedCheck {
    pub id: i64,
    pub name: String,
    pub phrase: String,
}

impl SavedCheck {
    /// Finds the saved check that a typed name means. `None` unless exactly one fits.
    pub fn find<'a>(saved: &'a [Self], name: &str) -> Option<&'a Self> {
        find_named(name, saved, |check| &check.name).ok()?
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

impl Store {
    pub fn saved_checks(&self) -> Result<Vec<SavedCheck>, StoreError> {
        let saved = self.read(|connection| {
            rows(connection, "SELECT id, name, phrase FROM saved_checks ORDER BY position, id", [])
        })?;
        Ok(saved
            .into_iter()
            .map(|(id, name, phrase): (_, _, String)| SavedCheck { id, name, phrase: from_storage(&phrase) })
            .collect())
    }

    pub(super) fn save_check(&self, name: &str, phrase: &str) -> Result<(), StoreError> {
        self.exclusively(|| {
            let saved = self.saved_checks()?;
            let name = unused_name(name, name, |name| saved.iter().any(|other| same_name(&other.name, name)));
            self.put_saved_check(&SavedCheck { id: 0, name, phrase: phrase.to_owned() })
        })
    }

    /// Updates a saved check, or adds it at the end if its id is 0.
    pub(super) fn put_saved_check(&self, check: &SavedCheck) -> Result<(), StoreError> {
        self.write(|connection| {
            let Some(name) = free_text(&check.name) else { return refused("a saved check needs a name") };
            let others = rows::<(String,)>(connection, "SELECT name FROM saved_checks WHERE id != ?", [check.id])?;
            if others.iter().any(|(other,)| same_name(other, &name)) {
                return refused(format!("there is already a saved check called {}", quoted(&name)));
            }
            let query = "INSERT INTO saved_checks VALUES (nullif(?1, 0), (SELECT coalesce(max(position), 0) + 1 FROM saved_checks), ?2, ?3)
                         ON CONFLICT (id) DO UPDATE SET name = ?2, phrase = ?3";
            Ok(connection.execute(query, params![check.id, name, check.phrase]).map(drop)?)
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
