//! Keeps a stored phrase tied to its characters. It handles only phrases from [`Check::reusable_phrase`].

use std::sync::Arc;

use super::words::{self, Word};
use crate::{Check, Sheet, ruleset::InputKind};

/// Renames the characters in a phrase. `new_name` is called with each `as=` name in order, and returns the new one, if
/// any.
pub fn rename_characters(phrase: &str, new_name: impl FnMut(&str) -> Option<String>) -> String {
    rename(phrase, "as", new_name)
}

/// The same for the name after `target=`.
pub fn rename_target(phrase: &str, new_name: impl FnMut(&str) -> Option<String>) -> String {
    rename(phrase, "target", new_name)
}

fn rename(phrase: &str, wanted_key: &str, mut new_name: impl FnMut(&str) -> Option<String>) -> String {
    let mut words = words::split(phrase).unwrap_or_default();
    let mut changed = false;
    for word in &mut words {
        if let Word::Pair(key, name) = word
            && key == wanted_key
            && let Some(new) = new_name(name).filter(|new| new != name)
        {
            *name = new;
            changed = true;
        }
    }
    if changed { words::spell(&words) } else { phrase.to_owned() }
}

/// Gives a recorded check, which has only numbers, its sheets and the names of its stats again. They are read from the
/// reusable phrase `asked`, and `sheets` has one for each `as=` in it. The numbers stay as they were.
pub fn restore_sheets(check: &mut Check, asked: &str, sheets: &[Arc<Sheet>]) {
    let words = words::split(asked).unwrap_or_default();
    let mut sheets = sheets.iter();
    for (side, words) in check.sides.iter_mut().zip(words.split(Word::joins_sides)) {
        let value_of = |wanted: &str| {
            words.iter().find_map(|word| match word {
                Word::Pair(key, value) if key == wanted => Some(value),
                _ => None,
            })
        };
        if value_of("as").is_none() {
            continue;
        }
        side.sheet = sheets.next().cloned();
        for (input, stat) in side.rules.inputs.iter().zip(&mut side.stats) {
            *stat = match value_of(&input.id) {
                _ if input.kind == InputKind::Switch => None,
                Some(value) => value.starts_with(char::is_alphabetic).then(|| value.clone()),
                None => input.from_sheet.then(|| input.id.clone()),
            };
        }
    }
}
