//! One side's chances of each total, outcome and flag.

use std::collections::BTreeMap;

use super::{
    Chance, TotalWeight, Weight,
    joint::{DiceSoFar, joint},
    spread::{Budget, Spread},
};
use crate::{CheckError, formula::Dependencies, pool::Pool};

const USUAL_TOTALS: usize = 100;

#[derive(Clone, Debug)]
pub struct SideOdds {
    /// The chance of success. `None` if the side is not judged, as in a check with no DC.
    pub success: Option<Chance>,
    /// The chance of each outcome, in the ruleset's order. It is empty if the side is not judged.
    pub outcomes: Vec<Chance>,
    pub flags: Vec<Chance>,
    /// The weight of each total, out of `whole`.
    pub(super) totals: BTreeMap<i64, Weight>,
    pub(super) whole: TotalWeight,
}

impl SideOdds {
    pub(super) fn new(pool: &Pool, known: Option<&DiceSoFar>, budget: &mut Budget) -> Result<Self, CheckError> {
        let rules = &pool.scope.rules;
        let judging =
            Dependencies::of(rules.outcomes.iter().filter_map(|outcome| outcome.when.as_ref())) | rules.total().uses;
        // A flag that needs other tallies than the outcomes do gets a pass of its own, since tracking both sets at once
        // would multiply the states.
        let (in_this_pass, in_own_pass): (Vec<_>, Vec<_>) =
            rules.flags.iter().enumerate().partition(|(_, flag)| flag.when.uses.tallies & !judging.tallies == 0);
        let uses = judging | Dependencies::of(in_this_pass.iter().map(|(_, flag)| &flag.when));

        let mut totals: Spread<i64> = Spread::with_room_for(USUAL_TOTALS);
        let mut outcomes = vec![Weight::ZERO; rules.outcomes.len()];
        let mut flags = vec![Weight::ZERO; rules.flags.len()];
        let mut judged = false;
        let whole = joint(pool, known, uses, budget, &mut |scope, weight| {
            totals.add(scope.number(rules.total())?, weight, &Weight::ONE)?;
            if let Some(index) = scope.outcome()? {
                outcomes[index] += weight;
                judged = true;
            }
            for (index, flag) in &in_this_pass {
                if scope.holds(&flag.when)? {
                    flags[*index] += weight;
                }
            }
            Ok(())
        })?;
        let chance = |weight: Weight| Chance::new(&weight, &whole);
        let mut flags: Vec<Chance> = flags.into_iter().map(chance).collect();
        for (index, flag) in in_own_pass {
            let mut raised = Weight::ZERO;
            let whole = joint(pool, known, flag.when.uses, budget, &mut |scope, weight| {
                if scope.holds(&flag.when)? {
                    raised += weight;
                }
                Ok(())
            })?;
            flags[index] = Chance::new(&raised, &whole);
        }
        let passing =
            outcomes.iter().zip(&rules.outcomes).filter(|(_, outcome)| outcome.success).map(|(weight, _)| weight);
        let success = judged.then(|| chance(passing.sum()));
        Ok(Self {
            success,
            outcomes: outcomes.into_iter().filter(|_| judged).map(chance).collect(),
            flags,
            totals: totals.0.into_iter().collect(),
            whole,
        })
    }

    /// Every total that can come up, from the lowest.
    pub fn totals(&self) -> impl Iterator<Item = (i64, Chance)> {
        self.totals.iter().map(|(&total, weight)| (total, Chance::new(weight, &self.whole)))
    }
}
