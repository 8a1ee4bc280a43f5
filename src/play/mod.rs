//! One check from its first throw to its result: the rules asking, the dice answering.
//!
//! The window drives a [`Play`] through Bevy messages, and the commands drive it in a loop. Both take this one path.

pub mod plugin;
mod referee;
mod replay;
mod report;
mod summary;

pub use referee::{Audience, Current, Event, Ledger, Referee, Request, Ruling, Unrecorded};
pub use replay::Recording;
pub use report::Report;

use crate::{
    dice::{Landing, PHYSICS_VERSION, Release, STEP_SECONDS, Table, Throw},
    rules::{Check, CheckError, Choice, Resolution, Verdict},
};

#[derive(Clone, Debug)]
pub struct Play {
    pub id: String,
    pub resolution: Resolution,
    /// The check as it was made, before anything was spent.
    pub check: Check,
    pub source: Source,
    seed: u64,
    release: Option<Release>,
    choices: Vec<Choice>,
    /// A replay's choices that are still to come, last first.
    script: Vec<Choice>,
    steps: u32,
    nudges: u32,
}

/// Where a result's faces came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Thrown,
    Entered,
    /// Thrown for a remote request. The stream has stored and published it, and the window only shows it.
    Remote,
    Replayed,
    /// From a replay code whose motion this build cannot repeat.
    Recorded,
}

/// A seed from the operating system.
pub fn fresh_seed() -> u64 {
    rand::random()
}

/// A name for a check, in the window and the journal.
pub fn fresh_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

impl Play {
    /// A check with faces typed into it is scored at once. Any other waits for its throw.
    pub fn new(check: Check, seed: u64, release: Option<Release>) -> Result<Self, CheckError> {
        let (resolution, source) = if check.has_faces() {
            (Resolution::entered(check.clone())?, Source::Entered)
        } else {
            (Resolution::new(check.clone())?, Source::Thrown)
        };
        Ok(Self {
            id: fresh_id(),
            resolution,
            check,
            source,
            seed,
            release,
            choices: Vec::new(),
            script: Vec::new(),
            steps: 0,
            nudges: 0,
        })
    }

    /// Whether this is a new check by the player at the table, and no replay or remote one.
    pub fn is_own(&self) -> bool {
        matches!(self.source, Source::Thrown | Source::Entered)
    }

    /// The dice to throw now, if any.
    pub fn next_throw(&self) -> Option<Throw> {
        let dice = &self.resolution.dice;
        let first = dice.len() - self.resolution.waiting().len();
        (first < dice.len()).then(|| Throw {
            seed: self.seed,
            dice: first..dice.len(),
            picked_up: (0..first).filter(|&id| dice[id].replaced).collect(),
            release: self.release.filter(|_| first == 0),
        })
    }

    pub fn land(&mut self, landing: &Landing) -> Result<(), CheckError> {
        self.resolution.land(&landing.faces);
        self.steps += landing.steps;
        self.nudges += landing.nudges;
        self.follow_script()
    }

    fn follow_script(&mut self) -> Result<(), CheckError> {
        while self.resolution.waiting().is_empty()
            && let Some(choice) = self.script.pop()
        {
            self.choose(choice)?;
        }
        Ok(())
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), CheckError> {
        self.resolution = self.resolution.after(&choice)?;
        self.choices.push(choice);
        Ok(())
    }

    /// Throws all that is waiting, as fast as the physics runs.
    pub fn run(&mut self, table: &mut Table) -> Result<(), CheckError> {
        while let Some(throw) = self.next_throw() {
            table.throw(&throw);
            if let Some(landing) = table.finish() {
                self.land(&landing)?;
            }
        }
        Ok(())
    }

    fn faces(&self) -> Vec<u8> {
        self.resolution.dice.iter().map(|die| die.face).collect()
    }

    /// The result as it stands, once no dice are waiting.
    pub fn scored(&self) -> Result<Scored, CheckError> {
        let (seed, release, choices) = (self.seed, self.release, self.choices.clone());
        let recording = Recording {
            physics: PHYSICS_VERSION,
            check: self.check.to_string(),
            seed,
            release,
            choices,
            faces: self.faces(),
        };
        let seconds = (f64::from(self.steps) * f64::from(STEP_SECONDS) * 1000.0).round() / 1000.0;
        let throw = (self.steps > 0).then(|| Thrown { seconds, nudges: self.nudges, replay: recording.code() });
        Ok(Scored {
            verdict: self.resolution.verdict()?,
            asked: self.check.asked(),
            source: self.source,
            throw,
            recording,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Scored {
    pub verdict: Verdict,
    /// The phrase that makes this check again, without what was spent after the throw.
    pub asked: String,
    pub source: Source,
    pub throw: Option<Thrown>,
    pub recording: Recording,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Thrown {
    pub seconds: f64,
    pub nudges: u32,
    pub replay: String,
}
