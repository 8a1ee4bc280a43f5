//! A reader for each format. Each takes any text, and gives the tables that are in it.

pub mod datasworn;
pub mod foundry;
mod foundry_text;
mod html;
mod json;
pub mod list;
pub mod markdown;
mod pipes;
pub mod spreadsheet;

use super::table::RandomTable;

/// What a reader found in one file.
#[derive(Debug, Default)]
pub struct FoundTables {
    pub tables: Vec<RandomTable>,
    pub skipped: Vec<SkippedTable>,
}

/// Something that looks like a table, and cannot be read as a random one.
#[derive(Debug)]
pub struct SkippedTable {
    /// `None` if it would go by its file's name.
    pub name: Option<String>,
    pub line: Option<usize>,
    pub why: &'static str,
}

impl FoundTables {
    pub fn of(tables: impl IntoIterator<Item = RandomTable>) -> Self {
        Self { tables: tables.into_iter().collect(), skipped: Vec::new() }
    }

    fn skip(&mut self, name: Option<String>, line: Option<usize>, why: &'static str) {
        self.skipped.push(SkippedTable { name, line, why });
    }

    fn skipping(name: Option<String>, line: Option<usize>, why: &'static str) -> Self {
        Self { tables: Vec::new(), skipped: vec![SkippedTable { name, line, why }] }
    }
}
