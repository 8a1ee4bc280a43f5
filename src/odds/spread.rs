//! Whole-number weights over tally states, and the cap on the work spent making them.

use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;

use super::lanes::Key;
use crate::rules::CheckError;

/// In multiplications of small weights: a few tenths of a second.
const MOST_WORK: u64 = 8_000_000;
/// In states of small weights, for any one table: some tens of megabytes.
const MOST_STATES: u64 = 200_000;

pub fn too_costly() -> CheckError {
    CheckError("the exact odds of this check are too costly to work out; it can still be thrown".to_owned())
}

/// Counts work rather than time, so that a check is either always refused or never.
#[derive(Default)]
pub struct Budget {
    spent: u64,
}

impl Budget {
    pub fn spend(&mut self, steps: usize, weight_bits: u64) -> Result<(), CheckError> {
        self.spent = self.spent.saturating_add((steps as u64).saturating_mul(1 + weight_bits / 512));
        if self.spent > MOST_WORK { Err(too_costly()) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
pub struct Spread<K = Key>(pub FxHashMap<K, BigUint>);

impl<K> Default for Spread<K> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Hash + Eq> Spread<K> {
    pub fn certain(key: K) -> Self {
        Self([(key, BigUint::one())].into_iter().collect())
    }

    pub fn add(&mut self, key: K, weight: BigUint) -> Result<(), CheckError> {
        let size = self.0.len() as u64 * (1 + weight.bits() / 1024);
        match self.0.entry(key) {
            std::collections::hash_map::Entry::Occupied(mut entry) => *entry.get_mut() += weight,
            std::collections::hash_map::Entry::Vacant(_) if size >= MOST_STATES => return Err(too_costly()),
            std::collections::hash_map::Entry::Vacant(entry) => drop(entry.insert(weight)),
        }
        Ok(())
    }

    pub fn weight_bits(&self) -> u64 {
        self.0.values().next().map_or(0, BigUint::bits)
    }
}

impl Spread {
    /// The spread of two independent sets of dice together.
    pub fn and(&self, other: &Self, budget: &mut Budget) -> Result<Self, CheckError> {
        budget.spend(self.0.len().saturating_mul(other.0.len()), self.weight_bits() + other.weight_bits())?;
        let mut both = Self::default();
        for (key, weight) in &self.0 {
            for (other_key, other_weight) in &other.0 {
                both.add(key.and(*other_key), weight * other_weight)?;
            }
        }
        Ok(both)
    }
}

/// The number of ways to choose `chosen` of `all`.
pub fn binomial(all: usize, chosen: usize) -> BigUint {
    (0..chosen.min(all - chosen)).fold(BigUint::one(), |ways, taken| ways * (all - taken) / (taken + 1))
}
