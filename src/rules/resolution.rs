//! A check in progress. It waits for dice, or offers the player a choice, or is done.

use serde::{Deserialize, Serialize};

use super::{Check, CheckError, Die, Verdict, pool::Pool, refuse};
use crate::text::counted;

/// Spending is searched point by point for the amount that turns a result; no table goes further.
const MOST_SPEND_SEARCHED: i64 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Spend {
        side: usize,
        amount: i64,
    },
    /// Throw these dice again.
    Again {
        side: usize,
        dice: Vec<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// The least that turns this side's result, and whether that is all that it has.
    Spend { side: usize, amount: i64, last_point: bool },
    /// The dice that may be thrown again.
    Again { side: usize, dice: Vec<usize> },
}

impl Offer {
    pub fn side(&self) -> usize {
        let (Self::Spend { side, .. } | Self::Again { side, .. }) = *self;
        side
    }
}

#[derive(Clone, Debug)]
pub struct Resolution {
    /// With whatever was spent after the throw.
    pub check: Check,
    pub pools: Vec<Pool>,
    pub dice: Vec<Die>,
    landed: usize,
}

impl Resolution {
    pub fn new(check: Check) -> Result<Self, CheckError> {
        let pools = check.pools()?;
        let mut dice = Vec::new();
        for (side, pool) in pools.iter().enumerate() {
            for (group, plan) in pool.groups.iter().enumerate() {
                let die = Die { side, group, round: 0, face: 0, replaced: false, used_single_rethrow: false };
                dice.extend(std::iter::repeat_n(die, plan.count));
            }
        }
        Ok(Self { check, pools, dice, landed: 0 })
    }

    /// Resolves a check with the faces typed into it.
    pub fn entered(check: Check) -> Result<Self, CheckError> {
        let mut resolution = Self::new(check.clone())?;
        let mut used = vec![0; check.sides.len()];
        let given = |side: usize| check.sides[side].faces.as_deref().unwrap_or_default();
        let wrong_count = |side: usize, needed: usize, why: &str| {
            let whose = if check.sides.len() > 1 { check.side_name(side) } else { "this check".to_owned() };
            CheckError(format!(
                "`faces` has {}, and {whose} needs {needed}{why}",
                counted(given(side).len(), "face", "faces")
            ))
        };
        while let Some(first) = resolution.waiting().first() {
            let why = if first.round == 0 {
                ": give them as faces=6,5,3"
            } else {
                " or more: added and rethrown dice follow the first throw's"
            };
            let mut faces = Vec::new();
            for (side, used) in used.iter_mut().enumerate() {
                let needed = *used + resolution.waiting().iter().filter(|die| die.side == side).count();
                faces.extend(given(side).get(*used..needed).ok_or_else(|| wrong_count(side, needed, why))?);
                *used = needed;
            }
            resolution.land(&faces);
        }
        match (0..used.len()).find(|&side| used[side] < given(side).len()) {
            Some(side) => Err(wrong_count(side, used[side], "")),
            None => Ok(resolution),
        }
    }

    /// The dice to throw next, in order of side and group. They are the last of `dice`.
    pub fn waiting(&self) -> &[Die] {
        &self.dice[self.landed..]
    }

    /// Takes a face for each waiting die. Rules that add or rethrow dice leave more waiting.
    pub fn land(&mut self, faces: &[u8]) {
        debug_assert_eq!(faces.len(), self.waiting().len());
        let round = self.landed..self.dice.len();
        self.landed = self.dice.len();
        for (index, &face) in round.zip(faces) {
            let die = &mut self.dice[index];
            let plan = self.pools[die.side].groups[die.group];
            let once = plan.rethrow_once.has(face) && !plan.rethrow.has(face) && !die.used_single_rethrow;
            die.face = face;
            die.replaced = plan.rethrow.has(face) || once;
            if die.replaced || plan.adds_die.has(face) {
                let used_single_rethrow = die.replaced && (once || die.used_single_rethrow);
                let next = Die { round: die.round + 1, face: 0, replaced: false, used_single_rethrow, ..*die };
                self.dice.push(next);
            }
        }
    }

    pub fn verdict(&self) -> Result<Verdict, CheckError> {
        Verdict::new(&self.check, &self.pools, &self.dice[..self.landed])
    }

    /// What the player may still do, once no dice are waiting.
    pub fn offers(&self) -> Vec<Offer> {
        let sides = 0..self.check.sides.len();
        sides.flat_map(|side| [self.spend_offer(side), self.again_offer(side)]).flatten().collect()
    }

    fn spend_offer(&self, side: usize) -> Option<Offer> {
        let spendable = self.check.sides[side].spendable();
        if spendable <= 0 || self.verdict().ok()?.prevails(side) != Some(false) {
            return None;
        }
        let turns = |&amount: &i64| {
            self.after(&Choice::Spend { side, amount })
                .and_then(|after| after.verdict())
                .is_ok_and(|verdict| verdict.prevails(side) == Some(true))
        };
        let amount = (1..=spendable.min(MOST_SPEND_SEARCHED)).find(turns)?;
        Some(Offer::Spend { side, amount, last_point: amount == spendable })
    }

    fn again_offer(&self, side: usize) -> Option<Offer> {
        let pool = &self.pools[side];
        let rule = pool.scope.rules.again.as_ref()?;
        let free = |die: &Die| die.side == side && !die.replaced && !pool.groups[die.group].locked.has(die.face);
        let dice: Vec<usize> = (0..self.landed).filter(|&index| free(&self.dice[index])).collect();
        // Real dice are thrown again on the real table.
        (pool.scope.rethrows < rule.times && !dice.is_empty() && !self.check.has_faces())
            .then_some(Offer::Again { side, dice })
    }

    /// The check as it would stand after a choice.
    pub fn after(&self, choice: &Choice) -> Result<Self, CheckError> {
        let mut next = self.clone();
        let (Choice::Spend { side, .. } | Choice::Again { side, .. }) = *choice;
        if side >= self.pools.len() || !self.waiting().is_empty() {
            refuse!("that choice is not open");
        }
        let rules = &self.check.sides[side].rules;
        match (choice, &rules.spend, &rules.again) {
            (&Choice::Spend { amount, .. }, Some(rule), _)
                if (1..=self.check.sides[side].spendable()).contains(&amount) =>
            {
                next.check.sides[side].inputs[rule.input] = Some(self.check.sides[side].input(rule.input) + amount);
                next.check.sides[side].stats[rule.input] = None;
                next.pools[side] = next.check.pool(side)?;
                next.pools[side].scope.rethrows = self.pools[side].scope.rethrows;
            }
            (Choice::Again { dice, .. }, _, Some(rule)) => {
                let Some(Offer::Again { dice: free, .. }) = self.again_offer(side) else {
                    refuse!("these dice cannot be thrown again")
                };
                let mut picked: Vec<usize> = free.iter().copied().filter(|index| dice.contains(index)).collect();
                if picked.is_empty() || picked.len() != dice.len() || !(rule.hold || picked == free) {
                    refuse!("those are not the dice that can be thrown again");
                }
                picked.sort_by_key(|&index| self.dice[index].group);
                let round = self.dice.last().map_or(0, |die| die.round) + 1;
                for index in picked {
                    next.dice[index].replaced = true;
                    next.dice.push(Die { round, face: 0, used_single_rethrow: false, ..self.dice[index] });
                }
                next.pools[side].scope.rethrows += 1;
            }
            _ => refuse!("that choice is not open"),
        }
        Ok(next)
    }
}
