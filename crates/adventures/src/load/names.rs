//! What the scenes of one file can name, and the readers of the fields that use those names.

use std::cell::Cell;

use indexmap::IndexMap;
use pipfall_common::{
    ronfile::{Fault, Node},
    text::{folded, quoted, suggestion},
};
use pipfall_rules::{
    formula::{self, Syntax, SyntaxKind},
    read_id,
};

use super::fields::{LONGEST_TEXT, all, filled_list, is_list, is_record, words};
use crate::{
    adventure::{Next, Text},
    condition::Condition,
    state::{Effects, LARGEST_COUNT, MOST_COUNTERS, MOST_FLAGS, Place},
};

/// The most pieces in a text, and the most places in a `next`.
const MOST_PIECES: usize = 16;
/// The most unknown scenes that get a suggestion, which is enough to fill a report. Each is compared with every scene.
const MOST_SUGGESTIONS: usize = 40;
const WORDS_OF_CONDITIONS: [&str; 6] = ["and", "or", "not", "if", "then", "else"];

/// Each map goes from a name's [`folded`] form to the name as it was written, and what it stands for.
#[derive(Default)]
pub struct Names {
    places: IndexMap<String, (String, Place)>,
    /// The meters, clocks, flags and stats, each as a condition reads it.
    numbers: IndexMap<String, (String, Condition)>,
    /// The meters' ids, which come first among the counters.
    pub meters: Vec<String>,
    suggestions_made: Cell<usize>,
}

impl Names {
    /// Takes the ids of scenes or endings ahead of reading them, since a scene can lead to a later one.
    pub fn add_places(&mut self, nodes: &[Node<'_>], place: fn(u16) -> Place) {
        for (index, node) in nodes.iter().enumerate() {
            let fields = node.entries().unwrap_or_default();
            let Some(&(_, node)) = fields.iter().find(|(field, _)| field == "id") else { continue };
            let Some(id) = read_id(node) else { continue };
            if self.places.contains_key(&folded(&id)) {
                node.fault(format!("{} is the id of two scenes or endings", quoted(&id)), "give each its own");
            }
            self.places.entry(folded(&id)).or_insert((id, place(index as u16)));
        }
    }

    /// Gives a meter, a clock or a flag its id.
    pub fn add_number(&mut self, node: Node<'_>, id: &str, meaning: Condition) {
        if WORDS_OF_CONDITIONS.contains(&id) || !id.starts_with(char::is_alphabetic) {
            let fix = "start with a letter, and avoid the words that conditions use themselves";
            node.fault(format!("{} cannot be an id here", quoted(id)), fix);
        }
        if self.numbers.insert(folded(id), (id.to_owned(), meaning)).is_some() {
            node.fault(format!("{} is the id of two meters, clocks or flags", quoted(id)), "give each its own");
        }
    }

    /// Lets conditions read a stat of the heroes, unless a meter, a clock or a flag has its name.
    pub fn add_stat(&mut self, stat: &str, of_each_hero: Vec<i64>) {
        self.numbers.entry(folded(stat)).or_insert((stat.to_owned(), Condition::Stat(of_each_hero)));
    }

    fn number(&self, name: &str) -> Option<&Condition> {
        self.numbers.get(&folded(name)).map(|(_, meaning)| meaning)
    }

    fn suggest_number(&self, name: &str, fits: impl Fn(&Condition) -> bool) -> String {
        suggestion(name, self.numbers.values().filter(|(_, meaning)| fits(meaning)).map(|(id, _)| id.as_str()))
    }

    /// A flag's index, from its id in quotes.
    pub fn flag(&self, node: Node<'_>) -> Option<usize> {
        let id = node.string()?;
        if let Some(&Condition::Flag(index)) = self.number(&id) {
            return Some(index);
        }
        let fix = self.suggest_number(&id, |meaning| matches!(meaning, Condition::Flag(_)));
        node.fault(format!("unknown flag {}", quoted(&id)), format!("{fix}; a new one goes in the file's `flags`"));
        None
    }

    fn place(&self, node: Node<'_>) -> Option<Place> {
        let id = node.string()?;
        let place = self.places.get(&folded(&id)).map(|&(_, place)| place);
        if place.is_none() {
            let may_suggest = self.suggestions_made.replace(self.suggestions_made.get() + 1) < MOST_SUGGESTIONS;
            let ids = self.places.values().map(|(id, _)| id.as_str());
            let fix = if may_suggest { suggestion(&id, ids) } else { "use the id of a scene or an ending".to_owned() };
            node.fault(format!("unknown scene {}", quoted(&id)), fix);
        }
        place
    }

    /// Reads `"hall"`, or `[(when: "key", to: "vault"), "hall"]`.
    pub fn next(&self, node: Node<'_>) -> Option<Next> {
        if !is_list(node) {
            return Some(Next { forks: Vec::new(), otherwise: self.place(node)? });
        }
        let mut items = filled_list(node, "places to go", MOST_PIECES);
        let last = items.pop()?;
        let forks = all(items, |fork| {
            fork.record(|fork| {
                let when = fork.need("when").and_then(|node| self.condition(node));
                when.zip(fork.need("to").and_then(|node| self.place(node)))
            })
        });
        if is_record(last) {
            last.fault(
                "the run has nowhere to go if no condition holds",
                "end the list with a plain id, like \"hall\"",
            );
            return None;
        }
        let otherwise = self.place(last);
        Some(Next { forks: forks?, otherwise: otherwise? })
    }

    /// Reads `"Words."`, or `["Words.", (when: "key", text: "More words.")]`.
    pub fn text(&self, node: Node<'_>) -> Option<Text> {
        let piece = |node: Node<'_>| {
            if !is_record(node) {
                return Some((None, words(node, LONGEST_TEXT)?));
            }
            node.record(|piece| {
                let when = piece.need("when").and_then(|node| self.condition(node));
                let text = piece.need("text").and_then(|node| words(node, LONGEST_TEXT));
                Some((Some(when?), text?))
            })
        };
        all(if is_list(node) { node.list(MOST_PIECES) } else { vec![node] }, piece).map(Text)
    }

