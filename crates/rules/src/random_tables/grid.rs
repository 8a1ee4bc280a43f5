//! From lines of cells, in Markdown or a spreadsheet, to a table.

use std::{borrow::Cow, collections::HashSet, ops::Range};

use pipfall_common::text::{printable, quoted};

use super::{
    dice::Dice,
    pieces::Cell,
    ranges::Ranges,
    table::{Fault, MOST_ROWS, Row, Table},
};

/// Any further ones are left out.
pub const MOST_COLUMNS: usize = 100;

pub struct Line<'a> {
    pub number: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Line<'_> {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }

    /// With `3` and `5` in its first two cells as one cell, `3 to 5`.
    fn with_ends_joined(&self) -> Self {
        let ends: Vec<&str> =
            [0, 1].map(|column| self.cell(column)).into_iter().filter(|end| !end.is_empty()).collect();
        let cells = std::iter::once(ends.join(" to ").into()).chain(self.cells.iter().skip(2).cloned());
        Self { number: self.number, cells: cells.collect() }
    }
}

struct Grid<'a> {
    header: Option<&'a Line<'a>>,
    body: Vec<&'a Line<'a>>,
}

/// `None` unless the first column is numbers or ranges.
pub fn table(lines: &[Line<'_>]) -> Option<Table> {
    let grid = Grid::new(lines);
    if grid.has_a_column_for_each_end() {
        return read(&Grid::new(&lines.iter().map(Line::with_ends_joined).collect::<Vec<_>>()), lines);
    }
    read(&grid, lines)
}

fn read(grid: &Grid<'_>, lines: &[Line<'_>]) -> Option<Table> {
    let named = Dice::in_header(grid.header(0));
    let labels = grid.body.iter().map(|line| line.cell(0)).filter(|label| !label.is_empty());
    let (all, readable) = (labels.clone().count(), labels.filter(|label| Ranges::read(label).is_some()).count());
    // Under a header that names dice, one sound row shows that the others were meant to be.
    if readable == 0 || (named.is_none() && readable * 2 <= all) {
        return None;
    }

    let blocks = grid.blocks();
    let columns: Vec<usize> = blocks[0].clone().skip(1).filter(|&column| grid.holds_results(column)).collect();
    if columns.is_empty() {
        return None;
    }
    let (mut rows, mut faults) = (Vec::new(), Vec::new());
    for block in &blocks {
        grid.read_block(block, &columns, &mut rows, &mut faults);
    }
    let headers = columns.iter().map(|&column| printable(grid.header(column).trim_matches(['*', '_', ' '])));
    let mut table = Table::new(named, headers.collect(), rows, lines.first().map(|line| line.number));
    table.faults.extend(faults);
    table.faults.sort_by_key(|fault| fault.line);
    Some(table)
}

