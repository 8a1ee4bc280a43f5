//! The forms in which the names of tables are shown and compared.

use pipfall_common::text::{folded, is_word_character, plain_minus, printable};
use unicode_normalization::UnicodeNormalization;

/// These marks mean something else in a phrase or a path.
const RESERVED_MARKS: &str = "/#=\"“”„«»";

/// The form in which names are compared: only letters and digits count, in any case and with any Latin accents.
pub fn key(name: &str) -> String {
    let mut key = if name.is_ascii() { name.to_ascii_lowercase() } else { folded(name) };
    key.retain(is_word_character);
    key
}

/// Tells apart names that have one key, such as `Level 1-2` and `Level 12`, or `Loot +1` and `Loot -1`.
///
/// Case does not count, nor what stands between words: `night-encounters` is spelled like `Night Encounters`.
pub fn spelling(name: &str) -> String {
    let name: String = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        // A phrase loses these invisible characters before it is read.
        name.replace(['\u{feff}', '\u{200b}'], "").nfc().flat_map(char::to_lowercase).map(plain_minus).collect()
    };
    let mut spelling = String::new();
    let mut last = ' ';
    for (at, letter) in name.char_indices() {
        let is_a_hyphen = letter == '-' && !name[at + 1..].trim_start().starts_with(char::is_numeric);
        let is_gap =
            is_a_hyphen || letter.is_whitespace() || "_'‘’".contains(letter) || RESERVED_MARKS.contains(letter);
        let goes_on = (last.is_alphabetic() && letter.is_alphabetic()) || (last.is_numeric() && letter.is_numeric());
        if !is_gap {
            if !goes_on && !spelling.is_empty() {
                spelling.push(' ');
            }
            spelling.push(letter);
        }
        last = letter;
    }
    spelling
}

/// Makes a name fit for a phrase: it loses the reserved marks, and does not start like a flag or a quotation.
pub fn tidy(name: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || RESERVED_MARKS.contains(letter);
    let words: Vec<&str> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
    let mut name = printable(&words.join(" "));
    // `-1` is not `1`, so it gets a real minus sign.
    if name.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric)) {
        name.replace_range(..1, "−");
    }
    name.trim_start_matches(['-', '\'', '‘', '’', ' ']).chars().take(100).collect()
}

/// Joins a file's path and a table's path inside it. A heading that repeats the file's name takes its place.
pub fn joined(outer: &[String], inner: &[String]) -> Vec<String> {
    let mut path = outer.to_vec();
    for name in inner.iter().map(|name| tidy(name)).filter(|name| !key(name).is_empty()) {
        if path.len() == outer.len() && path.len() > 1 {
            path.pop_if(|last| key(last) == key(&name));
        }
        path.push(name);
    }
    path
}
