//! An entry as one line of JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::store::entry::{EntryKind, JournalEntry};

pub fn write(out: &mut dyn Write, entry: JournalEntry, campaign: &str) -> io::Result<()> {
    let mut line = match entry.kind {
        EntryKind::Check => entry.result,
        EntryKind::Note => json!({"format": 1}),
        EntryKind::Clock => {
            json!({"format": 1, "clock": entry.result["clock"], "reason": entry.title, "change": entry.body})
        }
        EntryKind::Sheet => {
            json!({"format": 1, "character": entry.subject, "reason": entry.title, "change": entry.body})
        }
    };
    let note = Some(entry.note).filter(|note| !note.is_empty());
    let common = json!({
        "kind": entry.kind.id(), "time": entry.time, "campaign": campaign,
        "note": note, "struck": entry.struck, "corrections": entry.corrections,
    });
    if let (Value::Object(line), Value::Object(common)) = (&mut line, common) {
        line.extend(common);
        line.entry("pending").and_modify(|pending| *pending = entry.pending.into());
    }
    writeln!(out, "{line}")
}
