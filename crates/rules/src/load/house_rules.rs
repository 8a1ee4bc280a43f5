//! Reads a ruleset file's `rulings`: its house rules, which are named constants that the window can change.

use pipfall_common::ronfile::Record;

use super::fields::{note_unique, read_name};
use crate::{LARGEST_NUMBER, ruleset::HouseRule};

const MOST_HOUSE_RULES: usize = 32;

/// Reads every house rule. `seen` holds the ids that are already taken, and gains the new ones.
pub fn house_rules(root: &mut Record<'_>, seen: &mut Vec<String>) -> Vec<HouseRule> {
    let nodes = root.list("rulings", MOST_HOUSE_RULES);
    nodes.into_iter().filter_map(|node| node.record(|record| house_rule(record, seen))).collect()
}

fn house_rule(record: &mut Record<'_>, seen: &mut Vec<String>) -> Option<HouseRule> {
    let id = record.need("id").and_then(|node| read_name(node).inspect(|id| note_unique(node, id, seen)));
    let (label, is) = (record.need("label").and_then(pipfall_common::ronfile::Node::prose), record.need("is"));
    let mut end = |field, usual| {
        record.get(field).and_then(|node| node.number(-LARGEST_NUMBER..=LARGEST_NUMBER)).unwrap_or(usual)
    };
    let (range, is) = (end("min", 0)..=end("max", 100), is?);
    let (value, range) = match is.raw() {
        "true" | "false" => (is.truth()?.into(), None),
        _ => (is.number(range.clone())?, Some(range)),
    };
    Some(HouseRule { id: id?, label: label?, value, range, written_at: is.span() })
}
