//! Reads dice notation: the arithmetic around its terms, advantage, and a DC at its end.

use pipfall_common::{
    die_kind::Kind,
    text::{free_text, plain_minus, quoted},
};

use super::{
    cursor::Cursor,
    read_term::read_term,
    sum::{Addend, DiceExpression, Factor, Operand, Operator, Sum, could_be_dc},
    term::{Condition, Pick, Term},
};
use crate::{CheckError, LARGEST_NUMBER, MOST_DICE, refuse};

const DEEPEST_NESTING: usize = 16;
const LONGEST_NAME: usize = 40;
const ADVANTAGE: [(&str, Pick); 4] = [
    ("advantage", Pick::KeepHighest),
    ("adv", Pick::KeepHighest),
    ("disadvantage", Pick::KeepLowest),
    ("dis", Pick::KeepLowest),
];

/// Words that are meant to change the throw. They are never suggested as a label, which would hide the mistake.
const ABOUT_DICE: [&str; 9] = ["advantage", "adv", "disadvantage", "dis", "drop", "keep", "reroll", "explode", "dc"];

pub fn is_about_dice(word: &str) -> bool {
    ABOUT_DICE.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Whether a phrase that starts with this word, and names no game, is meant as dice.
pub fn looks_like(word: &str) -> bool {
    let word: String = word.chars().map(plain_minus).flat_map(char::to_lowercase).collect();
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_fate = |after: &str| !after.starts_with(char::is_alphabetic) || after.starts_with(['k', 'd', 'r']);
    let is_die = |sides: &str| {
        sides.starts_with(|c: char| c.is_ascii_digit() || c == '%') || sides.strip_prefix('f').is_some_and(is_fate)
    };
    let after_number = !rest.starts_with(char::is_alphabetic) || rest.starts_with(['d', 'x']);
    let is_function = rest.split_once('(').is_some_and(|(name, _)| name.chars().all(char::is_alphabetic));
    rest.starts_with(['+', '-', '{', '@'])
        || is_function
        || (rest.len() < word.len() && after_number)
        || rest.strip_prefix('d').is_some_and(is_die)
}

/// Reads notation. Returns the dice, and the DC if the text ends in `>=N`.
pub fn read(text: &str) -> Result<(DiceExpression, Option<i64>), CheckError> {
    let read = read_plain(&with_plain_signs(text));
    read.map_err(|error| unmarked_label(text).filter(|_| error.suggestions.is_empty()).unwrap_or(error))
}

/// Reads an amount, which need have no dice and cannot have a DC.
pub fn read_amount(text: &str) -> Result<DiceExpression, CheckError> {
    // A suggestion would rewrite only the amount, and pass for a whole phrase, so it becomes part of the message.
    let read = read_sum(&with_plain_signs(text)).map_err(|error| CheckError::new(error.to_string()))?;
    match read {
        (amount, None) => Ok(amount),
        (_, Some(_)) => refuse!("{} ends in a DC, and an amount has none", quoted(text)),
    }
}

fn with_plain_signs(text: &str) -> String {
    let plain: String = text.chars().map(plain_minus).collect();
    plain.replace('≥', ">=").replace('≤', "<=").replace('×', "*").replace('÷', "/")
}

/// For valid dice followed by plain words: an error that suggests making the words a label.
fn unmarked_label(text: &str) -> Option<CheckError> {
    let is_plain_word =
        |word: &str| word.starts_with(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    let (dice, words) =
        text.match_indices(' ').map(|(at, _)| (&text[..at], &text[at + 1..])).find(|(dice, words)| {
            let word = words.split(' ').next().unwrap_or_default();
            is_plain_word(word)
                && !is_about_dice(word)
                && read_plain(dice).is_ok()
                && read_plain(&format!("{dice} {word}")).is_err()
        })?;
    let error = CheckError::new(format!("{} is not dice notation", quoted(words)));
    Some(error.suggesting(format!("{dice} # {words}"), "to make it the label"))
}

fn read_plain(whole: &str) -> Result<(DiceExpression, Option<i64>), CheckError> {
    let (dice, dc) = read_sum(whole)?;
    if dice.terms.is_empty() {
        let which = if whole.is_empty() { "one".to_owned() } else { quoted(whole) };
        refuse!("each side needs dice, such as 2d6+1, and {which} has none");
    }
    Ok((dice, dc))
}

fn read_sum(whole: &str) -> Result<(DiceExpression, Option<i64>), CheckError> {
    let mut reader = NotationReader {
        text: Cursor { whole, at: 0 },
        terms: Vec::new(),
        advantages: Vec::new(),
        last_term: 0..0,
        depth: 0,
    };
    let sum = if reader.text.is_done() { Sum::default() } else { reader.sum()? };
    let dc = reader.dc(&sum)?;
    if !reader.text.is_done() {
        return Err(reader.text.unexpected());
    }
    reader.take_advantage()?;
    let dice: i64 = reader.terms.iter().map(|term| term.count).sum();
    if dice.max(reader.terms.len() as i64) > MOST_DICE as i64 {
        refuse!("{} is past the limit of {MOST_DICE} dice on the table at once", quoted(whole));
    }
    if quotients(&sum) > 1 {
        let error = format!("{} goes on from a fraction, which some rollers keep and Pipfall does not", quoted(whole));
        let rounded = whole.replace("//", "/").replace('/', "//");
        return Err(CheckError::new(error).suggesting(rounded, "to round each division down at once"));
    }
    Ok((DiceExpression { terms: reader.terms, sum }, dc))
}

/// Counts a sum's divisions, and counts one twice if its result is multiplied or divided again. Above 1, rollers that
/// keep fractions give other totals, so the notation is ambiguous.
fn quotients(sum: &Sum) -> usize {
    let inside = |factor: &Factor| if let Operand::Bracket(sum) = &factor.operand { quotients(sum) } else { 0 };
    let in_part = |part: &Addend| {
        part.rest.iter().fold(inside(&part.first), |so_far, (operator, factor)| {
            (2 * (so_far + inside(factor)) + usize::from(*operator == Operator::Divide)).min(2)
        })
    };
    sum.parts.iter().map(in_part).sum()
}

struct NotationReader<'a> {
    text: Cursor<'a>,
    terms: Vec<Term>,
    /// Each `adv` and `dis` so far, as which of the two d20s it keeps.
    advantages: Vec<Pick>,
    /// Where the latest term stands in the text.
    last_term: std::ops::Range<usize>,
    depth: usize,
}

/// The signs in front of an addend.
#[derive(Clone, Copy, Default)]
struct Signs {
    /// Whether the whole addend is taken from what comes before it.
    subtracted: bool,
    /// Whether its first factor is negative, as in `-d6/2` or `3+-d6/2`.
    negated: bool,
}

impl NotationReader<'_> {
    fn sum(&mut self) -> Result<Sum, CheckError> {
        let mut sum = Sum::default();
        // There is nothing to subtract the first addend from, so a minus there is the sign of its first factor.
        let Signs { subtracted, negated } = self.signs().unwrap_or_default();
        let mut next = Some(Signs { subtracted: false, negated: subtracted != negated });
        while let Some(signs) = next {
            let part = self.addend(signs)?;
            match part.first {
                Factor { operand: Operand::Number(number), name: None } if part.rest.is_empty() => {
                    sum.constant += if part.negative { -number } else { number }
                }
                _ => sum.parts.push(part),
            }
            next = self.signs();
        }
        if sum.constant.abs() > LARGEST_NUMBER {
            refuse!("the numbers in {} add up past the limit of ±1,000,000", quoted(self.text.whole));
        }
        Ok(sum)
    }

    /// Reads the signs before an addend, if it has any. Bots write `2d6+-1` and `2d6--1` when
    /// they fill in a negative number.
    fn signs(&mut self) -> Option<Signs> {
        let subtracted = self.text.take("-");
        (subtracted || self.text.take("+")).then(|| Signs { subtracted, negated: self.text.take("-") })
    }

    fn addend(&mut self, signs: Signs) -> Result<Addend, CheckError> {
        let operators = [("*", Operator::Times), ("//", Operator::FloorDivide), ("/", Operator::Divide)];
        let mut part = Addend { negative: signs.subtracted != signs.negated, first: self.factor()?, rest: Vec::new() };
        while !self.text.sees("**")
            && let Some((_, operator)) = operators.into_iter().find(|(token, _)| self.text.take(token))
        {
            let factor = if self.text.take("-") { negated(self.factor()?) } else { self.factor()? };
            if operator != Operator::Times && matches!(factor.operand, Operand::Number(0)) {
                refuse!("{} divides by zero", quoted(self.text.whole));
            }
            part.rest.push((operator, factor));
        }
        // Division rounds down, so there it matters which is negated: −3 over 2 is −2, and 3 over 2, negated, is −1.
        if signs.negated && part.divides() {
            part = Addend { negative: signs.subtracted, first: negated(part.first), rest: part.rest };
        }
        Ok(part)
    }

    fn factor(&mut self) -> Result<Factor, CheckError> {
        self.text.skip_space();
        let start = self.text.at;
        let mut factor = if self.text.take("(") {
            self.bracket()?
        } else {
            Factor { operand: self.dice_or_number(start)?, name: None }
        };
        if self.text.take("[") {
            factor.name = Some(self.name()?);
        }
        self.note_advantage();
        Ok(factor)
    }

    fn dice_or_number(&mut self, start: usize) -> Result<Operand, CheckError> {
        let count = self.text.number()?;
        if let Some(number) = count {
            self.refuse_modifier_on_number(start, number)?;
        }
        if !self.text.sees("dis") && self.text.take("d") {
            self.terms.push(read_term(&mut self.text, count.unwrap_or(1))?);
            self.last_term = start..self.text.at;
            return Ok(Operand::Term(self.terms.len() - 1));
        }
        count.map(Operand::Number).ok_or_else(|| self.text.unexpected())
    }

    fn refuse_modifier_on_number(&self, start: usize, number: i64) -> Result<(), CheckError> {
        let mut after = self.text;
        if after.take("x") {
            let error = after.fault(start, "may multiply, or repeat the check");
            let error = error.suggesting(after.rewritten(start, &format!("{number}*")), "to multiply");
            return Err(error.suggesting(after.rewritten(start, &format!("{number}x ")), "to repeat it"));
        }
        if ["kh", "kl", "dh", "dl", "k", "!", "r", "f", "min"].iter().any(|token| self.text.sees(token)) {
            let modifier = quoted(self.text.rest().trim());
            refuse!("{modifier} follows the number {number}, and must follow dice: write it like 4d6kh3+2");
        }
        Ok(())
    }

    fn bracket(&mut self) -> Result<Factor, CheckError> {
        if self.depth == DEEPEST_NESTING {
            refuse!("the brackets in {} are nested past the limit of {DEEPEST_NESTING}", quoted(self.text.whole));
        }
        self.depth += 1;
        let mut sum = self.sum()?;
        self.depth -= 1;
        if self.text.is_done() {
            refuse!("a bracket in {} is never closed", quoted(self.text.whole));
        }
        if !self.text.take(")") {
            return Err(self.text.unexpected());
        }
        if self.text.sees("d") && !self.text.sees("dis") {
            return Err(self.text.unsupported("(…)d", "a number of dice that is worked out"));
        }
        // Brackets around one term add nothing.
        let is_lone = |part: &Addend| part.lone_term().is_some() && !part.negative && part.first.name.is_none();
        if sum.constant == 0 && matches!(&sum.parts[..], [part] if is_lone(part)) {
            return Ok(sum.parts.remove(0).first);
        }
        Ok(Factor { operand: Operand::Bracket(sum), name: None })
    }

    fn name(&mut self) -> Result<String, CheckError> {
        let Some((typed, _)) = self.text.rest().split_once(']') else {
            refuse!("a `[` in {} is never closed", quoted(self.text.whole));
        };
        self.text.at += typed.len() + 1;
        match free_text(typed) {
            Some(name) if name.chars().count() <= LONGEST_NAME && !name.contains(['[', '#', '{']) => Ok(name),
            _ => refuse!(
                "{} cannot name a term: use 1 to {LONGEST_NAME} characters, with no brackets or #",
                quoted(typed)
            ),
        }
    }

    fn note_advantage(&mut self) {
        while let Some((_, pick)) = ADVANTAGE.into_iter().find(|(word, _)| self.text.take(word)) {
            self.advantages.push(pick);
        }
    }

    /// Makes the first d20 the better or the worse of two. Advantage and disadvantage cancel.
    fn take_advantage(&mut self) -> Result<(), CheckError> {
        let Some(&pick) = self.advantages.first() else { return Ok(()) };
        let first = self.terms.iter_mut().find(|term| term.kind == Kind::D20);
        let Some(term) = first.filter(|term| term.count == 1 && term.picks.is_empty()) else {
            refuse!("`adv` and `dis` need one plain d20, and {} has none: use kh or kl", quoted(self.text.whole));
        };
        if self.advantages.iter().all(|&other| other == pick) {
            (term.count, term.picks) = (2, vec![(pick, 1)]);
        }
        Ok(())
    }

    /// Reads the DC: a `>=N` that ends the text and applies to the whole sum.
    fn dc(&mut self, sum: &Sum) -> Result<Option<i64>, CheckError> {
        let is_one_term = sum.constant == 0
            && matches!(&sum.parts[..], [part] if part.lone_term().is_some())
            && self.text.whole[..self.last_term.start].trim().is_empty();
        let start = self.text.at;
        let Some(sign) = [">=", ">", "<=", "<", "="].into_iter().find(|sign| self.text.take(sign)) else {
            return if is_one_term { Ok(None) } else { self.dc_from_last_term(sum) };
        };
        let negative = self.text.take("-");
        self.text.skip_space();
        let Some(number) = self.text.number()? else { return Err(self.text.fault(start, "needs a number")) };
        let (dc, text) = (if negative { -number } else { number }, self.text);
        self.note_advantage();
        match sign {
            ">" => Err((text.fault(start, &format!("includes {dc} in some rollers, and not in others")))
                .suggesting(text.with_dc(start, dc + 1), format!("to leave {dc} out"))
                .suggesting(text.with_dc(start, dc), "to include it")),
            ">=" if is_one_term && start == self.last_term.end => Err((text
                .fault(start, "counts dice, and no face is that high"))
            .suggesting(text.with_dc(start, dc), "for a total")),
            ">=" => Ok(Some(dc)),
            _ => Err(text.fault(start, "follows a sum, where only `>=N` can stand: it sets the DC")),
        }
    }

    /// Takes the DC back from the last term. In `5+d20>=15`, the term has already read `>=15` as a count of hits.
    fn dc_from_last_term(&mut self, sum: &Sum) -> Result<Option<i64>, CheckError> {
        let term_text = &self.text.whole[self.last_term.clone()];
        let ends_the_sum =
            self.text.whole[self.last_term.end..self.text.at].chars().all(|c| c.is_alphabetic() || c == ' ');
        let (Some((last, earlier)), Some(sign_at)) = (self.terms.split_last_mut(), term_text.rfind(">=")) else {
            return Ok(None);
        };
        let Some(Condition::AtLeast(dc)) = last.hits.filter(|_| ends_the_sum && could_be_dc(earlier, last)) else {
            return Ok(None);
        };
        let is_one_die_added = last.count == 1 && sum.parts.last().is_some_and(|part| part.rest.is_empty());
        if is_one_die_added && term_text[sign_at + 2..].trim().parse() == Ok(dc) {
            last.hits = None;
            return Ok(Some(dc));
        }
        let (text, sign_at) = (Cursor { at: self.last_term.end, ..self.text }, self.last_term.start + sign_at);
        Err((text.fault(sign_at, "may be about the last dice, or about the whole sum"))
            .suggesting(text.rewritten(self.last_term.start, &format!("({term_text})")), "to count the last dice")
            .suggesting(text.with_dc(sign_at, dc), "for a total"))
    }
}

fn negated(factor: Factor) -> Factor {
    let sum = match factor {
        Factor { operand: Operand::Number(number), name: None } => Sum { parts: Vec::new(), constant: -number },
        first => Sum { parts: vec![Addend { negative: true, first, rest: Vec::new() }], constant: 0 },
    };
    Factor { operand: Operand::Bracket(sum), name: None }
}
