//! Moves the numbers of a sheet or a clock in memory, each within its ends.

use pipfall_common::{
    names::{is_blank, same_name},
    text::free_text,
};
use pipfall_rules::{ProgressClock, Sheet};

use super::{EffectKind, KnockOn, MadeEffect};
use crate::store::{
    clocks::StoredClock,
    error::{DbResult, refused},
    games::Games,
};

const LONGEST_CONDITION: usize = 40;

/// A typed condition as it is stored. It is in lower case, since it is told as "Ana is poisoned".
pub fn condition_name(typed: &str) -> DbResult<String> {
    match free_text(typed).filter(|name| !is_blank(name) && name.chars().count() <= LONGEST_CONDITION) {
        Some(name) => Ok(name.to_lowercase()),
        None => refused(format!("a condition needs a name of 1 to {LONGEST_CONDITION} letters")),
    }
}

fn has_condition(sheet: &Sheet, name: &str) -> bool {
    sheet.conditions.iter().any(|own| same_name(own, name))
}

pub fn set_condition(sheet: &mut Sheet, name: &str, on: bool) {
    if !on {
        sheet.conditions.retain(|own| !same_name(own, name));
    } else if !has_condition(sheet, name) {
        sheet.conditions.push(name.to_owned());
    }
}

impl MadeEffect {
    /// The effect on one stat that turned the first of these sheets into the second, as if it were all that was asked.
    pub(in crate::store) fn on_stat([before, after]: [&Sheet; 2], games: &Games, stat: &str) -> Self {
        let [was, now] = [before, after].map(|sheet| sheet.stat(stat).map_or(0, |(_, value)| value));
        let rules = games.of(after);
        let most = rules.limits(after, stat).map(|ends| ends.max);
        let kind = match rules.harm_meter(after) {
            Some(harm) if harm.stat == stat && now > was => EffectKind::Healing,
            Some(harm) if harm.stat == stat => EffectKind::Damage,
            _ if rules.recovery.as_ref().is_some_and(|rule| rule.failures == stat) => EffectKind::Tries,
            _ => EffectKind::Meter,
        };
        Self { kind, was, now, most, owed: now - was, ..Self::on(after, stat) }
    }

    /// The same for a condition that is added by name.
    pub(in crate::store) fn on_condition([before, after]: [&Sheet; 2], name: &str) -> Self {
        let [was, now] = [before, after].map(|sheet| i64::from(has_condition(sheet, name)));
        Self { kind: EffectKind::Condition, was, now, owed: now - was, ..Self::on(after, name) }
    }

    fn on(sheet: &Sheet, field: &str) -> Self {
        Self { owner: sheet.id, name: sheet.name.clone(), field: field.to_owned(), ..Self::default() }
    }

    /// One of a clock's numbers going from `was` to `now`.
    pub(in crate::store) fn on_clock(clock: &ProgressClock, kind: EffectKind, was: i64, now: i64) -> Self {
        let (name, most) = (clock.name.clone(), (kind == EffectKind::Ticks).then_some(clock.size));
        Self { kind, owner: clock.id, name, owed: now - was, was, now, most, ..Self::default() }
    }

    /// Moves the sheet back by as much as this moved it.
    pub(super) fn take_from_sheet(&self, sheet: &mut Sheet, games: &Games) {
        if self.kind == EffectKind::Condition {
            return set_condition(sheet, &self.field, self.was == 1);
        }
        games.move_stat(sheet, &self.field, -self.moved());
        for (stat, moved) in &self.knock_on.moved {
            games.move_stat(sheet, stat, -moved);
        }
    }

    /// Moves the clock back by as much as this moved it.
    pub(super) fn take_from_clock(&self, stored: &mut StoredClock) {
        let (clock, sizes) = (&mut stored.clock, ProgressClock::SIZES);
        match self.kind {
            EffectKind::Size => clock.size = (clock.size - self.moved()).clamp(*sizes.start(), *sizes.end()),
            EffectKind::Removal => stored.removed = self.was == 1,
            _ => clock.filled = clock.after(-self.moved()),
        }
    }
}

impl KnockOn {
    /// The conditions that began or ended with a change of meters.
    pub(in crate::store) fn of_conditions([before, after]: [&Sheet; 2], games: &Games) -> Self {
        let [was, now] = [before, after].map(|sheet| games.conditions_from_meters(sheet));
        let only_in =
            |these: &[String], those: &[String]| these.iter().filter(|name| !those.contains(name)).cloned().collect();
        Self { began: only_in(&now, &was), ended: only_in(&was, &now), moved: Vec::new() }
    }
}
