//! Tells a grid's columns of numbers from its columns of results.

use rustc_hash::FxHashSet;

use super::Grid;
use crate::random_tables::{cell::is_blank_or_a_dash, dice::TableDice, ranges::Ranges};

/// The columns of one table.
pub struct TableLayout {
    /// More than one if the table is folded, so that its numbers go on further to the right.
    pub blocks: Vec<ColumnBlock>,
    /// Whether other dice lead to the same results, so that a row with no number is for those dice only.
    pub shares_results: bool,
}

#[derive(Clone)]
pub struct ColumnBlock {
    pub numbers: usize,
    pub results: Vec<usize>,
}

impl TableLayout {
    fn starting_at(numbers: usize) -> Self {
        Self { blocks: vec![ColumnBlock { numbers, results: Vec::new() }], shares_results: false }
    }

    fn has_results(&self) -> bool {
        !self.blocks[0].results.is_empty()
    }
}

impl Grid<'_> {
    /// One layout for each table that stands in the grid, from left to right.
    pub(super) fn layouts(&self) -> Vec<TableLayout> {
        let (mut layouts, mut current, width) = (Vec::new(), TableLayout::starting_at(0), self.width());
        for column in 1..width {
            let (first, last_block) = (current.blocks[0].numbers, current.blocks.len() - 1);
            let last = current.blocks[last_block].numbers;
            let (is_next_to_numbers, has_more_to_the_right) = (column == last + 1, column + 1 < width);
            if !is_next_to_numbers && has_more_to_the_right && self.goes_on_from(first, last, column) {
                current.blocks.push(ColumnBlock { numbers: column, results: Vec::new() });
            } else if !is_next_to_numbers && self.repeats(last, column) {
                // The same numbers again, for the reader's eye.
            } else if has_more_to_the_right
                && (self.has_dice_of_its_own(column) || (is_next_to_numbers && self.shares_a_die(last, column)))
            {
                layouts.push(std::mem::replace(&mut current, TableLayout::starting_at(column)));
            } else {
                current.blocks[last_block].results.push(column);
            }
        }
        layouts.push(current);

        // Columns of numbers that stand together all lead to the results after the last of them.
        for at in (1..layouts.len()).rev() {
            if !layouts[at - 1].has_results() {
                let shared = layouts[at].blocks[0].results.clone();
                layouts[at - 1].blocks[0].results = shared;
                (layouts[at - 1].shares_results, layouts[at].shares_results) = (true, true);
            }
        }
        for layout in &mut layouts {
            self.drop_blank_columns(layout);
        }
        layouts.retain(|layout| layout.blocks.iter().any(|block| !block.results.is_empty()));
        layouts
    }

    /// Drops a column that is blank in every block, such as one that only parts two halves.
    fn drop_blank_columns(&self, layout: &mut TableLayout) {
        let widest = layout.blocks.iter().map(|block| block.results.len()).max().unwrap_or(0);
        for at in (0..widest).rev() {
            let mut columns = layout.blocks.iter().filter_map(|block| block.results.get(at));
            if columns.all(|&column| self.texts(column).next().is_none()) {
                for block in layout.blocks.iter_mut().filter(|block| at < block.results.len()) {
                    block.results.remove(at);
                }
            }
        }
    }

    /// Whether at least half of a column is numbers, so that a typo is a fault in one row and changes no shape.
    pub(super) fn is_mostly_numbers(&self, column: usize) -> bool {
        let numbers = self.numbers(column).count();
        numbers > 0 && numbers * 2 >= self.texts(column).filter(|text| !is_blank_or_a_dash(text)).count()
    }

    /// Whether a column is headed by dice, and holds rising numbers that start where those dice do.
    pub(super) fn has_dice_of_its_own(&self, column: usize) -> bool {
        let starts_with_the_dice = || {
            let reach = TableDice::in_header(self.header(column))?.ok()?.reach()?;
            Some(self.numbers(column).next()?.lowest() <= *reach.start())
        };
        self.is_mostly_numbers(column)
            && self.numbers(column).map(Ranges::lowest).is_sorted_by(|one, next| one < next)
            && starts_with_the_dice() == Some(true)
    }

    /// The highest number of a column whose ranges run from 1 with no gap.
    pub(super) fn counts_up_to(&self, column: usize) -> Option<i64> {
        let highest = self.numbers(column).try_fold(0, |last, ranges| ranges.follows(last).then(|| ranges.highest()));
        highest.filter(|_| self.is_mostly_numbers(column))
    }

    /// Whether two columns share out the same die in different ways, as "Minor" and "Major" do in a table of treasure.
    fn shares_a_die(&self, one: usize, other: usize) -> bool {
        self.counts_up_to(other).is_some_and(|highest| self.counts_up_to(one) == Some(highest))
            && !self.numbers(one).eq(self.numbers(other))
    }

    /// In bold or not, and with `d6` the same as `1d6`.
    fn are_headed_alike(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|column| self.header(column).trim_matches(['*', '_', '`', ' ']));
        one.eq_ignore_ascii_case(other)
            || TableDice::in_header(other).is_some_and(|dice| Some(dice) == TableDice::in_header(one))
    }

    /// Whether a column is the column `numbers` over again.
    fn repeats(&self, numbers: usize, column: usize) -> bool {
        let is_unheaded = self.header(column).is_empty() && self.body.len() > 2;
        self.body.iter().all(|line| line.ranges(numbers) == line.ranges(column))
            && (is_unheaded || self.are_headed_alike(numbers, column))
    }

    /// Whether a column holds the numbers that go on from those in the column `last`, in a table that starts at `first`.
    fn goes_on_from(&self, first: usize, last: usize, column: usize) -> bool {
        let is_unheaded = self.header(column).is_empty();
        if !self.is_mostly_numbers(column) || !(is_unheaded || self.are_headed_alike(first, column)) {
            return false;
        }
        let (Some(start), Some(earlier_start)) = (self.numbers(column).next(), self.numbers(last).next()) else {
            return false;
        };
        let earlier: FxHashSet<i64> = self.numbers(last).map(Ranges::lowest).collect();
        let repeated = self.numbers(column).filter(|ranges| earlier.contains(&ranges.lowest())).count();
        // With no header to go by, these could be prices.
        let fits_the_dice = || match TableDice::in_header(self.header(first)).and_then(|dice| dice.ok()?.reach()) {
            Some(reach) => {
                reach.contains(&start.lowest()) && !self.numbers(last).any(|earlier| earlier.holds(start.lowest()))
            }
            None => self.numbers(last).any(|earlier| start.follows(earlier.highest())),
        };
        start.lowest() > earlier_start.lowest()
            && repeated * 2 <= self.numbers(column).count()
            && (!is_unheaded || fits_the_dice())
    }
}
