//! Reads the scenes, with their choices and outcomes, and the endings.

use std::sync::Arc;

use pipfall_common::{
    ronfile::{Node, Record},
    text::{folded, quoted, suggestion, title},
};
use pipfall_rules::{Ruleset, Sheet, read_id};

use super::{
    cases::read_cases,
    fields::{LONGEST_TEXT, LONGEST_TITLE, all, is_list, is_record, optional, words},
    names::Names,
    throws::{CheckReader, read_draw},
};
use crate::{
    Ending, Hero, Scene,
    adventure::{Extra, Next, Outcome, SceneChoice, Text},
    state::Effects,
    throw::Throw,
};

const MOST_CHOICES: usize = 5;
const MOST_OUTCOMES: usize = 100;
/// In each of the file, a scene and a choice. A landing has a bit for each of all three.
const MOST_EXTRAS: usize = 8;

pub struct SceneReader<'a> {
    names: &'a Names,
    game: Option<&'a Arc<Ruleset>>,
    /// `None` if the game or a character has a fault, so that no check can be read.
    checks: Option<CheckReader<'a>>,
    /// The file's own, which every check has.
    extras: Vec<Arc<Extra>>,
}

/// What a choice says for all of its outcomes.
struct Shared {
    effects: Effects,
    next: Option<Next>,
    /// Whether it has a `next`, even one with a fault.
    names_next: bool,
}

impl<'a> SceneReader<'a> {
    pub fn new(
        root: &mut Record<'_>,
        names: &'a Names,
        game: Option<&'a Arc<Ruleset>>,
        characters: Option<(&'a [Hero], &'a [Arc<Sheet>])>,
    ) -> Self {
        let checks =
            game.zip(characters).map(|(game, (heroes, others))| CheckReader::new(game, heroes, others, &names.meters));
        let reader = Self { names, game, checks, extras: Vec::new() };
        Self { extras: reader.extras(root, &[]), ..reader }
    }

    pub fn scene(&self, node: Node<'_>) -> Option<Scene> {
        node.record(|record| {
            let heading = read_heading(record, self.names);
            let tip = record.get("tip").and_then(|node| words(node, LONGEST_TEXT));
            let extras = self.extras(record, &self.extras);
            let list = record.need("choices")?;
            let choices = all(list.list(MOST_CHOICES), |node| node.record(|record| self.choice(record, &extras)))?;
            if choices.is_empty() && is_list(list) {
                list.fault("this scene cannot be left, since it has no choices", "add one, or move it to `endings`");
            }
            let (id_node, id, title, text) = heading?;
            Some(Scene { id, title, text, tip, choices, written_at: id_node.span() })
        })
    }

    fn choice(&self, record: &mut Record<'_>, inherited: &[Arc<Extra>]) -> Option<SceneChoice> {
        let text_node = record.need("text");
        let text = text_node.and_then(|node| words(node, LONGEST_TITLE));
        let when = optional(record.get("when"), |node| self.names.condition(node));
        let [needs, risks] = ["needs", "risks"].map(|field| words(record.get(field)?, LONGEST_TITLE));
        let next = record.get("next");
        let shared = Shared {
            effects: self.names.effects(record.get("effects")),
            next: next.and_then(|node| self.names.next(node)),
            names_next: next.is_some(),
        };
        let mut extras = self.extras(record, inherited);
        let (throw, outcomes) = self.throw_and_outcomes(record, text.as_deref().unwrap_or_default(), &shared)?;
        if !throw.as_ref().is_some_and(Throw::is_check) {
            extras.clear();
        }
        Some(SceneChoice {
            text: text?,
            when: when?,
            needs,
            risks,
            throw,
            outcomes,
            extras,
            written_at: text_node?.span(),
        })
    }

