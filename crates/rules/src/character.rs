//! Joins a check to stored characters: reads a side's numbers from its sheet, and works out what its spend costs the
//! sheet.

use std::sync::Arc;

use pipfall_common::text::{folded, quoted, suggestion};
use serde::{Deserialize, Serialize};

use super::{
    Check, CheckError, Meter, Ruleset, Sheet, Side, refuse,
    ruleset::{Input, SpendRule},
};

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
    }

    /// Puts the named stats into the game's `stat_inputs`, in order, as clicks on a sheet do. Any other input that was
    /// given a stat goes back to its default, unless it is `from_sheet`.
    pub fn use_stats(&mut self, names: &[&str]) -> Result<(), CheckError> {
        let rules = self.rules.clone();
        for (index, input) in rules.inputs.iter().enumerate() {
            if rules.stat_inputs.contains(&index) || (self.stats[index].is_some() && !input.from_sheet) {
                (self.inputs[index], self.stats[index]) = (None, None);
            }
        }
        rules.stat_inputs.iter().zip(names).try_for_each(|(&input, name)| self.use_stat(input, name))
    }

    /// Sets up a character's first check: uses the first stat that is in range and is not a meter, and clears the other
    /// stat inputs.
    pub fn use_first_stat(&mut self) {
        let (Some(sheet), Some(&input)) = (self.sheet.clone(), self.rules.stat_inputs.first()) else { return };
        let fits = |(stat, value): &(&String, &i64)| {
            self.rules.meter(&sheet, stat).is_none() && self.rules.inputs[input].allows(**value)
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
        self.stats[input] = Some(stat.to_owned());
        self.inputs[input] = Some(self.rules.limits(sheet, stat).map_or(value, |limits| limits.nearest(value)));
        Ok(())
    }
}

impl Ruleset {
    /// The limits of a stat, if it is a meter. The sheet's own limits come first, then the game's `meters`, then the
    /// range of the resource that the game spends.
    pub fn meter(&self, sheet: &Sheet, stat: &str) -> Option<Meter> {
        let of_the_game = self.meters.iter().find(|(own, _)| folded(own) == folded(stat)).map(|(_, &(meter, _))| meter);
        let resource = self.resource(stat).map(|input| Meter { min: input.min, max: input.max });
        sheet.meters.get(stat).copied().or(of_the_game).or(resource)
    }

    /// The numbers that a stat may hold, if it is a meter or fills one of this game's inputs by itself.
    pub fn limits(&self, sheet: &Sheet, stat: &str) -> Option<Meter> {
        let input = self.inputs.iter().find(|input| input.from_sheet && folded(&input.id) == folded(stat));
        match (self.meter(sheet, stat), input.map(|input| Meter { min: input.min, max: input.max })) {
            (Some(meter), Some(input)) => Some(Meter { min: input.nearest(meter.min), max: input.nearest(meter.max) }),
            (meter, input) => meter.or(input),
        }
    }

    /// The input that holds the game's spendable resource, if `stat` is that resource.
    pub fn resource(&self, stat: &str) -> Option<&Input> {
        Some(&self.inputs[self.spend.as_ref()?.from]).filter(|input| folded(&input.id) == folded(stat))
    }
}

impl Check {
    /// Replaces each side's sheet with its latest version, and reads its stats again.
    pub fn refresh_sheets(&mut self, sheets: &[Arc<Sheet>]) {
        for side in &mut self.sides {
            side.sheet = side.sheet.as_ref().and_then(|old| sheets.iter().find(|sheet| sheet.id == old.id)).cloned();
            side.read_stats();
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
