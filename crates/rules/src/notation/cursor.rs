//! A position in dice notation, with helpers to read on from it and to word errors about it.

use pipfall_common::text::quoted;

use crate::{CheckError, LARGEST_NUMBER, refuse};

/// Notation that other rollers have and Pipfall does not, each with what it is called. Longer forms come first, so that
/// `max` is not read as `ma`.
const UNSUPPORTED: [(&str, &str); 23] = [
    ("!p", "penetrating dice"),
    ("!o", "dice that add only once"),
    ("xo", "dice that add only once"),
    ("ra", "a rethrow that is added"),
    ("max", "a highest worth for a face"),
    ("ma", "a highest worth for a face"),
    ("mt", "matching dice"),
    ("ph", "this way to drop dice (ours are dh and dl)"),
    ("pl", "this way to drop dice (ours are dh and dl)"),
    ("sa", "sorting"),
    ("sd", "sorting"),
    ("uo", "unique dice"),
    ("floor", "functions"),
    ("ceil", "functions"),
    ("round", "functions"),
    ("abs", "functions"),
    ("{", "grouped rolls"),
    ("**", "powers"),
    ("^", "powers"),
    ("%", "remainders"),
    (".", "fractions"),
    ("u", "unique dice"),
    ("s", "sorting"),
];

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub whole: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// The text that is still unread, with any leading space.
    pub fn rest(&self) -> &'a str {
        &self.whole[self.at..]
    }

    pub fn is_done(&self) -> bool {
        self.rest().trim().is_empty()
    }

    pub fn skip_space(&mut self) {
        self.at = self.whole.len() - self.rest().trim_start().len();
    }

    /// Whether `token` comes next, ignoring letter case and leading space.
    pub fn sees(&self, token: &str) -> bool {
        self.rest().trim_start().get(..token.len()).is_some_and(|next| next.eq_ignore_ascii_case(token))
    }

    pub fn take(&mut self, token: &str) -> bool {
        let found = self.sees(token);
        if found {
            self.skip_space();
            self.at += token.len();
        }
        found
    }

    pub fn sees_digit(&self) -> bool {
        self.rest().starts_with(|c: char| c.is_ascii_digit())
    }

    /// Reads a number, if one starts right here with no space before it.
    pub fn number(&mut self) -> Result<Option<i64>, CheckError> {
        let rest = self.rest();
        let digits = &rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())];
        self.at += digits.len();
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number @ ..=LARGEST_NUMBER) => Ok(Some(number)),
            _ => refuse!("{} is past the limit of ±1,000,000 for a number", quoted(digits)),
        }
    }

    /// The whole text, with what was read since `from` replaced.
    pub fn rewritten(&self, from: usize, new: &str) -> String {
        format!("{}{new}{}", self.whole[..from].trim_end(), self.rest())
    }

    /// The whole text, with what was read since `from` removed and `dc=N` added.
    pub fn with_dc(&self, from: usize, dc: i64) -> String {
        format!("{} dc={dc}", self.rewritten(from, ""))
    }

    /// An error about what was read since `from`.
    pub fn fault(&self, from: usize, what: &str) -> CheckError {
        CheckError::new(format!("{} in {} {what}", quoted(self.whole[from..self.at].trim()), quoted(self.whole)))
    }

    pub fn unsupported(&self, form: &str, what: &str) -> CheckError {
        CheckError::new(format!("Pipfall has no `{form}` ({what}), so it cannot throw {}", quoted(self.whole)))
    }

    /// Refuses, by name, any unsupported form that comes next.
    pub fn refuse_unsupported(&self) -> Result<(), CheckError> {
        let stands_alone = |form: &str| {
            let mut after = *self;
            after.take(form) && !(form.ends_with(char::is_alphabetic) && after.rest().starts_with(char::is_alphabetic))
        };
        UNSUPPORTED
            .iter()
            .find(|(form, _)| stands_alone(form))
            .map_or(Ok(()), |(form, what)| Err(self.unsupported(form, what)))
    }

    pub fn unexpected(&self) -> CheckError {
        if let Err(unsupported) = self.refuse_unsupported() {
            return unsupported;
        }
        let Some(word) = self.rest().split_whitespace().next() else {
            return CheckError::new(format!("{} ends too soon: dice or a number must follow", quoted(self.whole)));
        };
        let fix = if word.starts_with(|c: char| c.is_ascii_digit() || matches!(c, 'd' | 'D' | '(')) {
            "join terms with +, -, * or / (in a web address, + is written %2B)"
        } else {
            "dice take khN, klN, dhN, dlN, !, !!, e>=N, rN, roN, minN, >=N, <=N, =N and fN"
        };
        CheckError::new(format!("unexpected {} in {}: {fix}", quoted(word), quoted(self.whole)))
    }
}
