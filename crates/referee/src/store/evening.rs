//! The evening's tally: the table's public checks in the current campaign, since the last long break.

use pipfall_rules::ruleset::Tone;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    database::Store,
    error::{DbResult, StoreError},
};

/// A gap of this long between two checks ends an evening.
const BREAK_SECONDS: i64 = 6 * 60 * 60;

/// Every side of a group counts for itself. A contest counts once, from its first side's point of view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Evening {
    pub throws: u32,
    pub successes: u32,
    pub failures: u32,
    pub triumphs: u32,
    pub disasters: u32,
    /// Those with the most checks first.
    pub people: Vec<Person>,
}

/// A named side, with its checks that were judged.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Person {
    pub name: String,
    pub successes: u32,
    pub checks: u32,
}

/// The parts of a result's JSON that the tally counts.
#[derive(Deserialize)]
struct TalliedResult {
    sides: Vec<TalliedSide>,
    contest: Option<TalliedContest>,
}

#[derive(Deserialize)]
struct TalliedSide {
    name: Option<String>,
    success: Option<bool>,
    flourish: Option<Tone>,
}

#[derive(Deserialize)]
struct TalliedContest {
    winner: Option<usize>,
}

/// The tally up to some entry, kept so that a long evening is not counted again after each throw.
#[derive(Clone, Default)]
pub(super) struct KnownEvening {
    /// The campaign, and the stamp that says that nothing before the last entry has changed.
    made_for: (i64, i64),
    up_to_entry: i64,
    /// Of its last check, in seconds since 1970.
    last_time: i64,
    evening: Evening,
}

const COUNTED_CHECKS: &str = "entries JOIN details ON entry = id
    WHERE campaign = ? AND kind = 'check' AND NOT struck AND NOT from_chat AND seen_by = 'everybody'";

impl KnownEvening {
    /// Starts just before the first check after the last long break.
    fn at_the_start(connection: &Connection, made_for: (i64, i64), now: i64) -> DbResult<Self> {
        let query = format!("SELECT id, unixepoch(time) FROM {COUNTED_CHECKS} ORDER BY place DESC");
        let mut statement = connection.prepare_cached(&query)?;
        let (mut rows, mut later_time) = (statement.query([made_for.0])?, now);
        while let Some(row) = rows.next()? {
            let (id, time): (i64, i64) = row.try_into()?;
            if std::mem::replace(&mut later_time, time) - time > BREAK_SECONDS {
                return Ok(Self { made_for, up_to_entry: id, last_time: time, evening: Evening::default() });
            }
        }
        Ok(Self { made_for, ..Self::default() })
    }

    fn count_up_to(&mut self, connection: &Connection, entry: i64) -> DbResult<()> {
        let query =
            format!("SELECT unixepoch(time), result FROM {COUNTED_CHECKS} AND place > ? AND place <= ? ORDER BY place");
        let mut statement = connection.prepare_cached(&query)?;
        let mut rows = statement.query([self.made_for.0, self.up_to_entry, entry])?;
        while let Some(row) = rows.next()? {
            let (time, result): (i64, String) = row.try_into()?;
            if time - std::mem::replace(&mut self.last_time, time) > BREAK_SECONDS {
                self.evening = Evening::default();
            }
            if let Ok(result) = serde_json::from_str(&result) {
                self.evening.count(result);
            }
        }
        self.up_to_entry = self.up_to_entry.max(entry);
        Ok(())
    }
}

impl Store {
    pub fn evening(&self) -> Result<Evening, StoreError> {
        self.read(|connection| {
            let query =
                "SELECT coalesce(run, campaign), past_stamp, unixepoch(), (SELECT coalesce(max(id), 0) FROM entries) FROM state";
            let (campaign, stamp, now, newest) =
                connection.prepare_cached(query)?.query_row([], |row| row.try_into())?;
            let mut known = match self.known_evening.take().filter(|known| known.made_for == (campaign, stamp)) {
                Some(known) if known.up_to_entry <= newest => known,
                _ => KnownEvening::at_the_start(connection, (campaign, stamp), now)?,
            };
            // The last entry may still change with a choice, so it is counted afresh each time.
            known.count_up_to(connection, newest - 1)?;
            self.known_evening.set(Some(known.clone()));
            known.count_up_to(connection, newest)?;
            let mut evening = if now - known.last_time > BREAK_SECONDS { Evening::default() } else { known.evening };
            evening.people.sort_by(|one, other| other.checks.cmp(&one.checks).then_with(|| one.name.cmp(&other.name)));
            Ok(evening)
        })
    }
}

impl Evening {
    fn count(&mut self, TalliedResult { mut sides, contest }: TalliedResult) {
        self.throws += 1;
        if let Some((TalliedContest { winner }, first)) = contest.zip(sides.first_mut()) {
            // A stalemate is neither a success nor a failure.
            first.success = winner.map(|winner| winner == 0);
            sides.truncate(1);
        }
        for side in sides {
            self.count_side(side);
        }
    }

    fn count_side(&mut self, TalliedSide { name, success, flourish }: TalliedSide) {
        self.successes += u32::from(success == Some(true));
        self.failures += u32::from(success == Some(false));
        self.triumphs += u32::from(flourish == Some(Tone::Triumph));
        self.disasters += u32::from(flourish == Some(Tone::Disaster));
        let Some((name, success)) = name.zip(success) else { return };
        match self.people.iter_mut().find(|person| person.name == name) {
            Some(person) => {
                person.checks += 1;
                person.successes += u32::from(success);
            }
            None => self.people.push(Person { name, successes: success.into(), checks: 1 }),
        }
    }
}
