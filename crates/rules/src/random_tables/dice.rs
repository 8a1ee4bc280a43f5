//! A table's dice: as its header names them, or as they follow from its rows.
//!
//! The notation's parser reads them, and the odds say which totals they can give.

use std::{
    cell::RefCell,
    ops::{Range, RangeInclusive},
    sync::{Arc, OnceLock},
};

use pipfall_common::{die_kind::Kind, text::number};
use rustc_hash::FxHashMap;

use super::ranges::without_thousands_commas;
use crate::{Check, notation, odds::odds};

/// Only so many bytes of a header or a heading are searched for dice.
const LONGEST_SEARCHED: usize = 120;
const LONGEST_FORMULA: usize = 1000;

#[derive(Clone, Debug)]
pub struct TableDice {
    pub notation: String,
    /// Worked out when first wanted, and shared by the tables that have these dice.
    totals: Arc<OnceLock<Option<Vec<i64>>>>,
}

impl PartialEq for TableDice {
    fn eq(&self, other: &Self) -> bool {
        self.notation == other.notation
    }
}

/// The lowest and highest numbers that a table's rows name.
#[derive(Clone, Copy)]
pub struct RowSpan {
    pub lowest: i64,
    pub highest: i64,
    /// Whether a row is "3 or less".
    pub is_open_below: bool,
    /// Whether a row is "12+".
    pub is_open_above: bool,
}

impl TableDice {
    /// Reads text that is nothing but dice.
    pub fn parse(text: &str) -> Result<Self, String> {
        const MOST_REMEMBERED: usize = 500;
        thread_local! {
            // The thousands of tables in a vault name only a few kinds of dice.
            static PARSED: RefCell<FxHashMap<String, Result<TableDice, String>>> = RefCell::default();
        }
        if text.len() > LONGEST_FORMULA {
            return Err("its dice are longer than the limit of 1,000 characters".to_owned());
        }
        PARSED.with_borrow_mut(|parsed| {
            if let Some(known) = parsed.get(text) {
                return known.clone();
            }
            if parsed.len() == MOST_REMEMBERED {
                parsed.clear();
            }
            parsed.entry(text.to_owned()).or_insert(Self::compile(text)).clone()
        })
    }

    fn compile(text: &str) -> Result<Self, String> {
        let check = Check::new(notation::compile(text.trim()).map_err(|error| error.cause().to_owned())?.rules);
        check.pools().map_err(|error| error.cause().to_owned())?;
        let notation = without_counts_of_one(check.rules().notation.as_deref().unwrap_or_default());
        Ok(Self { notation, totals: Arc::default() })
    }

    /// Finds the first dice among other words, as in "Roll (**d20**)". Gives them, and where they stand in the text.
    pub fn find(text: &str) -> Option<(Result<Self, String>, Range<usize>)> {
        let text = &text[..text.floor_char_boundary(LONGEST_SEARCHED)];
        let starts_a_word = |&at: &usize| !text[..at].ends_with(char::is_alphanumeric);
        let start = text.char_indices().map(|(at, _)| at).filter(starts_a_word).find(|&at| is_a_die(&text[at..]))?;
        // `d6/d12` is a choice of dice, and no division.
        let limit = ["/d", "/D", "/1d", " / "].iter().filter_map(|choice| text[start..].find(choice)).min();
        let limit = limit.map_or(text.len(), |at| start + at);
        let ends_a_word = |&at: &usize| {
            text.is_char_boundary(at) && !text[at..].starts_with(char::is_alphanumeric) && !text[..at].ends_with(' ')
        };
        let ends = (start + 1..=limit).filter(ends_a_word);
        let read = |end: usize| Self::parse(&as_notation(&text[start..end]));
        let longest = ends.clone().rev().find_map(|end| Some((Ok(read(end).ok()?), start..end)));
        longest.or_else(|| ends.map(|end| (read(end), start..end)).next())
    }

