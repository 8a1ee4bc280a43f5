//! Reads dice notation into its terms.

use std::{fmt::Write, sync::Arc};

use super::{build, term::Term};
use crate::{
    rules::{CheckError, LARGEST_NUMBER, MOST_DICE, Ruleset, refuse},
    text::{plain_minus, quoted},
};

pub fn looks_like(word: &str) -> bool {
    let word: String = word.chars().map(plain_minus).flat_map(char::to_lowercase).collect();
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_die = |sides: &str| {
        let numbered = sides.starts_with(|c: char| c.is_ascii_digit() || c == '%')
            && !sides.contains(['a', 'e', 'i', 's', 'u', 'y']);
        let fate = sides
            .strip_prefix('f')
            .is_some_and(|after| !after.starts_with(char::is_alphabetic) || after.starts_with(['k', 'd', 'r']));
        numbered || fate
    };
    rest.starts_with(['+', '-', '('])
        || (rest.len() < word.len() && (rest.is_empty() || rest.starts_with('d')))
        || rest.strip_prefix('d').is_some_and(is_die)
}

pub fn compile(text: &str) -> Result<Arc<Ruleset>, CheckError> {
    let clean: String =
        text.chars().map(plain_minus).flat_map(char::to_lowercase).collect::<String>().replace('≥', ">=");
    let (terms, constant) = Reader { whole: text, rest: &clean }.sum()?;
    let mut notation = String::new();
    for term in &terms {
        notation += if term.negative {
            "-"
        } else if notation.is_empty() {
            ""
        } else {
            "+"
        };
        notation += &term.notation();
    }
    if constant != 0 {
        let _ = write!(notation, "{constant:+}");
    }
    build::ruleset(notation, &terms, constant).map(Arc::new)
}

struct Reader<'a> {
    whole: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(token);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn number(&mut self) -> Result<Option<i64>, CheckError> {
        let (digits, after) =
            self.rest.split_at(self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len()));
        self.rest = after;
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(number @ ..=LARGEST_NUMBER) => Ok(Some(number)),
            _ => refuse!("{} is past the limit of ±1,000,000 for a number", quoted(digits)),
        }
    }

    fn sum(mut self) -> Result<(Vec<Term>, i64), CheckError> {
        let (mut terms, mut constant) = (Vec::new(), 0);
        let mut first = true;
        while !self.rest.trim().is_empty() {
            let mut negative = self.take("-");
            if !negative && !self.take("+") && !first {
                return Err(self.stray());
            }
            // Bots write 2d6+-1 when they fill in a negative number.
            negative ^= !negative && self.take("-");
            first = false;
            self.rest = self.rest.trim_start();
            let count = self.number()?;
            let keeps_constant = ["kh", "kl", "dh", "dl", "k", "!", "r", ">=", "f"]
                .iter()
                .any(|token| self.rest.trim_start().starts_with(token));
            match count {
                Some(number) if keeps_constant => {
                    refuse!(
                        "{} follows the number {number}, and must follow dice: write it like 4d6kh3+2",
                        quoted(self.rest.trim())
                    );
                }
                _ if self.take("d") => terms.push(self.dice(negative, count.unwrap_or(1))?),
                Some(number) => constant += if negative { -number } else { number },
                None if self.rest.is_empty() => {
                    refuse!("{} ends too soon: dice or a number must follow the sign", quoted(self.whole))
                }
                None => return Err(self.stray()),
            }
        }
        if terms.is_empty() {
            refuse!(
                "each side needs dice, such as 2d6+1, and {} has none",
                if self.whole.is_empty() { "one".to_owned() } else { quoted(self.whole) }
            );
        }
        if constant.abs() > LARGEST_NUMBER {
            refuse!("the numbers in {} add up past the limit of ±1,000,000", quoted(self.whole));
        }
        let dice: i64 = terms.iter().map(|term| term.count).sum();
        if dice > MOST_DICE as i64 {
            refuse!("{} is {dice} dice, past the limit of {MOST_DICE} on the table at once", quoted(self.whole));
        }
        Ok((terms, constant))
    }

    fn stray(&self) -> CheckError {
        let word = self.rest.split_whitespace().next().unwrap_or_default();
        let fix = if word.starts_with(|c: char| c.is_ascii_digit() || c == 'd') {
            "join terms with + or - (in a web address, + is written %2B)"
        } else {
            "dice take khN, klN, dhN, dlN, !, rN, roN, >=N and fN, and terms are joined with + or -"
        };
        CheckError(format!("unexpected {} in {}: {fix}", quoted(word), quoted(self.whole)))
    }

    fn face(&mut self, token: &str) -> Result<i64, CheckError> {
        if token == ">=" {
            self.rest = self.rest.trim_start();
        }
        match self.number()? {
            Some(face @ 1..=6) => Ok(face),
            _ => refuse!("`{token}` in {} needs a face from 1 to 6 after it", quoted(self.whole)),
        }
    }

    fn dice(&mut self, negative: bool, count: i64) -> Result<Term, CheckError> {
        let whole = quoted(self.whole);
        let mut term = Term { negative, count, fate: self.take("f"), ..Term::default() };
        if !term.fate && self.number()? != Some(6) {
            refuse!("Pipfall throws d6s only, so it cannot throw {whole}: use d6, or dF for Fate dice");
        }
        if count == 0 {
            refuse!("{whole} has a term with no dice: throw at least one");
        }
        while let Some(token) =
            ["kh", "kl", "dh", "dl", "k", "!", "ro", "r", ">=", "f"].into_iter().find(|token| self.take(token))
        {
            match token {
                "!" if !term.explodes => term.explodes = true,
                ">=" if term.hits_from.is_none() => term.hits_from = Some(self.face(token)?),
                "!" | ">=" => refuse!("`{token}` is given twice in {whole}"),
                "r" => term.rethrow.push(self.face(token)?),
                "ro" => term.rethrow_once.push(self.face(token)?),
                "f" => term.misses.push(self.face(token)?),
                _ => term.keeps.push((if token == "k" { "kh" } else { token }, self.number()?.unwrap_or(1))),
            }
        }
        for faces in [&mut term.rethrow, &mut term.rethrow_once, &mut term.misses] {
            faces.sort_unstable();
            faces.dedup();
        }
        term.keeps.sort_unstable();
        if !matches!(term.keeps[..], [] | [_] | [("dh", _), ("dl", _)]) {
            refuse!("{whole} has more than one keep on the same dice: use one, or dh with dl");
        }
        if !term.misses.is_empty() && term.hits_from.is_none() {
            refuse!("`f` takes hits away, so {whole} must count hits too, as in 6d6>=5f1");
        }
        if term.fate
            && (term.explodes || term.hits_from.is_some() || !term.rethrow.is_empty() || !term.rethrow_once.is_empty())
        {
            refuse!("Fate dice show no numbers, so in {whole} they can only be kept or dropped");
        }
        Ok(term)
    }
}
