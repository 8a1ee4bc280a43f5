//! Every way in which one side's dice can fall, for a caller that asks its own questions of each.

use super::{Chance, joint::joint, spread::Budget};
use crate::{CheckError, formula::Dependencies, pool::Pool};

/// All the throws that a ruleset cannot tell apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Fall {
    /// To judge this fall, put these in the pool's scope and refresh it.
    pub tallies: Vec<i64>,
    pub chance: f64,
}

/// The falls that decide a side's total, outcome, flags, contest and spend, in the order of their tallies.
pub fn falls(pool: &Pool) -> Result<Vec<Fall>, CheckError> {
    let rules = &pool.scope.rules;
    let formulas = (rules.outcomes.iter().filter_map(|outcome| outcome.when.as_ref()))
        .chain(rules.flags.iter().map(|flag| &flag.when))
        .chain(rules.contest.compare.iter().map(|comparison| &comparison.by))
        .chain(rules.spend.iter().filter_map(|rule| rule.when.as_ref()))
        .chain([rules.total()]);
    let mut weights = Vec::new();
    let budget = &mut Budget::new(std::slice::from_ref(pool));
    let whole = joint(pool, None, Dependencies::of(formulas), budget, &mut |scope, weight| {
        weights.push((scope.tallies.clone(), weight.clone()));
        Ok(())
    })?;
    weights.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(weights
        .into_iter()
        .map(|(tallies, weight)| Fall { tallies, chance: Chance::new(&weight, &whole).p() })
        .collect())
}
