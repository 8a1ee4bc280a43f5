//! An offer to spend that was passed over stays on its entry until that character's next check.

use pipfall_rules::{Choice, Offer, Resolution};
use rusqlite::{Connection, params};

use super::{
    effects::paid,
    entry::{EntryKind, JournalEntry, OpenSpend},
    error::DbResult,
    recorded::recorded,
};
use crate::{
    play::{Play, Source},
    seat::Role,
};

pub fn open_spends(connection: &Connection, entry: &JournalEntry) -> DbResult<Vec<OpenSpend>> {
    if entry.kind != EntryKind::Check || entry.struck || entry.is_in_a_run || entry.by.role == Role::Chat {
        return Ok(Vec::new());
    }
    // Asked first, since it rules out nearly every entry without loading its ruleset.
    let mut still_latest = Vec::new();
    for character in entry.characters.iter().copied().map(Some).chain([None]) {
        if !has_later_check(connection, entry, character)? {
            still_latest.push(character);
        }
    }
    if still_latest.is_empty() {
        return Ok(Vec::new());
    }

    let (recording, check) = recorded(connection, entry)?;
    let resolution = Play::rescore(&recording, check, Source::Recorded)?.resolution;
    let mut open = Vec::new();
    for offer in resolution.offers() {
        let Offer::Spend { side, amount, last_point } = offer else { continue };
        let own = &resolution.check.sides[side];
        if still_latest.contains(&own.sheet.as_ref().map(|sheet| sheet.id))
            && can_pay(connection, entry, &resolution, side, amount)?
        {
            let warning = own.rules.spend.as_ref().map(|rule| rule.last_point.clone());
            let warning = warning.filter(|warning| last_point && !warning.is_empty());
            open.push(OpenSpend { side, amount, words: resolution.spend_words(side, amount), warning });
        }
    }
    Ok(open)
}

/// Whether a later check has ended the offer. For a side with no sheet, that is the next sheetless check in the same game.
fn has_later_check(connection: &Connection, entry: &JournalEntry, character: Option<i64>) -> DbResult<bool> {
    if let Some(character) = character {
        let query = "SELECT 1 FROM entries WHERE id > ? AND kind = 'check' AND instr(characters, ?)";
        return Ok(connection.prepare_cached(query)?.exists(params![entry.id, format!(",{character},")])?);
    }
    if entry.characters.len() >= entry.result["sides"].as_array().map_or(0, Vec::len) {
        return Ok(true);
    }
    let query = "SELECT 1 FROM entries CROSS JOIN details ON entry = id
                 WHERE id > ?1 AND kind = 'check' AND characters = ',,' AND NOT from_chat
                   AND ruleset IS (SELECT ruleset FROM details WHERE entry = ?1)";
    Ok(connection.prepare_cached(query)?.exists([entry.id])?)
}

/// Whether the sheet can pay for an offer today. The offer was made for the numbers that it had then.
fn can_pay(
    connection: &Connection,
    entry: &JournalEntry,
    resolution: &Resolution,
    side: usize,
    amount: i64,
) -> DbResult<bool> {
    let after = resolution.after(&Choice::Spend { side, amount })?.check;
    let Some(cost) = after.costs().find(|cost| cost.side == side) else { return Ok(true) };
    let left = after.sides[side].sheet.as_ref().map_or(0, |sheet| cost.available(sheet));
    Ok(cost.amount - paid(connection, entry.id, side)? <= left)
}
