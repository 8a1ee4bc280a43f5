//! One die of a check, as the rules see it.

/// A die's id is its place among all the dice of its check, in the order thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub side: usize,
    pub group: usize,
    pub round: usize,
    /// 0 until it has landed.
    pub face: u8,
    /// Whether it was picked up and thrown again, as a later die.
    pub replaced: bool,
    pub(super) used_single_rethrow: bool,
}
