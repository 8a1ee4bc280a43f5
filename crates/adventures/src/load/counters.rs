//! Reads the meters, the clocks and the flags.

use pipfall_common::{
    ronfile::{Node, Record},
    text::title,
};
use pipfall_rules::{ProgressClock, read_id, stat_name};

use super::{
    fields::{LONGEST_TITLE, is_record, optional, words},
    names::Names,
};
use crate::{
    adventure::{Counter, Flag},
    condition::Condition,
    state::{LARGEST_COUNT, MOST_COUNTERS, MOST_FLAGS},
};

const MOST_CLOCKS: usize = 4;

/// A meter or a clock whose `empty` and `full` are still to be read, since their conditions can name anything.
pub struct WrittenCounter<'a> {
    pub counter: Counter,
    /// What it starts at. A hero's stat of a meter's name comes before this.
    pub start: i8,
    empty: Option<Node<'a>>,
    full: Option<Node<'a>>,
}

/// Reads the meters and then the clocks. A wrong number is reported and the counter is kept, so that each use of it is not
/// another fault.
pub fn read_counters<'a>(root: &mut Record<'a>, names: &mut Names) -> Vec<WrittenCounter<'a>> {
    let meters = root.list("meters", MOST_COUNTERS - MOST_CLOCKS).into_iter().map(|node| (node, false));
    let clocks = root.list("clocks", MOST_CLOCKS).into_iter().map(|node| (node, true));
    let mut counters = Vec::new();
    for (node, is_clock) in meters.chain(clocks) {
        let Some((id_node, written)) = node.record(|record| read_counter(record, is_clock)) else { continue };
        names.add_number(id_node, &written.counter.id, Condition::Counter(counters.len()));
        names.meters.extend((!is_clock).then(|| written.counter.id.clone()));
        counters.push(written);
    }
    counters
}

fn read_counter<'a>(record: &mut Record<'a>, is_clock: bool) -> Option<(Node<'a>, WrittenCounter<'a>)> {
    let id_node = record.need("id");
    let name = record.get("name").and_then(|node| words(node, LONGEST_TITLE));
    let (min, max) = if is_clock {
        (
            0,
            record
                .need("size")
                .and_then(|node| node.number(ProgressClock::SIZES))
                .unwrap_or(*ProgressClock::SIZES.end()),
        )
    } else {
        let min = record.get("min").and_then(|node| node.number(-LARGEST_COUNT..=LARGEST_COUNT - 1)).unwrap_or(0);
        (min, record.need("max").and_then(|node| node.number(min + 1..=LARGEST_COUNT)).unwrap_or(LARGEST_COUNT))
    };
    let start = record.get("start").and_then(|node| node.number(min..=max)).unwrap_or(if is_clock { 0 } else { max });
    let (empty, full) = (record.get("empty"), record.get("full"));
    let id_node = id_node?;
    let id = stat_name(&id_node.string()?).map_err(|error| id_node.fault(error.to_string(), "")).ok()?;
    let name = name.unwrap_or_else(|| title(&id));
    let counter = Counter { id, name, is_clock, min: min as i8, max: max as i8, when_empty: None, when_full: None };
    Some((id_node, WrittenCounter { counter, start: start as i8, empty, full }))
}

pub fn read_ways_out(written: WrittenCounter<'_>, names: &Names) -> Option<Counter> {
    let [when_empty, when_full] = [written.empty, written.full].map(|node| optional(node, |node| names.next(node)));
    Some(Counter { when_empty: when_empty?, when_full: when_full?, ..written.counter })
}

/// Reads `["lied", (id: "key", name: "Boiler key")]`.
pub fn read_flags<'a>(root: &mut Record<'a>, names: &mut Names) -> Vec<Flag> {
    let named = |record: &mut Record<'a>| {
        let name = record.get("name").and_then(|node| words(node, LONGEST_TITLE));
        Some((record.need("id")?, name))
    };
    let mut flags = Vec::new();
    for node in root.list("flags", MOST_FLAGS) {
        let Some((id_node, name)) = (if is_record(node) { node.record(named) } else { Some((node, None)) }) else {
            continue;
        };
        let Some(id) = read_id(id_node) else { continue };
        names.add_number(id_node, &id, Condition::Flag(flags.len()));
        flags.push(Flag { id, name });
    }
    flags
}
