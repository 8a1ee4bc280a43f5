//! A character as a RON file that a person can edit.

use std::{fmt::Write, path::Path};

use indexmap::IndexMap;
use pipfall_common::{
    ronfile,
    ronfile::{FileError, Node, read_text},
    text::quoted,
};
use pipfall_rules::{Meter, Sheet, read_id, read_meter, read_stats};

use super::cast::COLOURS;

/// Format 2 adds `foe`, `colour`, `portrait`, `kinds` and `conditions`.
const FORMAT: i64 = 2;
const MOST_CONDITIONS_READ: usize = 100;

pub fn write(sheet: &Sheet) -> String {
    let text = |text: &str| ron::to_string(text).unwrap_or_default();
    let mut file =
        format!("(\n    format: {FORMAT},\n    name: {},\n    ruleset: {},\n", text(&sheet.name), text(&sheet.ruleset));
    let conditions: Vec<String> = sheet.conditions.iter().map(|name| text(name)).collect();
    let optional = [
        ("foe", sheet.foe.then(|| "true".to_owned())),
        ("skin", sheet.skin.as_deref().map(text)),
        ("colour", sheet.colour.map(|slot| (slot + 1).to_string())),
        ("portrait", sheet.portrait.as_deref().map(text)),
        ("conditions", (!conditions.is_empty()).then(|| format!("[{}]", conditions.join(", ")))),
    ];
    for (field, value) in optional.into_iter().filter_map(|(field, value)| Some((field, value?))) {
        let _ = writeln!(file, "    {field}: {value},");
    }
    file += "    stats: {\n";
    for (stat, value) in &sheet.stats {
        let _ = writeln!(file, "        {}: {value},", text(stat));
    }
    file += "    },\n";
    if !sheet.meters.is_empty() {
        file += "    meters: {\n";
        for (stat, Meter { min, max }) in &sheet.meters {
            let _ = writeln!(file, "        {}: (min: {min}, max: {max}),", text(stat));
        }
        file += "    },\n";
    }
    if !sheet.kinds.is_empty() {
        file += "    kinds: {\n";
        for (stat, kind) in &sheet.kinds {
            let _ = writeln!(file, "        {}: {},", text(stat), text(kind));
        }
        file += "    },\n";
    }
    if !sheet.notes.is_empty() {
        let _ = writeln!(file, "    notes: {},", text(&sheet.notes));
    }
    file + ")\n"
}

pub fn read(path: &Path) -> Result<Sheet, FileError> {
    ronfile::read(&path.display().to_string(), &read_text(path)?, FORMAT, |root| {
        let (name, ruleset) = (root.need("name").and_then(Node::prose), root.need("ruleset").and_then(read_id));
        let (skin, stats) = (root.get("skin").and_then(read_id), root.get("stats").map(read_stats).unwrap_or_default());
        let notes = root.get("notes").and_then(Node::string).unwrap_or_default();
        let mut sheet = Sheet { skin, stats, notes, foe: root.is_set("foe"), ..Sheet::default() };
        sheet.colour =
            root.get("colour").and_then(|node| node.number(1..=COLOURS.into())).map(|number| number as u8 - 1);
        sheet.portrait = root.get("portrait").and_then(Node::prose);
        sheet.conditions = root.list("conditions", MOST_CONDITIONS_READ).into_iter().filter_map(Node::prose).collect();
        sheet.meters = by_stat(&sheet, root.get("meters"), |node| node.record(read_meter));
        sheet.kinds = by_stat(&sheet, root.get("kinds"), read_id);
        Some(Sheet { name: name?, ruleset: ruleset?, ..sheet })
    })
}

/// Reads a map whose keys are the sheet's stats.
fn by_stat<T>(sheet: &Sheet, map: Option<Node<'_>>, read: impl Fn(Node<'_>) -> Option<T>) -> IndexMap<String, T> {
    let entry = |(typed, node): (String, Node<'_>)| {
        let (stat, value) = (sheet.stat(&typed), read(node));
        if stat.is_none() {
            node.fault(format!("{} is none of the stats", quoted(&typed)), "add it to `stats`");
        }
        Some((stat?.0.to_owned(), value?))
    };
    map.and_then(Node::entries).unwrap_or_default().into_iter().filter_map(entry).collect()
}
