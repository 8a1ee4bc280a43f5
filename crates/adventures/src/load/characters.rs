//! Reads the heroes, and the other characters who throw.

use std::sync::Arc;

use pipfall_common::{
    names::same_name,
    ronfile::{Node, Record},
    text::quoted,
};
use pipfall_rules::{Meter, Sheet, read_id, read_stats};

use super::{
    counters::WrittenCounter,
    fields::{LONGEST_TEXT, LONGEST_TITLE, all, words},
    names::Names,
};
use crate::{
    Hero,
    state::{MOST_FLAGS, State},
};

pub const MOST_HEROES: usize = 3;
const MOST_OTHERS: usize = 20;
/// A side with no colour is given a foe's, so companions take the palette's from here on. The first two are too like the
/// dice that games suggest, which are the hero's.
const FIRST_COMPANIONS_COLOUR: u8 = 2;
/// What a check calls whichever hero is being played.
pub const THE_HERO: &str = "hero";

pub fn read_heroes(
    nodes: Vec<Node<'_>>,
    game: &str,
    counters: &[WrittenCounter<'_>],
    names: &mut Names,
) -> Option<Vec<Hero>> {
    let mut taken = vec![THE_HERO.to_owned()];
    let heroes = all(nodes, |node| {
        node.record(|record| {
            let sheet = read_sheet(record, game, &mut taken);
            let about = record.get("about").and_then(|node| words(node, LONGEST_TEXT)).unwrap_or_default();
            let flags = record.list("flags", MOST_FLAGS).into_iter().filter_map(|node| names.flag(node));
            let mut start = State { flags: flags.fold(0, |bits, flag| bits | 1 << flag), ..State::BLANK };
            let mut sheet = sheet?;
            for (count, written) in start.counts.iter_mut().zip(counters) {
                *count = if written.counter.is_clock { written.start } else { put_meter_on(&mut sheet, written, node) };
            }
            Some(Hero { sheet: Arc::new(sheet), about, start, written_at: node.span() })
        })
    })?;
    for stat in heroes.iter().flat_map(|hero| hero.sheet.stats.keys()) {
        names.add_stat(stat, heroes.iter().map(|hero| hero.sheet.stat(stat).map_or(0, |(_, value)| value)).collect());
    }
    Some(heroes).filter(|heroes| !heroes.is_empty())
}

/// Makes a meter of the hero's stat, or adds it, and gives the number that it starts at.
fn put_meter_on(sheet: &mut Sheet, written: &WrittenCounter<'_>, hero: Node<'_>) -> i8 {
    let (id, meter) = (&written.counter.id, Meter { min: written.counter.min.into(), max: written.counter.max.into() });
    let own =
        sheet.stats.keys().position(|stat| same_name(stat, id)).and_then(|index| sheet.stats.shift_remove_index(index));
    let start = own.map_or(written.start.into(), |(_, value)| value);
    if meter.nearest(start) != start {
        let message = format!("{} starts with {start} {}, which is off that meter", sheet.name, quoted(id));
        hero.fault(message, format!("use {} to {}", meter.min, meter.max));
    }
    sheet.stats.insert(id.clone(), meter.nearest(start));
    sheet.meters.insert(id.clone(), meter);
    meter.nearest(start) as i8
}

pub fn read_others(root: &mut Record<'_>, game: &str, heroes: &[Hero]) -> Option<Vec<Arc<Sheet>>> {
    let mut taken: Vec<String> =
        heroes.iter().map(|hero| hero.sheet.name.clone()).chain([THE_HERO.to_owned()]).collect();
    let mut colours = FIRST_COMPANIONS_COLOUR..;
    all(root.list("others", MOST_OTHERS), |node| {
        node.record(|record| {
            let foe = record.is_set("foe");
            let colour = if foe { None } else { colours.next() };
            Some(Arc::new(Sheet { foe, colour, ..read_sheet(record, game, &mut taken)? }))
        })
    })
}

/// Reads what every character has. `taken` holds the names that are in use, and gains this one.
fn read_sheet(record: &mut Record<'_>, game: &str, taken: &mut Vec<String>) -> Option<Sheet> {
    let stats = record.need("stats").map(read_stats);
    let skin = record.get("skin").and_then(read_id);
    let name_node = record.need("name")?;
    let name = words(name_node, LONGEST_TITLE)?;
    if taken.iter().any(|other| same_name(other, &name)) {
        name_node.fault(format!("the name {} is taken", quoted(&name)), "give each character a name of their own");
    }
    taken.push(name.clone());
    Some(Sheet { name, ruleset: game.to_owned(), skin, stats: stats?, in_cast: true, ..Sheet::default() })
}
