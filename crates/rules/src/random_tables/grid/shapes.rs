//! Brings a grid into one form, with its numbers in the first column, from the other shapes that people give tables.

use pipfall_common::die_kind::Kind;

use super::{Grid, GridCell, GridLine, Surroundings};
use crate::random_tables::{dice::TableDice, markup::Markup, ranges::Ranges};

/// Headers of a column that is looked up by a throw.
pub const ROLL_WORDS: [&str; 5] = ["roll", "die", "dice", "d", "range"];
const WEIGHT_WORDS: [&str; 3] = ["weight", "weights", "weighting"];
/// Headers that may be over weights, or over the numbers of a die.
const CHANCE_WORDS: [&str; 5] = ["chance", "probability", "frequency", "odds", "likelihood"];

const NO_NUMBERS: &str = "no column numbers its rows: to throw it, add a first column of numbers or ranges";

/// `has_header` says that the first line is known to be a header. An error says why the grid is no random table.
pub fn numbers_first<'a>(
    lines: Vec<GridLine<'a>>,
    has_header: bool,
    around: Surroundings<'_>,
) -> Result<Grid<'a>, &'static str> {
    let header = Grid::find_header(&lines);
    let mut grid = Grid::new(lines, header);
    if grid.body.is_empty() {
        return Err("it has no rows");
    }
    grid.read_pairs_of_digits();
    grid.join_the_ends_of_ranges();
    if grid.read_weights(around.markup) || grid.move_numbers_to_the_front() || grid.is_numbered() {
        return Ok(grid);
    }
    if grid.width() > 1
        && TableDice::stand_alone_in(grid.header(0))
        && !is_sideways(grid.header.iter().chain(&grid.body))
    {
        // The dice show that it is meant to be thrown. If it has labels that are no numbers, each is a fault.
        if grid.texts(0).next().is_none() {
            grid.number_by_the_dice();
        }
        return Ok(grid);
    }
    let lines = grid.into_lines();
    if is_sideways(lines.iter()) {
        let lines = transposed(&lines);
        let header = Grid::find_header(&lines);
        return Ok(Grid::new(lines, header));
    }
    if around.markup == Markup::Plain {
        return Err(NO_NUMBERS);
    }
    Grid::new(lines, has_header.then_some(0)).counted(around)
}

/// Whether the numbers run along the first line, with the results under them.
fn is_sideways<'a>(mut lines: impl Iterator<Item = &'a GridLine<'a>>) -> bool {
    let Some(first) = lines.next() else { return false };
    let filled = (0..first.cells.len()).filter(|&column| !first.text(column).is_empty());
    let numbers: Option<Vec<&Ranges>> =
        filled.filter(|&column| column > 0 || first.ranges(0).is_some()).map(|column| first.ranges(column)).collect();
    let counts_up = |numbers: Vec<&Ranges>| {
        numbers.len() > 1 && numbers.windows(2).all(|pair| pair[1].lowest() > pair[0].highest())
    };
    numbers.is_some_and(counts_up) && lines.next().is_some()
}

fn transposed<'a>(lines: &[GridLine<'a>]) -> Vec<GridLine<'a>> {
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    let column = |column: usize| GridLine {
        number: lines[0].number,
        cells: lines.iter().map(|line| line.cells.get(column).cloned().unwrap_or_default()).collect(),
    };
    (0..width).map(column).filter(|line| !line.is_blank()).collect()
}

