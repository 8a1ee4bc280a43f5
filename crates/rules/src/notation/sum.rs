//! The arithmetic around the terms, and its clean form.

use std::fmt::Write;

use pipfall_common::die_kind::Kind;

use super::term::{Condition, Term};

/// All that one side throws.
pub struct DiceExpression {
    /// In the order written.
    pub terms: Vec<Term>,
    pub sum: Sum,
}

#[derive(Default)]
pub struct Sum {
    pub parts: Vec<Addend>,
    /// All its plain numbers together.
    pub constant: i64,
}

pub struct Addend {
    pub negative: bool,
    pub first: Factor,
    pub rest: Vec<(Operator, Factor)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Times,
    Divide,
    /// Rounds down as `Divide` does, and says that this is meant even where other rollers would keep the fraction.
    FloorDivide,
}

pub struct Factor {
    pub operand: Operand,
    pub name: Option<String>,
}

pub enum Operand {
    Number(i64),
    /// A place among the terms.
    Term(usize),
    Bracket(Sum),
}

impl Addend {
    pub fn factors(&self) -> impl Iterator<Item = &Factor> {
        std::iter::once(&self.first).chain(self.rest.iter().map(|(_, factor)| factor))
    }

    /// Its term, if it is dice and nothing else.
    pub fn lone_term(&self) -> Option<usize> {
        match self.first.operand {
            Operand::Term(term) if self.rest.is_empty() => Some(term),
            _ => None,
        }
    }
}

impl DiceExpression {
    pub fn clean_form(&self) -> String {
        let mut text = self.spell(&self.sum);
        // At the very end, a count on these dice would read as a DC.
        if let Some(last) = self.terms.last().filter(|last| could_be_dc(&self.terms[..self.terms.len() - 1], last))
            && let Some(before) = text.strip_suffix(&last.to_string()).filter(|before| !before.is_empty())
        {
            text = format!("{before}({last})");
        }
        text
    }

    fn spell(&self, sum: &Sum) -> String {
        let mut text = String::new();
        for part in &sum.parts {
            text.extend(part.negative.then_some('-').or((!text.is_empty()).then_some('+')));
            text += &self.spell_factor(&part.first);
            for (operator, factor) in &part.rest {
                text += ["*", "/", "//"][*operator as usize];
                text += &self.spell_factor(factor);
            }
        }
        if text.is_empty() {
            text = sum.constant.to_string();
        } else if sum.constant != 0 {
            let _ = write!(text, "{:+}", sum.constant);
        }
        text
    }

    fn spell_factor(&self, factor: &Factor) -> String {
        let text = match &factor.operand {
            Operand::Number(number) => number.to_string(),
            Operand::Term(term) => self.terms[*term].to_string(),
            Operand::Bracket(sum) => format!("({})", self.spell(sum)),
        };
        factor.name.as_ref().map_or(text.clone(), |name| format!("{text}[{name}]"))
    }
}

/// Whether the `>=N` on the last term of a sum may belong to the whole. On d6s it never does, nor where all terms count.
pub fn could_be_dc(earlier: &[Term], last: &Term) -> bool {
    matches!(last.hits, Some(Condition::AtLeast(_)))
        && last.misses.is_empty()
        && last.kind != Kind::D6
        && !earlier.iter().any(|term| term.hits.is_some())
}
