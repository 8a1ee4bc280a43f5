//! The parts of a ruleset file that serve characters: suggested stats, and a sample to start from.

use crate::{
    ronfile::{Node, Record},
    rules::{LARGEST_NUMBER, ruleset::Sample, sheet::stat_name},
    text::{folded, quoted},
};

pub const MOST_STATS: usize = 200;

fn stat(node: Node<'_>, typed: &str) -> Option<String> {
    stat_name(typed).map_err(|error| node.fault(error.to_string(), "")).ok()
}

pub fn suggested_stats(root: &mut Record<'_>) -> Vec<String> {
    root.list("stats", MOST_STATS).into_iter().filter_map(|node| stat(node, &node.string()?)).collect()
}

/// Named numbers, written `(luck: 3)` or `{"luck": 3}`.
pub fn read_stats(node: Node<'_>) -> indexmap::IndexMap<String, i64> {
    let entries = node.entries().unwrap_or_default();
    if entries.len() > MOST_STATS {
        node.fault(format!("there are {} stats, past the limit of {MOST_STATS}", entries.len()), "remove some");
    }
    let mut stats = indexmap::IndexMap::<String, i64>::new();
    for (typed, node) in entries.into_iter().take(MOST_STATS) {
        let Some((name, value)) = stat(node, &typed).zip(node.number(-LARGEST_NUMBER..=LARGEST_NUMBER)) else {
            continue;
        };
        if stats.keys().any(|earlier| folded(earlier) == folded(&name)) {
            node.fault(format!("the stat {} is given twice", quoted(&typed)), "remove one of them");
        }
        stats.insert(name, value);
    }
    stats
}

pub fn sample(node: Node<'_>) -> Option<Sample> {
    node.record(|record| {
        let name = record.need("name").and_then(Node::prose);
        let stats = record.need("stats").map(read_stats);
        let check = |record: &mut Record<'_>| {
            record.need("name").and_then(Node::prose).zip(record.need("check").and_then(Node::prose))
        };
        let checks = record.list("checks", 9).into_iter().filter_map(|node| node.record(check)).collect();
        Some(Sample { name: name?, stats: stats?, checks })
    })
}