impl Grid<'_> {
    /// Under a header that names dice, one sound row shows that the others were meant to be numbered too.
    fn is_numbered(&self) -> bool {
        let (numbers, labels) = (self.numbers(0).count(), self.texts(0).count());
        numbers > 0 && (numbers * 2 > labels || TableDice::in_header(self.header(0)).is_some())
    }

    /// Whether a column's header is one of these words, and no other.
    fn is_headed_by(&self, column: usize, words: &[&str]) -> bool {
        let header = self.header(column).trim_matches(|letter: char| !letter.is_alphabetic());
        words.iter().any(|word| header.eq_ignore_ascii_case(word))
    }

    fn change_each_line(&mut self, mut change: impl FnMut(&mut Vec<GridCell<'_>>)) {
        let width = self.width();
        for line in self.header.iter_mut().chain(&mut self.body) {
            line.cells.resize(width.max(line.cells.len()), GridCell::default());
            change(&mut line.cells);
        }
    }

    /// Reads `1-3;4-6` under `1d6;1d6`, as Obsidian's Dice Roller writes a lookup by two dice. The first die becomes the
    /// tens, or the hundreds, of one number.
    fn read_pairs_of_digits(&mut self) {
        let highest = |text: &str| Some(*TableDice::in_header(text)?.ok()?.reach()?.end()).filter(|&top| top <= 100);
        let Some((first, second)) = self.header(0).split_once(';') else { return };
        let (Some(first_top), Some(second_top)) = (highest(first), highest(second)) else { return };
        let scale = 10_i64.pow(second_top.max(1).ilog10() + 1);
        let notations = [first, second].map(|text| TableDice::in_header(text).and_then(Result::ok));
        let [Some(first), Some(second)] = notations else { return };
        self.dice = Some(TableDice::parse(&format!("({})*{scale}+{}", first.notation, second.notation)));

        let read = |text: &str| {
            let (tens, units) = text.split_once(';')?;
            let (tens, units) = (Ranges::read(tens)?, Ranges::read(units)?);
            let mut ranges = Vec::new();
            for ten in (1..=first_top).filter(|&ten| tens.holds(ten)) {
                let number = |unit: i64| ten * scale + unit.clamp(1, second_top);
                ranges.extend(units.0.iter().map(|range| number(*range.start())..=number(*range.end())));
            }
            (!ranges.is_empty()).then_some(Ranges(ranges))
        };
        for cell in self.body.iter_mut().filter_map(|line| line.cells.first_mut()) {
            cell.ranges = read(cell.text());
        }
    }

    /// Joins two columns under headers such as `Min` and `Max`.
    fn join_the_ends_of_ranges(&mut self) {
        let has_a_column_for_each_end = self.header_says(0, &["min", "minimum", "from", "low"])
            && self.header_says(1, &["max", "maximum", "to", "high"])
            && self.is_mostly_numbers(1);
        if has_a_column_for_each_end {
            self.change_each_line(|cells| {
                let ends: Vec<&str> = cells[..2].iter().map(GridCell::text).filter(|end| !end.is_empty()).collect();
                cells[0] = GridCell::new(ends.join(" to ").into(), Markup::Plain);
                cells.remove(1);
            });
        }
    }

    /// Where the first column is not the one that is thrown for, moves those that are in front of it.
    fn move_numbers_to_the_front(&mut self) -> bool {
        let is_headed_as_a_roll =
            |column: usize| self.is_headed_by(column, &ROLL_WORDS) || TableDice::stand_alone_in(self.header(column));
        let is_thrown_for = |column: usize| {
            self.has_dice_of_its_own(column)
                || (is_headed_as_a_roll(column) && self.is_mostly_numbers(column))
                || self.counts_up_to(column) == Some(100)
        };
        let stays_first =
            || self.header(0).is_empty() || TableDice::in_header(self.header(0)).is_some() || is_thrown_for(0);
        if self.is_numbered() && (self.counts_up_to(0).is_some() || stays_first()) {
            return false;
        }
        let Some(first) = (1..self.width()).find(|&column| is_thrown_for(column)) else { return false };
        let count = (first..self.width()).take_while(|&column| is_thrown_for(column)).count();
        self.change_each_line(|cells| cells[..first + count].rotate_right(count));
        true
    }

    /// Turns a column of weights into ranges on one die, and says whether there was one.
    fn read_weights(&mut self, markup: Markup) -> bool {
        let may_be_weights = |&column: &usize| {
            // In a rule book, a wide table with a "Weight" is a list of equipment.
            let is_equipment = markup == Markup::Markdown && column > 0 && self.width() > 2;
            (self.is_headed_by(column, &WEIGHT_WORDS) && !is_equipment)
                || (self.is_headed_by(column, &CHANCE_WORDS) && self.counts_up_to(column).is_none())
        };
        let Some(column) = (0..self.width()).find(may_be_weights) else { return false };
        let has_numbers_too = (0..self.width()).any(|other| other != column && self.has_dice_of_its_own(other))
            || (column > 0 && self.is_numbered());
        let mut weights = whole_weights(self.body.iter().map(|line| line.text(column)));
        let readable = weights.iter().flatten().count();
        // Under `Weight`, a cell that is no number is a slip. Under `Chance`, it shows that these are ranges.
        let needed = if self.is_headed_by(column, &WEIGHT_WORDS) { weights.len() / 2 + 1 } else { weights.len() };
        if has_numbers_too || readable < needed {
            return false;
        }
        let says_total =
            |cell: &GridCell<'_>| ["total", "sum"].contains(&&*cell.text().trim_matches(['*', ':']).to_lowercase());
        if let [others @ .., Some(last)] = &mut weights[..]
            && *last == others.iter().flatten().sum::<i64>()
            && self.body.last().is_some_and(|line| line.cells.iter().any(says_total))
        {
            *last = 0;
        }

        self.change_each_line(|cells| cells[..=column].rotate_right(1));
        let mut total = 0;
        for (line, weight) in self.body.iter_mut().zip(weights) {
            let cell = &mut line.cells[0];
            *cell = match weight {
                None if cell.text().is_empty() => GridCell { text: "(no weight)".into(), ranges: None },
                None => GridCell { ranges: None, ..cell.clone() },
                Some(0) => GridCell { text: "–".into(), ranges: None },
                Some(weight) => GridCell::of_ranges(Ranges(vec![total + 1..=total + weight])),
            };
            total += weight.unwrap_or(0);
        }
        self.dice = Some(TableDice::up_to(total.max(1)));
        true
    }

    /// Fills a blank first column with the totals of the dice above it.
    fn number_by_the_dice(&mut self) {
        let dice = TableDice::in_header(self.header(0)).and_then(Result::ok);
        let totals = dice.as_ref().and_then(TableDice::totals).unwrap_or_default();
        for (line, &total) in self.body.iter_mut().zip(totals) {
            line.cells[0] = GridCell::of_ranges(Ranges::only(total));
        }
    }

    /// Numbers the rows of a table that has no numbers, if something shows that it is meant to be thrown.
    fn counted(mut self, around: Surroundings<'_>) -> Result<Self, &'static str> {
        let rows = self.body.len() as i64;
        let is_one_column = (1..self.width()).all(|column| self.texts(column).next().is_none()) && rows > 1;
        let mut named = around.words_above.iter().flat_map(|words| TableDice::all_in(words));
        if !is_one_column && !named.any(|dice| dice.reach() == Some(1..=rows)) {
            if !around.has_id {
                return Err(NO_NUMBERS);
            }
            self.why_unlisted = Some("no column numbers its rows");
        }
        self.change_each_line(|cells| cells.insert(0, GridCell::default()));
        for (line, number) in self.body.iter_mut().zip(1..) {
            line.cells[0] = GridCell::of_ranges(Ranges::only(number));
        }
        self.dice = Some(TableDice::up_to(rows));
        Ok(self)
    }
}

/// Reads `3`, `0.25` or `12.5%` in each cell, and scales them all to whole numbers. Anything else gives `None`.
fn whole_weights<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Option<i64>> {
    const SCALE: f64 = 1e6;
    let read = |text: &str| {
        let weight: f64 = text.trim_end_matches(['%', ' ']).replace(',', ".").parse().ok()?;
        let has_thousands = text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
        ((0.0..=1e6).contains(&weight) && !has_thousands).then(|| (weight * SCALE).round() as i64)
    };
    let scaled: Vec<Option<i64>> = texts.map(read).collect();
    let common = scaled.iter().flatten().fold(0, |common, &weight| num_integer::gcd(common, weight));
    // Whole weights stay as they are, so that percentages are thrown on a d100, unless no die is that large.
    let as_written = num_integer::gcd(common, SCALE as i64);
    let unit = if scaled.iter().flatten().sum::<i64>() / as_written <= Kind::MOST_SIDES { as_written } else { common };
    scaled.into_iter().map(|weight| Some(weight? / unit)).collect()
}
