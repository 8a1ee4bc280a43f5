//! A character's sheet.

use std::sync::Arc;

use indexmap::IndexMap;
use pipfall_common::text::{folded, free_text, quoted};
use serde::{Deserialize, Serialize};

use super::{CheckError, refuse};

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
}

/// The limits of a stat that goes up and down in play, such as wounds or supplies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub min: i64,
    pub max: i64,
}

impl Sheet {
    /// Finds a stat by its name as typed. Returns the name as the sheet spells it, and the value.
    pub fn stat(&self, name: &str) -> Option<(&str, i64)> {
        let wanted = folded(name);
        self.stats.iter().find(|(stat, _)| folded(stat) == wanted).map(|(stat, &value)| (stat.as_str(), value))
    }

    pub fn find<'a>(sheets: &'a [Arc<Self>], name: &str) -> Result<&'a Arc<Self>, CheckError> {
        sheets.iter().find(|sheet| folded(&sheet.name) == folded(name)).ok_or_else(|| {
            let stored: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
            let missing = format!("there is no character called {}", quoted(name));
            CheckError::not_stored(missing, name, &stored, "make one with `pipfall character set`")
        })
    }
}

/// A stat's name in the form that a phrase can use: lower case, with hyphens for spaces.
pub fn stat_name(typed: &str) -> Result<String, CheckError> {
    let name = free_text(typed).unwrap_or_default().to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
    let fits = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(fits) || name.chars().count() > 40 {
        refuse!(
            "{} cannot name a stat: use up to 40 letters, digits and hyphens, starting with a letter",
            quoted(typed)
        );
    }
    Ok(name)
}
