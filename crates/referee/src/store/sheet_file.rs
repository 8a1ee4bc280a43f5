//! A character as a RON file that a person can edit.

use std::{fmt::Write, path::Path};

use pipfall_common::{
    ronfile,
    ronfile::{FileError, Node, read_text},
    text::quoted,
};
use pipfall_rules::{Meter, Sheet, read_id, read_meter, read_stats};

const FORMAT: i64 = 1;

pub fn write(sheet: &Sheet) -> String {
    let text = |text: &str| ron::to_string(text).unwrap_or_default();
    let mut file =
        format!("(\n    format: {FORMAT},\n    name: {},\n    ruleset: {},\n", text(&sheet.name), text(&sheet.ruleset));
    if let Some(skin) = &sheet.skin {
        let _ = writeln!(file, "    skin: {},", text(skin));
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
        let meters = root.get("meters").and_then(Node::entries).unwrap_or_default();
        let mut sheet = Sheet { skin, stats, notes, ..Sheet::default() };
        for (typed, node) in meters {
            match (sheet.stat(&typed).map(|(stat, _)| stat.to_owned()), node.record(read_meter)) {
                (Some(stat), meter) => sheet.meters.extend(Some(stat).zip(meter)),
                (None, _) => {
                    node.fault(format!("the meter {} is none of the stats", quoted(&typed)), "add it to `stats`")
                }
            }
        }
        Some(Sheet { name: name?, ruleset: ruleset?, ..sheet })
    })
}
