//! Works out what an edit changes on a sheet, and writes that in the journal.

use pipfall_common::text::number;
use pipfall_rules::Sheet;
use rusqlite::Connection;

use super::{
    entry::{EntryKind, add_entry},
    error::DbResult,
};

/// The stored sheet, with the changes that turned `base` into `edited`.
pub fn merge(stored: &Sheet, base: &Sheet, edited: &Sheet) -> Sheet {
    let mut merged = Sheet { id: stored.id, stats: stored.stats.clone(), ..edited.clone() };
    if edited.notes == base.notes {
        merged.notes.clone_from(&stored.notes);
    }
    if edited.meters == base.meters {
        merged.meters.clone_from(&stored.meters);
    }
    merged.stats.retain(|stat, _| edited.stats.contains_key(stat) || !base.stats.contains_key(stat));
    for (stat, &value) in &edited.stats {
        if base.stats.get(stat) != Some(&value) {
            merged.stats.insert(stat.clone(), value);
        }
    }
    merged
}

/// Adds an entry for the stats that differ, as in "luck 3 → 1". Notes that were overwritten are kept among its remarks.
pub fn log_changes(connection: &Connection, old: &Sheet, new: &Sheet, title: &str) -> DbResult<()> {
    let added = new.stats.keys().filter(|stat| !old.stats.contains_key(*stat));
    let change = |stat: &String| {
        let [before, after] = [old, new].map(|sheet| sheet.stats.get(stat).copied().map_or("none".to_owned(), number));
        (before != after).then(|| format!("{stat} {before} → {after}"))
    };
    let mut changes: Vec<String> = old.stats.keys().chain(added).filter_map(change).collect();
    let loses_notes = !new.notes.contains(&old.notes);
    changes.extend(loses_notes.then(|| "notes rewritten".to_owned()));
    if changes.is_empty() {
        return Ok(());
    }
    add_entry(connection, EntryKind::Sheet, &[new.id], |entry| {
        entry.subject.clone_from(&new.name);
        title.clone_into(&mut entry.title);
        entry.body = changes.join(", ");
        if loses_notes {
            entry.corrections = format!("The notes were: {}", old.notes).lines().map(str::to_owned).collect();
        }
    })
    .map(drop)
}
