//! The parts of a ruleset file that judge a throw: outcomes, flags, notes and the contest rule.

use pipfall_common::{
    ronfile::{Node, Record},
    text::title,
};

use super::fields::{ParsedFormula, all, condition, note_unique, number_formula, read_id};
use crate::{
    DamageRule, MOST_SIDES,
    compile::{FormulaNames, Timing},
    ruleset::{Comparison, ContestRule, Flag, Note, Outcome, Tie, Tone},
};

const MOST_OUTCOMES: usize = 128;
const MOST_COMPARISONS: usize = 16;

/// The fields that outcomes and flags share.
struct Heading {
    id: String,
    name: String,
    means: String,
    tone: Option<Tone>,
}

fn heading(record: &mut Record<'_>, seen: &mut Vec<String>) -> Option<Heading> {
    let id = record.need("id").and_then(|node| read_id(node).inspect(|id| note_unique(node, id, seen)));
    let name = record.prose("name");
    let means = record.prose("means").unwrap_or_default();
    let tone = record.get("tone").and_then(|node| node.word(&Tone::ALL));
    let id = id?;
    Some(Heading { name: name.unwrap_or_else(|| title(&id)), id, means, tone })
}

fn damage_rule(record: &mut Record<'_>) -> DamageRule {
    let rules = [("DiceTwice", DamageRule::DiceTwice), ("Doubled", DamageRule::Doubled)];
    record.get("damage").and_then(|node| node.word(&rules)).unwrap_or_default()
}

pub fn outcomes(list: Node<'_>, names: &mut FormulaNames) -> Option<Vec<Outcome>> {
    first_match_list(list, names, Timing::Scored)
}

fn first_match_list(list: Node<'_>, names: &mut FormulaNames, timing: Timing) -> Option<Vec<Outcome>> {
    let nodes = list.list(MOST_OUTCOMES);
    if nodes.is_empty() {
        if list.raw().starts_with('[') {
            list.fault("there are no outcomes", "add one, such as (id: \"success\", success: true)");
        }
        return None;
    }
    let mut left = nodes.len();
    let mut seen = Vec::new();
    all(nodes, |node| {
        left -= 1;
        node.record(|record| {
            let heading = heading(record, &mut seen);
            let success = timing == Timing::Contest || record.need("success").and_then(Node::truth).unwrap_or(false);
            let when = if left == 0 { record.get("when") } else { record.need("when") };
            if let Some(node) = when.filter(|_| left == 0) {
                node.fault(
                    "the last outcome takes every throw that is left",
                    "remove this `when`, or add an outcome with none after it",
                );
            }
            let when = when.and_then(|node| condition(node, names, timing));
            let ticks = (timing == Timing::Scored).then(|| record.get("ticks")).flatten();
            let ticks = ticks.and_then(|node| number_formula(node, names, timing));
            let damage = if timing == Timing::Scored { damage_rule(record) } else { DamageRule::Plain };
            let Heading { id, name, means, tone } = heading?;
            let tone = tone.unwrap_or(if success { Tone::Good } else { Tone::Bad });
            Some(Outcome { id, name, means, when, success, tone, ticks, damage })
        })
    })
}

pub fn flags(root: &mut Record<'_>, names: &mut FormulaNames) -> Option<Vec<Flag>> {
    let mut seen = Vec::new();
    all(root.list("flags", 32), |node| {
        node.record(|record| {
            let heading = heading(record, &mut seen);
            let when = record.need("when").and_then(|node| condition(node, names, Timing::Scored));
            let damage = damage_rule(record);
            let Heading { id, name, means, tone } = heading?;
            Some(Flag { id, name, means, when: when?, tone: tone.unwrap_or(Tone::Mixed), damage })
        })
    })
}

pub fn notes(root: &mut Record<'_>, names: &mut FormulaNames) -> Option<Vec<Note>> {
    all(root.list("notes", 32), |node| {
        node.record(|record| {
            let when = record.need("when").and_then(|node| condition(node, names, Timing::Scored));
            let say = record.need("say").and_then(Node::prose);
            Some(Note { when: when?, say: say? })
        })
    })
}

/// Reads one item of `compare`: a formula, or a formula with its wording, as in `(by: "rank", say: "with the better
/// hand")`.
fn comparison(node: Node<'_>, names: &mut FormulaNames) -> Option<Comparison> {
    let mut compile = |node| ParsedFormula::read(node)?.compile(names, Timing::Scored, None);
    if !node.raw().starts_with('(') {
        return Some(Comparison { by: compile(node)?, say: None });
    }
    node.record(|record| {
        let by = record.need("by").and_then(compile);
        let say = record.prose("say");
        Some(Comparison { by: by?, say })
    })
}

pub fn contest(node: Option<Node<'_>>, names: &mut FormulaNames) -> Option<ContestRule> {
    let mut rule = ContestRule::default();
    let Some(node) = node else { return Some(rule) };
    node.record(|record| {
        if let Some(most) = record.get("most_sides").and_then(|node| node.number(1..=MOST_SIDES as i64)) {
            rule.most_sides = most as usize;
        }
        let ties = [("Stalemate", Tie::Stalemate), ("First", Tie::First), ("Last", Tie::Last)];
        rule.tie = record.get("tie").and_then(|node| node.word(&ties)).unwrap_or(rule.tie);
        rule.roles = record.list("roles", MOST_SIDES).into_iter().filter_map(Node::prose).collect();
        let compare = all(record.list("compare", MOST_COMPARISONS), |node| comparison(node, names));
        if let Some(list) = record.get("outcomes") {
            rule.outcomes = first_match_list(list, names, Timing::Contest)?;
        }
        rule.compare = compare?;
        Some(())
    })?;
    Some(rule)
}
