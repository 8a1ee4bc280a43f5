//! Scores an entry again: for another DC, or with a spend taken or undone. The faces never change.

use pipfall_common::text::number;
use pipfall_rules::{Check, Choice, Effect, Side};
use rusqlite::Connection;

use super::{
    effects::{EffectKind, IfShort, make_effects, undo},
    entry::{JournalEntry, SPENT_AFTERWARDS},
    error::{DbResult, refused},
    games::Games,
    open_spends::open_spends,
    record::CheckRecord,
    recorded::recorded,
};
use crate::play::{Play, Recording, Source};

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
pub fn amend(connection: &Connection, games: &Games, id: i64, amendment: Amendment) -> DbResult<(String, Play)> {
    let mut entry = JournalEntry::load(connection, id)?;
    entry.refuse_if_in_a_run()?;
    let (mut recording, mut check) = recorded(connection, &entry)?;
    games.tell_of(&mut check);
    let correction = match amendment {
        Amendment::CorrectDc(dc) => Some(correct_dc(&mut check, dc)?),
        Amendment::UndoSpend => {
            if !undo(connection, games, id, Some(EffectKind::Spend))? {
                return refused("that entry has no spend to undo");
            }
            recording.choices.retain(|choice| !matches!(choice, Choice::Spend { .. }));
            check.sides.iter_mut().for_each(Side::clear_spend);
            Some("Spend undone".to_owned())
        }
        Amendment::Spend { side } => {
            let Some(offer) = open_spends(connection, &entry)?.into_iter().find(|offer| offer.side == side) else {
                return refused("that offer to spend has ended");
            };
            recording.choices.push(Choice::Spend { side, amount: offer.amount });
            None
        }
    };
    if !matches!(amendment, Amendment::CorrectDc(_)) {
        entry.result[SPENT_AFTERWARDS] = matches!(amendment, Amendment::Spend { .. }).into();
    }
    entry.corrections.extend(correction.map(|what| format!("{what}; it was {}", entry.title)));
    score_again(connection, games, entry, &recording, check)
}

/// The one change that a throw in a run can have: the spend that the run was waiting to hear about.
pub fn spend_in_a_run(
    connection: &Connection,
    games: &Games,
    id: i64,
    side: usize,
    amount: i64,
) -> DbResult<(String, Play)> {
    let entry = JournalEntry::load(connection, id)?;
    let (mut recording, check) = recorded(connection, &entry)?;
    recording.choices.push(Choice::Spend { side, amount });
    score_again(connection, games, entry, &recording, check)
}

/// Gives an entry the result of these faces and choices for this check, and the effects of that result.
fn score_again(
    connection: &Connection,
    games: &Games,
    mut entry: JournalEntry,
    recording: &Recording,
    check: Check,
) -> DbResult<(String, Play)> {
    let id = entry.id;
    let source = if entry.is_entered() { Source::Entered } else { Source::Thrown };
    let Ok(mut play) = Play::rescore(recording, check, source) else {
        return refused("that would need other dice than were thrown; strike the entry out and throw again");
    };

    play.by.clone_from(&entry.by);

    let (scored, check_id) = (play.scored()?, entry.check_id.clone().unwrap_or_default());
    let record = CheckRecord::new(&check_id, &scored, false);
    let throw = entry.result["throw"].take();
    record.describe(&mut entry);
    entry.result["throw"] = throw;
    entry.save(connection)?;
    record.store_recording(connection, id)?;
    record.rerank(connection, games, id)?;

    // A check that is made again knows its clock only by name, so the entry says which one it ticks.
    let ticked = entry.effects.iter().filter(|made| made.kind == EffectKind::Ticks);
    let ticks = ticked.map(|made| Effect::Ticks { clock: made.owner, ticks: scored.verdict.ticks });
    let effects: Vec<Effect> = record.effects.iter().cloned().chain(ticks).collect();
    make_effects(connection, games, id, &effects, IfShort::Refuse)?;
    Ok((check_id, play))
}

fn correct_dc(check: &mut Check, dc: i64) -> DbResult<String> {
    if check.is_contest() || check.order || check.rules().dc.is_none() {
        return refused("that check has no DC");
    }
    let before = check.effective_dc().map_or("none".to_owned(), number);
    check.dc = Some(dc);
    Ok(format!("DC corrected from {before} to {}", number(dc)))
}
