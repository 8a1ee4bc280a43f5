//! One random table, whichever format it came from.

use std::{ops::RangeInclusive, sync::OnceLock};

use super::{cell::TableCell, dice::TableDice, ranges::Ranges};

pub const MOST_ROWS: usize = 10_000;
/// A reader gives up on a table of more lines than this. It leaves room for rows that take several lines.
pub const MOST_LINES: usize = 3 * MOST_ROWS;

/// Shortens a heading, a folder's name or an id, since every table under it keeps a copy.
pub fn cut_short(name: &str) -> &str {
    const MOST_BYTES: usize = 400;
    &name[..name.floor_char_boundary(MOST_BYTES)]
}

#[derive(Debug)]
pub struct RandomTable {
    /// Where it is inside its file, ending in its name. Empty if it goes by the file's name.
    pub path: Vec<String>,
    /// Other paths inside its file that lead to it, such as the heading over a table that has a block id.
    pub other_paths: Vec<Vec<String>>,
    /// Its dice, or why it cannot be thrown.
    pub dice: Result<TableDice, String>,
    /// The header of each column of results, which may be blank.
    pub columns: Vec<String>,
    pub rows: Vec<TableRow>,
    /// The line on which it starts. `None` in a format that is not read by lines.
    pub line: Option<usize>,
    /// What is wrong with it.
    pub faults: Vec<TableMessage>,
    /// What is not wrong, but was read in a way that the player may not expect.
    pub notes: Vec<TableMessage>,
    /// Set if it does not look like a random table. It is then left out of lists, but can still be thrown by name.
    pub why_unlisted: Option<String>,
    pub drawing: Drawing,
    pub(super) row_index: OnceLock<RowIndex>,
}

/// How a total becomes a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawing {
    /// As in a book: the first row that holds the total. A gap or an overlap is a fault.
    FirstRow,
    /// As in Foundry: every row that holds the total, and another throw if none does.
    EveryRow { without_replacement: bool },
}

#[derive(Debug, PartialEq)]
pub struct TableRow {
    pub ranges: Ranges,
    /// One for each column.
    pub cells: Vec<TableCell>,
    pub line: Option<usize>,
}

/// A fault or a note, with the line that it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct TableMessage {
    pub line: Option<usize>,
    pub message: String,
}

impl TableMessage {
    pub fn new(line: impl Into<Option<usize>>, message: impl Into<String>) -> Self {
        Self { line: line.into(), message: message.into() }
    }
}

/// Every range of a table, sorted by its start. The odds look up each total, so a lookup must not visit every row.
#[derive(Debug)]
pub(super) struct RowIndex(Vec<IndexedRange>);

#[derive(Debug)]
struct IndexedRange {
    range: RangeInclusive<i64>,
    row: usize,
    /// The highest end of this range and all those before it.
    highest_so_far: i64,
}

impl RowIndex {
    fn new(rows: &[TableRow]) -> Self {
        let mut ranges = Vec::new();
        for (row, TableRow { ranges: own, .. }) in rows.iter().enumerate() {
            ranges.extend(own.0.iter().map(|range| IndexedRange { range: range.clone(), row, highest_so_far: 0 }));
        }
        ranges.sort_by_key(|indexed| *indexed.range.start());
        let mut highest = i64::MIN;
        for indexed in &mut ranges {
            highest = highest.max(*indexed.range.end());
            indexed.highest_so_far = highest;
        }
        Self(ranges)
    }

    /// From the lowest number of any row to the highest.
    fn span(&self) -> Option<RangeInclusive<i64>> {
        Some(*self.0.first()?.range.start()..=self.0.last()?.highest_so_far)
    }
}

impl RandomTable {
    fn row_index(&self) -> &RowIndex {
        self.row_index.get_or_init(|| RowIndex::new(&self.rows))
    }

    /// The number that is looked up for a total. A total past either end of the table counts as that end.
    ///
    /// Some numbers do not exist on a d66. A total that lands on one moves on in the direction of the `modifier`.
    pub fn counted_as(&self, total: i64, modifier: i64) -> i64 {
        let (Ok(dice), Some(rows)) = (&self.dice, self.row_index().span()) else { return total };
        let reach = dice.reach().unwrap_or(rows.clone());
        let whole = *rows.start().min(reach.start())..=*rows.end().max(reach.end());
        let mut counted = match self.drawing {
            Drawing::FirstRow => total.clamp(*whole.start(), *whole.end()),
            // The dice of such a table may reach past its rows, and a total there is thrown again.
            Drawing::EveryRow { .. } if modifier == 0 || whole.contains(&total) => total,
            Drawing::EveryRow { .. } => total.clamp(*rows.start(), *rows.end()),
        };
        if modifier != 0 && dice.skips(counted) {
            let possible = dice.next_total(counted, modifier > 0);
            let in_a_row = self.next_number_in_a_row(counted, modifier > 0).unwrap_or(possible);
            counted = if modifier > 0 { possible.min(in_a_row) } else { possible.max(in_a_row) };
        }
        counted
    }

    /// The nearest number that some row holds, from `number` upwards or downwards.
    fn next_number_in_a_row(&self, number: i64, upwards: bool) -> Option<i64> {
        let ranges = &self.row_index().0;
        let after = ranges.partition_point(|indexed| *indexed.range.start() <= number);
        let below = ranges[..after].last().map(|indexed| indexed.highest_so_far.min(number));
        if upwards && below != Some(number) { Some(*ranges.get(after)?.range.start()) } else { below }
    }

    /// The indexes of the rows that hold a number, in order. There is one, unless the table has a gap or an overlap.
    pub fn rows_holding(&self, number: i64) -> Vec<usize> {
        let ranges = &self.row_index().0;
        let started = &ranges[..ranges.partition_point(|indexed| *indexed.range.start() <= number)];
        let not_ended = started.iter().rev().take_while(|indexed| indexed.highest_so_far >= number);
        let mut rows: Vec<usize> =
            not_ended.filter(|indexed| indexed.range.contains(&number)).map(|indexed| indexed.row).collect();
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// The indexes of the rows that make up the result for a number.
    pub fn rows_drawn(&self, number: i64) -> Vec<usize> {
        let mut rows = self.rows_holding(number);
        if self.drawing == Drawing::FirstRow {
            rows.truncate(1);
        }
        rows
    }

    /// Whether a total that has no row is thrown again.
    pub fn rethrows_gaps(&self) -> bool {
        self.drawing != Drawing::FirstRow
    }

    /// Whether a throw on it may call for further dice.
    pub fn may_throw_more(&self) -> bool {
        self.rethrows_gaps() || self.rows.iter().flat_map(|row| &row.cells).any(TableCell::throws_more)
    }

    pub fn is_listed(&self) -> bool {
        self.why_unlisted.is_none()
    }
}

impl TableRow {
    /// What stands between the columns of one result.
    pub const JOINER: &str = " · ";

    /// Its cells across, with nothing thrown.
    pub fn text(&self) -> String {
        let cells: Vec<String> = self.cells.iter().map(TableCell::text).filter(|text| !text.is_empty()).collect();
        cells.join(Self::JOINER)
    }
}
