//! Joins a check to stored characters: reads a side's numbers from its sheet, and works out what its spend costs the
//! sheet.

use std::sync::Arc;

use pipfall_common::text::{quoted, suggestion};
use serde::{Deserialize, Serialize};

use super::{Check, CheckError, Meter, Sheet, Side, Target, notation, refuse, ruleset::SpendRule};

/// The amount of one stat that a side's spend takes from its character's sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spend {
    pub side: usize,
    pub character: i64,
    pub stat: String,
    pub amount: i64,
    /// The most that the stat can hold. A sheet that has more is treated as having this much.
    #[serde(default)]
    pub most: Option<i64>,
}

impl Spend {
    /// How much a sheet has to pay this with.
    pub fn available(&self, sheet: &Sheet) -> i64 {
        let stored = sheet.stat(&self.stat).map_or(0, |(_, value)| value);
        stored.min(self.most.unwrap_or(stored)).max(0)
    }
}

impl Side {
    /// A side that throws dice notation, which may use its character's stats. Also gives any DC that the notation sets.
    pub fn of_dice(text: &str, sheet: Option<&Arc<Sheet>>) -> Result<(Self, Option<i64>), CheckError> {
        let filled = notation::fill_in_stats(text, sheet.map(Arc::as_ref))?;
        let compiled = notation::compile(&filled.numbers)?;
        // A DC at its end is the check's from now on, and must not be read a second time.
        let without_dc = |text: String| match text.rfind(">=").filter(|_| compiled.dc.is_some()) {
            Some(at) => text[..at].trim_end().to_owned(),
            None => text,
        };
        let notation_with_stats = filled.uses_stats.then_some(filled.names).map(without_dc);
        Ok((Self { sheet: sheet.cloned(), notation_with_stats, ..Self::new(compiled.rules) }, compiled.dc))
    }

    /// Gives this side a character, or none. Each `from_sheet` input takes the stat of its own name, unless `given`
    /// says that the player set that input.
    pub fn play_as(&mut self, sheet: Option<&Arc<Sheet>>, given: impl Fn(usize) -> bool) {
        for (index, input) in self.rules.inputs.iter().enumerate() {
            if input.from_sheet && !given(index) {
                // The last character's number must not carry over to one whose sheet lacks the stat.
                if sheet.is_some() && self.stats[index].is_some() {
                    self.inputs[index] = None;
                }
                self.stats[index] = Some(input.id.clone());
            }
        }
        self.sheet = sheet.cloned();
        self.read_stats();
    }

    /// Reads again each input that comes from a stat. An input whose stat is gone keeps its number.
    /// A stat that is past its [limits](Ruleset::limits) counts as the nearer end, so that the character can still throw.
    pub fn read_stats(&mut self) {
        for (named, input) in self.stats.iter_mut().zip(&mut self.inputs) {
            let found = self.sheet.as_ref().zip(named.as_ref()).and_then(|(sheet, name)| sheet.stat(name));
            let within_limits = |(sheet, (stat, value)): (&Arc<Sheet>, (&str, i64))| {
                self.rules.limits(sheet, stat).map_or(value, |limits| limits.nearest(value))
            };
            *input = self.sheet.as_ref().zip(found).map(within_limits).or(*input);
            *named = found.map(|(stat, _)| stat.to_owned());
        }
        if let Some(written) = self.notation_with_stats.take()
            && let Ok((current, _)) = Self::of_dice(&written, self.sheet.as_ref())
        {
            (self.rules, self.notation_with_stats) = (current.rules, current.notation_with_stats);
        }
    }

    /// Takes its character away, and keeps the name and the numbers that it had from them.
    pub fn leave_sheet(&mut self) {
        (self.name, self.foe) = (self.shown_name().cloned(), self.is_foe());
        self.consequence = self.consequence_in_numbers();
        (self.looks_like, self.notation_with_stats) = (self.sheet.take(), None);
    }

    /// Starts afresh with the named stats, as clicks on a sheet put them in. Any other input that was given a stat goes
    /// back to its default, unless it is `from_sheet`.
    pub fn use_stats(&mut self, names: &[&str]) -> Result<(), CheckError> {
        let rules = self.rules.clone();
        for (index, input) in rules.inputs.iter().enumerate() {
            if rules.stat_inputs.contains(&index) || (self.stats[index].is_some() && !input.from_sheet) {
                (self.inputs[index], self.stats[index]) = (None, None);
            }
        }
        names.iter().try_for_each(|name| self.toggle_stat(name))
    }

    /// Sets up a character's first check: uses the first stat that is in range and is not a meter, and clears the other
    /// stat inputs.
    pub fn use_first_stat(&mut self) {
        let (Some(sheet), Some(&input)) = (self.sheet.clone(), self.rules.stat_inputs.first()) else { return };
        let fits = |(stat, value): &(&String, &i64)| {
            let is_for_this_input = self.rules.kind_of(&sheet, stat).is_none_or(|kind| kind.inputs.contains(&input));
            self.rules.meter(&sheet, stat).is_none() && is_for_this_input && self.rules.inputs[input].allows(**value)
        };
        let first = sheet.stats.iter().find(fits).map(|(stat, _)| stat.as_str());
        // This cannot fail, since the name was just read from the sheet.
        let _ = self.use_stats(first.as_slice());
    }

