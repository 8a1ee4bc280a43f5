//! Conditions: those that follow from a sheet's meters, those that were added by name, and what they forbid.

use std::ops::RangeInclusive;

use pipfall_common::{names::same_name, text::sentence};

use crate::{Check, CheckError, Ruleset, Sheet, ruleset::Tone};

/// A condition that a game declares.
#[derive(Clone, Debug)]
pub struct ConditionRule {
    pub id: String,
    pub name: String,
    pub means: String,
    pub tone: Tone,
    /// The stat that it follows. `None` stands for the harm meter.
    pub meter: Option<String>,
    /// The numbers of that stat at which it holds.
    pub holds_at: RangeInclusive<i64>,
    /// Whether it puts a character out of the fight, so that their turns are skipped.
    pub down: bool,
    pub forbids: Forbids,
}

/// What a character cannot do while they have a condition. Anybody may throw for the turn order, or defend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Forbids {
    Nothing,
    /// Checks that deal damage or heal.
    Attacks,
    /// Every check of the game but getting back up.
    Checks,
}

/// A condition that a character has now.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// Its id in the game, or the name that it was added by.
    pub id: String,
    pub name: String,
    pub means: String,
    pub tone: Tone,
    pub down: bool,
    pub forbids: Forbids,
    /// Whether it follows from a meter, so that it cannot be taken away by hand.
    pub follows_meter: bool,
}

impl ConditionRule {
    /// The one condition of plain dice, and of a game that declares none.
    pub(crate) fn down() -> Self {
        Self {
            id: "down".to_owned(),
            name: "Down".to_owned(),
            means: String::new(),
            tone: Tone::Dire,
            meter: None,
            holds_at: i64::MIN..=0,
            down: true,
            forbids: Forbids::Attacks,
        }
    }

    fn is_called(&self, name: &str) -> bool {
        same_name(&self.id, name) || same_name(&self.name, name)
    }
}

impl Ruleset {
    /// A character's conditions: the game's own, in its order, and then any others that were added by name.
    pub fn conditions_of(&self, sheet: &Sheet) -> Vec<Condition> {
        let of_the_game = self.conditions.iter().filter_map(|rule| {
            let value = match &rule.meter {
                Some(stat) => sheet.stats.get(stat).copied(),
                None => self.harm_meter(sheet).map(|harm| harm.value),
            };
            let follows_meter = value.is_some_and(|value| rule.holds_at.contains(&value));
            let ConditionRule { id, name, means, tone, down, forbids, .. } = rule.clone();
            (follows_meter || sheet.conditions.iter().any(|added| rule.is_called(added))).then_some(Condition {
                id,
                name,
                means,
                tone,
                down,
                forbids,
                follows_meter,
            })
        });
        let others = sheet.conditions.iter().filter(|added| !self.conditions.iter().any(|rule| rule.is_called(added)));
        let plain = |added: &String| Condition {
            id: added.clone(),
            name: sentence(added),
            means: String::new(),
            tone: Tone::Mixed,
            down: false,
            forbids: Forbids::Nothing,
            follows_meter: false,
        };
        of_the_game.chain(others.map(plain)).collect()
    }

    /// Whether a character is out of the fight.
    pub fn is_down(&self, sheet: &Sheet) -> bool {
        self.conditions_of(sheet).iter().any(|condition| condition.down)
    }
}

impl Check {
    /// The condition that keeps a side's character from making this check, if any.
    pub fn forbidding(&self, side: usize) -> Option<Condition> {
        let own = &self.sides[side];
        if self.order || self.recovers || self.defender() == Some(side) {
            return None;
        }
        let sheet = own.sheet.as_ref()?;
        let is_of_the_game = own.rules.is_game();
        // The last is the gravest, in a game that has several.
        self.game_of(sheet).conditions_of(sheet).into_iter().rfind(|condition| match condition.forbids {
            Forbids::Nothing => false,
            Forbids::Attacks => own.consequence.is_some(),
            Forbids::Checks => is_of_the_game || own.consequence.is_some(),
        })
    }

    /// Refuses a check that cannot be thrown as things stand: one with no target yet, or by a character who may not.
    ///
    /// This is apart from [`Self::pools`], since such a check can still be saved and have odds, and since an old result
    /// is scored again whatever has happened to its characters.
    pub fn ready_to_throw(&self) -> Result<(), CheckError> {
        for side in 0..self.sides.len() {
            if let Some(condition) = self.forbidding(side) {
                let what = if condition.forbids == Forbids::Attacks { "attack or heal" } else { "make this check" };
                let (who, state) = (self.side_name(side), condition.name.to_lowercase());
                let error = CheckError::new(format!("{who} is {state}, and cannot {what}{}", self.way_back(side)));
                return Err(error.with_public_message("that character cannot make this check now"));
            }
        }
        self.refuse_open_target()?;
        self.refuse_hopeless_recovery()
    }

    fn way_back(&self, side: usize) -> String {
        let own = &self.sides[side];
        let next_try = own.sheet.as_ref().and_then(|sheet| own.rules.next_try(sheet)).filter(|next| next.is_possible);
        match (&own.rules.recovery, next_try) {
            (Some(rule), Some(_)) => format!(": try “{}” (recover=on)", rule.name),
            _ => String::new(),
        }
    }
}
