//! The journal as a story: the player's prose as it was written, with the throws told quietly between.

use std::io::{self, Write};

use pipfall_common::text::{counted, sentence};

use super::{StoryOptions, markdown::escaped, telling};
use crate::{
    seat::Role,
    store::{
        entry::JournalEntry,
        runs::{PassagePart, RunPassage},
    },
};

/// One part of the story. Only prose is ever read as markup.
pub enum Passage<'a> {
    Prose(&'a str),
    /// A throw, or a change to a sheet or a clock.
    Quiet(String),
    /// The title of an adventure's scene, and a paragraph of its text.
    Heading(String),
    Text(String),
    Table {
        name: &'a str,
        text: &'a str,
    },
}

/// What was struck out, and what chat threw, is no part of the story.
pub fn passages(entry: &JournalEntry, options: StoryOptions) -> Vec<Passage<'_>> {
    let told = match entry.table_text() {
        Some(text) => Some(Passage::Table { name: &entry.subject, text }),
        _ if !options.throws => None,
        _ => telling::tell(entry, options.private).map(Passage::Quiet),
    };
    let prose = (!entry.note.is_empty()).then_some(Passage::Prose(&entry.note));
    told.into_iter()
        .chain(entry.passage().into_iter().flat_map(of_an_adventure))
        .chain(prose)
        .filter(|_| !entry.struck && entry.by.role != Role::Chat)
        .collect()
}

fn of_an_adventure<'a>(RunPassage { part, title, text, changes }: RunPassage) -> impl Iterator<Item = Passage<'a>> {
    let opening = match part {
        PassagePart::Scene | PassagePart::Won | PassagePart::Lost => Some(Passage::Heading(title)),
        PassagePart::Choice => Some(Passage::Quiet(title)),
        PassagePart::Outcome => None,
    };
    let closing = match part {
        PassagePart::Won => Some("The end: you won.".to_owned()),
        PassagePart::Lost => Some("The end: you lost.".to_owned()),
        _ => (!changes.is_empty()).then(|| format!("{}.", sentence(&changes.join(", ")))),
    };
    opening.into_iter().chain((!text.is_empty()).then_some(Passage::Text(text))).chain(closing.map(Passage::Quiet))
}

pub fn note_on_left_out(private_entries: usize) -> Option<Passage<'static>> {
    let entries = counted(private_entries, "private entry is", "private entries are");
    (private_entries > 0).then(|| Passage::Quiet(format!("{entries} left out.")))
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
        Passage::Heading(title) => writeln!(out, "## {}\n", as_text(title)),
        Passage::Text(text) => text.lines().try_for_each(|line| writeln!(out, "{}\n", as_text(line))),
        Passage::Table { name, text } => writeln!(out, "> *{}:* {}\n", as_text(name), as_text(text)),
    }
}
