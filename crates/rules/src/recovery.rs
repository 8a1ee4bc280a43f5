//! Getting back up: a game's rule for a character who is down, with the tries counted on their sheet.

use std::sync::Arc;

use pipfall_common::text::counted;

use crate::{Check, CheckError, MeterChange, Ruleset, Sheet, Side, refuse, stat_recipe::StatRecipe};

#[derive(Clone, Debug)]
pub struct RecoveryRule {
    /// What the check is called: "Get back up".
    pub name: String,
    /// The DC of each try in turn. Whoever fails the last has no more.
    pub dcs: Vec<i64>,
    pub(crate) throw: StatRecipe,
    /// The input that must be above 0 for there to be a try.
    pub needs: Option<usize>,
    /// What a success gives back to the harm meter.
    pub restores: i64,
    /// The stat that counts the failed tries.
    pub failures: String,
}

/// The try that a character who is down would make next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecoveryTry {
    /// Counted from 1.
    pub number: usize,
    pub out_of: usize,
    pub dc: i64,
    /// False if the character has none of what a try needs.
    pub is_possible: bool,
}

impl RecoveryRule {
    fn failures_of(&self, sheet: &Sheet) -> i64 {
        sheet.stats.get(&self.failures).copied().unwrap_or(0).max(0)
    }
}

impl Ruleset {
    /// `None` if the game has no such rule, if the character is not down, or if they have used all their tries.
    pub fn next_try(&self, sheet: &Sheet) -> Option<RecoveryTry> {
        let rule = self.recovery.as_ref()?;
        self.harm_meter(sheet).filter(|harm| harm.value <= harm.limits.min)?;
        let failures = rule.failures_of(sheet) as usize;
        let has_some = |input: usize| sheet.stat(&self.inputs[input].id).is_some_and(|(_, value)| value > 0);
        let (dc, is_possible) = (*rule.dcs.get(failures)?, rule.needs.is_none_or(has_some));
        Some(RecoveryTry { number: failures + 1, out_of: rule.dcs.len(), dc, is_possible })
    }
}

impl Check {
    /// A character's next try at getting back up.
    pub fn recovery(rules: &Arc<Ruleset>, sheet: &Arc<Sheet>) -> Result<Self, CheckError> {
        let mut check = Self::new(rules.clone());
        check.sides[0].play_as(Some(sheet), |_| false);
        check.make_recovery()?;
        check.ready_to_throw()?;
        Ok(check)
    }

    /// Makes this check a try at getting back up. The rule gives it whatever it was not given.
    pub(crate) fn make_recovery(&mut self) -> Result<(), CheckError> {
        let rules = self.rules().clone();
        let Some(rule) = &rules.recovery else { refuse!("{} has no rule for getting back up", rules.name) };
        if self.sides.len() > 1 {
            refuse!("`recover=on` is one character's try: leave out the other sides");
        }
        self.recovers = true;
        self.sides[0].follow(&rule.throw);
        self.label.get_or_insert_with(|| rule.name.clone());
        self.dc = self.dc.or(rule.dcs.first().copied());
        self.read_tries();
        Ok(())
    }

    /// Sets the DC of a try from the count on the character's sheet.
    pub(crate) fn read_tries(&mut self) {
        let Side { rules, sheet, .. } = &self.sides[0];
        if let Some(next) = sheet.as_ref().filter(|_| self.recovers).and_then(|sheet| rules.next_try(sheet)) {
            self.dc = Some(next.dc);
        }
    }

    pub(crate) fn refuse_hopeless_recovery(&self) -> Result<(), CheckError> {
        let side = &self.sides[0];
        let Some(rule) = side.rules.recovery.as_ref().filter(|_| self.recovers) else { return Ok(()) };
        if let Some(sheet) = &side.sheet
            && let Some(harm) = side.rules.harm_meter(sheet)
        {
            if harm.value > harm.limits.min {
                refuse!("{} is not down, so there is nothing to get up from", sheet.name);
            }
            if side.rules.next_try(sheet).is_none() {
                refuse!("{} has failed {}, and has no more", sheet.name, counted(rule.dcs.len(), "try", "tries"));
            }
        }
        match rule.needs.filter(|&input| side.input(input) <= 0) {
            Some(input) => refuse!("with no {} there is no try at getting back up", side.rules.inputs[input].label),
            None => Ok(()),
        }
    }

    /// What a try does to its character's sheet: a success restores the harm meter, and a failure is counted.
    pub(crate) fn changes_of_a_try(&self, succeeded: bool) -> Vec<MeterChange> {
        let Side { rules, sheet, .. } = &self.sides[0];
        let (Some(rule), Some(sheet), true) = (&rules.recovery, sheet, self.recovers) else { return Vec::new() };
        let Some(harm) = rules.harm_meter(sheet) else { return Vec::new() };
        if succeeded {
            let restored = MeterChange::new(rules, sheet, harm.stat, rule.restores);
            rules.failures_forgiven(sheet).into_iter().chain([restored]).collect()
        } else {
            vec![MeterChange::new(rules, sheet, &rule.failures, 1)]
        }
    }
}

impl Ruleset {
    /// Clears the failed tries of a character who gets up. It is a change of its own, so that undoing it counts them again.
    pub(crate) fn failures_forgiven(&self, sheet: &Sheet) -> Option<MeterChange> {
        let rule = self.recovery.as_ref()?;
        let failures = Some(rule.failures_of(sheet)).filter(|&failures| failures > 0)?;
        Some(MeterChange::new(self, sheet, &rule.failures, -failures))
    }
}
