//! How a side of a check draws its numbers from a character's sheet, and what it takes from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Check, CheckError, Sheet, Side, refuse};
use crate::text::{quoted, suggestion};

/// What one side of a check takes from a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spend {
    pub side: usize,
    pub character: i64,
    pub stat: String,
    pub amount: i64,
}

impl Side {
    /// Makes this side a character, or nobody. Inputs that are the sheet's fill themselves, unless `given` says that they were set.
    pub fn play_as(&mut self, sheet: Option<&Arc<Sheet>>, given: impl Fn(usize) -> bool) {
        for (index, input) in self.rules.inputs.iter().enumerate() {
            if input.from_sheet && !given(index) {
                self.stats[index] = Some(input.id.clone());
            }
        }
        self.sheet = sheet.cloned();
        self.read_stats();
    }

    /// Takes the numbers of the named stats afresh. An input whose stat is gone keeps its number.
    pub fn read_stats(&mut self) {
        for (named, input) in self.stats.iter_mut().zip(&mut self.inputs) {
            let found = self.sheet.as_ref().zip(named.as_ref()).and_then(|(sheet, name)| sheet.stat(name));
            *input = found.map(|(_, value)| value).or(*input);
            *named = found.map(|(stat, _)| stat.to_owned());
        }
    }

    /// Sets an input to a stat of this side's sheet.
    pub fn use_stat(&mut self, input: usize, name: &str) -> Result<(), CheckError> {
        let Some(sheet) = &self.sheet else {
            refuse!("{} is no number, and there is no character to look it up in", quoted(name))
        };
        let Some((stat, value)) = sheet.stat(name) else {
            refuse!(
                "{} has no stat {}: {}",
                sheet.name,
                quoted(name),
                suggestion(name, sheet.stats.keys().map(String::as_str))
            );
        };
        self.stats[input] = Some(stat.to_owned());
        self.inputs[input] = Some(value);
        Ok(())
    }
}

impl Check {
    /// Follows changes to the stored sheets.
    pub fn refresh_sheets(&mut self, sheets: &[Arc<Sheet>]) {
        for side in &mut self.sides {
            side.sheet = side.sheet.as_ref().and_then(|old| sheets.iter().find(|sheet| sheet.id == old.id)).cloned();
            side.read_stats();
        }
    }

    /// What a side takes from its character's sheet, if anything.
    fn cost(&self, side: usize) -> Option<Spend> {
        let own = &self.sides[side];
        let (character, rule) = (own.sheet.as_ref()?.id, own.rules.spend.as_ref()?);
        let amount = self.pool(side).ok()?.scope.number(&rule.cost).ok().filter(|&amount| amount > 0)?;
        let stat = own.stats[rule.from].as_ref().unwrap_or(&own.rules.inputs[rule.from].id).clone();
        Some(Spend { side, character, stat, amount })
    }

    pub fn costs(&self) -> impl Iterator<Item = Spend> {
        (0..self.sides.len()).filter_map(|side| self.cost(side))
    }

    /// The game's warning, if this check spends the last of a character's resource.
    pub fn last_point_warning(&self) -> Option<&str> {
        let rule = self.rules().spend.as_ref().filter(|rule| !rule.last_point.is_empty())?;
        self.costs().any(|spend| spend.amount == self.sides[spend.side].input(rule.from)).then_some(&rule.last_point)
    }
}
