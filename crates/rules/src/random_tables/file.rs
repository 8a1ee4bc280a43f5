//! The tables in one file, read by the format that its ending names.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use pipfall_common::{ronfile::decode_any_size, text::printable};
use serde_json::Value;

use super::{
    formats::{FoundTables, SkippedTable, datasworn, foundry, list, markdown, spreadsheet},
    table::{RandomTable, TableMessage},
};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
enum TableFormat {
    Markdown,
    List,
    Spreadsheet,
    Json,
    /// A Foundry compendium, with one JSON document on each line.
    Compendium,
}

impl TableFormat {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "txt" => Some(Self::List),
            "csv" | "tsv" => Some(Self::Spreadsheet),
            "json" => Some(Self::Json),
            "db" => Some(Self::Compendium),
            _ => None,
        }
    }

    fn read(self, text: &str) -> Result<FoundTables, TableMessage> {
        Ok(match self {
            Self::Markdown => markdown::read(text),
            // A spreadsheet's "Unicode text" is a `.txt` with tabs.
            Self::List => spreadsheet::numbered_tables(text, &['\t'])
                .map_or_else(|| FoundTables::of(list::read(text)), FoundTables::of),
            Self::Spreadsheet => spreadsheet::read(text),
            Self::Json | Self::Compendium => {
                let documents = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
                let documents =
                    documents.map_err(|error| TableMessage::new(error.line(), format!("it is not JSON: {error}")))?;
                documents.first().and_then(datasworn::read).unwrap_or_else(|| foundry::read(&documents))
            }
        })
    }
}

pub fn is_table_file(path: &Path) -> bool {
    TableFormat::of(path).is_some()
}

#[derive(Debug, Default)]
pub struct TableFile {
    /// Where it is on the disk. It is empty for a shipped table or pasted text.
    pub path: PathBuf,
    /// Its path, as messages give it.
    pub source: String,
    pub tables: Vec<RandomTable>,
    pub(super) skipped: Vec<SkippedTable>,
    /// Why it could not be read.
    pub unreadable: Option<TableMessage>,
}

impl TableFile {
    pub fn read(path: &Path) -> Self {
        let contents = text_of(path).map_err(|why| TableMessage::new(None, why));
        let contents = contents.and_then(|(format, text)| format.read(&text));
        Self { path: path.to_owned(), ..Self::new(printable(&path.display().to_string()), contents) }
    }

    /// Reads text as a file called `name` would be read.
    pub(super) fn of_text(name: &str, source: &str, text: &str) -> Self {
        Self::new(source.to_owned(), TableFormat::of(Path::new(name)).unwrap_or(TableFormat::List).read(text))
    }

    fn new(source: String, contents: Result<FoundTables, TableMessage>) -> Self {
        match contents {
            Ok(FoundTables { tables, skipped }) => Self { source, tables, skipped, ..Self::default() },
            Err(fault) => Self { source, unreadable: Some(fault), ..Self::default() },
        }
    }

    pub fn listed_tables(&self) -> impl Iterator<Item = &RandomTable> {
        self.tables.iter().filter(|table| table.is_listed())
    }

    /// A message with its place: "weather.md:7: Wind: a gap: no row has 4".
    pub fn placed(&self, table: Option<&RandomTable>, message: &TableMessage) -> String {
        let line = message.line.map(|line| format!(":{line}")).unwrap_or_default();
        let name = table.and_then(|table| table.path.last()).map(|name| format!("{name}: ")).unwrap_or_default();
        printable(&format!("{}{line}: {name}{}", self.source, message.message))
    }

    /// What is wrong with the file or its listed tables. Each fault comes with its table, if it has one.
    pub fn faults(&self) -> impl Iterator<Item = (Option<&RandomTable>, &TableMessage)> {
        let in_tables =
            self.listed_tables().flat_map(|table| table.faults.iter().map(move |fault| (Some(table), fault)));
        self.unreadable.iter().map(|fault| (None, fault)).chain(in_tables)
    }

    /// Names each table that is skipped or unlisted, with the reason.
    pub fn left_out(&self) -> impl Iterator<Item = (Option<&RandomTable>, TableMessage)> {
        let unlisted = self.tables.iter().filter_map(|table| {
            let message = format!("not listed, and thrown only when named, since {}", table.why_unlisted.as_ref()?);
            Some((Some(table), TableMessage::new(table.line, message)))
        });
        unlisted.chain(self.skipped.iter().map(|skipped| (None, skipped.message())))
    }

    /// What is no fault, but may not be what the player expects. It includes the tables that are left out.
    pub fn notes(&self) -> impl Iterator<Item = (Option<&RandomTable>, TableMessage)> {
        let in_tables =
            self.listed_tables().flat_map(|table| table.notes.iter().map(move |note| (Some(table), note.clone())));
        in_tables.chain(self.left_out())
    }

    /// What to say of a file that was meant to hold a table, and holds none.
    pub fn why_empty(&self) -> Option<TableMessage> {
        if !self.tables.is_empty() || self.unreadable.is_some() {
            return None;
        }
        Some(match self.skipped.first().map(SkippedTable::message) {
            Some(first) => {
                TableMessage::new(first.line, format!("there is no table to throw in it: {}", first.message))
            }
            None => TableMessage::new(
                None,
                "there is no table in it: that is a Markdown table or a spreadsheet with a column of numbers or ranges, \
                 a .txt list, Datasworn oracles or a Foundry RollTable",
            ),
        })
    }
}

impl SkippedTable {
    pub fn message(&self) -> TableMessage {
        let name = self.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        TableMessage::new(self.line, format!("{name}skipped, since {}", self.why))
    }
}

fn text_of(path: &Path) -> Result<(TableFormat, String), String> {
    let format = TableFormat::of(path).ok_or("tables are read from .md, .txt, .csv, .tsv, .json and .db files")?;
    let unreadable = |error| format!("cannot read the file: {error}");
    let mut file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::with_capacity(size.min(LARGEST_FILE) as usize + 1);
    if format == TableFormat::Compendium {
        // Other programs' databases have the same ending.
        file.by_ref().take(1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes != b"{" {
            return Ok((format, String::new()));
        }
    }
    if size <= LARGEST_FILE {
        file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > LARGEST_FILE {
        return Err("the file is larger than the limit of 16 MiB".to_owned());
    }
    let is_prose = format == TableFormat::Markdown && !markdown::may_hold_a_table(&bytes);
    Ok((format, if is_prose { String::new() } else { decode_any_size(&bytes)? }))
}

/// Reads text that was pasted or typed. Also gives the ending of a file that would read the same.
pub fn read_pasted(text: &str) -> (&'static str, TableFile) {
    let read = |ending: &'static str| (ending, TableFile::of_text(&format!("pasted.{ending}"), "line", text));
    if let Some(read) = ["json", "md"].into_iter().map(read).find(|(_, file)| !file.tables.is_empty()) {
        return read;
    }
    let as_list = read("txt");
    // "1, 2 Wolves" is a line of a list, and "1,Wolves" a row of a spreadsheet.
    let commas_join_numbers =
        |table: &RandomTable| table.faults.is_empty() && table.rows.iter().any(|row| row.ranges.0.len() > 1);
    let is_a_sheet = !as_list.1.tables.iter().any(commas_join_numbers)
        && spreadsheet::numbered_tables(text, spreadsheet::SEPARATORS).is_some();
    if is_a_sheet { read("csv") } else { as_list }
}
