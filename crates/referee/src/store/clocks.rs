//! A campaign's clocks. Every change is written to the journal in the same transaction, with what it takes to undo it.

use pipfall_common::{
    names::{find_named, is_blank, same_name},
    text::{free_text, unused_name},
};
use pipfall_rules::ProgressClock;
use rusqlite::{Connection, params};
use serde_json::json;

use super::{
    database::Store,
    effects::{EffectKind, EffectState, MadeEffect},
    entry::{EntryKind, add_entry},
    error::{DbResult, StoreError, refused},
    sql::rows,
};
use crate::play::ClockReport;

const LONGEST_NAME: usize = 80;
const MOST_CLOCKS: usize = 100;

#[derive(Clone, Debug)]
pub enum ClockEdit {
    /// Makes a clock, or gives the one of this name another size.
    Set {
        name: String,
        size: i64,
        boxes: Option<bool>,
    },
    Tick {
        clock: i64,
        ticks: i64,
    },
    Remove {
        clock: i64,
    },
    /// Brings back a removed clock. If its name has been taken since, it gets a number.
    Restore {
        clock: i64,
    },
}

#[derive(Clone, PartialEq)]
pub(super) struct StoredClock {
    pub clock: ProgressClock,
    pub removed: bool,
}

fn read(connection: &Connection, condition: &str) -> DbResult<Vec<StoredClock>> {
    let query = format!("SELECT id, name, size, filled, boxes, removed FROM clocks WHERE {condition} ORDER BY id");
    let stored_clock = |(id, name, size, filled, boxes, removed)| StoredClock {
        clock: ProgressClock { id, name, size, filled, boxes },
        removed,
    };
    Ok(rows::<(i64, String, i64, i64, bool, bool)>(connection, &query, [])?.into_iter().map(stored_clock).collect())
}

fn current(connection: &Connection) -> DbResult<Vec<ProgressClock>> {
    let living = read(connection, "NOT removed AND campaign = (SELECT campaign FROM state)")?;
    Ok(living.into_iter().map(|stored_clock| stored_clock.clock).collect())
}

pub(super) fn clock_by_id(connection: &Connection, id: i64) -> DbResult<StoredClock> {
    read(connection, &format!("id = {id}"))?.pop().map_or_else(|| refused("that clock is no longer stored"), Ok)
}

pub(super) fn put_clock(connection: &Connection, StoredClock { clock, removed }: &StoredClock) -> DbResult<()> {
    let query = "UPDATE clocks SET name = ?, size = ?, filled = ?, boxes = ?, removed = ? WHERE id = ?";
    Ok(connection
        .execute(query, params![clock.name, clock.size, clock.filled, clock.boxes, removed, clock.id])
        .map(drop)?)
}

/// The name under which a clock can join its campaign: its own, or with a number if that is taken.
fn name_among_the_living(connection: &Connection, clock: &ProgressClock) -> DbResult<String> {
    let living =
        read(connection, &format!("NOT removed AND campaign = (SELECT campaign FROM clocks WHERE id = {})", clock.id))?;
    if living.len() >= MOST_CLOCKS {
        return refused(format!("a campaign has at most {MOST_CLOCKS} clocks"));
    }
    let stem: String = clock.name.chars().take(LONGEST_NAME - 5).collect();
    Ok(unused_name(&clock.name, &stem, |name| living.iter().any(|other| same_name(&other.clock.name, name))))
}

