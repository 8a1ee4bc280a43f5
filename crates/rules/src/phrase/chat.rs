//! Reads a line as people type it in a chat, where nobody marks a label with `#`: `d20 to pet the dragon`.

use pipfall_common::text::closest;

use super::{
    gather::keys,
    words::{self, Word},
};
use crate::{Check, CheckError, notation};

/// A check's own words come first, so a label is looked for only this far in.
const MOST_WORDS_BEFORE_A_LABEL: usize = 24;

const OPERATORS: [char; 8] = ['+', '-', '−', '*', '/', '>', '<', '='];
const WORDS_OF_ARITHMETIC: [&str; 9] = ["plus", "minus", "times", "add", "vs", "versus", "against", "ac", "beat"];
const PUNCTUATION: [char; 7] = ['!', '?', '.', ',', ':', '(', ')'];

/// Chat clients append these, so that a repeated message is not taken for the same one.
pub fn without_chat_marks(line: &str) -> String {
    line.replace(['\u{34f}', '\u{e0000}'], "").trim().to_owned()
}

/// Reads a line with `read`, and takes any words that follow a whole check as its label.
///
/// Words that look meant to change the throw are never a label. The line is then refused as it stands.
pub fn read_chat_line(line: &str, read: impl Fn(&str) -> Result<Check, CheckError>) -> Result<Check, CheckError> {
    read(line).or_else(|error| {
        let spaces: Vec<usize> = line.match_indices(' ').map(|(at, _)| at).take(MOST_WORDS_BEFORE_A_LABEL).collect();
        let labelled = |&at: &usize| {
            let (check, label) = line.split_at(at);
            read(&format!("{check} #{label}")).ok().map(|check| (check, label))
        };
        let longest_check = spaces.iter().rev().find_map(labelled);
        longest_check.filter(|(check, label)| is_only_words(label, check)).map(|(check, _)| check).ok_or(error)
    })
}

/// False for words with dice, a bonus, `reroll` or `dc 15` in them, or that start with the name of one of the game's inputs.
fn is_only_words(label: &str, check: &Check) -> bool {
    let words = words::split(label).unwrap_or_default();
    let bare = words.iter().map_while(|word| if let Word::Bare(word) = word { Some(word.as_str()) } else { None });
    let bare: Vec<&str> = bare.map(|word| word.trim_matches(PUNCTUATION)).collect();
    let Some(first) = bare.first() else { return false };
    let is_an_input = |word: &str| check.rules().inputs.iter().any(|input| input.id.eq_ignore_ascii_case(word));
    !first.starts_with(OPERATORS)
        && !is_an_input(first)
        && !bare.iter().any(|word| notation::is_about_dice(word))
        && (0..bare.len()).all(|place| !bare[place].contains(char::is_numeric) || is_only_a_count(&bare, place, check))
}

/// Whether this word is a plain number that counts the thing after it, as in `to pet 2 dragons`.
fn is_only_a_count(words: &[&str], place: usize, check: &Check) -> bool {
    let takes_a_number = |word: &str| {
        word.starts_with(OPERATORS)
            || WORDS_OF_ARITHMETIC.iter().any(|known| word.eq_ignore_ascii_case(known))
            || closest(word, keys(Some(check.rules()))).is_some()
    };
    let is_between_words = place > 0 && place + 1 < words.len();
    is_between_words && words[place].bytes().all(|digit| digit.is_ascii_digit()) && !takes_a_number(words[place - 1])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Library;

    fn read(line: &str) -> Result<String, CheckError> {
        let library = Library::open(None, Vec::new());
        read_chat_line(&without_chat_marks(line), |phrase| library.read_check(phrase, &[]))
            .map(|check| check.to_string())
    }

    #[test]
    fn words_after_a_whole_check_are_its_label() {
        for (line, clean) in [
            ("d20 to pet the dragon", "1d20 label=\"to pet the dragon\""),
            ("!roll d20 + 5 to pet 2 dragons \u{e0000}", "1d20+5 label=\"to pet 2 dragons\""),
            ("d20 adv and pray\u{34f}", "2d20kh1 label=\"and pray\""),
            ("d20 to jump dc=15", "1d20 dc=15 label=\"to jump\""),
            ("d20 dc 15 to jump", "1d20 dc=15 label=\"to jump\""),
            ("midnight stat=2 dc=9 can't look away 👀", "surviving-midnight stat=2 dc=9 label=\"can't look away 👀\""),
            ("2d6 \u{34f}", "2d6"),
        ] {
            assert_eq!(read(line).as_deref(), Ok(clean), "{line}");
        }
    }

    #[test]
    fn words_that_were_meant_to_change_the_throw_are_refused() {
        for line in [
            "d20 to hit +5",
            "d20 to jump dc 15",
            "d20 to jump DC15",
            "d20 with advantage",
            "4d6 reroll ones",
            "d20 5",
            "d20 to hit + 5",
            "d20 to hit - 2 please",
            "d20 plus 5",
            "d20 against 15 please",
            "d20 (adv)",
            "d20 with advantage!",
            "5e modifier=3 attack",
            "d20 + luck",
            "d20 plus d4",
            "midnight stat=2 skil 1",
            "pet the dragon",
        ] {
            assert!(read(line).is_err(), "{line}: {:?}", read(line));
        }
    }
}
