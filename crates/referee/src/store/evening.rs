//! The evening's tally: the table's public checks in the current campaign, since the last long break.

use pipfall_rules::ruleset::Tone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{database::Store, error::StoreError};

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

impl Store {
    pub fn evening(&self) -> Result<Evening, StoreError> {
        let query = "SELECT unixepoch() - unixepoch(time), result FROM entries JOIN details ON entry = id
                     WHERE campaign = (SELECT campaign FROM state) AND kind = 'check' AND NOT struck AND NOT from_chat
                           AND seen_by = 'everybody'
                     ORDER BY place DESC";
        self.read(|connection| {
            let mut statement = connection.prepare_cached(query)?;
            let (mut rows, mut evening, mut later_age) = (statement.query([])?, Evening::default(), 0);
            while let Some(row) = rows.next()? {
                let (age, result): (i64, String) = row.try_into()?;
                if age - std::mem::replace(&mut later_age, age) > BREAK_SECONDS {
                    break;
                }
                if let Ok(result) = serde_json::from_str(&result) {
                    evening.count(result);
                }
            }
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
