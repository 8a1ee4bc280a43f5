//! Writes the journal out as Markdown, CSV or JSON lines, a page at a time.

use std::io::{self, Write};

use rusqlite::params;
use serde_json::{Value, json};

use super::{Entry, Kind, Store, StoreError, database::rows};

/// Entries read at a time. Between pages the database is unlocked, so a slow reader holds up no table.
const PAGE: i64 = 200;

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

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Markdown
    #[value(alias = "markdown")]
    Md,
    Csv,
    /// One entry a line
    #[value(alias = "jsonl")]
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl Store {
    /// Writes these campaigns one after another, each oldest first.
    pub fn export(&self, campaigns: &[i64], format: Format, out: &mut dyn Write) -> Result<(), ExportError> {
        if format == Format::Csv {
            write_record(out, COLUMNS)?;
        }
        for &campaign in campaigns {
            let (mut last, mut day) = ((0, 0), None);
            loop {
                let page = self.read(|connection| {
                    let snapshot = connection.unchecked_transaction()?;
                    let query = "SELECT place, id FROM entries WHERE campaign = ? AND (place, id) > (?, ?) ORDER BY place, id LIMIT ?";
                    let places: Vec<(i64, i64)> = rows(&snapshot, query, params![campaign, last.0, last.1, PAGE])?;
                    last = places.last().copied().unwrap_or(last);
                    places.into_iter().map(|(_, id)| Entry::load(&snapshot, id)).collect::<Result<Vec<_>, _>>()
                })?;
                if page.is_empty() {
                    break;
                }
                for entry in page {
                    match format {
                        Format::Md => markdown(out, &entry, &mut day)?,
                        Format::Csv => write_record(out, csv_row(&entry))?,
                        Format::Json => writeln!(out, "{}", json_line(entry))?,
                    }
                }
            }
        }
        Ok(out.flush()?)
    }
}

fn json_line(entry: Entry) -> Value {
    let mut line = match entry.kind {
        Kind::Check => entry.result,
        Kind::Note => json!({"format": 1}),
        Kind::Sheet => json!({"format": 1, "character": entry.subject, "reason": entry.title, "change": entry.body}),
    };
    let note = Some(entry.note).filter(|note| !note.is_empty());
    let common = json!({"kind": entry.kind.id(), "time": entry.time, "campaign": entry.campaign, "note": note, "struck": entry.struck, "corrections": entry.corrections});
    if let (Value::Object(line), Value::Object(common)) = (&mut line, common) {
        line.extend(common);
        line.entry("pending").and_modify(|pending| *pending = entry.pending.into());
    }
    line
}

fn write_record<T: AsRef<[u8]>>(out: &mut dyn Write, cells: [T; COLUMNS.len()]) -> io::Result<()> {
    // A row is made in memory, since `csv` would flush the output each time and hide a closed pipe.
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn csv_row(entry: &Entry) -> [String; COLUMNS.len()] {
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
    let (character, arithmetic) = if entry.kind == Kind::Sheet {
        (entry.subject.clone(), entry.body.clone())
    } else {
        (of_sides("name"), of_sides("arithmetic"))
    };
    let cells = [
        entry.time.clone(),
        entry.campaign.clone(),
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
    // A spreadsheet runs a cell that starts like a formula. An apostrophe makes it text.
    cells.map(|cell| {
        if cell.starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().map_or(true, |number| number >= 0) {
            format!("'{cell}")
        } else {
            cell
        }
    })
}

/// Text that Markdown, and the usual extensions of notes apps, will show as it is.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for (at, letter) in text.char_indices() {
        let starts_block = text[..at].trim_start().bytes().all(|before| before.is_ascii_digit())
            && matches!(letter, '-' | '+' | '=' | '.' | ')');
        match letter {
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            _ if starts_block
                || "\\`*_[]#|~$^".contains(letter)
                || (matches!(letter, '=' | '%') && text[at + 1..].starts_with(letter)) =>
            {
                out.extend(['\\', letter])
            }
            _ => out.push(letter),
        }
    }
    out
}

/// `day` is the date of the last heading; `None` before a campaign's first entry.
fn markdown(out: &mut dyn Write, entry: &Entry, day: &mut Option<String>) -> io::Result<()> {
    let (date, clock) = entry.local_time.split_once(' ').unwrap_or_default();
    if day.is_none() {
        writeln!(out, "# {}\n", escaped(&entry.campaign))?;
    }
    // A note written later stays under the day of the entries around it.
    if day.as_deref().is_none_or(|day| day != date && entry.kind != Kind::Note) {
        writeln!(out, "## {date}\n")?;
        *day = Some(date.to_owned());
    }
    let strike = if entry.struck { "~~" } else { "" };
    if entry.kind != Kind::Note {
        writeln!(out, "{strike}{clock} · {}: **{}**{strike}\n", escaped(&entry.subject), escaped(&entry.title))?;
        for line in entry.body.lines() {
            writeln!(out, "- {}", escaped(line))?;
        }
        for remark in entry.remarks() {
            writeln!(out, "- *{}*", escaped(&remark))?;
        }
        writeln!(out)?;
    }
    let quote = if entry.kind == Kind::Note { "" } else { "> " };
    for line in entry.note.lines().map(str::trim).filter(|line| !line.is_empty()) {
        writeln!(out, "{quote}{strike}{}{strike}\n", escaped(line))?;
    }
    Ok(())
}
