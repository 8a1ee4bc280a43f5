//! One die of a check, as the rules see it.

use pipfall_common::die_kind::{Face, Kind};

use super::ruleset::Mark;

/// A die's id is its place among all the dice of its check, in the order thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub side: usize,
    pub group: usize,
    pub round: usize,
    pub kind: Kind,
    /// 0 until it has landed.
    pub face: Face,
    /// Whether it was picked up and thrown again, as a later die.
    pub replaced: bool,
    /// What the die that this one stands in for showed, if the player threw that one again by itself.
    pub showed_before: Option<Face>,
    /// Whether rules that ask about the first throw see it.
    pub in_first_throw: bool,
    /// The id of the die of the first throw that this one stems from.
    pub origin: usize,
    pub(super) used_single_rethrow: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoredDie {
    pub id: usize,
    pub die: Die,
    pub kept: bool,
    pub mark: Option<Mark>,
    /// Its face, and those of the dice that have joined it.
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

    /// Whether tallies see it, as a die of its own.
    pub(super) fn counts(&self) -> bool {
        self.kept && self.joined_to.is_none()
    }
}
