//! The journal as a story: the player's prose as it was written, with the throws told quietly between.

use std::io::{self, Write};

use super::markdown::escaped;
use crate::store::entry::{EntryKind, JournalEntry};

/// One part of the story. Only prose is ever read as markup.
pub enum Passage<'a> {
    Prose(&'a str),
    /// A throw, or a change to a sheet or a clock.
    Quiet(String),
    Table {
        name: &'a str,
        text: &'a str,
    },
}

/// What was struck out is no part of the story. `throws` says whether the quiet lines are.
pub fn passages(entry: &JournalEntry, throws: bool) -> Vec<Passage<'_>> {
    let told = match (entry.kind, entry.table_text()) {
        (_, Some(text)) => Some(Passage::Table { name: &entry.subject, text }),
        _ if !throws => None,
        (EntryKind::Note, _) => None,
        (EntryKind::Check, _) => Some(Passage::Quiet(throw_in_words(entry))),
        (EntryKind::Sheet | EntryKind::Clock, _) => Some(Passage::Quiet(entry.change_in_words())),
    };
    let prose = (!entry.note.is_empty()).then_some(Passage::Prose(&entry.note));
    told.into_iter().chain(prose).filter(|_| !entry.struck).collect()
}

/// A question needs no colon before its answer.
fn throw_in_words(entry: &JournalEntry) -> String {
    entry.summary().line().replacen("?: ", "? ", 1)
}

/// Nor does an address in it become a link.
fn as_text(text: &str) -> String {
    escaped(text.trim()).replace("://", "\\://").replace("www.", "www\\.").replace('@', "\\@")
}

pub fn write_title(out: &mut dyn Write, campaign: &str) -> io::Result<()> {
    writeln!(out, "# {}\n", as_text(campaign))
}

pub fn write(out: &mut dyn Write, passage: &Passage<'_>) -> io::Result<()> {
    match passage {
        Passage::Prose(prose) => writeln!(out, "{prose}\n"),
        Passage::Quiet(line) => writeln!(out, "*{}*\n", as_text(line)),
        Passage::Table { name, text } => writeln!(out, "> *{}:* {}\n", as_text(name), as_text(text)),
    }
}
