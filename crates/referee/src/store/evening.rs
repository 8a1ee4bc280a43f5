//! The evening's tally: the current campaign's public checks since the last long break.

use pipfall_rules::ruleset::Tone;
use serde::Serialize;

use super::{database::Store, error::StoreError};

/// A gap of this long between two checks ends an evening.
const BREAK_SECONDS: i64 = 6 * 60 * 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Evening {
    pub throws: u32,
    pub successes: u32,
    pub failures: u32,
    pub triumphs: u32,
    pub disasters: u32,
    /// Those with the most checks first.
    pub people: Vec<Person>,
}

/// Of the checks that were judged and had them as the first side.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Person {
    pub name: String,
    pub successes: u32,
    pub checks: u32,
}

impl Store {
    pub fn evening(&self) -> Result<Evening, StoreError> {
        let query = "SELECT unixepoch() - unixepoch(time), success, tone, result ->> '$.sides[0].name'
                     FROM entries JOIN details ON entry = id
                     WHERE campaign = (SELECT campaign FROM state) AND kind = 'check' AND NOT struck
                           AND instr(result ->> '$.check', ' private=on') = 0
                     ORDER BY place DESC";
        self.read(|connection| {
            let mut statement = connection.prepare_cached(query)?;
            let (mut rows, mut evening, mut later_age) = (statement.query([])?, Evening::default(), 0);
            while let Some(row) = rows.next()? {
                let (age, success, tone, name): (i64, _, Option<String>, _) = row.try_into()?;
                if age - std::mem::replace(&mut later_age, age) > BREAK_SECONDS {
                    break;
                }
                evening.count(success, tone.as_deref(), name);
            }
            evening.people.sort_by(|one, other| other.checks.cmp(&one.checks).then_with(|| one.name.cmp(&other.name)));
            Ok(evening)
        })
    }
}

impl Evening {
    fn count(&mut self, success: Option<bool>, tone: Option<&str>, name: Option<String>) {
        self.throws += 1;
        self.successes += u32::from(success == Some(true));
        self.failures += u32::from(success == Some(false));
        self.triumphs += u32::from(tone == Some(Tone::Triumph.name()));
        self.disasters += u32::from(tone == Some(Tone::Disaster.name()));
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
