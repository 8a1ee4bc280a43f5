//! Exact chances for a check, from its ruleset alone. `docs/odds.md` gives the method.

mod chance;
mod contest;
mod group;
mod joint;
mod keep;
mod lanes;
mod power;
mod spread;
#[cfg(test)]
mod tests;
mod weight;

use std::collections::BTreeMap;

pub use chance::Chance;
pub use contest::ContestOdds;
use joint::{Known, joint};
use spread::Budget;
use weight::Weight;

use crate::rules::{Check, CheckError, Resolution, formula::Uses, outcome_index, pool::Pool};

#[derive(Clone, Debug)]
pub struct Odds {
    pub sides: Vec<SideOdds>,
    pub contest: Option<ContestOdds>,
    /// What is left out where dice can be added for ever.
    pub unresolved: Chance,
}

#[derive(Clone, Debug)]
pub struct SideOdds {
    /// `None` where nothing judges the side.
    pub success: Option<Chance>,
    /// In the ruleset's order; empty where nothing judges the side.
    pub outcomes: Vec<Chance>,
    pub flags: Vec<Chance>,
    /// The weight of each total, out of `whole`.
    totals: BTreeMap<i64, Weight>,
    whole: Weight,
}

/// The chances before the throw, for a player who takes no choice after it.
pub fn odds(check: &Check) -> Result<Odds, CheckError> {
    combine(check, &check.pools()?, |_| None)
}

/// The chances once the waiting dice have landed, with the others as they lie.
pub fn odds_from_here(resolution: &Resolution) -> Result<Odds, CheckError> {
    combine(&resolution.check, &resolution.pools, |side| Some(Known::new(resolution, side)))
}

fn combine(check: &Check, pools: &[Pool], known: impl Fn(usize) -> Option<Known>) -> Result<Odds, CheckError> {
    let budget = &mut Budget::default();
    let sides = pools.iter().enumerate().map(|(side, pool)| SideOdds::new(pool, known(side).as_ref(), budget));
    let sides = sides.collect::<Result<Vec<_>, _>>()?;
    let contest = check.is_contest().then(|| ContestOdds::new(&sides, pools[0].scope.clone(), budget)).transpose()?;
    let resolved: Weight = sides.iter().map(|side| side.totals.values().sum::<Weight>()).product();
    let whole: Weight = sides.iter().map(|side| &side.whole).product();
    Ok(Odds { unresolved: Chance::new(&(&whole - &resolved), &whole), sides, contest })
}

impl Odds {
    /// The chance that a side wins its contest or passes its check.
    pub fn prevails(&self, side: usize) -> Option<&Chance> {
        self.contest.as_ref().map_or(self.sides[side].success.as_ref(), |contest| Some(&contest.wins[side]))
    }
}

impl SideOdds {
    fn new(pool: &Pool, known: Option<&Known>, budget: &mut Budget) -> Result<Self, CheckError> {
        let rules = &pool.scope.rules;
        let judging = Uses::of(rules.outcomes.iter().filter_map(|outcome| outcome.when.as_ref())) | rules.total().uses;
        // A flag that looks at other tallies gets a pass of its own: the product of both would be far larger.
        let (riding, apart): (Vec<_>, Vec<_>) =
            rules.flags.iter().enumerate().partition(|(_, flag)| flag.when.uses.tallies & !judging.tallies == 0);
        let uses = judging | Uses::of(riding.iter().map(|(_, flag)| &flag.when));

        let mut totals: BTreeMap<i64, Weight> = BTreeMap::new();
        let mut outcomes = vec![Weight::ZERO; rules.outcomes.len()];
        let mut flags = vec![Weight::ZERO; rules.flags.len()];
        let mut judged = false;
        let whole = joint(pool, known, uses, budget, &mut |scope, weight| {
            *totals.entry(scope.number(rules.total())?).or_default() += weight;
            if let Some(index) = outcome_index(scope)? {
                outcomes[index] += weight;
                judged = true;
            }
            for (index, flag) in &riding {
                if scope.holds(&flag.when)? {
                    flags[*index] += weight;
                }
            }
            Ok(())
        })?;
        let chance = |weight: Weight| Chance::new(&weight, &whole);
        let mut flags: Vec<Chance> = flags.into_iter().map(chance).collect();
        for (index, flag) in apart {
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
            totals,
            whole,
        })
    }

    /// Every total that can come up, from the lowest.
    pub fn totals(&self) -> impl Iterator<Item = (i64, Chance)> {
        self.totals.iter().map(|(&total, weight)| (total, Chance::new(weight, &self.whole)))
    }
}
