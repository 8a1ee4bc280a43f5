//! The tables in one file, by the format that its ending names.

use std::{fs::File, io::Read, path::Path};

use pipfall_common::{ronfile::decode_any_size, text::printable};
use serde_json::Value;

use super::{
    formats::{datasworn, foundry, list, markdown, spreadsheet},
    table::{Fault, Table},
};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Markdown,
    List,
    Spreadsheet,
    Json,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "txt" => Some(Self::List),
            "csv" | "tsv" => Some(Self::Spreadsheet),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

pub fn is_table_file(path: &Path) -> bool {
    Format::of(path).is_some()
}

#[derive(Debug, Default)]
pub struct TableFile {
    /// Its path, as messages give it.
    pub source: String,
    pub tables: Vec<Table>,
    /// Why it could not be read.
    pub unreadable: Option<Fault>,
}

impl TableFile {
    pub fn read(path: &Path) -> Self {
        let source = printable(&path.display().to_string());
        match text_of(path) {
            Ok((format, text)) => Self::parse(source, format, &text),
            Err(message) => Self { source, tables: Vec::new(), unreadable: Some(Fault { line: None, message }) },
        }
    }

    /// `name` has the ending of a format.
    pub(super) fn of_text(name: &str, source: &str, text: &str) -> Self {
        Self::parse(source.to_owned(), Format::of(Path::new(name)).unwrap_or(Format::List), text)
    }

    fn parse(source: String, format: Format, text: &str) -> Self {
        let tables = match format {
            Format::Markdown => Ok(markdown::read(text)),
            // A spreadsheet's "Unicode text" is a `.txt` with tabs.
            Format::List => Ok(Vec::from_iter(spreadsheet::read(text, b"\t").or_else(|| list::read(text)))),
            Format::Spreadsheet => Ok(Vec::from_iter(spreadsheet::read(text, spreadsheet::SEPARATORS))),
            Format::Json => serde_json::from_str::<Value>(text)
                .map(|json| datasworn::read(&json).unwrap_or_else(|| foundry::read(&json)))
                .map_err(|error| Fault { line: Some(error.line()), message: format!("it is not JSON: {error}") }),
        };
        match tables {
            Ok(tables) => Self { source, tables, unreadable: None },
            Err(fault) => Self { source, tables: Vec::new(), unreadable: Some(fault) },
        }
    }

    /// "weather.md:7: Wind: a gap: no row has 4".
    pub fn placed(&self, table: Option<&Table>, fault: &Fault) -> String {
        let line = fault.line.map(|line| format!(":{line}")).unwrap_or_default();
        let name = table.and_then(|table| table.path.last()).map(|name| format!("{name}: ")).unwrap_or_default();
        printable(&format!("{}{line}: {name}{}", self.source, fault.message))
    }

    /// Each with its table, unless it is the whole file's.
    pub fn faults(&self) -> impl Iterator<Item = (Option<&Table>, &Fault)> {
        let in_tables = self.tables.iter().flat_map(|table| table.faults.iter().map(move |fault| (Some(table), fault)));
        self.unreadable.iter().map(|fault| (None, fault)).chain(in_tables)
    }

    /// What to say of a file that was meant to hold a table, and holds none.
    pub fn why_empty(&self) -> Option<Fault> {
        let message = "there is no table in it: that is a Markdown table or a spreadsheet whose first column is numbers or \
                       ranges, a .txt list, Datasworn oracles or a Foundry RollTable";
        (self.tables.is_empty() && self.unreadable.is_none()).then(|| Fault { line: None, message: message.to_owned() })
    }
}

fn text_of(path: &Path) -> Result<(Format, String), String> {
    let format = Format::of(path).ok_or("tables are read from .md, .txt, .csv, .tsv and .json files")?;
    let unreadable = |error| format!("cannot read the file: {error}");
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::with_capacity(size.min(LARGEST_FILE) as usize + 1);
    if size > LARGEST_FILE
        || file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > LARGEST_FILE
    {
        return Err("the file is larger than the limit of 16 MiB".to_owned());
    }
    // Most notes of a vault have no table, and need not be read any further.
    let is_prose = format == Format::Markdown && !bytes.contains(&b'|');
    Ok((format, if is_prose { String::new() } else { decode_any_size(&bytes)? }))
}

/// Text that was pasted or typed, with the ending of a file that reads the same.
pub fn read_pasted(text: &str) -> (&'static str, TableFile) {
    let read = |ending: &'static str| (ending, TableFile::of_text(&format!("pasted.{ending}"), "line", text));
    let as_list = read("txt");
    // "1, 2 Wolves" is a line of a list, and "1,Wolves" a row of a spreadsheet.
    let commas_join_numbers =
        |table: &Table| table.faults.is_empty() && table.rows.iter().any(|row| row.ranges.0.len() > 1);
    let endings =
        if as_list.1.tables.iter().any(commas_join_numbers) { &["json", "md"][..] } else { &["json", "md", "csv"] };
    endings.iter().copied().map(read).find(|(_, file)| !file.tables.is_empty()).unwrap_or(as_list)
}
