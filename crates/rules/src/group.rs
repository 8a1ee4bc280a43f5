//! Dice of one kind, and what a ruleset does with them.

use std::ops::RangeInclusive;

use pipfall_common::die_kind::{Face, Kind};

use super::formula::{Dependencies, Formula};

/// Dice of one kind that follow the same rules, such as a pool's Luck dice.
#[derive(Debug)]
pub struct Group {
    pub id: String,
    pub label: String,
    pub count: Formula,
    pub sides: Formula,
    pub colour: Option<[u8; 3]>,
    pub worth: Worth,
    /// One for each face, lowest first.
    pub symbols: Option<Vec<String>>,
    pub adds_die: Option<Formula>,
    /// Whether an added die joins the die that earned it, so that they are kept and counted as one.
    pub compounds: bool,
    /// Whether these d100s are each a tens die, all read with one units die.
    pub shares_units: bool,
    pub rethrow: Option<Formula>,
    pub rethrow_once: Option<Formula>,
    pub locked: Option<Formula>,
    pub keep_highest: Option<Formula>,
    pub keep_lowest: Option<Formula>,
    pub drop_highest: Option<Formula>,
    pub drop_lowest: Option<Formula>,
}

impl Group {
    /// Dice that are thrown once, and all kept.
    pub fn plain(id: &str, label: &str, count: Formula, sides: Formula) -> Self {
        Self {
            id: id.to_owned(),
            label: label.to_owned(),
            count,
            sides,
            colour: None,
            worth: Worth::default(),
            symbols: None,
            adds_die: None,
            compounds: false,
            shares_units: false,
            rethrow: None,
            rethrow_once: None,
            locked: None,
            keep_highest: None,
            keep_lowest: None,
            drop_highest: None,
            drop_lowest: None,
        }
    }

    /// A face as text: its symbol, or else its number. A blank symbol is written as 0.
    pub fn face_in_words(&self, kind: Kind, face: Face) -> String {
        match self.symbol(kind, face) {
            Some("") => "0".to_owned(),
            Some(symbol) => symbol.to_owned(),
            None => face.to_string(),
        }
    }

    /// What a face shows, where these dice have symbols in place of numbers.
    pub fn symbol(&self, kind: Kind, face: Face) -> Option<&str> {
        Some(&self.symbols.as_ref()?[kind.place(face)])
    }

    pub fn keep_uses(&self) -> Dependencies {
        Dependencies::of(
            [&self.keep_highest, &self.keep_lowest, &self.drop_highest, &self.drop_lowest].into_iter().flatten(),
        )
    }
}

/// What a die adds to a sum. By default it is the die's number.
#[derive(Clone, Debug, Default)]
pub struct Worth {
    /// One for each face, lowest first.
    pub listed: Option<Vec<i64>>,
    /// The least that a die counts as.
    pub at_least: Option<i64>,
    /// Turns the sum into a count of hits: these numbers are worth 1, those in `misses` take 1 away, and the rest are
    /// worth 0.
    pub hits: Option<RangeInclusive<i64>>,
    pub misses: Vec<RangeInclusive<i64>>,
    pub negative: bool,
}

impl Worth {
    pub fn of(&self, kind: Kind, number: i64) -> i64 {
        let number = self.listed.as_ref().map_or(number, |listed| listed[kind.place(number as Face)]);
        let number = self.at_least.map_or(number, |least| number.max(least));
        let worth = self.hits.as_ref().map_or(number, |hits| {
            i64::from(hits.contains(&number)) - i64::from(self.misses.iter().any(|miss| miss.contains(&number)))
        });
        if self.negative { -worth } else { worth }
    }

    /// An upper bound on the absolute worth of any die whose number is at most `highest`.
    pub fn bound(&self, highest: i64) -> u64 {
        let listed = self.listed.iter().flatten().chain(&self.at_least);
        listed.fold(highest.unsigned_abs(), |most, worth| most.max(worth.unsigned_abs()))
    }
}
