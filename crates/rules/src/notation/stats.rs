//! Stats in dice notation: `1d8+@dexterity`, or just `1d8+dexterity`.

use pipfall_common::text::{is_word_character, plain_minus, quoted, suggestion};

use super::{is_about_dice, looks_like};
use crate::{CheckError, Sheet, refuse};

/// Notation, spelled in two ways.
#[derive(Default)]
pub struct WithStats {
    /// With each stat as its number and its name: `1d8+3[dexterity]`.
    pub numbers: String,
    /// With each stat as `@` and the sheet's own spelling, so that it can be read again later.
    pub names: String,
    pub uses_stats: bool,
}

impl WithStats {
    fn copy(&mut self, text: &str) {
        self.numbers += text;
        self.names += text;
    }
}

pub fn fill_in_stats(text: &str, sheet: Option<&Sheet>) -> Result<WithStats, CheckError> {
    let (mut filled, mut rest) = (WithStats::default(), text);
    let mut is_at_an_operand = true;
    while let Some(next) = rest.chars().next() {
        if is_at_an_operand && let Some((stat, value, after)) = stat_at(rest, sheet)? {
            // A name that was typed after it takes the place of the stat's own.
            let name = if after.trim_start().starts_with('[') { String::new() } else { format!("[{stat}]") };
            filled.numbers += &[value.to_string(), name].concat();
            filled.names += &["@", stat].concat();
            (filled.uses_stats, is_at_an_operand, rest) = (true, false, after);
            continue;
        }
        let length = if next == '[' { rest.find(']').map_or(rest.len(), |end| end + 1) } else { next.len_utf8() };
        filled.copy(&rest[..length]);
        rest = &rest[length..];
        is_at_an_operand = "+-*/(×÷".contains(plain_minus(next)) || (is_at_an_operand && next.is_whitespace());
    }
    Ok(filled)
}

/// The stat whose name starts this text, its number, and the text after it.
fn stat_at<'a, 'b>(text: &'a str, sheet: Option<&'b Sheet>) -> Result<Option<(&'b str, i64, &'a str)>, CheckError> {
    let marked = text.strip_prefix('@');
    let text = marked.unwrap_or(text);
    let run = &text[..text.find(|c: char| !is_word_character(c) && !matches!(c, '-' | '_')).unwrap_or(text.len())];
    let first_word = run.split('-').next().unwrap_or_default();
    if marked.is_none()
        && (!run.starts_with(char::is_alphabetic) || looks_like(first_word) || is_about_dice(first_word))
    {
        return Ok(None);
    }
    let Some(sheet) = sheet else {
        if marked.is_some() {
            refuse!(
                "{} is a stat, and there is no character to look it up in: add as=CHARACTER",
                quoted(&format!("@{first_word}"))
            );
        }
        return Ok(None);
    };
    // A hyphen may join a name's words or subtract, so the longest name that the sheet has is taken.
    let ends = std::iter::once(run.len()).chain(run.rmatch_indices('-').map(|(at, _)| at));
    let whole_names = ends.filter(|&end| !run[..end].ends_with('-'));
    let found = whole_names
        .into_iter()
        .find_map(|end| sheet.stat(&run[..end]).map(|(stat, value)| (stat, value, &text[end..])));
    let is_a_function = text[run.len()..].starts_with('(');
    if found.is_none() && !is_a_function {
        let fix = suggestion(first_word, sheet.stats.keys().map(String::as_str));
        let error = CheckError::new(format!("{} has no stat {}: {fix}", sheet.name, quoted(first_word)));
        return Err(error.with_public_message(format!("that character has no stat {}", quoted(first_word))));
    }
    Ok(found)
}
