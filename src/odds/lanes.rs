//! Packs the running state of several tallies into one small key, so that taking in more dice is one addition.

use super::spread::too_costly;
use crate::rules::{
    CheckError,
    formula::{Set, TallyKind, members},
    pool::Pool,
};

/// The tallies so far: signed counters side by side in `sums`, and sets of faces in `seen`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    sums: i128,
    seen: u64,
}

impl Key {
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { sums: self.sums + other.sums, seen: self.seen | other.seen }
    }

    /// What must be added to `other`'s counters to make this key, if they differ in nothing else.
    pub fn above(self, other: Self) -> Option<i128> {
        self.sums.checked_sub(other.sums).filter(|_| self.seen == other.seen)
    }

    #[must_use]
    pub fn raised(self, height: i128) -> Self {
        Self { sums: self.sums + height, ..self }
    }

    #[must_use]
    pub fn times(self, count: usize) -> Self {
        if count == 0 { Self::default() } else { Self { sums: self.sums * count as i128, ..self } }
    }
}

struct Lane {
    tally: usize,
    offset: u32,
    /// Of each counter; 0 for a set of faces.
    width: u32,
    /// Whether it reads an earlier lane's counters.
    shared: bool,
}

impl Lane {
    fn counter(&self, key: Key, index: u32) -> i64 {
        let offset = self.offset + index * self.width;
        // Negative counters below this one have borrowed from it; rounding gives that back.
        let above = ((key.sums + ((1 << offset) >> 1)) >> offset) as i64;
        (above << (i64::BITS - self.width)) >> (i64::BITS - self.width)
    }

    fn counts(&self, key: Key) -> [i64; 6] {
        [0, 1, 2, 3, 4, 5].map(|index| self.counter(key, index))
    }

    fn faces(&self, key: Key) -> u64 {
        (key.seen >> self.offset) & 0b11_1111
    }

    fn longest_run(&self, key: Key) -> u32 {
        (0..6).map(|start| (self.faces(key) >> start).trailing_ones()).max().unwrap_or(0)
    }
}

pub struct Lanes<'a> {
    pool: &'a Pool,
    lanes: Vec<Lane>,
}

impl<'a> Lanes<'a> {
    /// `most_dice` bounds the dice of all groups together.
    pub fn new(pool: &'a Pool, tallies: u64, most_dice: usize) -> Result<Self, CheckError> {
        let rules = &pool.scope.rules;
        let most_worth = rules.groups.iter().flat_map(|group| group.worth).map(i64::unsigned_abs).max().unwrap_or(1);
        let signed_width = |most: u64| u64::BITS - most.leading_zeros() + 1;
        let (mut sums_used, mut seen_used) = (0, 0);
        let mut lanes: Vec<Lane> = Vec::new();
        for index in members(tallies) {
            let tally = &rules.tallies[index];
            let (counters, width) = match tally.kind {
                TallyKind::Sum => (1, signed_width(most_worth * most_dice as u64)),
                TallyKind::Count(_) | TallyKind::CountFirst(_) => (1, signed_width(most_dice as u64)),
                TallyKind::Matching(_) | TallyKind::MatchingFace(_) => (6, signed_width(most_dice as u64)),
                TallyKind::Highest | TallyKind::Lowest | TallyKind::Run => (0, 0),
            };
            // All ranks of `matching` over the same dice read the same six counters.
            let same_counters = |lane: &&Lane| {
                counters == 6
                    && matches!(rules.tallies[lane.tally].kind, TallyKind::Matching(_) | TallyKind::MatchingFace(_))
                    && rules.tallies[lane.tally].groups == tally.groups
            };
            let earlier = lanes.iter().find(same_counters);
            let offset = earlier.map_or_else(
                || {
                    let (used, size) =
                        if counters == 0 { (&mut seen_used, 6) } else { (&mut sums_used, counters * width) };
                    std::mem::replace(used, *used + size)
                },
                |lane| lane.offset,
            );
            lanes.push(Lane { tally: index, offset, width, shared: earlier.is_some() });
        }
        if sums_used >= i128::BITS || seen_used > u64::BITS {
            return Err(too_costly());
        }
        Ok(Self { pool, lanes })
    }

    /// What one die adds: as it fell in the first throw, or as a kept die.
    pub fn die(&self, group: usize, face: u8, first_throw: bool) -> Key {
        let rules = &self.pool.scope.rules;
        let mut key = Key::default();
        for lane in &self.lanes {
            let tally = &rules.tallies[lane.tally];
            if !tally.covers(group) || tally.sees_first_throw() != first_throw {
                continue;
            }
            // `highest` and `lowest` fill every face that they pass, so that sets with the same answer are one state.
            match tally.kind {
                TallyKind::Sum => {
                    key.sums += i128::from(rules.groups[group].worth[usize::from(face) - 1]) << lane.offset
                }
                TallyKind::Count(_) | TallyKind::CountFirst(_) => {
                    key.sums += i128::from(self.pool.counted[lane.tally].has(face)) << lane.offset
                }
                TallyKind::Matching(_) | TallyKind::MatchingFace(_) if lane.shared => {}
                TallyKind::Matching(_) | TallyKind::MatchingFace(_) => {
                    key.sums += 1 << (lane.offset + lane.width * u32::from(face - 1))
                }
                TallyKind::Highest => key.seen |= ((1 << face) - 1) << lane.offset,
                TallyKind::Lowest => key.seen |= ((1 << (7 - face)) - 1) << lane.offset,
                TallyKind::Run => key.seen |= 1 << (lane.offset + u32::from(face - 1)),
            }
        }
        key
    }

    fn kind(&self, lane: &Lane) -> &TallyKind {
        &self.pool.scope.rules.tallies[lane.tally].kind
    }

    /// Whether different keys can stand for the same tallies.
    pub fn has_lookalikes(&self) -> bool {
        self.lanes.iter().any(|lane| matches!(self.kind(lane), TallyKind::Matching(_) | TallyKind::Run))
    }

    /// The key that stands for all with the same tallies, once no more dice can come.
    pub fn settled(&self, mut key: Key) -> Key {
        let faces_matter = self.lanes.iter().any(|lane| matches!(self.kind(lane), TallyKind::MatchingFace(_)));
        for lane in self.lanes.iter().filter(|lane| !lane.shared) {
            match self.kind(lane) {
                TallyKind::Matching(_) if !faces_matter => {
                    let counts = lane.counts(key);
                    let mut sorted = counts;
                    sorted.sort_unstable();
                    let change =
                        (0..6).rev().fold(0, |change, at| (change << lane.width) + i128::from(sorted[at] - counts[at]));
                    key.sums += change << lane.offset;
                }
                TallyKind::Run => key.seen ^= (lane.faces(key) ^ ((1 << lane.longest_run(key)) - 1)) << lane.offset,
                _ => {}
            }
        }
        key
    }

    pub fn unpack(&self, key: Key, tallies: &mut [i64]) {
        for lane in &self.lanes {
            tallies[lane.tally] = match self.kind(lane) {
                TallyKind::Sum | TallyKind::Count(_) | TallyKind::CountFirst(_) => lane.counter(key, 0),
                TallyKind::Matching(rank) => Set::ranked(&lane.counts(key), *rank).size,
                TallyKind::MatchingFace(rank) => Set::ranked(&lane.counts(key), *rank).face,
                TallyKind::Highest => lane.faces(key).count_ones().into(),
                TallyKind::Lowest => i64::from(7 - lane.faces(key).count_ones()) % 7,
                TallyKind::Run => lane.longest_run(key).into(),
            };
        }
    }
}
