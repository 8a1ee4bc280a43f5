//! Makes a stored entry a check again, under its rules as they were then.

use std::sync::Arc;

use rusqlite::Connection;

use super::{
    characters::sheet_by_id,
    database::Store,
    entry::Entry,
    error::{Attempt, StoreError, refused},
    sql::rows,
};
use crate::{
    play::{Play, Recording},
    rules::{Check, CheckError, Examples, load, phrase},
};

/// The entry's faces and choices as corrected so far, and its check before those choices.
pub fn recorded(connection: &Connection, entry: &Entry) -> Attempt<(Recording, Check)> {
    let query = "SELECT recording, source FROM details LEFT JOIN rulesets ON rulesets.id = ruleset
                 WHERE entry = ? AND recording NOT NULL";
    let Some((code, source)) = rows::<(String, Option<String>)>(connection, query, [entry.id])?.pop() else {
        return refused("that entry is not a check");
    };
    let loaded = source.map(|source| load("the entry's ruleset", &source, Examples::Skip)).transpose();
    let rules = loaded.map_err(|error| CheckError::new(error.summary()))?.map(|loaded| loaded.rules);
    let recording = Recording::from_code(&code)?;
    let mut check = phrase::parse_clean(rules.as_ref(), &recording.check)?;

    let sheets = entry.characters.iter().map(|&id| sheet_by_id(connection, id).map(Arc::new));
    let sheets = sheets.collect::<Attempt<Vec<_>>>()?;
    phrase::restore_sheets(&mut check, entry.asked.as_deref().unwrap_or_default(), &sheets);
    Ok((recording, check))
}

impl Store {
    /// A play that repeats an entry's throw.
    pub fn replay(&self, id: i64) -> Result<Play, StoreError> {
        self.read(|connection| {
            let entry = Entry::load(connection, id)?;
            let (corrected, check) = recorded(connection, &entry)?;
            let Some(code) = entry.replay_code() else { return refused("no dice were thrown for that entry") };
            // The motion is the first recording's; the check and choices are as corrected since.
            let recording = Recording { choices: corrected.choices, ..Recording::from_code(code)? };
            Ok(Play::replay(&recording, check)?)
        })
    }
}