impl<'a> Grid<'a> {
    /// The header is the last line before the numbers start, or the first such that names dice. A title may be over it.
    fn new(lines: &'a [Line<'a>]) -> Self {
        let mut body: Vec<&Line<'_>> = lines.iter().filter(|line| !line.is_blank()).collect();
        let top = body.iter().take(3).take_while(|line| Ranges::read(line.cell(0)).is_none()).count();
        let names_dice = |&place: &usize| Dice::in_header(body[place].cell(0)).is_some();
        let fills_columns = |&place: &usize| !body[place].cell(1).is_empty();
        let place = (0..top).rfind(names_dice).or_else(|| (0..top).find(fills_columns)).or((top > 0).then_some(0));
        let header = place.and_then(|place| body.drain(..=place).next_back());
        Self { header, body }
    }

    fn header(&self, column: usize) -> &str {
        self.header.map_or("", |line| line.cell(column))
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |line| line.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Under headers such as `Min` and `Max`.
    fn has_a_column_for_each_end(&self) -> bool {
        let says = |column: usize, words: [&str; 4]| {
            let mut written = self.header(column).split(|letter: char| !letter.is_alphabetic());
            written.any(|written| words.iter().any(|word| written.eq_ignore_ascii_case(word)))
        };
        says(0, ["min", "minimum", "from", "low"])
            && says(1, ["max", "maximum", "to", "high"])
            && self.is_mostly_numbers(1)
    }

    /// In bold or not, and with `d6` the same as `1d6`.
    fn is_headed_like_the_first(&self, column: usize) -> bool {
        let [first, this] = [0, column].map(|column| self.header(column).trim_matches(['*', '_', '`', ' ']));
        this.eq_ignore_ascii_case(first)
            || Dice::in_header(this).is_some_and(|dice| Some(dice) == Dice::in_header(first))
    }

    fn numbers(&self, column: usize) -> impl Iterator<Item = Ranges> {
        self.column(column).filter_map(Ranges::read)
    }

    /// At least half, so that a typo is a fault in one row and does not change the table's shape.
    fn is_mostly_numbers(&self, column: usize) -> bool {
        let numbers = self.numbers(column).count();
        numbers > 0 && numbers * 2 >= self.column(column).count()
    }

    /// Not a blank column between two halves, nor the first column over again.
    fn holds_results(&self, column: usize) -> bool {
        let repeats_the_first = self.is_headed_like_the_first(column) && self.column(column).eq(self.column(0));
        self.column(column).next().is_some() && (!repeats_the_first || column == 1)
    }

    /// Whether a column holds the numbers that go on from those in the column `last`.
    fn goes_on_from(&self, last: usize, column: usize) -> bool {
        let is_unheaded = self.header(column).is_empty();
        if !(is_unheaded || self.is_headed_like_the_first(column)) || !self.is_mostly_numbers(column) {
            return false;
        }
        let (Some(first), Some(earlier_first)) = (self.numbers(column).next(), self.numbers(last).next()) else {
            return false;
        };
        let earlier: HashSet<i64> = self.numbers(last).map(|ranges| ranges.lowest()).collect();
        let repeats = self.numbers(column).filter(|ranges| earlier.contains(&ranges.lowest())).count();
        // With no header to go by, these could be prices.
        let fits_the_dice = || {
            let reach = Dice::in_header(self.header(0)).and_then(|dice| dice.reach);
            match reach {
                Some(reach) => {
                    reach.contains(&first.lowest()) && !self.numbers(last).any(|earlier| earlier.holds(first.lowest()))
                }
                None => self.numbers(last).any(|earlier| first.follows(earlier.highest())),
            }
        };
        first.lowest() > earlier_first.lowest()
            && repeats * 2 <= self.numbers(column).count()
            && (!is_unheaded || fits_the_dice())
    }

    /// The columns of each part of a table that is folded in two or more. Each part's numbers go on from the last's.
    fn blocks(&self) -> Vec<Range<usize>> {
        let width = self.body.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let mut starts = vec![0];
        for column in 2..width.saturating_sub(1) {
            let last = starts[starts.len() - 1];
            if column >= last + 2 && self.goes_on_from(last, column) {
                starts.push(column);
            }
        }
        let ends = starts.iter().skip(1).copied().chain([width]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// `columns` are counted from the block's start.
    fn read_block(&self, block: &Range<usize>, columns: &[usize], rows: &mut Vec<Row>, faults: &mut Vec<Fault>) {
        for line in &self.body {
            if rows.len() > MOST_ROWS {
                return;
            }
            let cell =
                |column: usize| if block.contains(&column) { Cell::read(line.cell(column)) } else { Cell::default() };
            let (label, cells) = (line.cell(block.start), columns.iter().map(|column| cell(block.start + column)));
            match (Ranges::read(label), rows.last_mut()) {
                (Some(ranges), _) => rows.push(Row { ranges, cells: cells.collect(), line: Some(line.number) }),
                // A row that was too long for one line.
                (None, Some(last)) if label.is_empty() => {
                    last.cells.iter_mut().zip(cells).for_each(|(cell, more)| cell.append(more))
                }
                // The header again, after a page break.
                (None, _) if label.is_empty() || label == self.header(block.start) => {}
                (None, _) => faults.push(Fault { line: Some(line.number), message: unreadable(label) }),
            }
        }
    }
}

fn unreadable(label: &str) -> String {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let parts: Vec<String> = label.split(['-', '/', '.', ' ']).map(str::to_lowercase).collect();
    let is_date = parts.iter().any(|part| MONTHS.contains(&part.as_str()))
        || (parts.len() == 3 && parts.iter().all(|part| part.parse::<u32>().is_ok()));
    let hint = if is_date { ": a spreadsheet may have made a date of it, so format that column as text" } else { "" };
    format!("{} is no number or range, so its row is left out{hint}", quoted(label))
}
