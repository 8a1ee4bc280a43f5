//! Takes back what an entry did. Each number moves back by as much as it moved, so later changes to it stay.

use rusqlite::Connection;

use super::{EffectKind, EffectState, MadeEffect, effects_of};
use crate::store::{
    clocks::change_clock,
    database::Store,
    entry::JournalEntry,
    error::{DbResult, StoreError},
    games::Games,
    sheet_changes::log_changes,
    sheet_rows::{put_sheet, sheet_by_id},
    sql::rows,
};

/// An entry with effects that can be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Undoable {
    pub entry: i64,
    /// `None` for a change that was made by hand.
    pub check_id: Option<String>,
    pub effects: Vec<MadeEffect>,
}

/// Undoes an entry's effects, or only those of one kind, and journals that. Says whether there were any.
pub fn undo(connection: &Connection, games: &Games, id: i64, only: Option<EffectKind>) -> DbResult<bool> {
    let mut entry = JournalEntry::load(connection, id)?;
    entry.refuse_if_in_a_run()?;
    let is_meant = |made: &&MadeEffect| made.can_be_undone() && only.is_none_or(|kind| made.kind == kind);
    let latest_first: Vec<&MadeEffect> = entry.effects.iter().rev().filter(is_meant).collect();
    let same_owner = |one: &&MadeEffect, other: &&MadeEffect| {
        (one.owner, one.kind.is_of_a_clock()) == (other.owner, other.kind.is_of_a_clock())
    };
    for effects in latest_first.chunk_by(same_owner) {
        if effects[0].kind.is_of_a_clock() {
            change_clock(connection, effects[0].owner, ("Clock change undone", EffectState::Undoing), |clock| {
                for made in effects {
                    made.take_from_clock(clock);
                }
            })?;
        } else {
            undo_on_sheet(connection, games, effects)?;
        }
        effects.iter().try_for_each(|made| made.mark_undone(connection))?;
    }
    let had_any = !latest_first.is_empty();
    entry.follow_effects(connection)?;
    Ok(had_any)
}

fn undo_on_sheet(connection: &Connection, games: &Games, effects: &[&MadeEffect]) -> DbResult<()> {
    let before = sheet_by_id(connection, effects[0].owner)?;
    let mut after = before.clone();
    for made in effects {
        made.take_from_sheet(&mut after, games);
    }
    put_sheet(connection, &after)?;
    let title = match effects[0].kind {
        EffectKind::Spend => "Spend undone",
        EffectKind::Damage => "Damage undone",
        EffectKind::Healing => "Healing undone",
        _ => "Change undone",
    };
    log_changes(connection, games, [&before, &after], title, EffectState::Undoing)
}

impl Store {
    /// Those of these entries that have effects to undo, in the same order.
    pub fn undoable(&self, entries: &[i64]) -> Result<Vec<Undoable>, StoreError> {
        self.read(|connection| {
            let mut undoable = Vec::new();
            for &entry in entries {
                let mut effects = effects_of(connection, entry)?;
                effects.retain(|made| made.can_be_undone() && made.state == EffectState::Made);
                if !effects.is_empty() {
                    let query = "SELECT check_id FROM details WHERE entry = ?";
                    let check_id = rows::<(Option<String>,)>(connection, query, [entry])?.pop().and_then(|(id,)| id);
                    undoable.push(Undoable { entry, check_id, effects });
                }
            }
            Ok(undoable)
        })
    }
}
