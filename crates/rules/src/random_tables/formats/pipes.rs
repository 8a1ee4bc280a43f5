//! The lines and cells of a Markdown pipe table.

use crate::random_tables::{
    cell::LONGEST_MARKUP,
    grid::{GridCell, GridLine, MOST_COLUMNS},
    markup::{Markup, thrown_by_code},
    table::MOST_LINES,
};

/// The lines of a note, which are known by their indexes.
#[derive(Clone, Copy)]
pub struct NoteLines<'a>(pub &'a [&'a str]);

impl<'a> NoteLines<'a> {
    /// A line past the end is blank.
    pub fn get(self, at: usize) -> &'a str {
        self.0.get(at).copied().unwrap_or_default()
    }

    pub fn has_a_header_at(self, at: usize) -> bool {
        self.get(at).contains('|') && is_rule(self.get(at + 1))
    }

    /// People also type tables with no line of dashes.
    pub fn table_starts_at(self, at: usize) -> bool {
        self.has_a_header_at(at) || (self.get(at).starts_with('|') && self.get(at).matches('|').nth(2).is_some())
    }

    fn grid_line(self, at: usize) -> GridLine<'a> {
        GridLine { number: at + 1, cells: cells(self.get(at)) }
    }

    /// The lines of the table that starts at `start`, and the index of the first line after it.
    pub fn table_at(self, start: usize) -> (Vec<GridLine<'a>>, usize) {
        let (mut rows, mut at) = (Vec::<GridLine<'a>>::new(), start);
        loop {
            while at == start
                || (self.get(at).contains('|') && !self.get(at).starts_with("# ") && !self.get(at).starts_with("##"))
            {
                let end = self.end_of_row(at, start);
                if rows.len() <= MOST_LINES && !is_rule(self.get(at)) {
                    rows.push(if end == at + 1 { self.grid_line(at) } else { self.joined_line(at, end) });
                }
                at = end;
            }
            let next = at + self.0.iter().skip(at).take_while(|line| line.is_empty()).count();
            if next == at || !self.goes_on_at(next, &rows) {
                return (rows, at);
            }
            at = next;
        }
    }

    /// The index of the line after a row. Where the header is closed by a bar, a row that is not may be broken across
    /// lines, and then ends at the line that closes it.
    fn end_of_row(self, at: usize, header: usize) -> usize {
        const MOST_BREAKS: usize = 20;
        let is_broken =
            self.get(header).ends_with('|') && self.get(at).starts_with('|') && !self.get(at).ends_with('|');
        let is_more_of_it = |&next: &usize| is_broken && !self.get(next).is_empty() && !self.get(next).starts_with('|');
        let mut rest = (at + 1..).take(MOST_BREAKS).take_while(is_more_of_it);
        rest.find(|&next| self.get(next).ends_with('|')).unwrap_or(at) + 1
    }

    fn joined_line(self, start: usize, end: usize) -> GridLine<'a> {
        let joined = self.0[start..end].join(" ");
        let owned = |cell: GridCell<'_>| GridCell::new(cell.text().to_owned().into(), Markup::Markdown);
        GridLine { number: start + 1, cells: cells(&joined).into_iter().map(owned).collect() }
    }

    /// Whether a table goes on after blank lines: with more rows, or under its header again with the next numbers.
    fn goes_on_at(self, at: usize, rows: &[GridLine<'_>]) -> bool {
        let (Some(header), Some(last), true) = (rows.first(), rows.last(), self.get(at).starts_with('|')) else {
            return false;
        };
        let mut line = self.grid_line(at);
        if self.has_a_header_at(at) {
            if (0..3).any(|column| header.text(column) != line.text(column)) {
                return false;
            }
            line = self.grid_line(at + 2);
        }
        line.ranges(0).zip(last.ranges(0)).is_some_and(|(next, last)| next.follows(last.highest()))
    }
}

/// Whether it is the line of dashes under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: \t".contains(&byte))
}

/// Splits a line at its bars, except for one that is escaped, or is inside `[[…]]` or `` `dice: …` ``.
fn cells(line: &str) -> Vec<GridCell<'_>> {
    let mut rest = line.strip_prefix('|').unwrap_or(line);
    let (mut cells, mut searched) = (Vec::new(), 0);
    while !rest.is_empty() && cells.len() <= MOST_COLUMNS {
        let end = rest[searched..].find('|').map_or(rest.len(), |bar| searched + bar);
        let (part, after) = (&rest[searched..end], rest.get(end + 1..).unwrap_or_default());
        if end < rest.len()
            && (part.ends_with('\\') || is_inside_a_link(part, after) || is_inside_dice(&rest[..end], after))
        {
            searched = end + 1;
            continue;
        }
        let cell = rest[..end].trim();
        let cell = if cell.contains("\\|") { cell.replace("\\|", "|").into() } else { cell.into() };
        cells.push(GridCell::new(cell, Markup::Markdown));
        (rest, searched) = (after, 0);
    }
    cells
}

fn is_inside_a_link(before: &str, after: &str) -> bool {
    let is_opened = before.contains('[') && before.rfind("[[") > before.rfind("]]");
    is_opened && after.split('|').next().is_some_and(|next| next.split("[[").next().unwrap_or(next).contains("]]"))
}

fn is_inside_dice(before: &str, after: &str) -> bool {
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_MARKUP))..];
    let is_opened = before.rsplit_once('`').is_some_and(|(_, code)| thrown_by_code(code).is_some());
    // A backtick with a word right after it opens other code, and closes none.
    let closes = |(_, next): (&str, &str)| !next.starts_with(char::is_alphanumeric);
    is_opened && after[..after.floor_char_boundary(LONGEST_MARKUP)].split_once('`').is_some_and(closes)
}
