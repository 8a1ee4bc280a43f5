//! A table's dice: as its header gives them, or as they follow from its rows.

use std::ops::RangeInclusive;

use pipfall_common::{
    die_kind::Kind,
    text::{number, plain_minus},
};

const MOST_DICE: i64 = 100;
/// In bytes. A longer one is left to the notation's reader, since each term of a sum copies those before it.
const LONGEST_SUM: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub notation: String,
    /// The lowest and the highest total. `None` unless the notation is a plain sum.
    pub reach: Option<RangeInclusive<i64>>,
    /// For a d66 or a d666.
    digits: Option<Kind>,
}

impl Dice {
    /// The dice that a header names, among any other words: "Roll (**d20**)".
    pub fn in_header(header: &str) -> Option<Self> {
        let header: String = header.chars().take(80).map(|letter| plain_minus(letter).to_ascii_lowercase()).collect();
        let header = header.replace(['*', '_', '`'], " ");
        if header.trim() == "%" {
            return Some(Self::one(100));
        }
        let starts_word = |&at: &usize| !header[..at].ends_with(char::is_alphanumeric);
        let mut starts = header.char_indices().map(|(at, _)| at).filter(starts_word);
        let (start, (dice, rest)) = starts.find_map(|at| Some((at, sum(&header[at..])?)))?;
        // `4d6kh3` is for the notation's reader.
        let goes_on = rest.starts_with(|next: char| next.is_alphabetic() || next == '!') && !rest.starts_with('s');
        Some(if goes_on { Self::other(header[start..].split([' ', ')']).next()?) } else { dice })
    }

    /// Text that is nothing but dice.
    pub fn formula(text: &str) -> Self {
        if text.len() > LONGEST_SUM {
            return Self::other(text.trim());
        }
        let tight: String = text.to_lowercase().split_whitespace().collect();
        if ["1d6*10+1d6", "10*1d6+1d6", "d6*10+d6"].contains(&&*tight.replace(['(', ')'], "")) {
            return Self::one(66);
        }
        sum(&tight).filter(|(_, rest)| rest.is_empty()).map_or_else(|| Self::other(text.trim()), |(dice, _)| dice)
    }

    fn other(notation: &str) -> Self {
        Self { notation: notation.to_owned(), reach: None, digits: None }
    }

    fn one(sides: i64) -> Self {
        let kind = Kind::new(sides);
        let digits = kind.filter(|kind| kind.face_count() < usize::from(kind.sides()));
        let lowest = digits.and_then(|kind| kind.faces().next()).map_or(1, i64::from);
        Self { notation: format!("d{sides}"), reach: Some(lowest..=sides), digits }
    }

    /// Every number from 1 is as likely. A d66 lacks some, so there the next die up is thrown again on its highest face.
    fn up_to(highest: i64) -> Self {
        match Self::one(highest) {
            Self { digits: Some(_), .. } => {
                Self { notation: format!("d{0}r{0}", highest + 1), reach: Some(1..=highest), digits: None }
            }
            dice => dice,
        }
    }

    /// Whether a number lies within the dice's reach and still cannot come up, as 17 on a d66.
    pub fn skips(&self, number: i64) -> bool {
        let within = self.reach.as_ref().is_some_and(|reach| reach.contains(&number));
        within && self.digits.is_some_and(|kind| !kind.has(number as u16))
    }

    /// `named` is the header's. `ends` are all the numbers that the rows name, and `open_below` is for "3 or less".
    pub fn for_rows(
        named: Option<Self>,
        ends: &(impl Iterator<Item = i64> + Clone),
        open_below: bool,
    ) -> Result<Self, String> {
        let (Some(lowest), Some(highest)) = (ends.clone().min(), ends.clone().max()) else {
            return Err("it has no rows".to_owned());
        };
        if let Some(named) = named {
            // Elsewhere a d66 is a die of sixty-six sides, and its rows then start at 1.
            let is_flat = named.digits.is_some_and(|kind| lowest == 1 && highest == i64::from(kind.sides()));
            return Ok(if is_flat { Self::up_to(highest) } else { named });
        }
        let digits = Self::one(highest);
        match (lowest, highest) {
            // Such rows are for a total with a modifier, and say nothing of where its dice start or end.
            (..0 | 2.., _) if open_below => Err(format!(
                "its rows start at {} or less, which fits no one die: name the dice in its first header",
                number(lowest)
            )),
            (0, 9 | 99 | 999) if !open_below => Ok(Self::one(highest + 1)),
            (_, 1..=Kind::MOST_SIDES) if lowest == 1 || open_below => Ok(Self::up_to(highest)),
            _ if digits.reach == Some(lowest..=highest) && !ends.clone().any(|end| digits.skips(end)) => Ok(digits),
            (2..=10, _) if highest > lowest && highest % lowest == 0 => Err(format!(
                "its rows run from {lowest} to {highest}, which could be {lowest}d{}: name the dice in its first header",
                highest / lowest
            )),
            _ => Err(format!(
                "its rows run from {lowest} to {highest}, which fits no one die: name the dice in its first header"
            )),
        }
    }
}

fn leading_number(text: &str) -> (Option<i64>, &str) {
    let (digits, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    (digits.parse().ok().filter(|&number| number <= 1_000_000), rest)
}

/// `2d6` at the start of the text, and what follows it.
fn term(text: &str) -> Option<(Dice, &str)> {
    let (count, rest) = leading_number(text);
    let rest = rest.strip_prefix('d')?;
    let (sides, rest) = match rest.strip_prefix('%').or_else(|| rest.strip_prefix("00")) {
        Some(rest) => (Some(100), rest),
        None => leading_number(rest),
    };
    let (count, sides) = (count.unwrap_or(1), sides?);
    let one = Dice::one(sides);
    let reach = one.reach.clone().filter(|_| Kind::new(sides).is_some() && (1..=MOST_DICE).contains(&count))?;
    let several = || Dice {
        notation: format!("{count}d{sides}"),
        reach: Some(count * reach.start()..=count * reach.end()),
        digits: None,
    };
    Some((if count == 1 { one } else { several() }, rest))
}

/// `1d8 + 1d12 - 1` at the start of the text, and what follows it.
fn sum(text: &str) -> Option<(Dice, &str)> {
    let (mut dice, mut rest) = term(text)?;
    while let Some(after_sign) = rest.trim_start().strip_prefix(['+', '-']) {
        let sign = if rest.trim_start().starts_with('-') { '-' } else { '+' };
        let (part, after) = match (term(after_sign.trim_start()), leading_number(after_sign.trim_start())) {
            (Some(term), _) => term,
            (None, (Some(number), after)) => {
                (Dice { notation: number.to_string(), reach: Some(number..=number), digits: None }, after)
            }
            (None, (None, _)) => break,
        };
        let ((low, high), (least, most)) = (dice.reach?.into_inner(), part.reach?.into_inner());
        let reach = if sign == '+' { low + least..=high + most } else { low - most..=high - least };
        dice = Dice { notation: format!("{}{sign}{}", dice.notation, part.notation), reach: Some(reach), digits: None };
        rest = after;
    }
    Some((dice, rest))
}
