//! The chances of a whole check.

use super::{Chance, ContestOdds, SideOdds, Weight, Whole, joint::Known, spread::Budget};
use crate::rules::{Check, CheckError, Resolution, pool::Pool};

#[derive(Clone, Debug)]
pub struct Odds {
    pub sides: Vec<SideOdds>,
    pub contest: Option<ContestOdds>,
    /// What is left out where dice can be added for ever.
    pub unresolved: Chance,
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
    let budget = &mut Budget::new(pools);
    let sides = pools.iter().enumerate().map(|(side, pool)| SideOdds::new(pool, known(side).as_ref(), budget));
    let sides = sides.collect::<Result<Vec<_>, _>>()?;
    let contest = if !check.is_contest() {
        None
    } else if check.rules().contest.compare.is_empty() {
        Some(ContestOdds::by_total(&sides, pools[0].scope.clone(), budget)?)
    } else {
        Some(ContestOdds::by_standing(pools, &known, budget)?)
    };
    let resolved: Weight = sides.iter().map(|side| side.totals.values().sum::<Weight>()).product();
    let whole = sides.iter().map(|side| &side.whole).fold(Whole::ONE, Whole::and);
    Ok(Odds { unresolved: Chance::new(&(&whole.weight - &resolved), &whole), sides, contest })
}

impl Odds {
    /// The chance that a side wins its contest or passes its check.
    pub fn prevails(&self, side: usize) -> Option<&Chance> {
        self.contest.as_ref().map_or(self.sides[side].success.as_ref(), |contest| Some(&contest.wins[side]))
    }
}
