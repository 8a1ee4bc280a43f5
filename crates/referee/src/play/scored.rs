//! A verdict, with who threw it and where its faces came from.

use pipfall_rules::{StoredCheck, Verdict};
use serde::{Deserialize, Serialize};

use super::Recording;
use crate::seat::Thrower;

#[derive(Clone, Debug)]
pub struct Scored {
    pub verdict: Verdict,
    pub by: Thrower,
    /// The phrase that makes this check again, without what was spent after the throw.
    pub asked: String,
    /// The check before anything was spent after the throw, as the journal keeps it.
    pub stored_check: StoredCheck,
    pub source: Source,
    /// `None` if no dice were thrown.
    pub throw: Option<ThrowReport>,
    pub recording: Recording,
}

/// Where a result's faces came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Thrown,
    /// Typed in, from real dice.
    Entered,
    Replayed,
    /// From a replay code whose motion this build cannot repeat.
    Recorded,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ThrowReport {
    pub seconds: f64,
    pub nudges: u32,
    pub replay: String,
}

impl Scored {
    /// For wording a result to those from whom its DC is hidden. The replay code holds the DC, so it goes too.
    pub(crate) fn without_dc(self) -> Self {
        Self { verdict: self.verdict.without_dc(), throw: None, ..self }
    }
}
