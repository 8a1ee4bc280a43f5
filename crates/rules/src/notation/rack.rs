//! Edits dice notation a click at a time, for the window's rack of dice. Anything that a click is not about, such as
//! `kh3`, is kept.

use pipfall_common::die_kind::Kind;

use super::{
    read::read,
    sum::{Addend, DiceExpression, Factor, Operand, Sum},
    term::{Pick, Term},
};

/// Whether a d20 is the better or the worse of two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Advantage,
    Disadvantage,
}

pub struct Rack(DiceExpression);

impl Rack {
    /// Reads notation into a rack. Text that is not dice gives an empty rack, which keeps the text as its modifier if
    /// it is a number.
    pub fn new(notation: &str) -> Self {
        let bare = || DiceExpression {
            terms: Vec::new(),
            sum: Sum { parts: Vec::new(), constant: notation.parse().unwrap_or(0) },
        };
        Self(read(notation).map_or_else(|_| bare(), |(dice, _)| dice))
    }

    pub fn notation(&self) -> String {
        self.0.clean_form()
    }

    pub fn is_empty(&self) -> bool {
        self.0.sum.parts.is_empty()
    }

    /// The indices of the terms of this kind that are simply added to the total.
    fn terms_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        let added = self.0.sum.parts.iter().filter(|part| !part.negative).filter_map(Addend::lone_term);
        added.filter(move |&term| self.0.terms[term].kind == kind && !self.0.terms[term].fate)
    }

    pub fn count(&self, kind: Kind) -> i64 {
        self.terms_of(kind).map(|term| self.0.terms[term].count).sum()
    }

    pub fn add(&mut self, kind: Kind) {
        let plain = self.terms_of(kind).find(|&term| edge_of(&self.0.terms[term]).is_none());
        if let Some(term) = plain {
            self.0.terms[term].count += 1;
        } else {
            self.insert_die(kind, self.0.sum.parts.len());
        }
    }

    /// Inserts one die as a new term, at the position `in_sum`. Returns the term's index.
    fn insert_die(&mut self, kind: Kind, in_sum: usize) -> usize {
        let place = self.0.terms.len();
        let first = Factor { operand: Operand::Term(place), name: None };
        self.0.sum.parts.insert(in_sum, Addend { negative: false, first, rest: Vec::new() });
        self.0.terms.push(Term::plain(1, kind, false));
        place
    }

    pub fn remove(&mut self, kind: Kind) {
        let Some(place) = self.terms_of(kind).last() else { return };
        let term = &mut self.0.terms[place];
        term.count -= 1;
        // Keeping or dropping as many as there are would mean nothing.
        term.picks.retain(|&(_, amount)| amount < term.count);
        if term.count <= 0 {
            self.0.sum.parts.retain(|part| part.lone_term() != Some(place));
        }
    }

    pub fn modifier(&self) -> i64 {
        self.0.sum.constant
    }

    pub fn set_modifier(&mut self, modifier: i64) {
        self.0.sum.constant = modifier;
    }

    pub fn edge(&self) -> Option<Edge> {
        self.terms_of(Kind::D20).find_map(|term| edge_of(&self.0.terms[term]))
    }

    /// Makes a d20 the better or the worse of two, as `adv` and `dis` do. If there is no d20, it adds one.
    pub fn set_edge(&mut self, edge: Option<Edge>) {
        let can_have_edge = |term: &Term| edge_of(term).is_some() || (term.count <= 2 && term.picks.is_empty());
        let found = self.terms_of(Kind::D20).find(|&term| can_have_edge(&self.0.terms[term]));
        let Some(place) = found.or_else(|| edge.map(|_| self.insert_die(Kind::D20, 0))) else { return };
        let term = &mut self.0.terms[place];
        (term.count, term.picks) = match edge {
            None => (1, Vec::new()),
            Some(Edge::Advantage) => (2, vec![(Pick::KeepHighest, 1)]),
            Some(Edge::Disadvantage) => (2, vec![(Pick::KeepLowest, 1)]),
        };
    }
}

fn edge_of(term: &Term) -> Option<Edge> {
    match (term.count, &term.picks[..]) {
        (2, [(Pick::KeepHighest, 1)]) => Some(Edge::Advantage),
        (2, [(Pick::KeepLowest, 1)]) => Some(Edge::Disadvantage),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_click_changes_only_what_it_is_about() {
        let clicks: [(&str, fn(&mut Rack), &str); 11] = [
            ("", |rack| rack.add(Kind::D6), "1d6"),
            ("2", |rack| rack.add(Kind::D6), "1d6+2"),
            ("4d6kh3-1d6", |rack| rack.add(Kind::D6), "5d6kh3-1d6"),
            ("4dF", |rack| rack.add(Kind::D6), "4dF+1d6"),
            ("4d6kh3+1", |rack| rack.remove(Kind::D6), "3d6+1"),
            ("1d6+1d20+3", |rack| rack.remove(Kind::D6), "1d20+3"),
            ("2d6", |rack| rack.set_modifier(-1), "2d6-1"),
            ("d20+5", |rack| rack.set_edge(Some(Edge::Advantage)), "2d20kh1+5"),
            ("d20+5 dis", |rack| rack.set_edge(None), "1d20+5"),
            ("d4", |rack| rack.set_edge(Some(Edge::Disadvantage)), "2d20kl1+1d4"),
            ("d20 adv", |rack| rack.add(Kind::D20), "2d20kh1+1d20"),
        ];
        for (before, click, after) in clicks {
            let mut rack = Rack::new(before);
            click(&mut rack);
            assert_eq!(rack.notation(), after, "from {before}");
        }
    }
}
