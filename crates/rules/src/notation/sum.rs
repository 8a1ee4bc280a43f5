//! The arithmetic around the terms, and its clean form.

use std::fmt::Write;

use pipfall_common::die_kind::Kind;

use super::term::{Condition, Term};

/// One side's dice notation, parsed.
pub struct DiceExpression {
    /// Every term of dice, in the order written. The sum refers to them by index.
    pub terms: Vec<Term>,
    pub sum: Sum,
}

#[derive(Default)]
pub struct Sum {
    pub parts: Vec<Addend>,
    /// The sum of the plain numbers, which are not among the parts.
    pub constant: i64,
}

/// One part of a sum: a factor, or several that are multiplied and divided from the left.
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

/// An operand, with its `[name]` if it has one.
pub struct Factor {
    pub operand: Operand,
    pub name: Option<String>,
}

pub enum Operand {
    Number(i64),
    /// An index into the expression's terms.
    Term(usize),
    Bracket(Sum),
}

impl Addend {
    pub fn divides(&self) -> bool {
        self.rest.iter().any(|(operator, _)| *operator != Operator::Times)
    }

    pub fn factors(&self) -> impl Iterator<Item = &Factor> {
        std::iter::once(&self.first).chain(self.rest.iter().map(|(_, factor)| factor))
    }

    /// The index of the term, if this addend is one term of dice with no arithmetic.
    pub fn lone_term(&self) -> Option<usize> {
        match self.first.operand {
            Operand::Term(term) if self.rest.is_empty() => Some(term),
            _ => None,
        }
    }
}

/// Doubles each term of dice in a sum. A term that keeps or drops dice is thrown two times, each for itself.
fn double_the_dice(sum: &mut Sum, terms: &mut Vec<Term>) {
    for part in &mut sum.parts {
        for factor in std::iter::once(&mut part.first).chain(part.rest.iter_mut().map(|(_, factor)| factor)) {
            match &mut factor.operand {
                Operand::Number(_) => {}
                Operand::Bracket(inner) => double_the_dice(inner, terms),
                Operand::Term(term) if terms[*term].picks.is_empty() => terms[*term].count *= 2,
                &mut Operand::Term(term) => {
                    terms.push(terms[term].clone());
                    let lone = |term| Factor { operand: Operand::Term(term), name: None };
                    let both = [term, terms.len() - 1].map(|term| Addend {
                        negative: false,
                        first: lone(term),
                        rest: Vec::new(),
                    });
                    factor.operand = Operand::Bracket(Sum { parts: both.into(), constant: 0 });
                }
            }
        }
    }
}

impl DiceExpression {
    /// The same sum with all its dice thrown twice, and its numbers as they were.
    pub fn with_dice_twice(mut self) -> Self {
        double_the_dice(&mut self.sum, &mut self.terms);
        self
    }

    /// The one standard spelling of this notation, which reads back as the same dice.
    pub fn clean_form(&self) -> String {
        let mut text = self.spell(&self.sum);
        // A count of hits at the very end could be read as a DC, so it gets brackets.
        if let Some(last) = self.terms.last().filter(|last| could_be_dc(&self.terms[..self.terms.len() - 1], last))
            && let Some(before) = text.strip_suffix(&last.to_string()).filter(|before| !before.is_empty())
        {
            text = format!("{before}({last})");
        }
        text
    }

    fn spell(&self, sum: &Sum) -> String {
        // `5-d6/2` keeps its constant in front, since `-d6/2+5` would round the other way.
        let constant_leads = sum.parts.first().is_none_or(|first| first.negative && first.divides());
        let mut text = if constant_leads { sum.constant.to_string() } else { String::new() };
        for part in &sum.parts {
            text.extend(part.negative.then_some('-').or((!text.is_empty()).then_some('+')));
            text += &self.spell_factor(&part.first);
            for (operator, factor) in &part.rest {
                text += ["*", "/", "//"][*operator as usize];
                text += &self.spell_factor(factor);
            }
        }
        if !constant_leads && sum.constant != 0 {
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

/// Whether a `>=N` on the last term could be meant as the DC of the whole sum. It cannot on d6s, or if an earlier term
/// counts hits too.
pub fn could_be_dc(earlier: &[Term], last: &Term) -> bool {
    matches!(last.hits, Some(Condition::AtLeast(_)))
        && last.misses.is_empty()
        && last.kind != Kind::D6
        && !earlier.iter().any(|term| term.hits.is_some())
}
