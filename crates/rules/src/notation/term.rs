//! One term of dice notation: some dice, and what is done with them.

use std::{fmt, ops::RangeInclusive};

use pipfall_common::die_kind::Kind;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    Is(i64),
    AtMost(i64),
    AtLeast(i64),
}

impl Condition {
    pub fn numbers(self) -> RangeInclusive<i64> {
        match self {
            Self::Is(number) => number..=number,
            Self::AtMost(number) => i64::MIN..=number,
            Self::AtLeast(number) => number..=i64::MAX,
        }
    }
}

/// Writes the condition as it follows a modifier's letter: the `1` of `r1`, or the `<=2` of `r<=2`.
impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is(number) => write!(out, "{number}"),
            Self::AtMost(number) => write!(out, "<={number}"),
            Self::AtLeast(number) => write!(out, ">={number}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pick {
    DropHighest,
    DropLowest,
    KeepHighest,
    KeepLowest,
}

impl Pick {
    pub const ALL: [(&str, Self); 4] =
        [("dh", Self::DropHighest), ("dl", Self::DropLowest), ("kh", Self::KeepHighest), ("kl", Self::KeepLowest)];
}

#[derive(Clone)]
pub struct Term {
    pub count: i64,
    pub kind: Kind,
    pub fate: bool,
    pub rethrow: Vec<Condition>,
    pub rethrow_once: Vec<Condition>,
    pub adds_die: Option<Condition>,
    pub compounds: bool,
    pub at_least: Option<i64>,
    pub picks: Vec<(Pick, i64)>,
    pub hits: Option<Condition>,
    pub misses: Vec<Condition>,
}

impl Term {
    pub fn plain(count: i64, kind: Kind, fate: bool) -> Self {
        Self {
            count,
            kind,
            fate,
            rethrow: Vec::new(),
            rethrow_once: Vec::new(),
            adds_die: None,
            compounds: false,
            at_least: None,
            picks: Vec::new(),
            hits: None,
            misses: Vec::new(),
        }
    }

    pub fn sides(&self) -> i64 {
        self.kind.sides().into()
    }

    pub fn amount(&self, wanted: Pick) -> Option<i64> {
        self.picks.iter().find(|(pick, _)| *pick == wanted).map(|&(_, amount)| amount)
    }

    /// How many dice count in the end, where that does not depend on the throw.
    pub fn dice_kept(&self) -> Option<i64> {
        match (self.amount(Pick::KeepHighest).or(self.amount(Pick::KeepLowest)), self.adds_die) {
            (Some(kept), _) if kept <= self.count => Some(kept),
            (_, Some(_)) if self.count > 0 => None,
            (Some(_), _) => Some(self.count),
            (None, _) => Some((self.count - self.picks.iter().map(|(_, dropped)| dropped).sum::<i64>()).max(0)),
        }
    }
}

/// Writes the term's clean form, such as `4d6kh3`.
impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.count, if self.fate { "dF".to_owned() } else { self.kind.to_string() })?;
        self.rethrow.iter().try_for_each(|faces| write!(out, "r{faces}"))?;
        self.rethrow_once.iter().try_for_each(|faces| write!(out, "ro{faces}"))?;
        match self.adds_die {
            Some(Condition::Is(face)) if face == self.sides() => {
                out.write_str(if self.compounds { "!!" } else { "!" })?
            }
            Some(faces) => write!(out, "{}e{faces}", if self.compounds { "!!" } else { "" })?,
            None => {}
        }
        self.at_least.iter().try_for_each(|least| write!(out, "min{least}"))?;
        self.picks.iter().try_for_each(|&(pick, amount)| write!(out, "{}{amount}", Pick::ALL[pick as usize].0))?;
        match self.hits {
            Some(Condition::Is(face)) => write!(out, "={face}")?,
            Some(faces) => write!(out, "{faces}")?,
            None => {}
        }
        self.misses.iter().try_for_each(|faces| write!(out, "f{faces}"))
    }
}
