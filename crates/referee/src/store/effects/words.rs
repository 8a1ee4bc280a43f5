//! An effect in words and as JSON.

use pipfall_common::text::number;
use pipfall_rules::ProgressClock;
use serde_json::{Value, json};

use super::{EffectKind, EffectState, MadeEffect};

impl MadeEffect {
    /// For the host, with its numbers: "Wolf takes 8 damage: hp 11 → 3".
    pub fn line(&self) -> String {
        let Self { name, field, .. } = self;
        let numbers = format!("{} → {}", number(self.was), number(self.now));
        let change = format!("{field} {numbers}");
        let line = match self.kind {
            EffectKind::Damage if self.moved() != 0 => format!("{}: {change}", self.deed()),
            EffectKind::Healing if self.moved() != 0 => format!("{}: {numbers}", self.deed()),
            EffectKind::Meter => format!("{name}: {change}"),
            EffectKind::Tries if self.moved() < 0 => format!("{name}: {change}"),
            EffectKind::Ticks => {
                format!("{name}: {}", ProgressClock::change_in_words(self.was, self.now, self.most.unwrap_or(0)))
            }
            _ => self.deed(),
        };
        let undone = if self.state == EffectState::Undone { " (undone)" } else { "" };
        let and = self.knock_on_in_words().map(|words| format!(", and {words}")).unwrap_or_default();
        format!("{line}{and}{undone}")
    }

    /// For a story: "Wolf takes 8 damage and is down". It never says what a stat stands at, which may be a foe's secret.
    /// `None` if nothing came of it, or if it is only bookkeeping.
    pub fn told(&self) -> Option<String> {
        let is_worth_telling = match self.kind {
            EffectKind::Damage => true,
            EffectKind::Tries => self.moved() > 0,
            EffectKind::Size | EffectKind::Removal => false,
            _ => self.moved() != 0,
        };
        let and = self.knock_on_in_words().map(|words| format!(" and {words}")).unwrap_or_default();
        (self.state == EffectState::Made && is_worth_telling).then(|| self.deed() + &and)
    }

    fn deed(&self) -> String {
        let (name, stat, amount) = (&self.name, self.field.replace('-', " "), self.moved().abs());
        match self.kind {
            EffectKind::Spend => format!("{name} spends {amount} {stat}"),
            EffectKind::Damage if self.owed == 0 => format!("{name} takes no damage"),
            EffectKind::Damage => format!("{name} takes {} damage", -self.owed),
            EffectKind::Healing if amount == 0 => format!("{name} is unhurt already"),
            EffectKind::Healing => format!("{name} regains {amount} {stat}"),
            EffectKind::Tries => format!("{name} has failed {} of {} tries", self.now, self.most.unwrap_or(self.now)),
            EffectKind::Meter if self.moved() < 0 => format!("{name} loses {amount} {stat}"),
            EffectKind::Meter => format!("{name} gains {amount} {stat}"),
            EffectKind::Condition if self.now == 1 => format!("{name} is {}", self.field),
            EffectKind::Condition => format!("{name} is no longer {}", self.field),
            EffectKind::Ticks if Some(self.now) == self.most => format!("{name} is full"),
            EffectKind::Ticks => format!("{name} stands at {} of {}", self.now, self.most.unwrap_or(0)),
            EffectKind::Size => format!("{name} has {} segments", self.now),
            EffectKind::Removal if self.now == 1 => format!("{name} is removed"),
            EffectKind::Removal => format!("{name} is started"),
        }
    }

    /// "is down", "is no longer incapacitated".
    pub(in crate::store) fn knock_on_in_words(&self) -> Option<String> {
        let (began, ended) = (&self.knock_on.began, &self.knock_on.ended);
        // Somebody who goes from bad to worse is not told as having got better.
        match (began.is_empty(), ended.is_empty()) {
            (false, _) => Some(format!("is {}", began.join(" and "))),
            (true, false) => Some(format!("is no longer {}", ended.join(" or "))),
            (true, true) => None,
        }
    }

    /// Scripts rely on these names: add to them, and never rename one.
    pub fn report(&self) -> Value {
        let has_numbers = !matches!(self.kind, EffectKind::Spend);
        json!({
            "kind": self.kind,
            "name": self.name,
            "field": Some(&self.field).filter(|field| !field.is_empty()),
            "change": self.moved(),
            "now": has_numbers.then_some(self.now),
            "began": self.knock_on.began,
            "ended": self.knock_on.ended,
            "undone": self.state == EffectState::Undone,
        })
    }
}
