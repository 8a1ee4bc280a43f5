//! The exact chance of winning an adventure, from every state that a run can be in.
//!
//! [`graph`] lists those states and the moves between them. No run can come back to a state, so [`solution`] can value each
//! one once, after all that it leads to. Nothing is sampled: the chances are the checks' exact odds, in floating point.

mod faults;
mod graph;
mod relevance;
mod review;
mod solution;

use std::fmt;

pub use faults::examine;
use pipfall_common::ronfile::FileError;
pub use review::{Moment, Review};
pub use solution::{Solution, Strategy};

/// The most states that the odds are worked out for.
pub const MOST_STATES: usize = 2_000_000;

/// Why an adventure has no odds.
#[derive(Clone, Debug, PartialEq)]
pub enum Unsolved {
    /// They would cost too much, for this reason. The adventure still plays.
    Refused(String),
    Faulty(FileError),
}

impl fmt::Display for Unsolved {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(why) => write!(out, "the odds are refused: {why}; the adventure still plays"),
            Self::Faulty(faults) => out.write_str(&faults.summary()),
        }
    }
}
