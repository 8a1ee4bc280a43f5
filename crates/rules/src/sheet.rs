//! A character's sheet.

use std::sync::Arc;

use indexmap::IndexMap;
use pipfall_common::{
    names::find_named,
    text::{free_text, is_word_character, quoted},
};
use serde::{Deserialize, Serialize};

use super::{CheckError, LARGEST_NUMBER, refuse};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The sheet's id in the store, which survives a rename. It is 0 until the sheet is stored.
    pub id: i64,
    pub name: String,
    pub ruleset: String,
    pub skin: Option<String>,
    pub stats: IndexMap<String, i64>,
    /// The stats that the player has made meters of. A game may have more.
    pub meters: IndexMap<String, Meter>,
    pub notes: String,
    /// Whether it is one of the foes, and not of the party.
    pub foe: bool,
    /// Its place in the palette, which it keeps for good.
    pub colour: Option<u8>,
    /// The name of its picture among the stored portraits.
    pub portrait: Option<String>,
    /// For each stat that has been given one, the id of its [kind](crate::StatKind).
    pub kinds: IndexMap<String, String>,
    /// The conditions that were added by name. Those that follow from meters are not kept here.
    pub conditions: Vec<String>,
    /// Whether it is a member of the current campaign.
    pub in_cast: bool,
}

/// The limits of a stat that goes up and down in play, such as wounds or supplies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub min: i64,
    pub max: i64,
}

impl Meter {
    /// A meter that stops at 0, and has no maximum of its own.
    pub const OPEN: Self = Self { min: 0, max: LARGEST_NUMBER };

    /// The maximum to show. `None` if it has none but the limit on any number.
    pub fn top(self) -> Option<i64> {
        (self.max < LARGEST_NUMBER).then_some(self.max)
    }

    /// The same meter, with an end moved out if `value` lies beyond it.
    pub fn stretched_to(self, value: i64) -> Self {
        Self { min: self.min.min(value), max: self.max.max(value) }
    }

    /// The number between the two ends that is nearest to `value`.
    pub fn nearest(self, value: i64) -> i64 {
        value.max(self.min).min(self.max)
    }
}

impl Sheet {
    /// Finds a stat by a typed name, and gives its own spelling and its number. `None` unless exactly one fits.
    pub fn stat(&self, name: &str) -> Option<(&str, i64)> {
        let stat = find_named(name, self.stats.keys(), |stat| stat).ok()??;
        Some((stat, self.stats[stat]))
    }

    /// Finds the character that a typed name means. It is an error if there is none, or if several fit.
    pub fn find<'a>(sheets: &'a [Arc<Self>], name: &str) -> Result<&'a Arc<Self>, CheckError> {
        let missing = || format!("there is no character called {}", quoted(name));
        let found = find_named(name, sheets, |sheet| &sheet.name);
        found.map_err(|several| CheckError::new(several.to_string()).with_public_message(missing()))?.ok_or_else(|| {
            let stored: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
            CheckError::not_stored(missing(), name, &stored, "make one with `pipfall character set`")
        })
    }
}

/// A stat's name in the form that a phrase can use: lower case, with hyphens for spaces.
pub fn stat_name(typed: &str) -> Result<String, CheckError> {
    let name = free_text(typed).unwrap_or_default().to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let fits = |c: char| is_word_character(c) || matches!(c, '-' | '_');
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(fits) || name.chars().count() > 40 {
        refuse!(
            "{} cannot name a stat: use up to 40 letters, digits and hyphens, starting with a letter",
            quoted(typed)
        );
    }
    Ok(name)
}
