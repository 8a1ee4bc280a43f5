//! Who wins a contest, from each side's spread of totals.

use std::collections::BTreeMap;

use super::{Chance, SideOdds, Weight, spread::Budget};
use crate::rules::{CheckError, contest_outcome, formula::Scope, ruleset::Tie};

#[derive(Clone, Debug)]
pub struct ContestOdds {
    pub wins: Vec<Chance>,
    pub stalemate: Chance,
    /// For each of the contest's outcomes, whoever wins.
    pub outcomes: Vec<Chance>,
}

impl ContestOdds {
    pub(super) fn new(sides: &[SideOdds], mut scope: Scope, budget: &mut Budget) -> Result<Self, CheckError> {
        let rules = scope.rules.clone();
        let tie = rules.contest.tie;
        let at_most: Vec<BTreeMap<i64, Weight>> = sides.iter().map(running_totals).collect();
        let whole: Weight = sides.iter().map(|side| &side.whole).product();
        let resolved: Weight = at_most.iter().filter_map(|side| side.values().last()).product();

        // The weight of `winner` being ahead of every other side by `lead` or more.
        let ahead = |winner: usize, lead: i64, budget: &mut Budget| {
            budget.spend(sides[winner].totals.len() * sides.len(), whole.bits())?;
            let with_total = |(&total, weight): (&i64, &Weight)| {
                (0..sides.len()).filter(|&other| other != winner).try_fold(weight.clone(), |weight, other| {
                    let wins_tie = if winner < other { tie == Tie::First } else { tie == Tie::Last };
                    let highest = total.checked_sub(lead.max((!wins_tie).into()))?;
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

        let chances = |weights: &[Weight]| weights.iter().map(|weight| Chance::new(weight, &whole)).collect();
        let stalemate = Chance::new(&(&resolved - &decided), &whole);
        Ok(Self { wins: chances(&wins), outcomes: chances(&outcomes), stalemate })
    }
}

fn running_totals(side: &SideOdds) -> BTreeMap<i64, Weight> {
    let mut sum = Weight::ZERO;
    let running = side.totals.iter().map(|(&total, weight)| {
        sum += weight;
        (total, sum.clone())
    });
    running.collect()
}
