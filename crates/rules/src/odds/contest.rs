//! Who wins a contest, from each side's spread of totals, or of whatever its game compares.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Chance, SideOdds, TotalWeight, Weight,
    joint::{DiceSoFar, joint},
    spread::Budget,
};
use crate::{CheckError, ContestScore, Scope, contest_outcome, pool::Pool, ruleset::Tie};

#[derive(Clone, Debug)]
pub struct ContestOdds {
    pub wins: Vec<Chance>,
    pub stalemate: Chance,
    /// The chance of each of the contest's outcomes, whichever side wins.
    pub outcomes: Vec<Chance>,
}

impl ContestOdds {
    pub(super) fn by_total(sides: &[SideOdds], mut scope: Scope, budget: &mut Budget) -> Result<Self, CheckError> {
        let rules = scope.rules.clone();
        let tie = rules.contest.tie;
        let at_most: Vec<BTreeMap<i64, Weight>> = sides.iter().map(|side| running_sums(&side.totals)).collect();
        let whole = sides.iter().map(|side| &side.whole).fold(TotalWeight::ONE, TotalWeight::and);
        let resolved: Weight = at_most.iter().filter_map(|side| side.values().last()).product();

        // The weight of `winner` being ahead of every other side by `lead` or more.
        let ahead = |winner: usize, lead: i64, budget: &mut Budget| {
            budget.spend(sides[winner].totals.len() * sides.len(), whole.weight.bits())?;
            let with_total = |(&total, weight): (&i64, &Weight)| {
                (0..sides.len()).filter(|&other| other != winner).try_fold(weight.clone(), |weight, other| {
                    let highest = total.checked_sub(lead.max((!wins_tie(tie, winner, other)).into()))?;
                    Some(&weight * at_most[other].range(..=highest).next_back()?.1)
                })
            };
            Ok::<Weight, CheckError>(sides[winner].totals.iter().filter_map(with_total).sum())
        };
        let wins = (0..sides.len()).map(|side| ahead(side, 0, budget)).collect::<Result<Vec<_>, _>>()?;
        let decided: Weight = wins.iter().sum();

        // The outcome changes at only a few leads, and the weight beyond each of those is all that is needed.
        let totals = || sides.iter().flat_map(|side| side.totals.keys().copied());
        let longest_lead = if rules.contest.outcomes.len() > 1 {
            totals().max().unwrap_or(0).saturating_sub(totals().min().unwrap_or(0))
        } else {
            0
        };
        budget.spend(
            usize::try_from(longest_lead).unwrap_or(usize::MAX).saturating_mul(1 + rules.formula_size() / 64),
            0,
        )?;
        let shortest_lead = i64::from(tie == Tie::Stalemate);
        let mut outcomes = vec![Weight::ZERO; rules.contest.outcomes.len()];
        let (mut current, mut from_here) = (contest_outcome(&mut scope, shortest_lead)?, decided.clone());
        for lead in shortest_lead + 1..=longest_lead {
            let outcome = contest_outcome(&mut scope, lead)?;
            if outcome != current {
                let beyond = (0..sides.len()).map(|side| ahead(side, lead, budget)).sum::<Result<Weight, _>>()?;
                outcomes[current] += &(&from_here - &beyond);
                (current, from_here) = (outcome, beyond);
            }
        }
        outcomes[current] += &from_here;

        Ok(Self::from_weights(&wins, &outcomes, &resolved, &whole))
    }

