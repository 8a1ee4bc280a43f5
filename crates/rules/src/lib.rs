//! Rulesets, the checks made with them, scoring, odds and random tables. Nothing here knows Bevy, or any game's name.

mod appearance;
mod audience;
mod character;
mod check;
mod clock;
mod compile;
mod contest;
mod die;
mod entered_faces;
mod error;
mod explain;
pub mod formula;
pub mod group;
mod library;
mod limits;
mod load;
pub mod lookup;
mod notation;
pub mod odds;
pub mod phrase;
pub mod pool;
pub mod random_tables;
mod resolution;
pub mod ruleset;
mod scope;
mod sheet;
mod stakes;
mod stored_check;
mod subject;
mod table_check;
mod table_reader;
mod tally;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod verdict;

pub use appearance::{Appearance, DieAppearance, GroupAppearance, SideAppearance};
pub use audience::{Audience, SeenBy};
pub use character::Spend;
pub use check::{Check, Side};
pub use clock::ProgressClock;
pub use contest::{ContestScore, contest_outcome};
pub use die::{Die, ScoredDie};
pub use error::CheckError;
pub use explain::pool_line;
pub use library::Library;
pub use limits::{LARGEST_NUMBER, MOST_DICE, MOST_SIDES};
pub use load::{Examples, MOST_STATS, load, read_id, read_meter, read_stats};
pub use notation::{Edge, Rack};
pub use resolution::{Choice, Offer, Resolution};
pub use ruleset::Ruleset;
pub use scope::Scope;
pub use sheet::{Meter, Sheet, stat_name};
pub use stored_check::StoredCheck;
pub use verdict::{SideVerdict, Verdict};
