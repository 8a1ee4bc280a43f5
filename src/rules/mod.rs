//! Rulesets, the checks made with them, and scoring. Nothing here knows Bevy, or any game's name.

mod check;
mod explain;
pub mod formula;
mod library;
mod load;
pub mod notation;
pub mod phrase;
pub mod pool;
mod resolution;
pub mod ruleset;
mod sheet;
#[cfg(test)]
pub mod tests;
mod verdict;

pub use check::{Check, Side};
pub use explain::pool_line;
pub use library::Library;
pub use load::{Examples, MOST_STATS, load, read_id, read_stats};
pub use resolution::{Choice, Die, Offer, Resolution};
pub use ruleset::Ruleset;
pub use sheet::{Sheet, stat_name};
pub use verdict::{ScoredDie, SideVerdict, Verdict, contest_outcome, outcome_index};

/// The most dice on the table at once.
pub const MOST_DICE: usize = 100;
pub const MOST_SIDES: usize = 8;
/// The largest number in a phrase, of either sign.
pub const LARGEST_NUMBER: i64 = 1_000_000;

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct CheckError(pub String);

/// Returns a [`CheckError`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::rules::CheckError(format!($($message)*)))
    };
}
pub(crate) use refuse;
