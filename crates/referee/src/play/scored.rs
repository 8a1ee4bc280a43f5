//! A verdict, with where its faces came from.

use pipfall_rules::Verdict;

use super::Recording;

#[derive(Clone, Debug)]
pub struct Scored {
    pub verdict: Verdict,
    /// The phrase that makes this check again, without what was spent after the throw.
    pub asked: String,
    pub source: Source,
    pub throw: Option<Thrown>,
    pub recording: Recording,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Thrown,
    Entered,
    Replayed,
    /// From a replay code whose motion this build cannot repeat.
    Recorded,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Thrown {
    pub seconds: f64,
    pub nudges: u32,
    pub replay: String,
}
