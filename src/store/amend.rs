//! Changes to entries: notes, striking out, a corrected DC and an undone spend. The faces never change.

use std::sync::Arc;

use rusqlite::{Connection, params};

use super::{
    Entry, Kind, Store, StoreError,
    characters::{log_change, shift_stat},
    database::{Attempt, refused, rows},
    entry::add_entry,
};
use crate::{
    play::{Play, Recording, Source},
    rules::{Check, CheckError, Choice, Examples, Ruleset, load, phrase},
    text::{number, printable},
};

/// A note may have several lines, but nothing else that a terminal would act on.
fn clean_note(text: &str) -> String {
    text.trim().lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// An entry's recording, and its check under the rules as they were then.
fn recorded(connection: &Connection, id: i64) -> Attempt<(Recording, Check)> {
    let query = "SELECT recording, source FROM details LEFT JOIN rulesets ON rulesets.id = ruleset WHERE entry = ? AND recording NOT NULL";
    let Some((code, source)) = rows::<(String, Option<String>)>(connection, query, [id])?.pop() else {
        return refused("that entry is not a check");
    };
    let rules = source
        .map(|source| load("the entry's ruleset", &source, Examples::Skip))
        .transpose()
        .map_err(|error| CheckError(error.summary()))?;
    let rules: Option<Arc<Ruleset>> = rules.map(|loaded| loaded.rules);
    let recording = Recording::from_code(&code)?;
    let check = phrase::parse_clean(rules.as_ref(), &recording.check)?;
    Ok((recording, check))
}

/// Scores an entry's faces again after `change`, which says what it did.
fn rescore(
    connection: &Connection,
    id: i64,
    change: impl FnOnce(&mut Check, &mut Vec<Choice>) -> Attempt<String>,
) -> Attempt<Play> {
    let mut entry = Entry::load(connection, id)?;
    let (mut recording, mut check) = recorded(connection, id)?;
    let what = change(&mut check, &mut recording.choices)?;
    let Ok(mut play) = recording.rescore(check) else {
        return refused("that would need other dice than were thrown; strike the entry out and throw again");
    };
    play.source = if entry.is_entered() { Source::Entered } else { Source::Thrown };
    let (scored, throw, was) = (play.scored()?, entry.result["throw"].take(), entry.title.clone());
    entry.describe(&scored);
    entry.result["throw"] = throw;
    entry.pending = false;
    entry.corrections.push(format!("{what}; it was {was}"));
    entry.save(connection)?;
    connection.execute("UPDATE details SET recording = ? WHERE entry = ?", params![scored.recording.code(), id])?;
    Ok(play)
}

impl Store {
    /// Adds a note at the end of the current campaign, or straight after an entry.
    pub fn add_note(&self, text: &str, after: Option<i64>) -> Result<(), StoreError> {
        self.write(|connection| {
            if text.trim().is_empty() {
                return refused("the note is empty");
            }
            let id = add_entry(connection, Kind::Note, &[], |entry| entry.note = clean_note(text))?;
            let query = "UPDATE entries SET campaign = other.campaign, place = other.place FROM entries AS other WHERE entries.id = ? AND other.id = ?";
            Ok(connection.execute(query, params![id, after]).map(drop)?)
        })
    }

    fn change_entry(&self, id: i64, change: impl FnOnce(&mut Entry)) -> Result<(), StoreError> {
        self.write(|connection| {
            let mut entry = Entry::load(connection, id)?;
            change(&mut entry);
            entry.save(connection)
        })
    }

    pub fn set_note(&self, id: i64, text: &str) -> Result<(), StoreError> {
        self.change_entry(id, |entry| entry.note = clean_note(text))
    }

    pub fn set_struck(&self, id: i64, struck: bool) -> Result<(), StoreError> {
        self.change_entry(id, |entry| entry.struck = struck)
    }

    pub fn correct_dc(&self, id: i64, dc: i64) -> Result<Play, StoreError> {
        self.write(|connection| {
            rescore(connection, id, |check, _| {
                if check.is_contest() || check.rules().dc.is_none() {
                    return refused("that check has no DC");
                }
                let before = check.target().map_or("none".to_owned(), number);
                check.dc = Some(dc);
                Ok(format!("DC corrected from {before} to {}", number(dc)))
            })
        })
    }

    /// Gives back what an entry spent, and scores it as if nothing had been.
    pub fn undo_spend(&self, id: i64) -> Result<Play, StoreError> {
        self.write(|connection| {
            let spends: Vec<(i64, String, i64)> =
                rows(connection, "DELETE FROM spends WHERE entry = ? RETURNING character, stat, amount", [id])?;
            if spends.is_empty() {
                return refused("that entry has no spend to undo");
            }
            for (character, stat, amount) in spends {
                let (sheet, line) = shift_stat(connection, character, &stat, amount)?;
                log_change(connection, &sheet, "Spend undone", &line)?;
            }
            rescore(connection, id, |check, choices| {
                choices.retain(|choice| !matches!(choice, Choice::Spend { .. }));
                for side in &mut check.sides {
                    side.rules.spend.iter().for_each(|rule| side.inputs[rule.input] = None);
                }
                Ok("Spend undone".to_owned())
            })
        })
    }

    /// A play that repeats an entry's throw, under the rules as they were then.
    pub fn replay(&self, id: i64) -> Result<Play, StoreError> {
        self.read(|connection| {
            let (recording, check) = recorded(connection, id)?;
            let Some(code) = Entry::load(connection, id)?.replay_code().map(str::to_owned) else {
                return refused("no dice were thrown for that entry");
            };
            // The motion is the first recording's; the check and choices are as corrected since.
            Ok(Recording { choices: recording.choices, ..Recording::from_code(&code)? }.replay(check)?)
        })
    }
}
