//! The parts of a ruleset file that serve characters: suggested stats and meters, a sample to start from, and follow-ups.

use pipfall_common::{
    names::same_name,
    ronfile::{Node, Record},
    text::quoted,
};

use crate::{LARGEST_NUMBER, Meter, ruleset::SampleCharacter, sheet::stat_name};

pub const MOST_STATS: usize = 200;

fn stat(node: Node<'_>, typed: &str) -> Option<String> {
    stat_name(typed).map_err(|error| node.fault(error.to_string(), "")).ok()
}

pub fn suggested_stats(root: &mut Record<'_>) -> Vec<String> {
    root.list("stats", MOST_STATS).into_iter().filter_map(|node| stat(node, &node.string()?)).collect()
}

/// Reads stats and their values, written `(luck: 3)` or `{"luck": 3}`.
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
        if stats.keys().any(|earlier| same_name(earlier, &name)) {
            node.fault(format!("the stat {} is given twice", quoted(&typed)), "remove one of them");
        }
        stats.insert(name, value);
    }
    stats
}

pub fn sample(node: Node<'_>) -> Option<SampleCharacter> {
    node.record(|record| {
        let name = record.need("name").and_then(Node::prose);
        let stats = record.need("stats").map(read_stats);
        let checks = named_checks(record, "checks");
        Some(SampleCharacter { name: name?, stats: stats?, checks })
    })
}

/// Reads a list of checks, as pairs of a name and a phrase.
pub fn named_checks(record: &mut Record<'_>, field: &'static str) -> Vec<(String, String)> {
    let check = |record: &mut Record<'_>| {
        record.need("name").and_then(Node::prose).zip(record.need("check").and_then(Node::prose))
    };
    record.list(field, 9).into_iter().filter_map(|node| node.record(check)).collect()
}

pub fn read_meter(record: &mut Record<'_>) -> Option<Meter> {
    let min = record.get("min").and_then(|node| node.number(-LARGEST_NUMBER..=LARGEST_NUMBER - 1)).unwrap_or(0);
    Some(Meter { min, max: record.need("max")?.number(min + 1..=LARGEST_NUMBER)? })
}

pub fn meters(root: &mut Record<'_>) -> indexmap::IndexMap<String, (Meter, i64)> {
    let with_start = |record: &mut Record<'_>| {
        let (meter, start) = (read_meter(record), record.get("start"));
        let Meter { min, max } = meter?;
        Some((meter?, start.and_then(|node| node.number(min..=max)).unwrap_or(0.clamp(min, max))))
    };
    let entries = root.get("meters").and_then(Node::entries).unwrap_or_default().into_iter().take(MOST_STATS);
    entries.filter_map(|(typed, node)| stat(node, &typed).zip(node.record(with_start))).collect()
}