    /// Reads `(health: -1, midnight: +2, key: true)`. A change with a fault is reported and left out.
    pub fn effects(&self, node: Option<Node<'_>>) -> Effects {
        let mut effects = Effects::default();
        let entries = node.and_then(Node::entries).unwrap_or_default();
        let mut seen = Vec::new();
        for (name, value) in entries.into_iter().take(MOST_COUNTERS + MOST_FLAGS + 1) {
            if seen.contains(&folded(&name)) {
                value.fault(format!("{} is changed twice", quoted(&name)), "remove one of them");
            }
            seen.push(folded(&name));
            match self.number(&name) {
                Some(&Condition::Counter(index)) => {
                    effects.amounts[index] = value.number(-2 * LARGEST_COUNT..=2 * LARGEST_COUNT).unwrap_or(0) as i16
                }
                Some(&Condition::Flag(index)) if value.truth() == Some(true) => effects.raises |= 1 << index,
                Some(&Condition::Flag(index)) => effects.lowers |= 1 << index,
                Some(_) => value.fault(format!("the stat {} cannot change", quoted(&name)), "list it under `meters`"),
                None => value.fault(
                    format!("unknown meter, clock or flag {}", quoted(&name)),
                    self.suggest_number(&name, |meaning| !matches!(meaning, Condition::Stat(_))),
                ),
            }
        }
        effects
    }

    pub fn condition(&self, node: Node<'_>) -> Option<Condition> {
        let text = words(node, LONGEST_TEXT).and(node.string())?;
        formula::parse(&text).and_then(|syntax| self.look_up(&syntax)).map_err(|fault| node.fault_inside(fault)).ok()
    }

    fn look_up(&self, syntax: &Syntax) -> Result<Condition, Fault> {
        let inner = |syntax: &Syntax| self.look_up(syntax).map(Box::new);
        Ok(match &syntax.form {
            SyntaxKind::Number(number) => Condition::Number(*number),
            SyntaxKind::Name(name) => self.number(name).cloned().ok_or_else(|| {
                let message = format!("unknown flag, meter, clock or stat {}", quoted(name));
                Fault::new(syntax.span.clone(), message, self.suggest_number(name, |_| true).replace('-', "_"))
            })?,
            SyntaxKind::Negate(syntax) => Condition::Negate(inner(syntax)?),
            SyntaxKind::Not(syntax) => Condition::Not(inner(syntax)?),
            SyntaxKind::Chain(first, rest) => {
                let first = inner(first)?;
                let rest = rest.iter().map(|(op, part)| self.look_up(part).map(|part| (*op, part)));
                Condition::Chain(first, rest.collect::<Result<_, _>>()?)
            }
            SyntaxKind::Call(..) | SyntaxKind::If(_) => {
                let fix = "use names, numbers, comparisons, `and`, `or` and `not`";
                return Err(Fault::new(
                    syntax.span.clone(),
                    "an adventure's condition has no functions and no `if`",
                    fix,
                ));
            }
        })
    }
}
