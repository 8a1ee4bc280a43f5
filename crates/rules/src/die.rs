//! One die of a check, as the rules see it.

use pipfall_common::die_kind::{Face, Kind};

use super::ruleset::Mark;

/// One die that has been thrown or waits to be. Its id is its index among all the dice of its check, in the order
/// thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub side: usize,
    pub group: usize,
    pub round: usize,
    pub kind: Kind,
    /// The face that it shows, or 0 until it has landed.
    pub face: Face,
    /// Whether it was picked up and thrown again, as a later die.
    pub replaced: bool,
    /// If the player threw a die again by itself and this is its replacement: the face that the earlier die showed.
    pub showed_before: Option<Face>,
    /// Whether `count_first` counts this die.
    pub in_first_throw: bool,
    /// The id of the first-throw die that this one was added by or replaces. A first-throw die has its own id here.
    pub origin: usize,
    pub(super) used_single_rethrow: bool,
}

/// A die that has landed, with what the rules made of it.
#[derive(Clone, Copy, Debug)]
pub struct ScoredDie {
    pub id: usize,
    pub die: Die,
    pub kept: bool,
    pub mark: Option<Mark>,
    /// The die's face, plus the faces of any added dice that compound with it.
    pub(super) number: i64,
    /// Where added dice compound: the id of the die that this one is now part of.
    pub(super) joined_to: Option<usize>,
}

impl Die {
    /// A die of the first throw.
    pub(super) fn new(id: usize, side: usize, group: usize, kind: Kind) -> Self {
        Self {
            side,
            group,
            round: 0,
            kind,
            face: 0,
            replaced: false,
            showed_before: None,
            in_first_throw: true,
            origin: id,
            used_single_rethrow: false,
        }
    }

    /// A die like this one, still to be thrown in a later round.
    pub(super) fn follower(self, round: usize) -> Self {
        Self {
            round,
            face: 0,
            replaced: false,
            showed_before: None,
            in_first_throw: false,
            used_single_rethrow: false,
            ..self
        }
    }
}

impl ScoredDie {
    pub(super) fn new(id: usize, die: Die) -> Self {
        Self { id, die, kept: !die.replaced, mark: None, number: die.face.into(), joined_to: None }
    }

    /// Whether tallies count this die: it is kept, and has not been joined to another.
    pub(super) fn counts(&self) -> bool {
        self.kept && self.joined_to.is_none()
    }
}
