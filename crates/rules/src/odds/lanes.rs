//! Packs the running state of several tallies into one small key, so that taking in more dice is one addition.

use pipfall_common::die_kind::Face;

use super::spread::too_costly;
use crate::{
    CheckError,
    formula::{EqualFaces, Tally, TallyKind, set_bits},
    pool::Pool,
};

const PEAKS: u32 = 6;
const PEAK_BITS: u32 = 16;
/// In `seen`, the sets of faces start above the highest and lowest faces.
const FIRST_SET_BIT: u32 = PEAKS * PEAK_BITS;

/// The state of several tallies after some dice. Each tally has its own lane of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TallyState {
    /// Sums and counts, as signed counters side by side. Two states combine by adding these.
    sums: i128,
    /// The highest and lowest faces, which combine by taking the greater, and above them sets of faces, which combine
    /// by union.
    seen: u128,
}

impl TallyState {
    #[must_use]
    #[inline]
    pub fn and(self, other: Self) -> Self {
        let seen = if self.seen == 0 || other.seen == 0 {
            self.seen | other.seen
        } else {
            seen_in_either(self.seen, other.seen)
        };
        Self { sums: self.sums + other.sums, seen }
    }

    /// What must be added to `other`'s counters to make this state. `None` if the two differ in anything else.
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

fn seen_in_either(one: u128, other: u128) -> u128 {
    let greater = |offset: u32| u128::from(((one >> offset) as u16).max((other >> offset) as u16)) << offset;
    let sets = (one | other) >> FIRST_SET_BIT << FIRST_SET_BIT;
    (0..PEAKS).map(|peak| greater(peak * PEAK_BITS)).fold(sets, |all, peak| all | peak)
}

/// Where one tally is kept within a [`TallyState`].
struct Lane<'a> {
    index: usize,
    tally: &'a Tally,
    /// The lane's first bit, in `sums` or in `seen`.
    offset: u32,
    /// The number of bits in each of its counters.
    width: u32,
    /// The highest number of any die that the tally looks at.
    highest: u32,
    /// Whether it reads an earlier lane's counters.
    shared: bool,
}

impl Lane<'_> {
    fn counts_each_face(&self) -> bool {
        matches!(self.tally.kind, TallyKind::Matching(_) | TallyKind::MatchingFace(_))
    }

    /// The state's counters, shifted so that this lane's is lowest. A negative counter below it has borrowed 1, and
    /// rounding gives that back.
    fn counters(&self, key: TallyState) -> i128 {
        (key.sums + ((1 << self.offset) >> 1)) >> self.offset
    }

    fn counter(&self, key: TallyState) -> i64 {
        ((self.counters(key) as i64) << (i64::BITS - self.width)) >> (i64::BITS - self.width)
    }

    fn sets(&self, key: TallyState) -> impl Iterator<Item = EqualFaces> + Clone {
        let (mut rest, width) = (self.counters(key), self.width);
        (1..=self.highest.into()).map(move |face| {
            let size = (rest as u32 & ones(width)).into();
            rest >>= width;
            EqualFaces { size, face }
        })
    }

    fn faces(&self, key: TallyState) -> u32 {
        key.seen.unbounded_shr(self.offset) as u32 & ones(self.highest)
    }

    fn longest_run(&self, key: TallyState) -> u32 {
        (0..self.highest).map(|start| (self.faces(key) >> start).trailing_ones()).max().unwrap_or(0)
    }

    /// Converts a face to or from its stored form. For `lowest` the order is reversed, so that both extremes combine by
    /// taking the greater, and 0 means no die.
    fn peak(&self, number: u16) -> u16 {
        if self.tally.kind == TallyKind::Lowest && number > 0 { u16::MAX - number } else { number }
    }
}

fn ones(count: u32) -> u32 {
    !u32::MAX.unbounded_shl(count)
}

pub struct Lanes<'a> {
    pool: &'a Pool,
    lanes: Vec<Lane<'a>>,
}

impl<'a> Lanes<'a> {
    /// Lays out a lane for each of `tallies`. `most_dice` bounds the dice of all the groups together, and `highest` has
    /// each group's highest number.
    pub fn new(pool: &'a Pool, tallies: u64, most_dice: usize, highest: &[i64]) -> Result<Self, CheckError> {
        let rules = &pool.scope.rules;
        let signed_width = |most: u64| u64::BITS - most.leading_zeros() + 1;
        let (mut sums_used, mut seen_used, mut peaks_used) = (0, FIRST_SET_BIT, 0);
        let mut lanes: Vec<Lane<'a>> = Vec::new();
        for index in set_bits(tallies) {
            let tally = &rules.tallies[index];
            let seen = || (0..highest.len()).filter(|&group| tally.covers(group));
            let most_worth = || seen().map(|group| rules.groups[group].worth.bound(highest[group])).max().unwrap_or(1);
            let width = signed_width(most_dice as u64 * if tally.kind == TallyKind::Sum { most_worth() } else { 1 });
            let highest = seen().map(|group| highest[group]).max().unwrap_or(0);
            if highest >= u16::MAX.into() {
                return Err(too_costly());
            }
            let mut lane = Lane { index, tally, offset: 0, width, highest: highest as u32, shared: false };
            // All ranks of `matching` over the same dice read the same counters.
            let same_counters =
                |earlier: &&Lane<'_>| earlier.counts_each_face() && earlier.tally.groups == tally.groups;
            if let Some(earlier) = lanes.iter().find(same_counters).filter(|_| lane.counts_each_face()) {
                (lane.offset, lane.shared) = (earlier.offset, true);
            } else {
                let (used, size) = match tally.kind {
                    TallyKind::Sum | TallyKind::Count(_) | TallyKind::CountFirst(_) => (&mut sums_used, width),
                    TallyKind::Matching(_) | TallyKind::MatchingFace(_) => (&mut sums_used, width * lane.highest),
                    TallyKind::Run => (&mut seen_used, lane.highest),
                    TallyKind::Highest | TallyKind::Lowest => (&mut peaks_used, PEAK_BITS),
                };
                lane.offset = std::mem::replace(used, *used + size);
            }
            lanes.push(lane);
        }
        if sums_used >= i128::BITS || seen_used > u128::BITS || peaks_used > FIRST_SET_BIT {
            return Err(too_costly());
        }
        Ok(Self { pool, lanes })
    }

