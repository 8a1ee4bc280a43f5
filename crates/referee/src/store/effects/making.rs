//! Makes a result's effects. A result can change, by a choice or a correction, and its effects then follow: those that
//! it no longer has are taken back, and the new ones are made.

use std::sync::Arc;

use pipfall_rules::{Effect, Sheet, Spend};
use rusqlite::Connection;

use super::{EffectKind, EffectState, KnockOn, MadeEffect, effects_of, set_condition};
use crate::store::{
    clocks::{clock_by_id, put_clock},
    entry::JournalEntry,
    error::{DbResult, StoreError},
    games::Games,
    sheet_rows::{put_sheet, sheet_by_id},
};

/// What to do about a spend that the sheet cannot pay.
#[derive(Clone, Copy, PartialEq)]
pub enum IfShort {
    Refuse,
    /// The result has been shown, so it stands.
    TakeWhatIsLeft,
}

/// What it takes to get from the effects that an entry has to those that its result now calls for.
struct Plan<'a> {
    /// Latest first.
    to_take_back: Vec<&'a MadeEffect>,
    to_make: Vec<Effect>,
}

impl<'a> Plan<'a> {
    fn new(made: &'a [MadeEffect], wanted: &[Effect]) -> Self {
        let mut plan = Self { to_take_back: made.iter().rev().collect(), to_make: Vec::new() };
        for effect in wanted {
            if let Effect::Spend(spend) = effect {
                plan.add_spend(spend);
            } else if let Some(place) = plan.to_take_back.iter().position(|made| made.is(effect)) {
                plan.to_take_back.remove(place);
            } else {
                plan.to_make.push(effect.clone());
            }
        }
        plan
    }

    /// A spend that has grown takes only what is still unpaid.
    fn add_spend(&mut self, spend: &Spend) {
        let is_part_of_it = |made: &MadeEffect| made.kind == EffectKind::Spend && made.side == spend.side;
        let paid: i64 = self.to_take_back.iter().filter(|made| is_part_of_it(made)).map(|made| -made.owed).sum();
        let mut amount = spend.amount;
        if paid <= amount {
            self.to_take_back.retain(|made| !is_part_of_it(made));
            amount -= paid;
        }
        self.to_make.extend((amount > 0).then(|| Effect::Spend(Spend { amount, ..spend.clone() })));
    }
}

impl MadeEffect {
    fn is(&self, effect: &Effect) -> bool {
        use EffectKind::{Condition, Damage, Healing, Meter, Ticks, Tries};
        let is_on =
            |owner: &i64, field: &str, owed: i64| (self.owner, &*self.field, self.owed) == (*owner, field, owed);
        match (self.kind, effect) {
            (Ticks, Effect::Ticks { clock, ticks }) => self.state != EffectState::Waiting && is_on(clock, "", *ticks),
            (Damage | Healing | Tries | Meter, Effect::Meter { character, stat, by }) => is_on(character, stat, *by),
            (Condition, Effect::Condition { character, name, gained }) => {
                is_on(character, name, if *gained { 1 } else { -1 })
            }
            _ => false,
        }
    }
}

fn character_of(effect: &Effect) -> Option<i64> {
    match *effect {
        Effect::Spend(Spend { character, .. })
        | Effect::Meter { character, .. }
        | Effect::Condition { character, .. } => Some(character),
        Effect::Ticks { .. } => None,
    }
}

/// Makes an effect on its character's sheet in memory. `None` for ticks.
fn make_on_sheet(sheet: &mut Sheet, games: &Games, effect: &Effect) -> Option<MadeEffect> {
    let before = sheet.clone();
    Some(match effect {
        Effect::Spend(spend) => {
            let (left, stat) = (spend.available(sheet), before.stat(&spend.stat).map_or(&*spend.stat, |(own, _)| own));
            let stored = before.stats.get(stat).copied().unwrap_or(0);
            let now = (left - spend.amount).max(0);
            games.move_stat(sheet, stat, now - stored);
            let made = with_knock_on([&before, sheet], games, stat);
            MadeEffect { kind: EffectKind::Spend, side: spend.side, owed: -spend.amount, was: left, now, ..made }
        }
        Effect::Meter { stat, by, .. } => {
            games.move_stat(sheet, stat, *by);
            let made = with_knock_on([&before, sheet], games, stat);
            // Healing for somebody who is unhurt moves nothing, and is still no damage.
            let kind = if made.kind == EffectKind::Damage && *by > 0 { EffectKind::Healing } else { made.kind };
            MadeEffect { kind, owed: *by, ..made }
        }
        Effect::Condition { name, gained, .. } => {
            set_condition(sheet, name, *gained);
            MadeEffect { owed: if *gained { 1 } else { -1 }, ..MadeEffect::on_condition([&before, sheet], name) }
        }
        Effect::Ticks { .. } => return None,
    })
}

