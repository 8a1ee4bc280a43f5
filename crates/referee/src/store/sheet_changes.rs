//! Works out what an edit changes on a sheet, and writes that in the journal.

use pipfall_common::text::number;
use pipfall_rules::Sheet;
use rusqlite::Connection;

use super::{
    effects::{EffectKind, EffectState, KnockOn, MadeEffect, set_condition},
    entry::{EntryKind, add_entry},
    error::DbResult,
    games::Games,
};

/// The stored sheet, with the changes that turned `base` into `edited`.
pub fn merge(stored: &Sheet, base: &Sheet, edited: &Sheet) -> Sheet {
    let sheets = [stored, base, edited];
    let mut merged = Sheet {
        name: edited.name.clone(),
        ruleset: latest(sheets, |sheet| &sheet.ruleset),
        skin: latest(sheets, |sheet| &sheet.skin),
        meters: latest(sheets, |sheet| &sheet.meters),
        notes: latest(sheets, |sheet| &sheet.notes),
        foe: latest(sheets, |sheet| &sheet.foe),
        colour: latest(sheets, |sheet| &sheet.colour).or(stored.colour),
        portrait: latest(sheets, |sheet| &sheet.portrait),
        kinds: latest(sheets, |sheet| &sheet.kinds),
        ..stored.clone()
    };
    merged.stats.retain(|stat, _| edited.stats.contains_key(stat) || !base.stats.contains_key(stat));
    for (stat, &value) in &edited.stats {
        if base.stats.get(stat) != Some(&value) {
            merged.stats.insert(stat.clone(), value);
        }
    }
    for name in changed_conditions(base, edited) {
        set_condition(&mut merged, name, edited.conditions.contains(name));
    }
    merged
}

/// A field as it was edited, or if it was not, as it is stored.
fn latest<T: Clone + PartialEq>([stored, base, edited]: [&Sheet; 3], field: fn(&Sheet) -> &T) -> T {
    field(if field(edited) == field(base) { stored } else { edited }).clone()
}

fn changed_conditions<'a>(old: &'a Sheet, new: &'a Sheet) -> impl Iterator<Item = &'a String> {
    let has_changed = |name: &&String| old.conditions.contains(name) != new.conditions.contains(name);
    old.conditions.iter().chain(&new.conditions).filter(has_changed)
}

/// An effect for each stat that has moved, and each condition that was added or ended.
fn effects_between(sheets @ [old, new]: [&Sheet; 2], games: &Games) -> Vec<MadeEffect> {
    let on_stats = old.stats.keys().map(|stat| MadeEffect::on_stat(sheets, games, stat));
    // A stat that was taken off the sheet has not moved. Only a count of tries goes by itself, once it is back at 0.
    let is_kept = |made: &MadeEffect| new.stats.contains_key(&made.field) || made.kind == EffectKind::Tries;
    let mut effects: Vec<MadeEffect> = on_stats.filter(|made| made.moved() != 0 && is_kept(made)).collect();
    // An undoing goes from the last to the first, and only somebody who is down again can have failed tries.
    effects.sort_by_key(|made| made.kind != EffectKind::Tries);
    if let Some(last) = effects.last_mut() {
        last.knock_on = KnockOn::of_conditions(sheets, games);
    }
    effects.extend(changed_conditions(old, new).map(|name| MadeEffect::on_condition(sheets, name)));
    effects
}

/// Adds an entry for what differs, as in "luck 3 → 1". Notes that were overwritten are kept among its remarks.
pub fn log_changes(
    connection: &Connection,
    games: &Games,
    sheets @ [old, new]: [&Sheet; 2],
    title: &str,
    state: EffectState,
) -> DbResult<()> {
    let effects = effects_between(sheets, games);
    let added = new.stats.keys().filter(|stat| !old.stats.contains_key(*stat));
    let change = |stat: &String| {
        let [before, after] = sheets.map(|sheet| sheet.stats.get(stat).copied().map_or("none".to_owned(), number));
        (before != after).then(|| format!("{stat} {before} → {after}"))
    };
    let mut changes: Vec<String> = old.stats.keys().chain(added).filter_map(change).collect();
    changes.extend(effects.iter().filter_map(MadeEffect::knock_on_in_words));
    for name in changed_conditions(old, new) {
        changes.push(if new.conditions.contains(name) { name.clone() } else { format!("no longer {name}") });
    }
    let loses_notes = !new.notes.contains(&old.notes);
    changes.extend(loses_notes.then(|| "notes rewritten".to_owned()));
    if changes.is_empty() {
        return Ok(());
    }
    let entry = add_entry(connection, EntryKind::Sheet, &[new.id], |entry| {
        entry.subject.clone_from(&new.name);
        title.clone_into(&mut entry.title);
        entry.body = changes.join(", ");
        if loses_notes {
            entry.corrections = format!("The notes were: {}", old.notes).lines().map(str::to_owned).collect();
        }
    })?;
    effects.into_iter().try_for_each(|made| MadeEffect { state, ..made }.insert(connection, entry))
}
