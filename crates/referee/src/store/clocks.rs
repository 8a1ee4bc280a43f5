//! A campaign's clocks. Every change is written to the journal in the same transaction, with what it takes to undo it.

use pipfall_common::{
    names::{find_named, is_blank, same_name},
    text::{free_text, unused_name},
};
use pipfall_rules::ProgressClock;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    database::Store,
    entry::{EntryKind, JournalEntry, add_entry},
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
    /// Takes back what an entry did to its clock.
    Undo {
        entry: i64,
    },
}

/// What a result adds to a clock.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OwedTicks {
    pub clock: i64,
    pub ticks: i64,
}

#[derive(Clone, PartialEq)]
struct StoredClock {
    clock: ProgressClock,
    removed: bool,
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

fn by_id(connection: &Connection, id: i64) -> DbResult<StoredClock> {
    read(connection, &format!("id = {id}"))?.pop().map_or_else(|| refused("that clock is no longer stored"), Ok)
}

fn put(connection: &Connection, StoredClock { clock, removed }: &StoredClock) -> DbResult<()> {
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
fn change(
    connection: &Connection,
    id: i64,
    title: &str,
    edit: impl FnOnce(&mut StoredClock),
) -> DbResult<ProgressClock> {
    let before = by_id(connection, id)?;
    let mut after = before.clone();
    edit(&mut after);
    after.clock.filled = after.clock.after(0);
    if before.removed && !after.removed {
        after.clock.name = name_among_the_living(connection, &after.clock)?;
    }
    put(connection, &after)?;

    let (was, now) = (&before.clock, &after.clock);
    let moved = now.filled - was.filled;
    let size_was = Some(was.size).filter(|&size| size != now.size);
    let removed_was = Some(before.removed).filter(|&removed| removed != after.removed);
    if moved != 0 || size_was.is_some() || removed_was.is_some() {
        let entry = add_entry(connection, EntryKind::Clock, &[], |entry| {
            entry.subject.clone_from(&now.name);
            title.clone_into(&mut entry.title);
            entry.body = ProgressClock::change_in_words(was.filled, now.filled, now.size);
            entry.result =
                json!({"clock": ClockReport { was: was.filled, ticks: moved, ..ClockReport::new(now, 0, false) }});
        })?;
        connection.execute(
            "INSERT INTO ticks VALUES (?1, ?2, ?3, ?3, ?3, ?4, ?5)",
            params![entry, id, moved, size_was, removed_was],
        )?;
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
    change(connection, id, title, |stored_clock| {
        stored_clock.clock.size = size;
        stored_clock.clock.boxes = boxes.unwrap_or(stored_clock.clock.boxes);
        stored_clock.removed = false;
    })
}

fn undo(connection: &Connection, entry: i64) -> DbResult<ProgressClock> {
    let mut stored = JournalEntry::load(connection, entry)?;
    let query = "SELECT clock, moved, size_was, removed_was FROM ticks WHERE entry = ?";
    let done = rows::<(i64, i64, Option<i64>, Option<bool>)>(connection, query, [entry])?.pop();
    let Some((clock, moved, size_was, removed_was)) = done.filter(|_| stored.can_undo_clock()) else {
        return refused("that entry has no change to a clock to undo");
    };
    stored.result["clock"]["undone"] = true.into();
    stored.save(connection)?;
    connection.execute("UPDATE ticks SET moved = 0 WHERE entry = ?", [entry])?;
    change(connection, clock, "Clock change undone", |stored_clock| {
        stored_clock.clock.size = size_was.unwrap_or(stored_clock.clock.size);
        stored_clock.clock.filled -= moved;
        stored_clock.removed = removed_was.unwrap_or(stored_clock.removed);
    })
}

/// Notes the ticks that a check's entry owes its clock. The clock moves now, unless a choice is still pending.
pub(super) fn owe(connection: &Connection, entry: i64, OwedTicks { clock, ticks }: OwedTicks) -> DbResult<()> {
    // If the clock is not stored, nothing is inserted.
    let query = "INSERT INTO ticks (entry, clock, owed) SELECT ?1, id, ?3 FROM clocks WHERE id = ?2
                 ON CONFLICT (entry) DO UPDATE SET owed = ?3";
    connection.execute(query, [entry, clock, ticks])?;
    pay_ticks(connection, entry)
}

/// Changes what an entry owes its clock, after the entry was scored again.
pub(super) fn owe_instead(connection: &Connection, entry: i64, ticks: i64) -> DbResult<()> {
    connection.execute("UPDATE ticks SET owed = ? WHERE entry = ?", [ticks, entry])?;
    pay_ticks(connection, entry)
}

/// Moves the clock by what the entry owes, in place of whatever it was moved by before.
pub(super) fn pay_ticks(connection: &Connection, entry: i64) -> DbResult<()> {
    let query = "SELECT clock, owed, moved FROM ticks WHERE entry = ? AND counted IS NOT owed";
    let Some((clock, owed, moved)) = rows::<(i64, i64, i64)>(connection, query, [entry])?.pop() else { return Ok(()) };
    let (mut stored, mut stored_clock) = (JournalEntry::load(connection, entry)?, by_id(connection, clock)?);
    stored_clock.clock.filled = stored_clock.clock.after(-moved);
    let report = ClockReport::new(&stored_clock.clock, owed, stored.pending);
    stored.result["clock"] = json!(report);
    stored.save(connection)?;
    stored_clock.clock.filled = report.filled;
    put(connection, &stored_clock)?;
    let counted = (!stored.pending).then_some(owed);
    let values = params![counted, report.filled - report.was, entry];
    Ok(connection.execute("UPDATE ticks SET counted = ?, moved = ? WHERE entry = ?", values).map(drop)?)
}

impl Store {
    /// The current campaign's clocks as they are stored, oldest first.
    pub fn clocks(&self) -> Result<Vec<ProgressClock>, StoreError> {
        self.read(current)
    }

    /// The current campaign's removed clocks, the last to be removed first.
    pub fn removed_clocks(&self) -> Result<Vec<ProgressClock>, StoreError> {
        self.read(|connection| {
            let query = "SELECT clock FROM ticks JOIN clocks ON id = clock
                         WHERE removed AND removed_was NOT NULL AND campaign = (SELECT campaign FROM state)
                         GROUP BY clock ORDER BY max(entry) DESC";
            rows::<(i64,)>(connection, query, [])?.into_iter().map(|(id,)| Ok(by_id(connection, id)?.clock)).collect()
        })
    }

    pub(super) fn edit_clock(&self, edit: &ClockEdit) -> Result<ProgressClock, StoreError> {
        self.write(|connection| match *edit {
            ClockEdit::Set { ref name, size, boxes } => set(connection, name, size, boxes),
            ClockEdit::Tick { clock, ticks } => change(connection, clock, "Clock ticked", |stored_clock| {
                stored_clock.clock.filled = stored_clock.clock.after(ticks)
            }),
            ClockEdit::Remove { clock } => {
                change(connection, clock, "Clock removed", |stored_clock| stored_clock.removed = true)
            }
            ClockEdit::Restore { clock } => {
                change(connection, clock, "Clock brought back", |stored_clock| stored_clock.removed = false)
            }
            ClockEdit::Undo { entry } => undo(connection, entry),
        })
    }
}