    /// The odds in a game that lists what to `compare`. The lead then depends on the runner-up's whole score, so each
    /// possible runner-up is tried.
    pub(super) fn by_standing(
        pools: &[Pool],
        known: impl Fn(usize) -> Option<DiceSoFar>,
        budget: &mut Budget,
    ) -> Result<Self, CheckError> {
        let mut scope = pools[0].scope.clone();
        let rules = scope.rules.clone();
        let mut whole = TotalWeight::ONE;
        let mut sides = Vec::new();
        for (side, pool) in pools.iter().enumerate() {
            let (standings, own_whole) = standings(pool, known(side).as_ref(), budget)?;
            whole = whole.and(&own_whole);
            sides.push(standings);
        }
        let at_most: Vec<_> = sides.iter().map(running_sums).collect();
        let resolved: Weight = at_most.iter().filter_map(|side| side.values().last()).product();
        let every_standing: BTreeSet<&ContestScore> = sides.iter().flat_map(BTreeMap::keys).collect();

        // The weight of the throws in which no other side scores above `limit`, and `winner` wins any tie with its own
        // score.
        let others_within = |winner: usize, own: &ContestScore, limit: &ContestScore| -> Weight {
            let within = |other: usize| {
                let may_equal = limit < own || wins_tie(rules.contest.tie, winner, other);
                let mut below = at_most[other].range(..=limit).rev();
                below.find(|(standing, _)| may_equal || *standing < limit).map_or(&Weight::ZERO, |(_, weight)| weight)
            };
            (0..sides.len()).filter(|&other| other != winner).map(within).product()
        };
        let mut wins = vec![Weight::ZERO; sides.len()];
        let mut outcomes = vec![Weight::ZERO; rules.contest.outcomes.len()];
        for (winner, standings) in sides.iter().enumerate() {
            for (own, weight) in standings {
                // With one outcome the lead does not matter, and all runners-up can be taken at once.
                let runners_up: Vec<&ContestScore> = if outcomes.len() == 1 {
                    vec![own]
                } else {
                    every_standing.range::<&ContestScore, _>(..=own).copied().collect()
                };
                budget.spend(runners_up.len() * (4 * sides.len() + rules.formula_size() / 64), whole.weight.bits())?;
                let mut so_far = Weight::ZERO;
                for runner_up in runners_up {
                    let up_to_here = others_within(winner, own, runner_up);
                    let outcome = contest_outcome(&mut scope, own.lead_over(runner_up)?)?;
                    outcomes[outcome] += &(weight * &(&up_to_here - &so_far));
                    so_far = up_to_here;
                }
                wins[winner] += &(weight * &so_far);
            }
        }
        Ok(Self::from_weights(&wins, &outcomes, &resolved, &whole))
    }

    fn from_weights(wins: &[Weight], outcomes: &[Weight], resolved: &Weight, whole: &TotalWeight) -> Self {
        let chances = |weights: &[Weight]| weights.iter().map(|weight| Chance::new(weight, whole)).collect();
        let stalemate = Chance::new(&(resolved - &wins.iter().sum()), whole);
        Self { wins: chances(wins), outcomes: chances(outcomes), stalemate }
    }
}

pub(super) fn wins_tie(tie: Tie, side: usize, other: usize) -> bool {
    tie == if side < other { Tie::First } else { Tie::Last }
}

/// The weight of each contest score that a side can have, and the total weight.
pub(super) fn standings(
    pool: &Pool,
    known: Option<&DiceSoFar>,
    budget: &mut Budget,
) -> Result<(BTreeMap<ContestScore, Weight>, TotalWeight), CheckError> {
    let uses = ContestScore::uses(&pool.scope.rules);
    let mut standings: BTreeMap<ContestScore, Weight> = BTreeMap::new();
    let whole = joint(pool, known, uses, budget, &mut |scope, weight| {
        *standings.entry(ContestScore::of(scope)?).or_default() += weight;
        Ok(())
    })?;
    Ok((standings, whole))
}

/// For each key, the weight of it and of all below it.
fn running_sums<K: Clone + Ord>(weights: &BTreeMap<K, Weight>) -> BTreeMap<K, Weight> {
    let mut sum = Weight::ZERO;
    let running = weights.iter().map(|(key, weight)| {
        sum += weight;
        (key.clone(), sum.clone())
    });
    running.collect()
}