    fn lanes_on(&self, group: usize, first_throw: bool) -> impl Iterator<Item = &Lane<'a>> {
        self.lanes.iter().filter(move |lane| lane.tally.covers(group) && lane.tally.sees_first_throw() == first_throw)
    }

    /// Whether any tally sees a group's first throw, or its kept dice.
    pub fn has_tally_on(&self, group: usize, first_throw: bool) -> bool {
        self.lanes_on(group, first_throw).next().is_some()
    }

    /// What one die adds as it fell in the first throw.
    pub fn first_die(&self, group: usize, face: Face) -> Result<TallyState, CheckError> {
        self.die(group, face.into(), true)
    }

    pub fn kept_die(&self, group: usize, number: i64) -> Result<TallyState, CheckError> {
        self.die(group, number, false)
    }

    fn die(&self, group: usize, number: i64, first_throw: bool) -> Result<TallyState, CheckError> {
        let (scope, place) = (&self.pool.scope, number as u32 - 1);
        let mut key = TallyState::default();
        for lane in self.lanes_on(group, first_throw).filter(|lane| !lane.shared) {
            match &lane.tally.kind {
                TallyKind::Sum => {
                    let worth = scope.rules.groups[group].worth.of(self.pool.groups[group].kind, number);
                    key.sums += i128::from(worth) << lane.offset
                }
                TallyKind::Count(condition) | TallyKind::CountFirst(condition) => {
                    key.sums += i128::from(scope.counts(condition, number)?) << lane.offset
                }
                TallyKind::Matching(_) | TallyKind::MatchingFace(_) => {
                    key.sums += 1 << (lane.offset + lane.width * place)
                }
                TallyKind::Highest | TallyKind::Lowest => {
                    key.seen |= u128::from(lane.peak(number as u16)) << lane.offset
                }
                TallyKind::Run => key.seen |= 1 << (lane.offset + place),
            }
        }
        Ok(key)
    }

    /// Whether different states can give the same tallies, as two pairs of different faces do.
    pub fn has_equivalent_states(&self) -> bool {
        self.lanes.iter().any(|lane| matches!(lane.tally.kind, TallyKind::Matching(_) | TallyKind::Run))
    }

    /// One state that stands for every state with the same tallies. It is valid only once no more dice can be added.
    pub fn canonical(&self, mut key: TallyState) -> TallyState {
        let faces_matter = self.lanes.iter().any(|lane| matches!(lane.tally.kind, TallyKind::MatchingFace(_)));
        for lane in self.lanes.iter().filter(|lane| !lane.shared && lane.highest > 0) {
            match lane.tally.kind {
                TallyKind::Matching(_) if !faces_matter => {
                    // A counter has at least two bits.
                    let sizes = &mut [0_u16; 64][..lane.highest as usize];
                    sizes.iter_mut().zip(lane.sets(key)).for_each(|(size, set)| *size = set.size as u16);
                    let packed =
                        |sizes: &[u16]| sizes.iter().rev().fold(0, |all, &size| (all << lane.width) + i128::from(size));
                    key.sums -= packed(sizes) << lane.offset;
                    sizes.sort_unstable();
                    key.sums += packed(sizes) << lane.offset;
                }
                TallyKind::Run => key.seen ^= u128::from(lane.faces(key) ^ ones(lane.longest_run(key))) << lane.offset,
                _ => {}
            }
        }
        key
    }

    pub fn unpack(&self, key: TallyState, tallies: &mut [i64]) {
        for lane in &self.lanes {
            tallies[lane.index] = match lane.tally.kind {
                TallyKind::Sum | TallyKind::Count(_) | TallyKind::CountFirst(_) => lane.counter(key),
                TallyKind::Matching(rank) => EqualFaces::ranked(&lane.sets(key), rank).size,
                TallyKind::MatchingFace(rank) => EqualFaces::ranked(&lane.sets(key), rank).face,
                TallyKind::Highest | TallyKind::Lowest => lane.peak((key.seen >> lane.offset) as u16).into(),
                TallyKind::Run => lane.longest_run(key).into(),
            };
        }
    }
}
