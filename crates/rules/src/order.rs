//! A throw for the turn order: the sides are ranked, and nobody wins.

use std::{cmp::Reverse, sync::Arc};

use crate::{Check, CheckError, ContestScore, MOST_SIDES, Ruleset, Sheet, Side, SideVerdict, refuse};

/// What plain dice throw for the turn order. A stat called `initiative` is added.
const PLAIN_INITIATIVE: &str = "1d20";

impl Check {
    /// Initiative for these characters, by the game's rule.
    pub fn initiative(rules: &Arc<Ruleset>, members: &[Arc<Sheet>]) -> Result<Self, CheckError> {
        let side = |sheet: &Arc<Sheet>| {
            if rules.is_game() {
                let mut side = Side::new(rules.clone());
                side.play_as(Some(sheet), |_| false);
                return Ok(side);
            }
            let bonus = if sheet.stats.contains_key("initiative") { "+@initiative" } else { "" };
            Side::of_dice(&format!("{PLAIN_INITIATIVE}{bonus}"), Some(sheet)).map(|(side, _)| side)
        };
        let sides = members.iter().map(side).collect::<Result<Vec<_>, CheckError>>()?;
        if sides.len() > MOST_SIDES {
            refuse!("that is {} sides, past the limit of {MOST_SIDES}", sides.len());
        }
        let Some(first) = sides.first() else {
            refuse!("nobody is in the cast yet, so there is no order to throw for")
        };
        let blank = Self::new(first.rules.clone());
        let mut check = Self { sides, label: Some("Initiative".to_owned()), ..blank };
        check.make_order();
        check.pools()?;
        Ok(check)
    }

    /// Makes this a throw for the turn order. A character who was given no numbers throws the game's initiative.
    pub(crate) fn make_order(&mut self) {
        (self.order, self.opposed) = (true, false);
        for side in self.sides.iter_mut().filter(|side| side.sheet.is_some()) {
            let rules = side.rules.clone();
            if rules.stat_inputs.iter().all(|&input| side.inputs[input].is_none()) {
                side.follow(&rules.initiative);
            }
        }
    }
}

/// The sides' indexes from first to last. Ties go to the higher modifier, and then to the earlier side.
pub(crate) fn ranked(sides: &[SideVerdict]) -> Result<Vec<usize>, CheckError> {
    let standing = |side: &SideVerdict| Ok((ContestScore::of(&side.scope)?, modifier(side)));
    let standings = sides.iter().map(standing).collect::<Result<Vec<_>, CheckError>>()?;
    let mut order: Vec<usize> = (0..sides.len()).collect();
    order.sort_by_key(|&side| Reverse(&standings[side]));
    Ok(order)
}

/// What a side adds to its dice. In a game that counts successes, a modifier adds dice, so it is the size of the pool.
fn modifier(side: &SideVerdict) -> i64 {
    let rules = &side.scope.rules;
    let constants = side.terms_of_total().into_iter().filter(|(_, term)| rules.tallies_in(term) == 0);
    let signed = constants
        .map(|(subtracted, term)| side.scope.eval(term).unwrap_or(0).saturating_mul(if subtracted { -1 } else { 1 }));
    let pool = if rules.marks.is_empty() { 0 } else { side.dice.iter().filter(|scored| scored.die.round == 0).count() };
    signed.fold(pool as i64, i64::saturating_add)
}
