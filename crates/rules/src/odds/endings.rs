//! The ways that one die can end up, once it has been thrown again and compounded as its rules say.

use std::collections::BTreeMap;

use num_integer::Integer;
use pipfall_common::die_kind::Face;

use super::{
    Weight,
    lanes::TallyState,
    spread::{Budget, Spread},
};
use crate::{CheckError, pool::GroupPlan};

/// One way in which a die can end up: its final number, and the weight of that.
#[derive(Clone)]
pub struct DieEnding {
    pub number: i64,
    /// What the die adds to the tallies of the first throw, whether or not it is kept.
    pub first: TallyState,
    pub weight: Weight,
}

/// How rethrowing weights a die's faces. Throwing until a face is gone is the same as one throw of a die without it.
pub struct Rethrows<'a> {
    plan: &'a GroupPlan,
    /// How many faces are not thrown again until they are gone.
    staying: u64,
    /// How many of the staying faces are thrown again once.
    once: u64,
    /// A common factor that is divided out of every weight, to keep them small.
    common: u64,
}

impl<'a> Rethrows<'a> {
    pub fn new(plan: &'a GroupPlan) -> Self {
        let stays = plan.kind.faces().filter(|&face| !plan.rethrow.has(face));
        let (staying, once) =
            (stays.clone().count() as u64, stays.filter(|&face| plan.rethrow_once.has(face)).count() as u64);
        let common = match (plan.rethrow.is_empty(), once) {
            (true, 0) => staying * staying,
            (true, _) => staying,
            (false, _) => once.gcd(&staying),
        };
        Self { plan, staying, once, common: common.max(1) }
    }

    /// The sum of the weights of all of a die's endings.
    pub fn whole(&self) -> u64 {
        self.plan.kind.face_count() as u64 * self.staying * self.staying / self.common
    }

    pub fn chance_of_adding(&self) -> Result<f64, CheckError> {
        if self.plan.adds_die.is_empty() {
            return Ok(0.0);
        }
        let ways = self.ways(|_| Ok(TallyState::default()))?;
        let adding: Weight = ways.iter().filter(|way| self.adds_die(way)).map(|way| &way.weight).sum();
        Ok(adding.to_u64().unwrap_or(0) as f64 / self.whole() as f64)
    }

    pub fn adds_die(&self, way: &DieEnding) -> bool {
        self.plan.adds_die.has(way.number as Face)
    }

    /// Every ending of one die, lowest first. `first_key` gives what a face adds to the first throw's tallies.
    pub fn ways(
        &self,
        first_key: impl Fn(Face) -> Result<TallyState, CheckError>,
    ) -> Result<Vec<DieEnding>, CheckError> {
        let Self { plan, staying, once, common } = *self;
        // First faces that are thrown again matter only by what they add to the first throw's tallies. For each such
        // state, count the faces that are thrown again until gone, and those that are thrown again once.
        let mut picked_up: BTreeMap<TallyState, (u64, u64)> = BTreeMap::new();
        for face in plan.kind.faces().filter(|&face| plan.rethrow.has(face) || plan.rethrow_once.has(face)) {
            let (for_good, only_once) = picked_up.entry(first_key(face)?).or_default();
            *(if plan.rethrow.has(face) { for_good } else { only_once }) += 1;
        }
        let mut ways = Vec::with_capacity(staying as usize);
        for face in plan.kind.faces().filter(|&face| !plan.rethrow.has(face)) {
            let stays_at_once = !plan.rethrow_once.has(face);
            let (own_key, mut own_weight) = (first_key(face)?, u64::from(stays_at_once) * staying * staying);
            let mut add = |first, weight: u64| {
                ways.extend((weight > 0).then(|| DieEnding {
                    number: face.into(),
                    first,
                    weight: Weight::new(weight / common),
                }));
            };
            for (&first, &(for_good, only_once)) in &picked_up {
                let weight = for_good * (once + u64::from(stays_at_once) * staying) + only_once * staying;
                if first == own_key { own_weight += weight } else { add(first, weight) }
            }
            add(own_key, own_weight);
        }
        Ok(ways)
    }

    /// The endings of a compounding die, taken as one die with many more faces, and followed for up to `depth` throws.
    /// Their weights are out of [`Self::whole`] to the power of `depth`.
    pub fn compounded(
        &self,
        first: &[DieEnding],
        depth: usize,
        budget: &mut Budget,
    ) -> Result<Vec<DieEnding>, CheckError> {
        let later = self.ways(|_| Ok(TallyState::default()))?;
        let (mut going, mut ended) = (Spread::certain((0, TallyState::default())), Spread::default());
        for throw in 0..depth {
            let (ways, mut going_on) = (if throw == 0 { first } else { &later }, Spread::default());
            let unthrown = Weight::new(self.whole()).power(depth - 1 - throw);
            budget.spend(2 * going.0.len() * ways.len(), going.weight_bits() + unthrown.bits())?;
            for (&(number, key), weight) in &going.0 {
                let if_ended = weight * &unthrown;
                for way in ways {
                    let state = (number + way.number, key.and(way.first));
                    if self.adds_die(way) {
                        going_on.add(state, weight, &way.weight)?
                    } else {
                        ended.add(state, &if_ended, &way.weight)?
                    }
                }
            }
            going = going_on;
        }
        let mut ways: Vec<DieEnding> =
            ended.0.into_iter().map(|((number, first), weight)| DieEnding { number, first, weight }).collect();
        ways.sort_unstable_by_key(|way| way.number);
        Ok(ways)
    }
}