    /// The first dice that a header names, or why they cannot be thrown.
    pub fn in_header(header: &str) -> Option<Result<Self, String>> {
        if header.trim_matches(['*', '_', ' ']) == "%" {
            return Some(Self::parse("d100"));
        }
        // Other languages have their own letter for a die: 2W6, k20, к6.
        let in_another_language = || {
            let (count, sides) =
                header.trim_matches(['*', '_', ' ']).split_once(['w', 'W', 'k', 'K', 'к', 'К', 'z', 'T'])?;
            let is_a_common_die = ["4", "6", "8", "10", "12", "20", "66", "100"].contains(&sides);
            (is_a_common_die && count.bytes().all(|digit| digit.is_ascii_digit()))
                .then(|| Self::parse(&format!("{count}d{sides}")))
        };
        Self::find(header).map(|(dice, _)| dice).or_else(in_another_language)
    }

    /// Every sound set of dice in the text, as in "d6 or d8".
    pub fn all_in(mut text: &str) -> Vec<Self> {
        let mut all = Vec::new();
        text = &text[..text.floor_char_boundary(4 * LONGEST_SEARCHED)];
        while let Some((dice, found)) = Self::find(text) {
            all.extend(dice);
            text = &text[found.end..];
        }
        all
    }

    /// Whether a header or a line names dice and says nothing else, but for a word such as "roll".
    pub fn stand_alone_in(text: &str) -> bool {
        let Some((_, found)) = Self::find(text) else { return false };
        let others = [&text[..found.start], &text[found.end..]];
        let mut words = others.into_iter().flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
        words.all(|word| ["", "dice", "die", "roll"].iter().any(|allowed| word.eq_ignore_ascii_case(allowed)))
    }

    /// A die on which every number from 1 to `highest` is as likely.
    pub fn up_to(highest: i64) -> Result<Self, String> {
        match Kind::new(highest) {
            None => Err(format!("it would need a d{}, and the largest die is a d10000", number(highest))),
            // A d66 lacks some numbers, so the next die up is thrown again on its highest face.
            Some(kind) if kind.face_count() < highest as usize => Self::parse(&format!("d{0}r{0}", highest + 1)),
            Some(kind) => Self::parse(&kind.to_string()),
        }
    }

    /// Every total that can come up, rising. `None` where they have no end, or would take long to work out.
    pub fn totals(&self) -> Option<&[i64]> {
        self.totals.get_or_init(|| totals_of(&self.notation)).as_deref()
    }

    /// From the lowest total to the highest.
    pub fn reach(&self) -> Option<RangeInclusive<i64>> {
        Some(*self.totals()?.first()?..=*self.totals()?.last()?)
    }

    /// The totals that can come up within a range.
    pub fn totals_within(&self, range: &RangeInclusive<i64>) -> Option<&[i64]> {
        let totals = self.totals()?;
        let from_the_start = &totals[totals.partition_point(|total| total < range.start())..];
        Some(&from_the_start[..from_the_start.partition_point(|total| total <= range.end())])
    }

    /// Whether a number lies within the dice's reach and still cannot come up, as 17 on a d66.
    pub fn skips(&self, number: i64) -> bool {
        self.reach().is_some_and(|reach| reach.contains(&number)) && self.totals_within(&(number..=number)) == Some(&[])
    }

    /// The nearest total that can come up, from `number` upwards or downwards.
    pub fn next_total(&self, number: i64, upwards: bool) -> i64 {
        let next = if upwards {
            self.totals_within(&(number..=i64::MAX)).and_then(<[i64]>::first)
        } else {
            self.totals_within(&(i64::MIN..=number)).and_then(<[i64]>::last)
        };
        next.copied().unwrap_or(number)
    }

    /// Whether the rows start and end where these dice do.
    pub fn fit(&self, rows: RowSpan) -> bool {
        self.reach().is_some_and(|reach| {
            (rows.lowest == *reach.start() || (rows.is_open_below && reach.contains(&rows.lowest)))
                && (rows.highest == *reach.end() || (rows.is_open_above && reach.contains(&rows.highest)))
        })
    }

