//! The files in `waiting/`, each of which holds edits as lines of JSON.
//!
//! From format 2 on, a file has one edit, and is written whole. In format 1 a file grew line by line, so a crash may have left
//! half a line or a run of NULs in it.

use std::{io, path::Path};

use pipfall_common::files::write_whole_new;
use serde::Deserialize;
use serde_json::{Value, json};

use super::edit::JournalEdit;

const FORMAT: u64 = 3;

#[derive(Debug, Deserialize)]
pub struct WaitingEdit {
    /// The file's name and the line's number, by which the database remembers that the edit has been made.
    #[serde(skip)]
    pub id: String,
    /// The id of the journal that the edit is for. `None` in format 1, or if the database could not even be read.
    pub journal: Option<String>,
    pub edit: JournalEdit,
}

pub enum FileContents {
    /// The edits that can be read, and whether anything else was there.
    Edits { edits: Vec<WaitingEdit>, is_damaged: bool },
    /// A newer Pipfall wrote it.
    NewerFormat,
}

pub fn edit_id(file: &Path, line: usize) -> String {
    format!("{}:{line}", file.file_stem().unwrap_or_default().to_string_lossy())
}

pub fn write(file: &Path, waiting: &WaitingEdit) -> io::Result<()> {
    write_whole_new(file, format!("{}\n", json!({"format": FORMAT, "journal": waiting.journal, "edit": waiting.edit})))
}

pub fn read(file: &Path) -> io::Result<FileContents> {
    let bytes = std::fs::read(file)?;
    let lines = bytes.split(|byte| matches!(byte, b'\n' | 0)).filter(|line| !line.trim_ascii().is_empty());
    let (mut edits, mut is_damaged) = (Vec::new(), false);
    for (number, line) in lines.enumerate() {
        let mut line: Value = serde_json::from_slice(line).unwrap_or_default();
        match line["format"].as_u64() {
            Some(1) => {
                upgrade_format_1(&mut line);
                upgrade_format_2(&mut line);
            }
            Some(2) => upgrade_format_2(&mut line),
            Some(format) if format > FORMAT => return Ok(FileContents::NewerFormat),
            _ => {}
        }
        match serde_json::from_value(line) {
            Ok(edit) => edits.push(WaitingEdit { id: edit_id(file, number), ..edit }),
            Err(_) => is_damaged = true,
        }
    }
    Ok(FileContents::Edits { edits, is_damaged })
}

/// In format 1, a result from before there were other dice than the d6 does not say how many sides a die has.
fn upgrade_format_1(line: &mut Value) {
    let sides = line.pointer_mut("/edit/record/result/sides").and_then(Value::as_array_mut).into_iter().flatten();
    let dice = sides.filter_map(|side| side.get_mut("dice")?.as_array_mut()).flatten();
    for die in dice.filter_map(Value::as_object_mut) {
        die.entry("sides").or_insert(6.into());
    }
}

/// In format 2, a result has its spends as `costs` and its ticks as `ticks`, where it now has `effects`.
fn upgrade_format_2(line: &mut Value) {
    let Some(record) = line.pointer_mut("/edit/record").filter(|record| record.is_object()) else { return };
    let spends = record["costs"].as_array().into_iter().flatten().map(|spend| json!({"spend": spend}));
    let ticks = record["ticks"].is_object().then(|| json!({"ticks": record["ticks"]}));
    record["effects"] = spends.chain(ticks).collect();
}
