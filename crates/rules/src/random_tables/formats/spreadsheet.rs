//! A spreadsheet's export, or cells that were copied from one.

use std::borrow::Cow;

use super::{FoundTables, list};
use crate::random_tables::{
    grid::{self, GridCell, GridLine, MOST_COLUMNS, Surroundings},
    markup::Markup,
    ranges::Ranges,
    table::{MOST_LINES, RandomTable},
};

/// Where a comma is the decimal mark, a spreadsheet parts cells with semicolons.
pub const SEPARATORS: &[char] = &['\t', ';', ','];

/// Reads a sheet that has numbers or weights, or else one that is a single column of entries.
pub fn read(text: &str) -> FoundTables {
    if let Some(tables) = numbered_tables(text, SEPARATORS) {
        return FoundTables::of(tables);
    }
    let filled = |line: &GridLine<'_>| line.cells.iter().filter(|cell| !cell.text().is_empty()).count();
    let mut readings: Vec<Vec<GridLine<'_>>> = SEPARATORS.iter().map(|&separator| lines(text, separator)).collect();
    let wide_lines = |lines: &[GridLine<'_>]| lines.iter().filter(|line| line.cells.len() > 1).count();
    let is_one_column = |lines: &[GridLine<'_>]| lines.iter().all(|line| filled(line) == 1);
    // In a single column, a separator only stands before an empty cell, or else is text in a few of the lines.
    let has_empty_cells = readings.iter().any(|lines| is_one_column(lines) && wide_lines(lines) > 0);
    if !has_empty_cells && readings.iter().any(|lines| wide_lines(lines) * 2 > lines.len()) {
        let why = "no column numbers its rows: add a first column of numbers or ranges, or one headed `Weight`";
        return FoundTables::skipping(None, Some(1), why);
    }
    readings.retain(|lines| is_one_column(lines));
    let Some(lines) = readings.iter().max_by_key(|lines| wide_lines(lines)) else {
        return FoundTables::of(list::read(text));
    };
    let entries = lines.iter().flat_map(|line| line.cells.iter().map(|cell| (line.number, cell.text())));
    FoundTables::of(list::read_lines(entries))
}

/// The separator is the one by which the most rows can be read. Of equals, it is the first.
pub fn numbered_tables(text: &str, separators: &[char]) -> Option<Vec<RandomTable>> {
    let around = Surroundings { markup: Markup::Plain, words_above: &[], has_id: false };
    let in_use = separators.iter().filter(|&&separator| text.contains(separator));
    let readings = in_use.filter_map(|&separator| grid::read(lines(text, separator), around).ok());
    readings.rev().max_by_key(|tables| tables.iter().map(|table| table.rows.len()).sum::<usize>())
}

/// A reader of strict CSV would drop the quotes that people type, and take all after an unclosed one for one cell.
fn lines(text: &str, separator: char) -> Vec<GridLine<'_>> {
    let (mut lines, mut rest, mut number) = (Vec::new(), text.trim_start_matches('\u{feff}'), 1);
    while !rest.is_empty() && lines.len() <= MOST_LINES {
        let (cells, after) = cells(rest, separator);
        let line =
            GridLine { number, cells: cells.into_iter().map(|cell| GridCell::new(cell, Markup::Plain)).collect() };
        // Excel reads a first line such as `sep=;` as the name of the separator.
        let names_the_separator = number == 1 && rest.starts_with("sep=");
        if !line.is_blank() && !names_the_separator {
            lines.push(line);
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
        if cells.len() <= MOST_COLUMNS {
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