    /// Sets an input to a stat of this side's sheet.
    pub fn use_stat(&mut self, input: usize, name: &str) -> Result<(), CheckError> {
        let Some(sheet) = &self.sheet else {
            refuse!("{} is no number, and there is no character to look it up in", quoted(name))
        };
        let Some((stat, value)) = sheet.stat(name) else {
            let fix = suggestion(name, sheet.stats.keys().map(String::as_str));
            let error = CheckError::new(format!("{} has no stat {}: {fix}", sheet.name, quoted(name)));
            return Err(error.with_public_message(format!("that character has no stat {}", quoted(name))));
        };
        self.rules.refuse_wrong_kind(sheet, stat, input)?;
        self.stats[input] = Some(stat.to_owned());
        self.inputs[input] = Some(self.rules.limits(sheet, stat).map_or(value, |limits| limits.nearest(value)));
        Ok(())
    }
}

impl Check {
    /// Replaces each side's sheet and its target's with the latest version, and reads their stats again.
    pub fn refresh_sheets(&mut self, sheets: &[Arc<Sheet>]) {
        let latest = |old: &Arc<Sheet>| sheets.iter().find(|sheet| sheet.id == old.id).cloned();
        for side in &mut self.sides {
            side.sheet = side.sheet.as_ref().and_then(latest);
            side.read_stats();
        }
        match self.target_sheet().map(latest) {
            // A defender has been brought up to date with the other sides, and keeps what the host has added to it.
            Some(Some(sheet)) if self.defender().is_some() => self.target = Some(Target::Character(sheet)),
            // If the stat that was the DC is gone, the target is open again, and the check is refused when it is thrown.
            Some(Some(sheet)) => _ = self.aim_at(&sheet),
            Some(None) => self.open_target(),
            None => {}
        }
        self.read_tries();
    }

    /// Brings only its characters' harm meters up to date, for damage that is thrown some time after the attack.
    pub fn refresh_harm(&mut self, sheets: &[Arc<Sheet>]) {
        let with_latest_harm = |old: &Arc<Sheet>| {
            let latest = sheets.iter().find(|sheet| sheet.id == old.id)?;
            let harm = self.game_of(latest).harm_meter(latest)?;
            Some(with_meter(old, harm.stat, harm.value, harm.limits))
        };
        let refreshed: Vec<Arc<Sheet>> = self.sheets().filter_map(with_latest_harm).collect();
        for sheet in &refreshed {
            self.replace_sheet(sheet);
        }
    }

    /// Puts this version of a sheet wherever the check has that character, and leaves the check's numbers as they are.
    pub(crate) fn replace_sheet(&mut self, sheet: &Arc<Sheet>) {
        let target = self
            .target
            .iter_mut()
            .filter_map(|target| if let Target::Character(own) = target { Some(own) } else { None });
        for own in self.sides.iter_mut().filter_map(|side| side.sheet.as_mut()).chain(target) {
            if own.id == sheet.id {
                own.clone_from(sheet);
            }
        }
    }

    /// How much of the game's resource a side's spend uses up, with or without a character.
    pub fn amount_spent(&self, side: usize) -> i64 {
        let cost = |rule: &SpendRule| self.pool(side).and_then(|pool| pool.scope.number(&rule.cost)).ok();
        self.sides[side].rules.spend.as_ref().and_then(cost).unwrap_or(0).max(0)
    }

    /// What a side takes from its character's sheet, if anything.
    fn cost(&self, side: usize) -> Option<Spend> {
        let own = &self.sides[side];
        let (sheet, rule) = (own.sheet.as_ref()?, own.rules.spend.as_ref()?);
        let amount = Some(self.amount_spent(side)).filter(|&amount| amount > 0)?;
        let stat = own.stats[rule.from].as_ref().unwrap_or(&own.rules.inputs[rule.from].id).clone();
        let most = own.rules.limits(sheet, &stat).map(|limits| limits.max);
        Some(Spend { side, character: sheet.id, stat, amount, most })
    }

    /// What each side's spend takes from its character's sheet. A side with no character or no spend is left out.
    ///
    /// A spend can depend on the throw, so what is really paid is the cost of a [`Verdict`](crate::Verdict)'s check.
    pub fn costs(&self) -> impl Iterator<Item = Spend> {
        (0..self.sides.len()).filter_map(|side| self.cost(side))
    }

    /// The game's warning, if this check spends the last of a character's resource.
    pub fn last_point_warning(&self) -> Option<&str> {
        let rule = self.rules().spend.as_ref().filter(|rule| !rule.last_point.is_empty())?;
        self.costs().any(|spend| spend.amount == self.sides[spend.side].input(rule.from)).then_some(&rule.last_point)
    }
}

/// A copy of a sheet in which one meter stands at `value`.
pub(crate) fn with_meter(sheet: &Sheet, stat: &str, value: i64, limits: Meter) -> Arc<Sheet> {
    let mut copy = sheet.clone();
    copy.stats.insert(stat.to_owned(), value);
    copy.meters.insert(stat.to_owned(), limits);
    Arc::new(copy)
}
