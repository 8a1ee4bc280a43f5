//! The dice behind a choice, and which of its outcomes a fall of them leads to.
//!
//! Real dice and the solver's imagined ones are judged by the same code, from each side's tallies.

use std::ops::RangeInclusive;

use pipfall_rules::{Check, CheckError, ContestScore, Scope, contest_outcome, refuse, ruleset::Tie};
use serde::{Deserialize, Serialize};

use crate::{
    adventure::{Adventure, SceneChoice},
    state::{Parts, State},
};

#[derive(Debug)]
pub struct Throw {
    /// The check as each hero would make it at the start of a run.
    pub checks: Vec<Check>,
    pub kind: ThrowKind,
    pub hero_side: usize,
    /// The result that each of the choice's outcomes is for.
    pub cases: Vec<Case>,
    /// The meters whose numbers go into the check.
    pub reads: Parts,
    /// The meter that the hero can spend on it.
    pub spends_from: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThrowKind {
    Alone,
    /// Several sides against one DC, of whom `need` must pass.
    Group {
        need: usize,
    },
    Contest,
    /// Plain dice, whose total picks a row of a table.
    Draw,
}

/// A result that an outcome can be written for.
#[derive(Clone, Debug, PartialEq)]
pub enum Case {
    /// Any success or failure that has no outcome of its own.
    Success,
    Failure,
    /// One of the game's outcomes, by its index. In a contest it is one of the contest's, and the hero's victory.
    Outcome(usize),
    Stalemate,
    /// Another side wins the contest.
    WonBy(usize),
    AllPass,
    NonePass,
    Totals(RangeInclusive<i64>),
}

/// What a throw comes to, once the hero has spent or not. It is stored with a run: add to it, and never rename.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Landing {
    /// The index among the choice's outcomes.
    pub outcome: u8,
    pub success: bool,
    /// What the spend takes from the hero's meter.
    pub cost: u8,
    /// One bit for each of the choice's extras that the dice have earned.
    pub extras: u32,
}

/// All that matters about the sides other than the hero's, once their dice have landed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct OtherSides {
    passing: usize,
    /// The best score in a contest, and the side that has it.
    leader: Option<(ContestScore, usize)>,
    is_lead_shared: bool,
}

impl OtherSides {
    /// These sides and one more, which comes after them in the check.
    pub fn with(mut self, kind: ThrowKind, side: usize, scope: &Scope) -> Result<Self, CheckError> {
        if kind != ThrowKind::Contest {
            self.passing += usize::from(passes(scope)?);
            return Ok(self);
        }
        let score = ContestScore::of(scope)?;
        let is_level = self.leader.as_ref().is_some_and(|(best, _)| *best == score);
        let is_ahead = self.leader.as_ref().is_none_or(|(best, _)| score > *best);
        self.is_lead_shared = is_level || (self.is_lead_shared && !is_ahead);
        if is_ahead || (is_level && scope.rules.contest.tie == Tie::Last) {
            self.leader = Some((score, side));
        }
        Ok(self)
    }
}

fn passes(scope: &Scope) -> Result<bool, CheckError> {
    Ok(scope.outcome()?.is_some_and(|outcome| scope.rules.outcomes[outcome].success))
}

/// A scope from before the throw, with these dice in it.
pub fn with_tallies(scope: &Scope, tallies: &[i64]) -> Scope {
    let mut scope = scope.clone();
    scope.tallies = tallies.to_vec();
    scope.refresh_all();
    scope
}

/// One amount that the hero could spend on a check.
pub struct PossibleSpend {
    pub check: Check,
    scope: Scope,
    cost: u8,
}

impl Throw {
    pub fn is_check(&self) -> bool {
        self.kind != ThrowKind::Draw
    }

    /// The check with the hero's meters as they stand.
    pub fn check_in(&self, adventure: &Adventure, hero: usize, state: &State) -> Check {
        let mut check = self.checks[hero].clone();
        if self.is_check() {
            let side = &mut check.sides[self.hero_side];
            side.sheet = Some(adventure.sheet_in(hero, state));
            side.read_stats();
        }
        // The adventure says what happens at the end of a meter, so none of the game's conditions may forbid its check.
        if check.forbidding(self.hero_side).is_some() {
            check.sides[self.hero_side].leave_sheet();
        }
        check
    }

