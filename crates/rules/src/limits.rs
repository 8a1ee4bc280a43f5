//! The limits on a check. Past one, the answer is a refusal that names it.

/// The most dice on the table at once. Each body counts, so a d100 is two.
pub const MOST_DICE: usize = 100;
/// The most dice that one group may throw on average, with those that it adds and throws again.
pub const MOST_THROWS: usize = 1000;
pub const MOST_SIDES: usize = 20;
/// The largest number in a phrase, of either sign.
pub const LARGEST_NUMBER: i64 = 1_000_000;
