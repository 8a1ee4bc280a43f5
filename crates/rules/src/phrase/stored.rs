//! Keeps the meaning of the clean phrases that saved checks and replay codes hold.

use super::words::{self, Word};

/// A stored clean phrase, spelled so that it means today what it meant when it was stored.
///
/// Releases up to d945621 stored `5-d6/2` as `-1d6/2+5`, where the minus applied after the division. In a typed phrase
/// it applies before, which rounds the other way, so this writes `0-1d6/2+5`. Today's clean phrases come back unchanged.
pub fn from_storage(phrase: &str) -> String {
    let is_notation = !phrase.starts_with(char::is_alphabetic);
    let Some(stored) = words::split(phrase).ok().filter(|_| is_notation) else { return phrase.to_owned() };
    let respell = |word: &Word| match word {
        Word::Bare(dice) => Word::Bare(subtract_leading_quotients(dice)),
        Word::Pair(..) => word.clone(),
    };
    let respelled: Vec<Word> = stored.iter().map(respell).collect();
    if respelled == stored { phrase.to_owned() } else { words::spell(&respelled) }
}

/// Puts a 0 before each minus that opens a sum and is followed by a division.
fn subtract_leading_quotients(dice: &str) -> String {
    let mut text = dice.to_owned();
    let symbols: Vec<(usize, char)> = outside_names(dice).collect();
    // From the end, so that an insertion moves none of the places that are still to come.
    for (index, &(at, symbol)) in symbols.iter().enumerate().rev() {
        let opens_a_sum = index == 0 || symbols[index - 1].1 == '(';
        if symbol == '-' && opens_a_sum && starts_with_a_quotient(&symbols[index + 1..]) {
            text.insert(at, '0');
        }
    }
    text
}

/// Each character that is not part of a `[name]`, with its place.
fn outside_names(dice: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_name = false;
    dice.char_indices().filter(move |&(_, symbol)| {
        in_name = (in_name || symbol == '[') && symbol != ']';
        !in_name
    })
}

fn starts_with_a_quotient(symbols: &[(usize, char)]) -> bool {
    let mut depth = 0;
    for (_, symbol) in symbols {
        match (symbol, depth) {
            ('/', 0) => return true,
            ('+' | '-' | ')', 0) => return false,
            ('(', _) => depth += 1,
            (')', _) => depth -= 1,
            _ => {}
        }
    }
    false
}
