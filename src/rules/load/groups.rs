//! The parts of a ruleset file that describe dice: groups, marks, and throwing again.

use super::fields::{all, condition, lookup, note_unique, number_formula, read_name};
use crate::{
    ronfile::Node,
    rules::{
        LARGEST_NUMBER, MOST_DICE,
        compile::{Names, Timing},
        ruleset::{AgainRule, Group, Mark, MarkRule},
    },
    text::title,
};

/// Notes the groups' ids, which values need before the groups' own formulas can be read.
pub fn declare<'a>(list: Node<'a>, names: &mut Names) -> Vec<Node<'a>> {
    let nodes = list.list(MOST_DICE);
    if nodes.is_empty() && list.raw().starts_with('[') {
        list.fault("there are no dice", "add a group, such as (id: \"plain\", count: 2)");
    }
    let mut seen = Vec::new();
    for node in &nodes {
        let id = node.entries().unwrap_or_default().into_iter().find(|(field, _)| field == "id");
        let id = id.and_then(|(_, node)| read_name(node).inspect(|id| note_unique(node, id, &mut seen)));
        names.groups.push(id.unwrap_or_default());
    }
    nodes
}

pub fn group(node: Node<'_>, names: &mut Names) -> Option<Group> {
    node.record(|record| {
        let id = record.need("id").and_then(read_name);
        let label = record.prose("label");
        let count = record.need("count").and_then(|node| number_formula(node, names, Timing::Setup));
        let colour = record.get("colour").and_then(Node::colour);
        let worth =
            record.get("worth").and_then(|node| each_face(node, |face| face.number(-LARGEST_NUMBER..=LARGEST_NUMBER)));
        let symbols = record.get("symbols").and_then(|node| each_face(node, symbol));
        let [adds_die, rethrow, rethrow_once, locked] = ["adds_die", "rethrow", "rethrow_once", "locked"]
            .map(|field| condition(record.get(field)?, names, Timing::EachFace));
        let [keep_highest, keep_lowest, drop_highest, drop_lowest] =
            ["keep_highest", "keep_lowest", "drop_highest", "drop_lowest"]
                .map(|field| number_formula(record.get(field)?, names, Timing::Keep));
        let id = id?;
        Some(Group {
            label: label.unwrap_or_else(|| title(&id)),
            id,
            count: count?,
            colour,
            worth: worth.unwrap_or([1, 2, 3, 4, 5, 6]),
            symbols,
            adds_die,
            rethrow,
            rethrow_once,
            locked,
            keep_highest,
            keep_lowest,
            drop_highest,
            drop_lowest,
        })
    })
}

fn each_face<'a, T>(node: Node<'a>, read: impl FnMut(Node<'a>) -> Option<T>) -> Option<[T; 6]> {
    let faces = all(node.list(MOST_DICE), read)?.try_into().ok();
    if faces.is_none() && node.raw().starts_with('[') {
        node.fault("a die has six faces", "list six items, for the faces 1 to 6");
    }
    faces
}

fn symbol(node: Node<'_>) -> Option<String> {
    let symbol = node.prose()?;
    if symbol.chars().count() > 3 {
        node.fault("this symbol does not fit on a face", "use at most three characters");
    }
    Some(symbol)
}

pub fn mark(node: Node<'_>, names: &mut Names) -> Option<MarkRule> {
    node.record(|record| {
        let mark =
            record.need("mark").and_then(|node| node.word(&[("Success", Mark::Success), ("Setback", Mark::Setback)]));
        let when = record.need("when").and_then(|node| condition(node, names, Timing::EachDie));
        let named = all(record.list("groups", MOST_DICE), |node| {
            lookup(node, "group of dice", names.groups.iter().map(String::as_str))
        })?;
        let groups = if named.is_empty() { u128::MAX } else { named.iter().fold(0, |set, index| set | 1 << index) };
        Some(MarkRule { mark: mark?, when: when?, groups })
    })
}

pub fn again(node: Node<'_>) -> Option<AgainRule> {
    node.record(|record| {
        Some(AgainRule {
            label: record.prose("label").unwrap_or_else(|| "Throw again".to_owned()),
            times: record.get("times").and_then(|node| node.number(1..=10)).unwrap_or(1),
            said: record.prose("said").unwrap_or_else(|| "Thrown again".to_owned()),
            hold: record.is_set("hold"),
        })
    })
}
