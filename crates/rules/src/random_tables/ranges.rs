//! The numbers at the start of a row, as books and players write them.

use std::{borrow::Cow, fmt, ops::RangeInclusive};

use pipfall_common::text::{number, plain_minus};

const LARGEST: i64 = 1_000_000;
/// Longer text is a sentence, whatever it starts with.
const LONGEST: usize = 120;

const AND_ABOVE: [&str; 9] =
    ["+", "or more", "or higher", "or above", "or over", "or greater", "and up", "and above", "and over"];
const AND_BELOW: [&str; 8] = ["-", "or less", "or lower", "or below", "or under", "or fewer", "and below", "and under"];

/// The numbers of one row. There is always at least one range. An open end is `i64::MIN` or `i64::MAX`.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranges(pub Vec<RangeInclusive<i64>>);

impl Ranges {
    pub fn between(low: i64, high: i64) -> Option<Self> {
        (-LARGEST <= low && low <= high && high <= LARGEST).then(|| Self(vec![low..=high]))
    }

    pub fn only(number: i64) -> Self {
        Self(vec![number..=number])
    }

    pub fn read(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST || !may_be_numbers(cell) {
            return None;
        }
        // Strips bold, a list's full stop, a footnote's mark, and the marks by which a spreadsheet keeps `3-5` from
        // becoming a date.
        let cell = cell.trim().trim_start_matches(['=', '\'']).trim_matches(['*', '_', '`', '"', ' ']);
        let cell = without_thousands_commas(cell.trim_end_matches(['.', ')', ':', '†', '‡']));
        let cell = &*cell;
        if let Some(only) = whole_number(cell) {
            return Self::between(only, only);
        }
        let cell: String = cell.chars().map(|letter| plain_minus(letter).to_ascii_lowercase()).collect();
        let mut ranges = Vec::new();
        for part in cell.split(',') {
            read_part(part.trim(), &mut ranges)?;
        }
        Some(Self(ranges))
    }

    pub fn holds(&self, number: i64) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }

    pub fn lowest(&self) -> i64 {
        self.0.iter().map(|range| *range.start()).min().unwrap_or_default()
    }

    pub fn highest(&self) -> i64 {
        self.0.iter().map(|range| *range.end()).max().unwrap_or_default()
    }

    /// Whether it starts with the next number after `last`. On a d66 or a d666, 21 is next after 16, and 211 after 166.
    pub fn follows(&self, last: i64) -> bool {
        let step = self.lowest().saturating_sub(last);
        step == 1 || (step == 5 && last > 10 && last % 10 == 6) || (step == 45 && last > 100 && last % 100 == 66)
    }

    /// The ends of its ranges, less those that are open.
    pub fn ends(&self) -> impl Iterator<Item = i64> + Clone {
        self.0.iter().flat_map(|range| [*range.start(), *range.end()]).filter(|end| (-LARGEST..=LARGEST).contains(end))
    }
}

/// A quick test, since every cell of a vault is tried: it has a digit, and its first word is one that a range can have.
fn may_be_numbers(cell: &str) -> bool {
    let first_word = cell.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).find(|word| !word.is_empty());
    first_word.is_none_or(|word| ["to", "or", "and"].iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes())))
        && cell.bytes().any(|byte| byte.is_ascii_digit())
}

/// Writes `9,991–10,000` as `9991–10000`. The commas of `3,4` and `111,112` stay, since they part numbers.
pub fn without_thousands_commas(text: &str) -> Cow<'_, str> {
    if !text.contains(',') {
        return text.into();
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_thousands = |at: usize| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let leading = &before[before.trim_end_matches(is_digit).len()..];
        let trailing = &after[..after.len() - after.trim_start_matches(is_digit).len()];
        trailing.len() == 3 && (leading.len() == 1 || (leading, trailing) == ("10", "000"))
    };
    text.char_indices().filter(|&(at, letter)| letter != ',' || !is_thousands(at)).map(|(_, letter)| letter).collect()
}

/// All zeros are the highest number, as on the dice: 00 is 100. A spreadsheet may write 3 as `3.0`.
fn whole_number(text: &str) -> Option<i64> {
    match text.trim() {
        "00" => Some(100),
        "000" => Some(1000),
        "0000" => Some(10_000),
        text => {
            text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number))
        }
    }
}

fn read_part(part: &str, ranges: &mut Vec<RangeInclusive<i64>>) -> Option<()> {
    let before = |endings: &[&str]| endings.iter().find_map(|ending| whole_number(part.strip_suffix(ending)?));
    let after = |starts: &[&str]| starts.iter().find_map(|start| whole_number(part.strip_prefix(start)?));
    if let Some(only) = whole_number(part) {
        ranges.push(only..=only);
    } else if let Some(low) = before(&AND_ABOVE).or_else(|| after(&[">=", "≥"])).or_else(|| Some(after(&[">"])? + 1))
    {
        ranges.push(low..=i64::MAX);
    } else if let Some(high) = before(&AND_BELOW).or_else(|| after(&["<=", "≤"])).or_else(|| Some(after(&["<"])? - 1))
    {
        ranges.push(i64::MIN..=high);
    } else {
        match both_ends(part)? {
            (low, high) if low <= high => ranges.push(low..=high),
            // A d10 shows its ten as 0.
            (low @ 1..=9, 0) => ranges.push(low..=10),
            // `00-09` starts with the hundred.
            (top, high @ 1..) if part.starts_with("00") && top >= 100 => ranges.extend([top..=top, 1..=high]),
            _ => return None,
        }
    }
    Some(())
}

fn both_ends(part: &str) -> Option<(i64, i64)> {
    // A dash at the very start is a sign.
    let at_dash = || Some(part.split_at(part.get(1..)?.find('-')? + 1));
    // `3--5` has a long dash, but `-4--2` ends below zero.
    let at_long_dash = || part.split_once("--").filter(|_| !part.starts_with('-'));
    let (low, high) = match part.split_once("to").or_else(at_long_dash) {
        Some(ends) => ends,
        None => at_dash().map(|(low, dash_and_high)| (low, &dash_and_high[1..]))?,
    };
    whole_number(low).zip(whole_number(high))
}

pub fn range_in_words(range: &RangeInclusive<i64>) -> String {
    match (*range.start(), *range.end()) {
        (i64::MIN, high) => format!("{} or less", number(high)),
        (low, i64::MAX) => format!("{}+", number(low)),
        (low, high) if low == high => number(low),
        (low @ ..0, high) => format!("{} to {}", number(low), number(high)),
        (low, high) => format!("{low}–{high}"),
    }
}

impl fmt::Display for Ranges {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(range_in_words).collect::<Vec<_>>().join(", "))
    }
}
