//! A character's sheet, and how a side of a check draws its numbers from one.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Check, CheckError, Side, refuse};
use crate::text::{folded, quoted, suggestion};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The store's own, which survives a rename. 0 until the sheet is stored.
    pub id: i64,
    pub name: String,
    pub ruleset: String,
    pub skin: Option<String>,
    pub stats: IndexMap<String, i64>,
}

/// What one side of a check takes from a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Spend {
    pub side: usize,
    pub character: i64,
    pub stat: String,
    pub amount: i64,
}

impl Sheet {
    /// A stat's own spelling and its number.
    pub fn stat(&self, name: &str) -> Option<(&str, i64)> {
        let wanted = folded(name);
        self.stats.iter().find(|(stat, _)| folded(stat) == wanted).map(|(stat, &value)| (stat.as_str(), value))
    }

    pub fn find<'a>(sheets: &'a [Arc<Self>], name: &str) -> Result<&'a Arc<Self>, CheckError> {
        match sheets.iter().find(|sheet| folded(&sheet.name) == folded(name)) {
            Some(sheet) => Ok(sheet),
            None if sheets.is_empty() => {
                refuse!("there is no character called {}: make one with `pipfall character set`", quoted(name))
            }
            None => refuse!(
                "there is no character called {}: {}",
                quoted(name),
                suggestion(name, sheets.iter().map(|sheet| sheet.name.as_str()))
            ),
        }
    }
}

/// A stat's name in the form that a phrase can use: lower case, with hyphens for spaces.
pub fn stat_name(typed: &str) -> Result<String, CheckError> {
    let name = super::phrase::free_text(typed)
        .unwrap_or_default()
        .to_lowercase()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("-");
    let fits = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(fits) || name.chars().count() > 40 {
        refuse!(
            "{} cannot name a stat: use up to 40 letters, digits and hyphens, starting with a letter",
            quoted(typed)
        );
    }
    Ok(name)
}

impl Side {
    /// Makes this side a character, or nobody. Inputs that are the sheet's fill themselves, unless `given` says that they were set.
    pub fn play_as(&mut self, sheet: Option<&Arc<Sheet>>, given: impl Fn(usize) -> bool) {
        for (index, input) in
            self.rules.inputs.iter().enumerate().filter(|&(index, input)| input.from_sheet && !given(index))
        {
            self.stats[index] = Some(input.id.clone());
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
        (self.stats[input], self.inputs[input]) = (Some(stat.to_owned()), Some(value));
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
