//! An entry as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::store::{
    effects::MadeEffect,
    entry::{EntryKind, JournalEntry},
};

/// Scripts rely on these names: add to them, and never rename one.
#[derive(Serialize)]
struct EntryLine<'a> {
    /// The fields that depend on the kind of entry.
    #[serde(flatten)]
    own: Value,
    kind: &'a str,
    time: &'a str,
    campaign: &'a str,
    note: Option<&'a String>,
    struck: bool,
    corrections: &'a [String],
    effects: Vec<Value>,
}

pub fn write(out: &mut dyn Write, entry: &JournalEntry, campaign: &str) -> io::Result<()> {
    let mut own = match entry.kind {
        EntryKind::Check => entry.report(),
        EntryKind::Note => json!({"format": 1}),
        EntryKind::Clock => {
            json!({"format": 1, "clock": entry.result["clock"], "reason": entry.title, "change": entry.body})
        }
        EntryKind::Order => {
            let [round, names, ended] = ["round", "names", "ended"].map(|field| &entry.result[field]);
            json!({"format": 1, "round": round, "names": names, "ended": ended})
        }
        EntryKind::Scene => {
            let [part, title, text, changes] =
                ["part", "title", "text", "changes"].map(|field| &entry.result["passage"][field]);
            json!({"format": 1, "part": part, "title": title, "text": text, "changes": changes})
        }
        EntryKind::Sheet => {
            json!({"format": 1, "character": entry.subject, "reason": entry.title, "change": entry.body})
        }
    };
    entry.add_seat_and_audience(&mut own);
    let line = EntryLine {
        own,
        kind: entry.kind.id(),
        time: &entry.time,
        campaign,
        note: Some(&entry.note).filter(|note| !note.is_empty()),
        struck: entry.struck,
        corrections: &entry.corrections,
        effects: entry.effects.iter().map(MadeEffect::report).collect(),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}
