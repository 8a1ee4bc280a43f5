//! The limits on a check. Past one, the answer is a refusal that names it.

/// The most dice on the table at once.
pub const MOST_DICE: usize = 100;
pub const MOST_SIDES: usize = 8;
/// The largest number in a phrase, of either sign.
pub const LARGEST_NUMBER: i64 = 1_000_000;
