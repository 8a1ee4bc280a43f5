//! Reads the rows of one table in a grid, and accounts for every line that is not one.

use pipfall_common::text::{printable, quoted};

use super::{
    Grid, MOST_COLUMNS, Surroundings,
    columns::{ColumnBlock, TableLayout},
    shapes::ROLL_WORDS,
};
use crate::random_tables::{
    cell::{TableCell, is_blank_or_a_dash},
    coverage::{TableParts, span_of},
    dice::TableDice,
    markup::Markup,
    table::{Drawing, MOST_ROWS, RandomTable, TableMessage, TableRow},
};

/// Headers of a numbered column that is looked up by something other than a throw.
#[rustfmt::skip]
const NOT_ROLL_WORDS: [&str; 25] = [
    "level", "levels", "lvl", "tier", "rank", "ranks", "xp", "cr", "challenge", "dc", "difficulty", "score", "modifier",
    "bonus", "year", "age", "step", "stage", "page", "version", "cost", "price", "size", "round", "rating",
];

/// A table that only stands for its fault.
pub fn refused(why: &str, line: Option<usize>) -> RandomTable {
    TableParts { dice: Some(Err(why.to_owned())), line, ..TableParts::default() }.finish(Drawing::FirstRow)
}

impl Grid<'_> {
    pub(super) fn read_table(
        &self,
        layout: &TableLayout,
        line: Option<usize>,
        around: Surroundings<'_>,
    ) -> RandomTable {
        let numbers = layout.blocks[0].numbers;
        let header = self.plain_header(numbers, around.markup);
        let widest = layout.blocks.iter().rev().max_by_key(|block| block.results.len()).unwrap_or(&layout.blocks[0]);
        let mut parts = TableParts {
            dice: self.dice.clone().filter(|_| numbers == 0).or_else(|| TableDice::in_header(&header)),
            header: &header,
            words_above: around.words_above,
            columns: widest.results.iter().map(|&column| self.plain_header(column, around.markup)).collect(),
            line,
            ..TableParts::default()
        };
        for title in &self.titles {
            let words = title.cells.iter().map(super::GridCell::text).find(|text| !text.is_empty()).unwrap_or_default();
            parts.notes.push(TableMessage::new(title.number, format!("{} is read as a title", quoted(words))));
        }
        if let Some(wide) = self.body.iter().find(|line| !line.text(MOST_COLUMNS).is_empty()) {
            parts.faults.push(TableMessage::new(wide.number, "the columns past the limit of 100 are left out"));
        }
        for block in &layout.blocks {
            self.read_block(block, layout.shares_results, around.markup, &mut parts);
        }
        let why_unlisted = self.why_unlisted.map(str::to_owned).or_else(|| self.why_not_thrown(numbers, &parts));
        RandomTable { why_unlisted, ..parts.finish(Drawing::FirstRow) }
    }

    /// A name for a table that is not the first in its grid: "Town and Coast", or "Tea (Big: d6)".
    pub(super) fn name_of(&self, layout: &TableLayout, table: &RandomTable, markup: Markup) -> String {
        let headers: Vec<&str> = table.columns.iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
        let name = match (self.titles.last(), &headers[..]) {
            (Some(title), _) if layout.blocks[0].numbers == 0 => markup.plain_text(title.text(0)).into(),
            (_, [others @ .., last]) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
            _ => headers.concat(),
        };
        if layout.shares_results {
            format!("{name} ({})", self.plain_header(layout.blocks[0].numbers, markup))
        } else {
            name
        }
    }

    fn plain_header(&self, column: usize, markup: Markup) -> String {
        printable(markup.plain_text(self.header(column)).trim_matches(['*', '_', ' ']))
    }

    /// Why a numbered table looks like one of levels or prices. Nothing does that names its dice.
    fn why_not_thrown(&self, numbers: usize, parts: &TableParts<'_>) -> Option<String> {
        if parts.dice.is_some() || parts.header.is_empty() || self.header_says(numbers, &ROLL_WORDS) {
            return None;
        }
        let span = span_of(&parts.rows)?;
        let mut dice_above = parts.words_above.iter().flat_map(|words| TableDice::all_in(words));
        let counts_up =
            parts.rows.len() > 1 && parts.rows.windows(2).all(|pair| pair[1].ranges.follows(pair[0].ranges.highest()));
        let may_be_thrown = !self.header_says(numbers, &NOT_ROLL_WORDS)
            && (counts_up || TableDice::implied_by(span, parts.rows.iter().flat_map(|row| row.ranges.ends())).is_ok());
        (!may_be_thrown && !dice_above.any(|dice| dice.fit(span)))
            .then(|| format!("its numbers are headed {}, which names no dice", quoted(parts.header)))
    }

    fn read_block(&self, block: &ColumnBlock, shares_results: bool, markup: Markup, parts: &mut TableParts<'_>) {
        let rows_before = parts.rows.len();
        for line in &self.body {
            if parts.rows.len() > MOST_ROWS {
                return;
            }
            let mut cells: Vec<TableCell> =
                block.results.iter().map(|&column| markup.read_cell(line.text(column))).collect();
            cells.resize(parts.columns.len(), TableCell::default());
            if let Some(ranges) = line.ranges(block.numbers) {
                parts.rows.push(TableRow { ranges: ranges.clone(), cells, line: Some(line.number) });
                continue;
            }
            let (label, say) = (line.text(block.numbers), |message: String| TableMessage::new(line.number, message));
            let words = cells.iter().find(|cell| !cell.is_blank()).map(|cell| quoted(&cell.text()));
            let is_as_in_the_header = |&column: &usize| line.text(column) == self.header(column);
            let is_the_header_again = is_as_in_the_header(&block.numbers)
                && (!label.is_empty() || block.results.iter().all(is_as_in_the_header));
            match (words, parts.rows[rows_before..].last_mut()) {
                _ if is_the_header_again => {}
                (None, _)
                    if label.contains(char::is_alphabetic)
                        && line.cells.iter().skip(1).all(|cell| cell.text().is_empty()) =>
                {
                    parts.notes.push(say(format!("{} is read as a title", quoted(label))))
                }
                _ if !is_blank_or_a_dash(label) => parts.faults.push(say(why_unreadable(label))),
                (None, _) => {}
                // The row is read with the other dice.
                _ if shares_results && line.cells.iter().take(block.results[0]).any(|cell| cell.ranges.is_some()) => {}
                (Some(words), _) if !label.is_empty() => {
                    parts.notes.push(say(format!("{words} has no chance, so it never comes up")))
                }
                (Some(words), Some(above)) => {
                    above.cells.iter_mut().zip(cells).for_each(|(cell, more)| cell.append(more));
                    parts
                        .faults
                        .push(say(format!("{words} has no number, so it is read as the rest of the row above")));
                }
                (Some(words), None) => parts.faults.push(say(format!("{words} has no number, so its row is left out"))),
            }
        }
    }
}

fn why_unreadable(label: &str) -> String {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let parts: Vec<String> = label.split(['-', '/', '.', ' ']).map(str::to_lowercase).collect();
    let is_date = parts.iter().any(|part| MONTHS.contains(&part.as_str()))
        || (parts.len() == 3 && parts.iter().all(|part| part.parse::<u32>().is_ok()));
    let hint = if is_date { ": a spreadsheet may have made a date of it, so format that column as text" } else { "" };
    format!("{} is no number or range, so its row is left out{hint}", quoted(label))
}
