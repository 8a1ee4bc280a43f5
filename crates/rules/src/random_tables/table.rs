//! One random table, whichever format it came from.

use super::{dice::Dice, pieces::Cell, ranges::Ranges};

pub const MOST_ROWS: usize = 1000;

/// As much of a heading, a folder's name or an id as is kept, since every table under it has a copy.
pub fn cut_short(name: &str) -> &str {
    const MOST_BYTES: usize = 400;
    &name[..name.floor_char_boundary(MOST_BYTES)]
}

#[derive(Debug)]
pub struct Table {
    /// Where it is inside its file, ending in its name. Empty if it goes by the file's name.
    pub path: Vec<String>,
    /// Other paths inside its file that lead to it, such as the heading over a table that has a block id.
    pub other_paths: Vec<Vec<String>>,
    /// An error says why it cannot be thrown.
    pub dice: Result<Dice, String>,
    /// The header of each column of results, which may be blank.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// `None` in a format that is not read by lines.
    pub line: Option<usize>,
    pub faults: Vec<Fault>,
}

#[derive(Debug, PartialEq)]
pub struct Row {
    pub ranges: Ranges,
    /// One for each column.
    pub cells: Vec<Cell>,
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    pub message: String,
}

impl Table {
    /// The total that is looked up: one past either end counts as that end.
    ///
    /// On a d66 some numbers do not exist, and `modifier` says which way to go on from one.
    pub fn counted_as(&self, total: i64, modifier: i64) -> i64 {
        let Ok(dice) = &self.dice else { return total };
        let ends = self.rows.iter().flat_map(|row| [row.ranges.lowest(), row.ranges.highest()]);
        let ends = ends.chain(dice.reach.iter().flat_map(|reach| [*reach.start(), *reach.end()]));
        let (lowest, highest) = ends.fold((i64::MAX, i64::MIN), |(low, high), end| (low.min(end), high.max(end)));
        let mut counted = total.min(highest).max(lowest);
        while modifier != 0 && dice.skips(counted) && self.rows_at(counted).next().is_none() {
            counted += modifier.signum();
        }
        counted
    }

    /// The places of the rows that hold a number. There is one, unless the table has a gap or an overlap.
    pub fn rows_at(&self, number: i64) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(move |&place| self.rows[place].ranges.holds(number))
    }

    /// Whether any row throws further dice.
    pub fn leads_on(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(Cell::leads_on)
    }
}

impl Row {
    /// What stands between the columns of one result.
    pub const JOINER: &str = " · ";

    /// Its cells across, with nothing thrown.
    pub fn text(&self) -> String {
        let cells: Vec<String> = self.cells.iter().map(Cell::text).filter(|text| !text.is_empty()).collect();
        cells.join(Self::JOINER)
    }
}
