//! Splits a check phrase into bare words and `key=value` pairs.

use pipfall_common::text::{phrase_value, printable, quoted};

use crate::{CheckError, refuse};

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];

#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Bare(String),
    Pair(String, String),
}

impl Word {
    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Bare(bare) if bare.trim_end_matches('.').eq_ignore_ascii_case(wanted))
    }

    pub fn joins_sides(&self) -> bool {
        self.is("vs") || self.is("and")
    }

    /// Whether this is a chat bot's command, such as `!roll`, which may be pasted in front of a phrase.
    pub fn is_command(&self) -> bool {
        ["/r", "/roll", "!r", "!roll", "r", "roll"].iter().any(|command| self.is(command))
    }

    /// The number of repeats, if this is a word such as `6x`.
    pub fn repeats(&self) -> Option<usize> {
        let Self::Bare(word) = self else { return None };
        word.strip_suffix(['x', 'X', '×']).filter(|digits| is_digits(digits))?.parse().ok().or(Some(usize::MAX))
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// Joins words into a phrase, with quotes where a value needs them. It undoes [`split`].
pub fn spell<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    let spell = |word: &Word| match word {
        Word::Bare(word) => word.clone(),
        Word::Pair(key, value) => format!("{key}={}", phrase_value(value)),
    };
    words.into_iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// Removes the invisible marks that come with text copied from chats and web pages.
fn visible(phrase: &str) -> String {
    printable(phrase).replace(['\u{feff}', '\u{200b}'], "")
}

/// If the phrase starts with `keyword`, returns the name that follows and the rest of the phrase. The name may have
/// spaces, and ends at a `key=value` or a `#`.
pub fn name_after(keyword: &str, phrase: &str) -> Option<(String, String)> {
    let phrase = visible(phrase);
    let (mut first, mut rest) = until_space(phrase.trim());
    if Word::Bare(first.to_owned()).is_command() {
        (first, rest) = until_space(rest.trim_start());
    }
    if !first.trim_end_matches(':').eq_ignore_ascii_case(keyword) {
        return None;
    }
    if let Some((name, after)) = Some(rest.trim_start()).filter(|name| starts_quoted(name)).and_then(unquote) {
        return Some((name, after.to_owned()));
    }
    let ends_the_name = |&at: &usize| rest[at..].starts_with(" #") || key_at(rest[at..].trim_start()).is_some();
    let (name, after) =
        rest.split_at(rest.match_indices(' ').map(|(at, _)| at).find(ends_the_name).unwrap_or(rest.len()));
    Some((name.trim().to_owned(), after.to_owned()))
}

pub fn split(phrase: &str) -> Result<Vec<Word>, CheckError> {
    let phrase = visible(phrase);
    let mut rest = phrase.trim();
    let mut words = Vec::new();
    while !rest.is_empty() {
        let (word, after) = if let Some(label) = rest.strip_prefix('#') {
            let (label, after) = until_pair(label);
            (Word::Pair("label".to_owned(), label.to_owned()), after)
        } else if let Some((times, after)) = rest.split_once('#')
            && is_digits(times.trim_end())
            && words.iter().all(Word::is_command)
        {
            (Word::Bare(format!("{}x", times.trim_end())), after)
        } else if let Some((key, after)) = key_at(rest) {
            let (value, after) = value_at(key, after)?;
            (Word::Pair(key.to_owned(), value), after)
        } else {
            let (word, after) = bare_word(rest);
            (Word::Bare(word.to_owned()), after)
        };
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

fn until_space(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// Splits off the first word. It ends at a space or a `#`, except inside square brackets.
fn bare_word(text: &str) -> (&str, &str) {
    let mut end = 0;
    while let Some(stop) = text[end..].find(|c: char| c.is_whitespace() || matches!(c, '#' | '[')) {
        end += stop;
        if !text[end..].starts_with('[') {
            return text.split_at(end);
        }
        end += text[end..].find(']').unwrap_or(1);
    }
    (text, "")
}

/// Splits a `#` label from what follows. The label ends at the next `key=value`, so that a setting is never taken for
/// text.
fn until_pair(text: &str) -> (&str, &str) {
    let starts_pair = |&at: &usize| {
        let word = until_space(text[at..].trim_start()).0;
        key_at(word).is_some()
    };
    text.split_at(text.match_indices(' ').map(|(at, _)| at).find(starts_pair).unwrap_or(text.len()))
}

/// The key at the start of `text`, and what follows its `=`.
fn key_at(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| c.is_whitespace() || matches!(c, '=' | '>' | '<' | '[' | '#'))?;
    let after = text[end..].trim_start().strip_prefix('=')?;
    text.starts_with(char::is_alphabetic).then_some((&text[..end], after))
}

fn value_at<'a>(key: &str, text: &'a str) -> Result<(String, &'a str), CheckError> {
    let value = text.trim_start();
    if value.len() < text.len() && key_at(value).is_some() {
        return Ok((String::new(), value));
    }
    if !starts_quoted(value) {
        let (value, after) = until_space(value);
        return Ok((value.to_owned(), after));
    }
    let Some(found) = unquote(value) else { refuse!("the quote after {} is never closed", quoted(&format!("{key}="))) };
    Ok(found)
}

fn starts_quoted(text: &str) -> bool {
    text.starts_with(DOUBLE_QUOTES) || text.starts_with(SINGLE_QUOTES)
}

/// The quoted text at the start of `text`, and what follows it.
fn unquote(text: &str) -> Option<(String, &str)> {
    let opening = text.chars().next()?;
    let body = &text[opening.len_utf8()..];
    let until = |closing: &[char]| {
        let mut value = String::new();
        let mut letters = body.char_indices().peekable();
        while let Some((at, letter)) = letters.next() {
            let after = &body[at + letter.len_utf8()..];
            // A quote inside a word, as in "Ana's", closes nothing.
            if closing.contains(&letter) && after.chars().next().is_none_or(char::is_whitespace) {
                return Some((value, after));
            }
            let escaped = letters.next_if(|&(_, next)| letter == '\\' && matches!(next, '"' | '\\'));
            value.push(escaped.map_or(letter, |(_, next)| next));
        }
        None
    };
    match opening {
        '"' => until(&['"']).or_else(|| until(DOUBLE_QUOTES)),
        _ if DOUBLE_QUOTES.contains(&opening) => until(DOUBLE_QUOTES),
        _ => until(SINGLE_QUOTES),
    }
}

/// Joins a command's arguments into one phrase, and puts back the quotes that the shell removed.
pub fn join_arguments(arguments: &[String]) -> String {
    if let [whole] = arguments {
        return whole.clone();
    }
    let requote = |(index, argument): (usize, &String)| match key_at(argument) {
        Some((key, value)) if ["label", "name", "as", "clock", "target"].contains(&key.to_lowercase().as_str()) => {
            // A shell leaves typographic quotes in place, and splits the words between them.
            let onward = [value, &arguments[index + 1..].join(" ")].join(" ");
            let split_by_shell =
                !value.starts_with('\'') && !value.contains(' ') && starts_quoted(value) && unquote(&onward).is_some();
            let still_quoted = starts_quoted(value) && unquote(value).is_some_and(|(_, after)| after.is_empty());
            if split_by_shell || still_quoted { argument.clone() } else { format!("{key}={}", phrase_value(value)) }
        }
        _ => argument.clone(),
    };
    arguments.iter().enumerate().map(requote).collect::<Vec<_>>().join(" ")
}