    /// Some tables mean a die of sixty-six sides by "d66", and their rows then start at 1.
    pub fn or_flat_for(self, rows: RowSpan) -> Result<Self, String> {
        let is_flat = rows.lowest == 1 && ["d66", "d666"].contains(&&*self.notation);
        match self.reach().filter(|reach| is_flat && rows.highest == *reach.end()) {
            Some(reach) => Self::up_to(*reach.end()),
            None => Ok(self),
        }
    }

    /// The one die that rows can only be meant for. `numbers` are all those that the rows name.
    pub fn implied_by(rows: RowSpan, mut numbers: impl Iterator<Item = i64>) -> Result<Self, String> {
        const FIX: &str = "name the dice in its first header";
        let RowSpan { lowest, highest, is_open_below, .. } = rows;
        if let (11, 66) | (111, 666) = (lowest, highest)
            && !is_open_below
            && let Ok(digits) = Self::parse(&format!("d{highest}"))
            && !numbers.any(|number| digits.skips(number))
        {
            return Ok(digits);
        }
        match (lowest, highest) {
            // Such rows are for a total with a modifier, and say nothing of where its dice start or end.
            (..0 | 2.., _) if is_open_below => {
                Err(format!("its rows start at {} or less, which fits no one die: {FIX}", number(lowest)))
            }
            (0, 9 | 99 | 999 | 9999) if !is_open_below => Self::up_to(highest + 1),
            (_, 1..) if lowest == 1 || is_open_below => Self::up_to(highest),
            (2..=10, _) if highest > lowest && highest % lowest == 0 => Err(format!(
                "its rows run from {lowest} to {highest}, which could be {lowest}d{}: {FIX}",
                highest / lowest
            )),
            _ => Err(format!(
                "its rows run from {} to {}, which fits no one die: {FIX}",
                number(lowest),
                number(highest)
            )),
        }
    }
}

fn totals_of(notation: &str) -> Option<Vec<i64>> {
    let check = Check::new(notation::compile(notation).ok()?.rules);
    let pool = check.pool(0).ok()?;
    let dice = || pool.groups.iter().flat_map(|group| std::iter::repeat_n(group, group.count));
    let faces: usize = dice().map(|die| die.kind.face_count()).sum();
    let combinations = dice().map(|die| die.kind.face_count()).fold(1, usize::saturating_mul);
    let is_plain_sum = notation.chars().all(|letter| letter.is_ascii_digit() || "dF+-".contains(letter));
    let is_quick = combinations <= 20_000 || (is_plain_sum && faces <= 1000);
    if !is_quick || dice().any(|die| !die.adds_die.is_empty()) {
        return None;
    }
    Some(odds(&check).ok()?.sides[0].totals().map(|(total, _)| total).collect())
}

/// Whether the text starts like `d6`, `2D10`, `d%` or `4dF`.
fn is_a_die(text: &str) -> bool {
    match text.trim_start_matches(|letter: char| letter.is_ascii_digit()).as_bytes() {
        [b'd' | b'D', b'0'..=b'9' | b'%', ..] | [b'd' | b'D', b'f' | b'F'] => true,
        [b'd' | b'D', b'f' | b'F', next, ..] => next.is_ascii() && !next.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Headers have three spellings that the notation lacks: `d00`, `d1,000` and the plural `2d6s`.
fn as_notation(written: &str) -> String {
    let lower = without_thousands_commas(written).to_lowercase();
    let singular = lower.strip_suffix('s').filter(|dice| dice.ends_with(|last: char| last.is_ascii_digit()));
    singular.unwrap_or(&lower).replace("d00", "d100")
}

/// Writes `1d8+1d12` as `d8+d12`.
fn without_counts_of_one(notation: &str) -> String {
    let parts = notation.split_inclusive(['+', '-', '*', '/', '(']);
    parts.map(|part| if part.starts_with("1d") { &part[1..] } else { part }).collect()
}
