//! A ruleset file's rulings: named constants that the window can change.

use pipfall_common::ronfile::Record;

use super::fields::{note_unique, read_name};
use crate::{LARGEST_NUMBER, ruleset::Dial};

const MOST_RULINGS: usize = 32;

/// `seen` is the names that are taken.
pub fn rulings(root: &mut Record<'_>, seen: &mut Vec<String>) -> Vec<Dial> {
    let nodes = root.list("rulings", MOST_RULINGS);
    nodes.into_iter().filter_map(|node| node.record(|record| ruling(record, seen))).collect()
}

fn ruling(record: &mut Record<'_>, seen: &mut Vec<String>) -> Option<Dial> {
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
    Some(Dial { id: id?, label: label?, value, range, written_at: is.span() })
}
