//! A spreadsheet's export, or cells that were copied from one.

use std::borrow::Cow;

use crate::random_tables::{
    grid,
    grid::{Line, MOST_COLUMNS},
    ranges::Ranges,
    table::{MOST_ROWS, Table},
};

/// Where a comma is the decimal mark, a spreadsheet parts cells with semicolons.
pub const SEPARATORS: &[u8] = b"\t;,";

/// The separator is the one by which the most rows can be read. Of equals, the first.
pub fn read(text: &str, separators: &[u8]) -> Option<Table> {
    let tables = separators.iter().filter_map(|&separator| grid::table(&lines(text, separator.into())));
    tables.rev().max_by_key(|table| table.rows.len())
}

/// A reader of strict CSV would drop the quotes that people type, and take all after an unclosed one for one cell.
fn lines(text: &str, separator: char) -> Vec<Line<'_>> {
    let (mut lines, mut rest, mut number) = (Vec::new(), text.trim_start_matches('\u{feff}'), 1);
    // Enough to see that the limit is passed, whatever stands over the rows.
    while !rest.is_empty() && lines.len() < 2 * MOST_ROWS {
        let (cells, after) = cells(rest, separator);
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            lines.push(Line { number, cells });
        }
        number += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    lines
}

/// The cells of the first row, and the text after that row.
fn cells(mut text: &str, separator: char) -> (Vec<Cow<'_, str>>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, after) = quoted_cell(text, separator).unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find([separator, '\n', '\r']).unwrap_or(text.len()));
            (cell.into(), after)
        });
        if cells.len() < MOST_COLUMNS {
            cells.push(cell);
        }
        match after.strip_prefix(separator) {
            Some(next) => text = next,
            None => return (cells, after.get(1..).unwrap_or_default()),
        }
    }
}

/// A cell as a spreadsheet quotes it: from end to end, with each quote inside doubled. Any other quotes are text.
fn quoted_cell(text: &str, separator: char) -> Option<(Cow<'_, str>, &str)> {
    let text = text.strip_prefix('"')?;
    let mut end = text.find('"')?;
    while text[end + 1..].starts_with('"') {
        end += 2 + text[end + 2..].find('"')?;
    }
    let (inside, after) = (&text[..end], text[end + 1..].trim_start_matches(' '));
    let ends_the_cell = after.is_empty() || after.starts_with([separator, '\n', '\r']);
    // Two stray quotes may have whole rows between them. With tabs that is sure, but "2, or 3" may be prose.
    let starts_a_row =
        |line: &str| separator == '\t' && line.split_once('\t').is_some_and(|(label, _)| Ranges::read(label).is_some());
    (ends_the_cell && !inside.lines().skip(1).any(starts_a_row)).then(|| (inside.replace("\"\"", "\"").into(), after))
}