    fn throw_and_outcomes(
        &self,
        record: &mut Record<'_>,
        label: &str,
        shared: &Shared,
    ) -> Option<(Option<Throw>, Vec<Outcome>)> {
        let [check, draw, must_pass, then] = ["check", "draw", "must_pass", "then"].map(|field| record.get(field));
        let throw = match (check, draw) {
            (None, None) => {
                for node in record.get("outcomes").into_iter().chain(must_pass) {
                    node.fault("this choice throws no dice", "give it a `check`, or say what happens in `then`");
                }
                let text = optional(then, |node| self.names.text(node));
                let next = next_of(record.node, None, shared, self.names);
                return Some((
                    None,
                    vec![Outcome { text: text?.unwrap_or_default(), effects: shared.effects, next: next? }],
                ));
            }
            (Some(check), None) => self.checks.as_ref().and_then(|reader| reader.read(check, must_pass, label)),
            (None, Some(draw)) => read_draw(draw, label, self.checks.as_ref().map_or(1, CheckReader::heroes)),
            (Some(_), Some(draw)) => {
                draw.fault("a choice has a `check` or a `draw`, and not both", "remove one of them");
                None
            }
        };
        if let Some(node) = then {
            node.fault("`then` is for a choice with no dice", "move this text into `outcomes`");
        }
        let list = record.need("outcomes")?;
        let entries = limited_entries(list, MOST_OUTCOMES)?;
        let outcomes = all(entries.clone(), |(_, node)| self.outcome(node, shared));
        Some((Some(read_cases(throw?, list, &entries)?), outcomes?))
    }

    /// Reads `(text: …, effects: …, next: …)`, or only its text.
    fn outcome(&self, node: Node<'_>, shared: &Shared) -> Option<Outcome> {
        let outcome = |text: Option<Node<'_>>, effects: Option<Node<'_>>, next: Option<Node<'_>>| {
            let text = optional(text, |node| self.names.text(node));
            let effects = shared.effects.then(&self.names.effects(effects));
            let next = next_of(node, next, shared, self.names)?;
            Some(Outcome { text: text?.unwrap_or_default(), effects, next })
        };
        if !is_record(node) {
            return outcome(Some(node), None, None);
        }
        node.record(|record| outcome(record.get("text"), record.get("effects"), record.get("next")))
    }

    /// The `inherited` extras, and then those of this record. One with a fault is reported and left out.
    fn extras(&self, record: &mut Record<'_>, inherited: &[Arc<Extra>]) -> Vec<Arc<Extra>> {
        let entries = record.get("extras").and_then(|node| limited_entries(node, MOST_EXTRAS)).unwrap_or_default();
        let own = entries.into_iter().filter_map(|(id, node)| self.extra(&id, node).map(Arc::new));
        inherited.iter().cloned().chain(own).collect()
    }

    fn extra(&self, id: &str, node: Node<'_>) -> Option<Extra> {
        let (text, effects) = if is_record(node) {
            node.record(|record| Some((record.get("text"), self.names.effects(record.get("effects")))))?
        } else {
            (Some(node), Effects::default())
        };
        let text = optional(text, |node| self.names.text(node));
        let game = self.game?;
        let game_flag = game.flags.iter().position(|flag| folded(&flag.id) == folded(id));
        if game_flag.is_none() {
            let fix = suggestion(id, game.flags.iter().map(|flag| flag.id.as_str()));
            node.fault(format!("{} has no flag {}", game.name, quoted(id)), fix);
        }
        Some(Extra { game_flag: game_flag?, text: text?.unwrap_or_default(), effects })
    }
}

/// An outcome's `own` next, or else its choice's.
fn next_of(outcome: Node<'_>, own: Option<Node<'_>>, shared: &Shared, names: &Names) -> Option<Next> {
    if own.is_none() && !shared.names_next {
        outcome.fault("this leads nowhere", "add `next: \"…\"`, with the id of a scene or an ending");
    }
    own.map_or_else(|| shared.next.clone(), |node| names.next(node))
}

fn limited_entries(node: Node<'_>, most: usize) -> Option<Vec<(String, Node<'_>)>> {
    let mut entries = node.entries()?;
    if entries.len() > most {
        node.fault(format!("there are {} of these, past the limit of {most}", entries.len()), "remove some");
    }
    entries.truncate(most);
    Some(entries)
}

/// Reads what a scene and an ending both have: where the id stands, the id, the title and the text.
fn read_heading<'a>(record: &mut Record<'a>, names: &Names) -> Option<(Node<'a>, String, String, Text)> {
    let own_title = record.get("title").and_then(|node| words(node, LONGEST_TITLE));
    let text = record.need("text").and_then(|node| names.text(node));
    let id_node = record.need("id")?;
    let id = read_id(id_node)?;
    let title = own_title.unwrap_or_else(|| title(&id));
    Some((id_node, id, title, text?))
}

pub fn read_ending(node: Node<'_>, names: &Names) -> Option<Ending> {
    node.record(|record| {
        let won = record.need("won").and_then(Node::truth);
        let (id_node, id, title, text) = read_heading(record, names)?;
        Some(Ending { id, title, won: won?, text, written_at: id_node.span() })
    })
}
