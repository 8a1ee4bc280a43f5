//! A character as a RON file that a person can edit.

use std::{fmt::Write, path::Path};

use crate::{
    ronfile::{self, FileError, Node, read_text},
    rules::{Sheet, read_id, read_stats},
};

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
    file + "    },\n)\n"
}

pub fn read(path: &Path) -> Result<Sheet, FileError> {
    ronfile::read(&path.display().to_string(), &read_text(path)?, FORMAT, |root| {
        let (name, ruleset) = (root.need("name").and_then(Node::prose), root.need("ruleset").and_then(read_id));
        let (skin, stats) = (root.get("skin").and_then(read_id), root.get("stats").map(read_stats).unwrap_or_default());
        Some(Sheet { id: 0, name: name?, ruleset: ruleset?, skin, stats })
    })
}
