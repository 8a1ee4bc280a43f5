//! Decides a contest between sides that have been scored.

use super::{CheckError, Ruleset, Scope, formula::Dependencies, ruleset::Tie, scope::difference};

/// What one side brings to a contest: the numbers that its game compares, in turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ContestScore(Vec<i64>);

impl ContestScore {
    pub fn of(side: &Scope) -> Result<Self, CheckError> {
        let compare = &side.rules.contest.compare;
        if compare.is_empty() {
            return Ok(Self(vec![side.number(side.rules.total())?]));
        }
        compare.iter().map(|comparison| side.number(&comparison.by)).collect::<Result<_, _>>().map(Self)
    }

    /// All that a side's score depends on in this game.
    pub(crate) fn uses(rules: &Ruleset) -> Dependencies {
        let compare = &rules.contest.compare;
        if compare.is_empty() {
            rules.total().uses
        } else {
            Dependencies::of(compare.iter().map(|comparison| &comparison.by))
        }
    }

    /// The index of the first comparison in which the two scores differ.
    fn first_difference(&self, other: &Self) -> Option<usize> {
        self.0.iter().zip(&other.0).position(|(own, others)| own != others)
    }

    /// How far this score is ahead of the other, in the first comparison in which they differ.
    pub fn lead_over(&self, other: &Self) -> Result<i64, CheckError> {
        self.first_difference(other).map_or(Ok(0), |place| difference(self.0[place], other.0[place]))
    }
}

/// The result of a contest.
#[derive(Clone, Debug)]
pub struct Contest {
    pub winner: Option<usize>,
    pub lead: i64,
    /// The index of the comparison that decided the contest. `None` if the best scores are equal.
    pub(super) decided_by: Option<usize>,
    /// The index of the winner's outcome among the contest's outcomes. `None` in a stalemate.
    pub(super) outcome: Option<usize>,
}

impl Contest {
    pub(super) fn new(sides: &[&Scope]) -> Result<Self, CheckError> {
        let standings = sides.iter().map(|side| ContestScore::of(side)).collect::<Result<Vec<_>, _>>()?;
        let tie = sides[0].rules.contest.tie;
        let mut ranking: Vec<usize> = (0..sides.len()).collect();
        if tie == Tie::Last {
            ranking.reverse();
        }
        ranking.sort_by_key(|&side| std::cmp::Reverse(&standings[side]));
        let (best, runner_up) = (&standings[ranking[0]], &standings[ranking[1]]);
        let lead = best.lead_over(runner_up)?;
        let winner = (lead > 0 || tie != Tie::Stalemate).then_some(ranking[0]);
        let outcome = winner.map(|_| contest_outcome(&mut sides[0].clone(), lead)).transpose()?;
        Ok(Self { winner, lead, decided_by: best.first_difference(runner_up), outcome })
    }
}

/// Which of the contest's outcomes a winner with this lead gets.
pub fn contest_outcome(scope: &mut Scope, lead: i64) -> Result<usize, CheckError> {
    scope.lead = lead;
    scope.first_match(&scope.rules.contest.outcomes)
}