/// Changes a clock, and journals that unless only its drawing has changed.
pub(super) fn change_clock(
    connection: &Connection,
    id: i64,
    (title, state): (&str, EffectState),
    edit: impl FnOnce(&mut StoredClock),
) -> DbResult<ProgressClock> {
    let before = clock_by_id(connection, id)?;
    let mut after = before.clone();
    edit(&mut after);
    after.clock.filled = after.clock.after(0);
    if before.removed && !after.removed {
        after.clock.name = name_among_the_living(connection, &after.clock)?;
    }
    put_clock(connection, &after)?;

    let (was, now) = (&before.clock, &after.clock);
    // An undoing goes from the last to the first, so a clock gets its size back before its ticks.
    let numbers = [
        (EffectKind::Ticks, was.filled, now.filled),
        (EffectKind::Size, was.size, now.size),
        (EffectKind::Removal, before.removed.into(), after.removed.into()),
    ];
    let mut effects = Vec::from(numbers.map(|(kind, from, to)| MadeEffect::on_clock(now, kind, from, to)));
    effects.retain(|made| made.moved() != 0);
    if !effects.is_empty() {
        let moved = now.filled - was.filled;
        let entry = add_entry(connection, EntryKind::Clock, &[], |entry| {
            entry.subject.clone_from(&now.name);
            title.clone_into(&mut entry.title);
            entry.body = ProgressClock::change_in_words(was.filled, now.filled, now.size);
            entry.result =
                json!({"clock": ClockReport { was: was.filled, ticks: moved, ..ClockReport::new(now, 0, false) }});
        })?;
        effects.into_iter().try_for_each(|made| MadeEffect { state, ..made }.insert(connection, entry))?;
    }
    Ok(after.clock)
}

fn set(connection: &Connection, name: &str, size: i64, boxes: Option<bool>) -> DbResult<ProgressClock> {
    let name = free_text(name).filter(|name| !is_blank(name) && name.chars().count() <= LONGEST_NAME);
    let Some(name) = name else { return refused(format!("a clock needs a name of 1 to {LONGEST_NAME} letters")) };
    if !ProgressClock::SIZES.contains(&size) {
        return refused(format!("a clock's size is from 2 to 40, and not {size}"));
    }
    let clocks = current(connection)?;
    let (id, title) = match find_named(&name, &clocks, |clock| &clock.name) {
        Err(several) => return refused(several.to_string()),
        Ok(Some(known)) => (known.id, "Clock resized"),
        Ok(None) => {
            // The row starts as removed, so that undoing the start removes the clock.
            // A large clock is drawn as boxes, since a pie of many slices is hard to count.
            let query = "INSERT INTO clocks (campaign, name, size, boxes, removed)
                         SELECT campaign, ?1, ?2, ?2 > 12, TRUE FROM state RETURNING id";
            (connection.query_row(query, params![name, size], |row| row.get(0))?, "Clock started")
        }
    };
    change_clock(connection, id, (title, EffectState::Made), |stored_clock| {
        stored_clock.clock.size = size;
        stored_clock.clock.boxes = boxes.unwrap_or(stored_clock.clock.boxes);
        stored_clock.removed = false;
    })
}

impl Store {
    /// The current campaign's clocks as they are stored, oldest first.
    pub fn clocks(&self) -> Result<Vec<ProgressClock>, StoreError> {
        self.read(current)
    }

    /// The current campaign's removed clocks, the last to be removed first.
    pub fn removed_clocks(&self) -> Result<Vec<ProgressClock>, StoreError> {
        self.read(|connection| {
            let query = "SELECT owner FROM effects JOIN clocks ON clocks.id = owner
                         WHERE kind = 'removal' AND removed AND campaign = (SELECT campaign FROM state)
                         GROUP BY owner ORDER BY max(entry) DESC";
            rows::<(i64,)>(connection, query, [])?
                .into_iter()
                .map(|(id,)| Ok(clock_by_id(connection, id)?.clock))
                .collect()
        })
    }

    pub(super) fn edit_clock(&self, edit: &ClockEdit) -> Result<ProgressClock, StoreError> {
        self.write(|connection| match *edit {
            ClockEdit::Set { ref name, size, boxes } => set(connection, name, size, boxes),
            ClockEdit::Tick { clock, ticks } => {
                change_clock(connection, clock, ("Clock ticked", EffectState::Made), |stored_clock| {
                    stored_clock.clock.filled = stored_clock.clock.after(ticks)
                })
            }
            ClockEdit::Remove { clock } => {
                change_clock(connection, clock, ("Clock removed", EffectState::Made), |stored_clock| {
                    stored_clock.removed = true
                })
            }
            ClockEdit::Restore { clock } => {
                change_clock(connection, clock, ("Clock brought back", EffectState::Made), |stored_clock| {
                    stored_clock.removed = false
                })
            }
        })
    }
}
