//! Makes a table of its rows: settles its dice, and finds the numbers that have no row or more than one.

use std::ops::RangeInclusive;

use super::{
    dice::Dice,
    ranges::range_in_words,
    table::{Fault, MOST_ROWS, Row, Table},
};

impl Table {
    /// `named` are the dice that its header gives.
    pub(super) fn new(named: Option<Dice>, columns: Vec<String>, mut rows: Vec<Row>, line: Option<usize>) -> Self {
        let dice = if rows.len() > MOST_ROWS {
            rows.clear();
            Err("it has more rows than the limit of 1,000".to_owned())
        } else {
            let open_below = rows.iter().any(|row| row.ranges.lowest() == i64::MIN);
            Dice::for_rows(named, &rows.iter().flat_map(|row| row.ranges.ends()), open_below)
        };
        let faults = match &dice {
            Ok(dice) => {
                read_zero_as_the_highest_face(dice, &mut rows);
                gaps_and_overlaps(dice, &rows)
            }
            Err(why) => vec![Fault { line, message: why.clone() }],
        };
        Self { path: Vec::new(), other_paths: Vec::new(), dice, columns, rows, line, faults }
    }
}

/// For a d10 table that runs from 0 to 9, a d100 table from 0 to 99, and so on.
fn read_zero_as_the_highest_face(dice: &Dice, rows: &mut [Row]) {
    let Some(top) = [10, 100, 1000].into_iter().find(|top| dice.notation == format!("d{top}")) else { return };
    if rows.iter().all(|row| row.ranges.highest() < top)
        && let Some(row) = rows.iter_mut().find(|row| row.ranges.lowest() == 0)
    {
        row.ranges.0.push(top..=top);
    }
}

fn gaps_and_overlaps(dice: &Dice, rows: &[Row]) -> Vec<Fault> {
    let mut ranges: Vec<(&RangeInclusive<i64>, &Row)> =
        rows.iter().flat_map(|row| row.ranges.0.iter().map(move |range| (range, row))).collect();
    ranges.sort_by_key(|(range, _)| *range.start());
    let Some(&(first, first_row)) = ranges.first() else { return Vec::new() };
    let reach = dice.reach.clone().unwrap_or(i64::MIN..=i64::MAX);

    let mut faults = Vec::new();
    let gap = |low: i64, high: i64, row: &Row| {
        let mut missing = (low.max(*reach.start())..=high.min(*reach.end())).filter(|&number| !dice.skips(number));
        let low = missing.next()?;
        let range = range_in_words(&(low..=missing.next_back().unwrap_or(low)));
        Some(Fault { line: row.line, message: format!("a gap: no row has {range}") })
    };
    if dice.reach.is_some() {
        faults.extend(gap(i64::MIN, first.start().saturating_sub(1), first_row));
    }
    // The highest number so far, and its row.
    let (mut covered, mut covering) = (*first.end(), first_row);
    for &(range, row) in &ranges[1..] {
        if *range.start() > covered {
            faults.extend(gap(covered + 1, range.start() - 1, row));
        } else if !std::ptr::eq(row, covering) {
            let shared = range_in_words(&(*range.start()..=covered.min(*range.end())));
            let other = covering.line.map_or("another row".to_owned(), |line| format!("line {line}"));
            faults.push(Fault { line: row.line, message: format!("an overlap: {shared} is also on {other}") });
        }
        if *range.end() > covered {
            (covered, covering) = (*range.end(), row);
        }
    }
    if dice.reach.is_some() {
        faults.extend(gap(covered.saturating_add(1), i64::MAX, covering));
    }
    faults
}
