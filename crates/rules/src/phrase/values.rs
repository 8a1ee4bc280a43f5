//! Reads the value of one `key=value` word.

use pipfall_common::text::{folded, plain_minus, quoted, suggestion};
use unicode_normalization::UnicodeNormalization;

use crate::{CheckError, LARGEST_NUMBER, Ruleset, refuse, ruleset::Input};

/// Reads a whole number. Gives `None` for other text, and an error for a number past the limit.
pub fn whole_number(key: &str, text: &str) -> Result<Option<i64>, CheckError> {
    let clean: String = text.trim().trim_end_matches([',', ';']).nfkc().map(plain_minus).collect();
    let digits = clean.strip_prefix(['+', '-']).unwrap_or(&clean);
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Ok(None);
    }
    match clean.parse::<i64>() {
        Ok(number) if (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&number) => Ok(Some(number)),
        _ => refuse!("{} is past the limit of ±1,000,000 for a number", quoted(&format!("{key}={text}"))),
    }
}

pub fn number(key: &str, text: &str) -> Result<i64, CheckError> {
    match whole_number(key, text)? {
        Some(number) => Ok(number),
        None if text.is_empty() => refuse!("`{key}` has no value: write it like {key}=2"),
        None => refuse!("`{key}` takes a whole number, not {}", quoted(text)),
    }
}

pub fn input(input: &Input, text: &str) -> Result<i64, CheckError> {
    if let Some(on) = switch(&input.id, text).ok().filter(|_| (input.min, input.max) == (0, 1)) {
        return Ok(on.into());
    }
    if let Some(number) = input.number_named(text.trim_end_matches([',', ';'])) {
        return Ok(number);
    }
    // An input with choices is usually a die's size, so `die=d8` is read as `die=8`.
    let text = text.strip_prefix(['d', 'D']).filter(|_| !input.choices.is_empty()).unwrap_or(text);
    let id = &input.id;
    match number(id, text) {
        Ok(number) if !input.allows(number) => {
            refuse!("`{id}={number}` is out of range: {id} {}", input.range_in_words())
        }
        Err(error) if text.starts_with(char::is_alphabetic) && !input.named.is_empty() => {
            let names: Vec<String> =
                input.named.iter().map(|(name, _)| name.to_lowercase().replace(' ', "-")).collect();
            refuse!("{error}; for a name, {}", suggestion(text, names.iter().map(String::as_str)))
        }
        Err(error) if text.starts_with(char::is_alphabetic) => refuse!("{error}; to name a stat, add as=CHARACTER"),
        read => read,
    }
}

pub fn switch(key: &str, text: &str) -> Result<bool, CheckError> {
    match folded(text.trim_end_matches([',', ';'])).as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => refuse!("`{key}` is on or off, not {}", quoted(text)),
    }
}

pub fn dc(rules: &Ruleset, text: &str) -> Result<i64, CheckError> {
    let name = folded(text.trim_end_matches([',', ';']));
    let named = rules.difficulties().iter().find(|difficulty| folded(&difficulty.name) == name);
    if let Some(dc) = whole_number("dc", text)?.or(named.map(|difficulty| difficulty.dc)) {
        return Ok(dc);
    }
    let names: Vec<String> =
        rules.difficulties().iter().map(|difficulty| difficulty.name.to_lowercase().replace(' ', "-")).collect();
    if names.is_empty() {
        refuse!("`dc` takes a whole number, not {}", quoted(text));
    }
    refuse!(
        "`dc` takes a whole number or a difficulty, and {} is neither: {}",
        quoted(text),
        suggestion(text, names.iter().map(String::as_str))
    )
}
