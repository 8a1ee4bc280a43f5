//! An entry as Markdown.

use std::io::{self, Write};

use crate::store::entry::{EntryKind, JournalEntry};

/// Text that Markdown, and the usual extensions of notes apps, will show as it is.
pub fn escaped(text: &str) -> String {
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
pub fn write(out: &mut dyn Write, entry: &JournalEntry, campaign: &str, day: &mut Option<String>) -> io::Result<()> {
    let (date, clock) = entry.local_time.split_once(' ').unwrap_or_default();
    if day.is_none() {
        writeln!(out, "# {}\n", escaped(campaign))?;
    }
    // A note written later stays under the day of the entries around it.
    if day.as_deref().is_none_or(|day| day != date && entry.kind != EntryKind::Note) {
        writeln!(out, "## {date}\n")?;
        *day = Some(date.to_owned());
    }
    let strike = if entry.struck { "~~" } else { "" };
    if entry.kind != EntryKind::Note {
        writeln!(out, "{strike}{clock} · {}: **{}**{strike}\n", escaped(&entry.subject), escaped(&entry.title))?;
        for line in entry.body.lines() {
            writeln!(out, "- {}", escaped(line))?;
        }
        for remark in entry.remarks() {
            writeln!(out, "- *{}*", escaped(&remark))?;
        }
        writeln!(out)?;
    }
    let quote = if entry.kind == EntryKind::Note { "" } else { "> " };
    for line in entry.note.lines().map(str::trim).filter(|line| !line.is_empty()) {
        writeln!(out, "{quote}{strike}{}{strike}\n", escaped(line))?;
    }
    Ok(())
}
