//! Scores an entry again: for another DC, or with a spend taken or undone. The faces never change.

use pipfall_common::text::number;
use pipfall_rules::{Check, Choice, Ruleset, Side};
use rusqlite::Connection;

use super::{
    characters::{put_stat, sheet_by_id},
    clocks::owe_instead,
    entry::JournalEntry,
    error::{DbResult, refused},
    open_spends::open_spends,
    record::{CheckRecord, IfShort, pay},
    recorded::recorded,
    sheet_changes::log_changes,
    sql::rows,
};
use crate::play::{Play, Source};

#[derive(Clone, Copy, Debug)]
pub enum Amendment {
    CorrectDc(i64),
    /// Gives back what the entry spent, and scores it as if nothing had been.
    UndoSpend,
    /// Takes this side's offer to spend, which was passed over at the time.
    Spend {
        side: usize,
    },
}

/// Gives the id of the entry's check, and its play as it now stands.
pub fn amend(connection: &Connection, id: i64, amendment: Amendment) -> DbResult<(String, Play)> {
    let mut entry = JournalEntry::load(connection, id)?;
    let (mut recording, mut check) = recorded(connection, &entry)?;
    let what = match amendment {
        Amendment::CorrectDc(dc) => correct_dc(&mut check, dc)?,
        Amendment::UndoSpend => {
            give_back(connection, id, check.rules())?;
            recording.choices.retain(|choice| !matches!(choice, Choice::Spend { .. }));
            check.sides.iter_mut().for_each(Side::clear_spend);
            "Spend undone".to_owned()
        }
        Amendment::Spend { side } => {
            let Some(offer) = open_spends(connection, &entry)?.into_iter().find(|offer| offer.side == side) else {
                return refused("that offer to spend has ended");
            };
            recording.choices.push(Choice::Spend { side, amount: offer.amount });
            format!("Spent {} afterwards", offer.amount)
        }
    };
    let source = if entry.is_entered() { Source::Entered } else { Source::Thrown };
    let Ok(mut play) = Play::rescore(&recording, check, source) else {
        return refused("that would need other dice than were thrown; strike the entry out and throw again");
    };

    play.by.clone_from(&entry.by);

    let (scored, check_id) = (play.scored()?, entry.check_id.clone().unwrap_or_default());
    let record = CheckRecord::new(&check_id, &scored, false);
    let throw = entry.result["throw"].take();
    entry.corrections.push(format!("{what}; it was {}", entry.title));
    record.describe(&mut entry);
    entry.result["throw"] = throw;
    entry.save(connection)?;
    record.store_recording(connection, id)?;
    if let Amendment::Spend { side } = amendment {
        let mut costs = record.costs.iter().filter(|cost| cost.side == side);
        costs.try_for_each(|cost| pay(connection, id, cost, IfShort::Refuse))?;
    }
    owe_instead(connection, id, scored.verdict.ticks)?;
    Ok((check_id, play))
}

fn correct_dc(check: &mut Check, dc: i64) -> DbResult<String> {
    if check.is_contest() || check.rules().dc.is_none() {
        return refused("that check has no DC");
    }
    let before = check.effective_dc().map_or("none".to_owned(), number);
    check.dc = Some(dc);
    Ok(format!("DC corrected from {before} to {}", number(dc)))
}

/// Returns what an entry spent to its sheets, as far as their meters have room for it.
fn give_back(connection: &Connection, entry: i64, rules: &Ruleset) -> DbResult<()> {
    let query = "DELETE FROM spends WHERE entry = ? RETURNING character, stat, amount";
    let spends: Vec<(i64, String, i64)> = rows(connection, query, [entry])?;
    if spends.is_empty() {
        return refused("that entry has no spend to undo");
    }
    for (character, stat, amount) in spends {
        let sheet = sheet_by_id(connection, character)?;
        let (stat, before) = sheet.stat(&stat).unwrap_or((&stat, 0));
        let room = rules.limits(&sheet, stat).map_or(amount, |limits| (limits.max - before).max(0));
        let refilled = put_stat(connection, &sheet, stat, before + amount.min(room))?;
        log_changes(connection, &sheet, &refilled, "Spend undone")?;
    }
    Ok(())
}