    /// The check with each amount that the hero could spend on it, from nothing up.
    pub fn possible_spends(&self, check: &Check) -> Result<Vec<PossibleSpend>, CheckError> {
        let side = &check.sides[self.hero_side];
        let rule = side.rules.spend.as_ref().filter(|_| self.spends_from.is_some());
        let spending = |amount: i64| -> Result<PossibleSpend, CheckError> {
            let mut check = check.clone();
            if let Some(rule) = rule.filter(|_| amount > 0) {
                check.sides[self.hero_side].inputs[rule.input] = Some(amount);
            }
            let cost = u8::try_from(check.amount_spent(self.hero_side)).unwrap_or(u8::MAX);
            Ok(PossibleSpend { scope: check.pool(self.hero_side)?.scope, cost, check })
        };
        (0..=rule.map_or(0, |_| side.spendable().max(0))).map(spending).collect()
    }

    /// What the hero's dice, given by their tallies, come to with this spend.
    pub fn landing(
        &self,
        choice: &SceneChoice,
        spend: &PossibleSpend,
        tallies: &[i64],
        others: &OtherSides,
    ) -> Result<Landing, CheckError> {
        let mut scope = with_tallies(&spend.scope, tallies);
        let mut extras = 0;
        for (index, extra) in choice.extras.iter().enumerate() {
            extras |= u32::from(scope.holds(&scope.rules.flags[extra.game_flag].when)?) << index;
        }
        let cost = if scope.spend_is_made()? { spend.cost } else { 0 };
        let (case, success) = self.case_of(&mut scope, others)?;
        let Some(outcome) = self.outcome_for(&case, success) else {
            refuse!("this choice has no outcome for that throw")
        };
        Ok(Landing { outcome: outcome as u8, success, cost, extras })
    }

    /// The narrowest case that a throw falls under, and whether it is a success.
    fn case_of(&self, hero: &mut Scope, others: &OtherSides) -> Result<(Case, bool), CheckError> {
        Ok(match self.kind {
            ThrowKind::Alone => (hero.outcome()?.map_or(Case::Failure, Case::Outcome), passes(hero)?),
            ThrowKind::Group { need } => match others.passing + usize::from(passes(hero)?) {
                0 => (Case::NonePass, false),
                passing if passing == self.checks[0].sides.len() => (Case::AllPass, true),
                passing if passing >= need => (Case::Success, true),
                _ => (Case::Failure, false),
            },
            ThrowKind::Contest => {
                let case = self.contest_case(hero, others)?;
                let has_won = matches!(case, Case::Outcome(_));
                (case, has_won)
            }
            ThrowKind::Draw => {
                let total = hero.number(hero.rules.total())?;
                (Case::Totals(total..=total), true)
            }
        })
    }

    fn contest_case(&self, hero: &mut Scope, others: &OtherSides) -> Result<Case, CheckError> {
        let Some((best, rival)) = &others.leader else { refuse!("a contest needs two sides") };
        let (lead, tie) = (ContestScore::of(hero)?.lead_over(best)?, hero.rules.contest.tie);
        let wins_ties = tie == if self.hero_side < *rival { Tie::First } else { Tie::Last };
        Ok(if lead > 0 || (lead == 0 && wins_ties) {
            Case::Outcome(contest_outcome(hero, lead)?)
        } else if tie == Tie::Stalemate && (lead == 0 || others.is_lead_shared) {
            Case::Stalemate
        } else {
            Case::WonBy(*rival)
        })
    }

    /// The index of the outcome that is written for this case, or else for any success or any failure.
    pub fn outcome_for(&self, case: &Case, success: bool) -> Option<usize> {
        let covers = |written: &Case| match (written, case) {
            (Case::Totals(row), Case::Totals(total)) => row.contains(total.start()),
            _ => written == case,
        };
        let general = if success { Case::Success } else { Case::Failure };
        self.cases.iter().position(covers).or_else(|| self.cases.iter().position(|written| *written == general))
    }
}
