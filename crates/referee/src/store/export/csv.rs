//! An entry as a row for a spreadsheet.

use std::io::{self, Write};

use serde_json::Value;

use crate::store::entry::{EntryKind, JournalEntry};

const COLUMNS: [&str; 15] = [
    "time",
    "campaign",
    "kind",
    "character",
    "label",
    "check",
    "faces",
    "arithmetic",
    "total",
    "dc",
    "outcome",
    "note",
    "remarks",
    "replay",
    "id",
];

pub fn write_heading(out: &mut dyn Write) -> io::Result<()> {
    write_record(out, COLUMNS)
}

fn write_record<T: AsRef<[u8]>>(out: &mut dyn Write, cells: [T; COLUMNS.len()]) -> io::Result<()> {
    // A row is made in memory, since `csv` would flush the output each time and hide a closed pipe.
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

pub fn write(out: &mut dyn Write, entry: &JournalEntry, campaign: &str) -> io::Result<()> {
    let plain = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(faces) => faces.iter().map(Value::to_string).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    };
    let result = &entry.result;
    let of_sides = |field: &str| {
        let parts: Vec<String> =
            result["sides"].as_array().into_iter().flatten().map(|side| plain(&side[field])).collect();
        if parts.iter().all(String::is_empty) { String::new() } else { parts.join("; ") }
    };
    let (character, arithmetic) =
        if matches!(entry.kind, EntryKind::Sheet | EntryKind::Clock | EntryKind::Order | EntryKind::Scene) {
            (entry.subject.clone(), entry.body.clone())
        } else {
            (of_sides("name"), of_sides("arithmetic"))
        };
    let cells = [
        entry.time.clone(),
        campaign.to_owned(),
        entry.kind.id().to_owned(),
        character,
        plain(&result["label"]),
        plain(&result["check"]),
        of_sides("faces"),
        arithmetic,
        of_sides("total"),
        plain(&result["dc"]),
        entry.title.clone(),
        entry.note.clone(),
        entry.remarks().join("; "),
        plain(&result["throw"]["replay"]),
        plain(&result["id"]),
    ];
    write_record(out, cells.map(|cell| never_a_formula(&cell)))
}

/// A spreadsheet runs a cell that starts like a formula, and an apostrophe makes it text.
///
/// Where the separator is `;` or a tab, our quotes do not count, so a cell also starts after one of those or a line break.
fn never_a_formula(cell: &str) -> String {
    const CELL_ENDS: [char; 4] = [';', '\t', '\n', '\r'];
    if cell.parse::<i64>().is_ok_and(|number| number < 0) {
        return cell.to_owned();
    }
    let mut safe = String::new();
    for piece in cell.split_inclusive(CELL_ENDS) {
        let text = piece.trim_start_matches([' ', '"']);
        let spaces = piece.len() - piece.trim_start_matches(' ').len();
        safe += &piece[..spaces];
        if text.starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe += &piece[spaces..];
    }
    safe
}