/// The effect on a stat, with all that its game made of it.
fn with_knock_on(sheets @ [before, after]: [&Sheet; 2], games: &Games, stat: &str) -> MadeEffect {
    let others = before.stats.iter().filter(|(other, _)| *other != stat);
    let moved = others.map(|(other, was)| (other.clone(), after.stats.get(other).unwrap_or(&0) - was));
    let knock_on =
        KnockOn { moved: moved.filter(|&(_, by)| by != 0).collect(), ..KnockOn::of_conditions(sheets, games) };
    MadeEffect { knock_on, ..MadeEffect::on_stat(sheets, games, stat) }
}

/// The refusal for a spend that took less than it asked for.
fn too_little(made: &MadeEffect) -> Option<StoreError> {
    let is_short = made.kind == EffectKind::Spend && made.moved() != made.owed;
    is_short.then(|| StoreError::Refused(format!("{} has only {} {} to spend", made.name, made.was, made.field)))
}

/// Gives an entry just these effects, and has its result say what they did.
pub fn make_effects(
    connection: &Connection,
    games: &Games,
    id: i64,
    wanted: &[Effect],
    if_short: IfShort,
) -> DbResult<()> {
    let made = effects_of(connection, id)?;
    if made.is_empty() && wanted.is_empty() {
        return Ok(());
    }
    let (plan, mut entry) = (Plan::new(&made, wanted), JournalEntry::load(connection, id)?);
    for stale in plan.to_take_back {
        take_back(connection, games, stale)?;
        stale.delete(connection)?;
    }
    for effect in &plan.to_make {
        let Some(made) = make(connection, games, effect, entry.pending)? else { continue };
        if let Some(refusal) = too_little(&made) {
            if if_short == IfShort::Refuse {
                return Err(refusal.into());
            }
            entry.corrections.push(format!("Only {} of the {} {} was left to spend", made.was, -made.owed, made.field));
        }
        made.insert(connection, id)?;
    }
    entry.follow_effects(connection)
}

/// Makes the ticks that waited for an entry's last choice.
pub fn make_waiting_ticks(connection: &Connection, games: &Games, id: i64) -> DbResult<()> {
    for waiting in effects_of(connection, id)?.iter().filter(|made| made.state == EffectState::Waiting) {
        waiting.delete(connection)?;
        let ticks = Effect::Ticks { clock: waiting.owner, ticks: waiting.owed };
        make(connection, games, &ticks, false)?.map_or(Ok(()), |made| made.insert(connection, id))?;
        JournalEntry::load(connection, id)?.follow_effects(connection)?;
    }
    Ok(())
}

fn make(connection: &Connection, games: &Games, effect: &Effect, is_pending: bool) -> DbResult<Option<MadeEffect>> {
    if let Effect::Ticks { clock, ticks } = *effect {
        let mut stored = clock_by_id(connection, clock)?;
        let (state, moved) = if is_pending { (EffectState::Waiting, 0) } else { (EffectState::Made, ticks) };
        let made =
            MadeEffect::on_clock(&stored.clock, EffectKind::Ticks, stored.clock.filled, stored.clock.after(moved));
        stored.clock.filled = made.now;
        put_clock(connection, &stored)?;
        return Ok(Some(MadeEffect { owed: ticks, state, ..made }));
    }
    let Some(character) = character_of(effect) else { return Ok(None) };
    let mut sheet = sheet_by_id(connection, character)?;
    let made = make_on_sheet(&mut sheet, games, effect);
    put_sheet(connection, &sheet)?;
    Ok(made)
}

fn take_back(connection: &Connection, games: &Games, made: &MadeEffect) -> DbResult<()> {
    if !made.can_be_undone() {
        return Ok(());
    }
    if made.kind.is_of_a_clock() {
        let mut stored = clock_by_id(connection, made.owner)?;
        made.take_from_clock(&mut stored);
        return put_clock(connection, &stored);
    }
    let mut sheet = sheet_by_id(connection, made.owner)?;
    made.take_from_sheet(&mut sheet, games);
    put_sheet(connection, &sheet).map(drop)
}

/// Changes these sheets as [`make_effects`] will change the stored ones. If a spend cannot be paid, its sheet is emptied,
/// and it is an error.
pub fn foresee(
    sheets: &mut [Arc<Sheet>],
    games: &Games,
    made: &[MadeEffect],
    wanted: &[Effect],
) -> Result<(), StoreError> {
    let (plan, mut outcome) = (Plan::new(made, wanted), Ok(()));
    for sheet in sheets {
        let id = sheet.id;
        let is_on_it = |made: &&&MadeEffect| made.owner == id && !made.kind.is_of_a_clock() && made.can_be_undone();
        for stale in plan.to_take_back.iter().filter(is_on_it) {
            stale.take_from_sheet(Arc::make_mut(sheet), games);
        }
        for effect in plan.to_make.iter().filter(|effect| character_of(effect) == Some(id)) {
            let refusal = make_on_sheet(Arc::make_mut(sheet), games, effect).as_ref().and_then(too_little);
            outcome = outcome.and(refusal.map_or(Ok(()), Err));
        }
    }
    outcome
}
