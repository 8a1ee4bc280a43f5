//! Whole-number weights over tally states, and the cap on the work spent making them.

use std::{collections::hash_map::Entry, hash::Hash};

use pipfall_common::die_kind::Kind;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Weight, lanes::TallyState};
use crate::{CheckError, pool::Pool};

/// The most work for one check, in multiplications of small weights. It takes a few tenths of a second.
const MOST_WORK: u64 = 8_000_000;
/// The most states in one spread, when the weights are small. They take some tens of megabytes.
const MOST_STATES: u64 = 200_000;

pub fn too_costly() -> CheckError {
    CheckError::new("the exact odds of this check are too costly to work out; it can still be thrown".to_owned())
}

/// The work that is left for one check. It counts steps and not time, so that a check is either always refused or
/// never.
pub struct Budget {
    left: u64,
}

impl Budget {
    /// Larger dice make larger tables, in which each step takes longer, so they get fewer steps.
    pub fn new(pools: &[Pool]) -> Self {
        let has_large_dice = pools.iter().flat_map(|pool| &pool.groups).any(|group| group.kind > Kind::D6);
        Self { left: if has_large_dice { MOST_WORK / 3 } else { MOST_WORK } }
    }

    pub fn spend(&mut self, steps: usize, weight_bits: u64) -> Result<(), CheckError> {
        self.left =
            self.left.checked_sub((steps as u64).saturating_mul(1 + weight_bits / 512)).ok_or_else(too_costly)?;
        Ok(())
    }
}

/// A distribution: the weight of each state, as a count of the ways in which the dice can reach it.
#[derive(Clone, Debug)]
pub struct Spread<K = TallyState>(pub FxHashMap<K, Weight>);

impl<K> Default for Spread<K> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Hash + Eq> Spread<K> {
    pub fn certain(key: K) -> Self {
        Self([(key, Weight::ONE)].into_iter().collect())
    }

    /// Adds `weight` times `factor` to a state.
    #[inline]
    pub fn add(&mut self, key: K, weight: &Weight, factor: &Weight) -> Result<(), CheckError> {
        let states = self.0.len() as u64;
        match self.0.entry(key) {
            Entry::Occupied(mut entry) if *factor == Weight::ONE => *entry.get_mut() += weight,
            Entry::Occupied(mut entry) => *entry.get_mut() += &(weight * factor),
            Entry::Vacant(entry) => {
                if states * (1 + entry.insert(weight * factor).bits() / 1024) >= MOST_STATES {
                    return Err(too_costly());
                }
            }
        }
        Ok(())
    }

    pub fn with_room_for(states: usize) -> Self {
        Self(FxHashMap::with_capacity_and_hasher(states.min(MOST_STATES as usize), FxBuildHasher))
    }

    pub fn weight_bits(&self) -> u64 {
        self.0.values().next().map_or(0, Weight::bits)
    }
}

impl Spread {
    /// Whether it is the spread of no dice.
    pub fn is_of_no_dice(&self) -> bool {
        self.0.len() == 1 && self.0.get(&TallyState::default()) == Some(&Weight::ONE)
    }

    /// The spread of two independent sets of dice together.
    pub fn and(&self, other: &Self, budget: &mut Budget) -> Result<Self, CheckError> {
        budget.spend(self.0.len().saturating_mul(other.0.len()), self.weight_bits() + other.weight_bits())?;
        if self.is_of_no_dice() {
            return Ok(other.clone());
        }
        let (one, two) = (self.0.len(), other.0.len());
        // Most steps add one die, which seldom more than trebles the states.
        let mut both = Self::with_room_for((one * two).min(3 * (one + two)));
        for (key, weight) in &self.0 {
            for (other_key, other_weight) in &other.0 {
                both.add(key.and(*other_key), weight, other_weight)?;
            }
        }
        Ok(both)
    }
}

/// The number of ways to choose `chosen` of `all`.
pub fn binomial(all: usize, chosen: usize) -> Weight {
    (0..chosen.min(all - chosen))
        .fold(Weight::ONE, |ways, taken| (&ways * &Weight::count(all - taken)).over(&Weight::count(taken + 1)))
}
