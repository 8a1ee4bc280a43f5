//! Reads a line as people type it in a chat, where nobody marks a label with `#`: `d20 to pet the dragon`.

use pipfall_common::text::closest;

use super::{
    gather::keys,
    values,
    words::{self, Word},
};
use crate::{Check, CheckError, notation};

/// A check's own words come first, so a label is looked for only this far in.
const MOST_WORDS_BEFORE_A_LABEL: usize = 24;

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

/// False for dice, a bonus, `reroll`, `dc 15`, or a misspelt input with its number.
fn is_only_words(label: &str, check: &Check) -> bool {
    let words = words::split(label).unwrap_or_default();
    let bare = words.iter().map_while(|word| if let Word::Bare(word) = word { Some(word.as_str()) } else { None });
    let bare: Vec<&str> = bare.collect();
    let is_number = |word: &str| values::whole_number("", word) != Ok(None);
    let takes_a_number = |word: &str| {
        ["vs", "ac"].iter().any(|known| word.eq_ignore_ascii_case(known))
            || closest(word, keys(Some(check.rules()))).is_some()
    };
    let changes_the_throw = |word: &str| {
        let is_count = word.bytes().all(|digit| digit.is_ascii_digit());
        let has_digits = word.contains(|letter: char| letter.is_ascii_digit());
        notation::is_about_dice(word) || (has_digits && !is_count)
    };
    let starts_as_words = bare.first().is_some_and(|first| !is_number(first) && !first.starts_with(OPERATORS));
    starts_as_words
        && !bare.iter().any(|word| changes_the_throw(word))
        && !bare.windows(2).any(|pair| takes_a_number(pair[0]) && is_number(pair[1]))
}

const OPERATORS: [char; 8] = ['+', '-', '−', '*', '/', '>', '<', '='];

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
            "d20 + luck",
            "d20 plus d4",
            "midnight stat=2 skil 1",
            "pet the dragon",
        ] {
            assert!(read(line).is_err(), "{line}: {:?}", read(line));
        }
    }
}
