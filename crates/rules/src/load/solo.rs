//! The parts of a ruleset file that serve characters: suggested stats and meters, samples to start from, and follow-ups.

use pipfall_common::{
    names::same_name,
    ronfile::{Node, Record},
    text::quoted,
};

use crate::{LARGEST_NUMBER, Meter, SampleCharacter, Sheet, ruleset::MeterRule, sample::SampleCheck, sheet::stat_name};

pub const MOST_STATS: usize = 200;
const MOST_SAMPLES: usize = 10;
/// One for each of the number keys.
const MOST_CHECKS: usize = 9;

pub(super) fn stat(node: Node<'_>, typed: &str) -> Option<String> {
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

/// Reads `sample`, `party` and `foes`, in that order.
pub fn samples<'a>(root: &mut Record<'a>) -> Vec<(Node<'a>, SampleCharacter)> {
    let party = root.get("sample").into_iter().chain(root.list("party", MOST_SAMPLES)).map(|node| (node, false));
    let foes = root.list("foes", MOST_SAMPLES).into_iter().map(|node| (node, true));
    party.chain(foes).filter_map(|(node, foe)| Some((node, node.record(|record| sample(record, foe))?))).collect()
}

fn sample(record: &mut Record<'_>, foe: bool) -> Option<SampleCharacter> {
    let name = record.need("name").and_then(Node::prose);
    let stats = record.need("stats").map(read_stats);
    let maximums = record.get("maximums").map(read_stats).unwrap_or_default();
    let meters = maximums.into_iter().map(|(stat, max)| (stat, Meter { min: 0, max: max.max(1) })).collect();
    let checks = record.list("checks", MOST_CHECKS).into_iter().filter_map(|node| node.record(sample_check)).collect();
    Some(SampleCharacter { sheet: Sheet { name: name?, stats: stats?, meters, foe, ..Sheet::default() }, checks })
}

fn sample_check(record: &mut Record<'_>) -> Option<SampleCheck> {
    let name = record.need("name").and_then(Node::prose);
    let dice = record.prose("dice");
    let is_plain_dice = dice.is_some();
    let words = dice.or_else(|| record.need("check")?.prose());
    Some(SampleCheck { name: name?, words: words?, is_plain_dice })
}

/// Reads a list of checks, as pairs of a name and a phrase.
pub fn named_checks(record: &mut Record<'_>, field: &'static str) -> Vec<(String, String)> {
    let check = |record: &mut Record<'_>| {
        record.need("name").and_then(Node::prose).zip(record.need("check").and_then(Node::prose))
    };
    record.list(field, MOST_CHECKS).into_iter().filter_map(|node| node.record(check)).collect()
}

pub fn read_meter(record: &mut Record<'_>) -> Option<Meter> {
    let min = record.get("min").and_then(|node| node.number(-LARGEST_NUMBER..=LARGEST_NUMBER - 1)).unwrap_or(0);
    Some(Meter { min, max: record.need("max")?.number(min + 1..=LARGEST_NUMBER)? })
}

pub fn meters(root: &mut Record<'_>) -> indexmap::IndexMap<String, MeterRule> {
    let with_start = |record: &mut Record<'_>| {
        let min = record.get("min").and_then(|node| node.number(-LARGEST_NUMBER..=LARGEST_NUMBER - 1)).unwrap_or(0);
        let top = record.get("max").and_then(|node| node.number(min + 1..=LARGEST_NUMBER));
        let max = top.unwrap_or(LARGEST_NUMBER);
        let start = record.get("start").and_then(|node| node.number(min..=max)).unwrap_or(0.clamp(min, max));
        let stretches = record.is_set("stretches") || top.is_none();
        Some(MeterRule { limits: Meter { min, max }, start, stretches })
    };
    let entries = root.get("meters").and_then(Node::entries).unwrap_or_default().into_iter().take(MOST_STATS);
    entries.filter_map(|(typed, node)| stat(node, &typed).zip(node.record(with_start))).collect()
}
