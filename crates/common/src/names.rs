//! Compares the names that users give to characters, stats, clocks, saved checks and campaigns.
//!
//! Two names are the same if they differ only in letter case, or in what stands between their words. Whoever types a
//! name may also leave out the accents of Latin letters. Marks in other scripts always count, since they make other
//! letters: シ is not ジ.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::text::{is_latin, lower_case, plain_minus, quoted};

/// Whether these are one name, so that two things of a kind cannot both have it.
pub fn same_name(one: &str, other: &str) -> bool {
    one == other || spelling(one) == spelling(other)
}

/// Whether a name has nothing in it but gaps.
pub fn is_blank(name: &str) -> bool {
    spelling(name).is_empty()
}

/// A typed name that fits several stored ones equally well.
#[derive(Debug, PartialEq)]
pub struct AmbiguousName {
    typed: String,
    fitting: Vec<String>,
}

impl std::fmt::Display for AmbiguousName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let fitting: Vec<String> = self.fitting.iter().map(|name| quoted(name)).collect();
        write!(out, "{} could be {}: type it exactly", quoted(&self.typed), fitting.join(" or "))
    }
}

/// Finds the item that a typed name means: the one spelled exactly so, or else the one with the [same name](same_name),
/// or else the one whose accents were left out.
pub fn find_named<'a, T>(
    typed: &str,
    items: impl IntoIterator<Item = &'a T, IntoIter: Clone>,
    name_of: impl Fn(&T) -> &str,
) -> Result<Option<&'a T>, AmbiguousName> {
    let items = items.into_iter();
    if let Some(exact) = items.clone().find(|item| name_of(item) == typed) {
        return Ok(Some(exact));
    }
    let wanted = spelling(typed);
    let spelled: Vec<(&T, String)> = items.map(|item| (item, spelling(name_of(item)))).collect();
    let fitting = |fits: fn(&str, &str) -> bool| -> Vec<&'a T> {
        spelled.iter().filter(|(_, name)| fits(&wanted, name)).map(|&(item, _)| item).collect()
    };
    let mut found = fitting(|typed, name| typed == name);
    if found.is_empty() {
        found = fitting(leaves_out_only_accents);
    }
    if found.len() > 1 {
        let fitting = found.into_iter().map(|item| name_of(item).to_owned()).collect();
        return Err(AmbiguousName { typed: typed.to_owned(), fitting });
    }
    Ok(found.pop())
}

/// The name in lower case, with each accent as a character of its own, and one space for each gap between words.
fn spelling(name: &str) -> String {
    // These only choose how an emoji is drawn, or where a line may break.
    let is_invisible = |letter: &char| matches!(letter, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}' | '\u{feff}');
    let mut letters =
        name.nfd().filter(|letter| !is_invisible(letter)).map(plain_minus).flat_map(lower_case).peekable();
    let mut spelling = String::new();
    while let Some(letter) = letters.next() {
        let starts_a_word = spelling.is_empty() || spelling.ends_with(' ');
        // `Level -1` is not `Level 1`, though `level-1` is.
        let is_a_sign = starts_a_word && letters.peek().is_some_and(char::is_ascii_digit);
        let is_gap = letter.is_whitespace() || letter == '_' || (letter == '-' && !is_a_sign);
        if !is_gap {
            spelling.push(letter);
        } else if !starts_a_word {
            spelling.push(' ');
        }
    }
    spelling.truncate(spelling.trim_end().len());
    spelling
}

/// Whether one [`spelling`] is the other with some accents of Latin letters left out.
fn leaves_out_only_accents(typed: &str, name: &str) -> bool {
    let mut typed = typed.chars().peekable();
    let mut base = ' ';
    let follows_the_name = name.chars().all(|letter| {
        if !is_combining_mark(letter) {
            base = letter;
        }
        typed.next_if_eq(&letter).is_some() || (is_combining_mark(letter) && is_latin(base))
    });
    follows_the_name && typed.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(typed: &str, names: &[&'static str]) -> Result<Option<&'static str>, String> {
        find_named(typed, names, |name| name).map(Option::<&&str>::copied).map_err(|error| error.to_string())
    }

    #[test]
    fn different_names_never_find_each_other() {
        for (one, other) in [
            ("राम", "रीमा"),
            ("シン", "ジン"),
            ("ハル", "パル"),
            ("ไม้", "ไม่"),
            ("Зои", "Зой"),
            ("νόμος", "νομός"),
            ("שָׂרָה", "שִׁירָה"),
            ("Má", "Mà"),
            ("Door 1-2", "Door 12"),
            ("Level -1", "Level 1"),
            ("Jo Ann", "Joann"),
            ("x²", "x2"),
        ] {
            assert!(!same_name(one, other), "{one} {other}");
            assert_eq!((find(one, &[other]), find(other, &[one])), (Ok(None), Ok(None)), "{one} {other}");
        }
    }

    #[test]
    fn case_gaps_and_latin_accents_may_be_typed_loosely() {
        for (typed, name) in [
            ("zoe", "Zoë"),
            ("ZOE\u{308}", "Zoë"),
            ("nguyên", "Nguyễn"),
            ("ilse", "İlse"),
            ("シ\u{3099}ン", "ジン"),
            ("ΟΔΟΣ", "οδος"),
            (" old_tom ", "Old  Tom"),
            ("guard-1", "Guard 1"),
            ("⚔ Duel", "⚔\u{fe0f} Duel"),
        ] {
            assert_eq!(find(typed, &["Other", name]), Ok(Some(name)), "{typed}");
        }
        assert_eq!(find("Zoë", &["Zoe"]), Ok(None));
    }

    #[test]
    fn an_exact_name_wins_and_a_tie_is_never_guessed() {
        assert_eq!(find("ma", &["Má", "Ma", "Mà"]), Ok(Some("Ma")));
        assert_eq!(find("οδος", &["ΟΔΟΣ", "οδος"]), Ok(Some("οδος")));
        assert_eq!(find("ma", &["Má", "Mà"]).unwrap_err(), "`ma` could be `Má` or `Mà`: type it exactly");
    }
}
