//! Reads a ruleset file, and finds every fault in it that can be found before a throw.

mod cast;
mod examples;
mod fields;
mod file;
mod groups;
mod house_rules;
mod inputs;
mod judging;
mod solo;
mod values;

pub use fields::read_id;
pub use file::{Examples, load};
pub use solo::{MOST_STATS, read_meter, read_stats};
