//! Makes a table of its rows: settles its dice, and finds the totals that have no row or more than one.

use std::{ops::RangeInclusive, sync::OnceLock};

use pipfall_common::text::counted;

use super::{
    dice::{RowSpan, TableDice},
    ranges::range_in_words,
    table::{Drawing, MOST_ROWS, RandomTable, TableMessage, TableRow},
};

const TOO_MANY_ROWS: &str = "it has more rows than the limit of 10,000";

/// What a format's reader has gathered for one table.
#[derive(Default)]
pub struct TableParts<'a> {
    /// The dice that its header or formula names, or why those cannot be thrown.
    pub dice: Option<Result<TableDice, String>>,
    /// The header itself. If it offers a choice, as "d6 or d8" does, the dice that fit the rows are taken.
    pub header: &'a str,
    /// The heading and the prose above the table. Dice there count only where the rows alone leave it open.
    pub words_above: &'a [&'a str],
    pub columns: Vec<String>,
    pub rows: Vec<TableRow>,
    pub line: Option<usize>,
    pub faults: Vec<TableMessage>,
    pub notes: Vec<TableMessage>,
}

impl TableParts<'_> {
    /// A table that is named, so that its refusal can be reported.
    pub fn too_long(line: Option<usize>) -> RandomTable {
        Self { dice: Some(Err(TOO_MANY_ROWS.to_owned())), line, ..Self::default() }.finish(Drawing::FirstRow)
    }

    pub fn finish(mut self, drawing: Drawing) -> RandomTable {
        if self.rows.len() > MOST_ROWS {
            return Self::too_long(self.line);
        }
        let dice = self.settle_dice();
        let Self { columns, mut rows, line, mut faults, mut notes, .. } = self;
        match &dice {
            Ok(dice) if drawing == Drawing::FirstRow => {
                read_zero_as_the_highest_face(dice, &mut rows);
                faults.extend(gaps_and_overlaps(dice, &rows));
            }
            Ok(_) => {}
            Err(why) => faults.push(TableMessage::new(line, why)),
        }
        if let Ok(dice) = &dice {
            let is_out_of_reach =
                |row: &&TableRow| row.ranges.0.iter().all(|range| dice.totals_within(range) == Some(&[]));
            let out_of_reach: Vec<&TableRow> = rows.iter().filter(is_out_of_reach).collect();
            if let Some(first) = out_of_reach.first() {
                let (count, notation) = (counted(out_of_reach.len(), "row", "rows"), &dice.notation);
                let message = format!("{count} can come up on {notation} only with a modifier, first {}", first.ranges);
                let are_all = out_of_reach.len() == rows.len();
                if are_all { &mut faults } else { &mut notes }.push(TableMessage::new(first.line, message));
            }
        }
        faults.sort_by_key(|fault| fault.line);
        RandomTable {
            path: Vec::new(),
            other_paths: Vec::new(),
            dice,
            columns,
            rows,
            line,
            faults,
            notes,
            why_unlisted: None,
            drawing,
            row_index: OnceLock::new(),
        }
    }

    fn settle_dice(&mut self) -> Result<TableDice, String> {
        let named = self.dice.take().transpose()?;
        let span = span_of(&self.rows).ok_or("it has no rows")?;
        if let Some(named) = named {
            let fitting = || TableDice::all_in(self.header).into_iter().find(|dice| dice.fit(span));
            return if named.fit(span) { Ok(named) } else { fitting().unwrap_or(named).or_flat_for(span) };
        }
        TableDice::implied_by(span, self.rows.iter().flat_map(|row| row.ranges.ends())).or_else(|why| {
            let mut above = self.words_above.iter().flat_map(|words| TableDice::all_in(words));
            above.find(|dice| dice.fit(span)).ok_or(why)
        })
    }
}

/// `None` if there are no rows.
pub fn span_of(rows: &[TableRow]) -> Option<RowSpan> {
    let numbers = || rows.iter().flat_map(|row| row.ranges.ends());
    Some(RowSpan {
        lowest: numbers().min()?,
        highest: numbers().max()?,
        is_open_below: rows.iter().any(|row| row.ranges.lowest() == i64::MIN),
        is_open_above: rows.iter().any(|row| row.ranges.highest() == i64::MAX),
    })
}

/// For a d10 table that runs from 0 to 9, a d100 table from 0 to 99, and so on.
fn read_zero_as_the_highest_face(dice: &TableDice, rows: &mut [TableRow]) {
    let ("d10" | "d100" | "d1000" | "d10000", Some(reach)) = (&*dice.notation, dice.reach()) else { return };
    let top = *reach.end();
    if rows.iter().all(|row| row.ranges.highest() < top)
        && let Some(row) = rows.iter_mut().find(|row| row.ranges.lowest() == 0)
    {
        row.ranges.0.push(top..=top);
    }
}

fn gaps_and_overlaps(dice: &TableDice, rows: &[TableRow]) -> Vec<TableMessage> {
    let mut ranges: Vec<(&RangeInclusive<i64>, &TableRow)> =
        rows.iter().flat_map(|row| row.ranges.0.iter().map(move |range| (range, row))).collect();
    ranges.sort_by_key(|(range, _)| *range.start());
    let Some(&(first, first_row)) = ranges.first() else { return Vec::new() };

    let gap = |between: RangeInclusive<i64>, row: &TableRow| {
        let missing = match dice.totals_within(&between) {
            Some(totals) => *totals.first()?..=*totals.last()?,
            // Where the dice's totals are not known, only a gap between two rows is sure.
            None if *between.start() == i64::MIN || *between.end() == i64::MAX || between.is_empty() => return None,
            None => between,
        };
        Some(TableMessage::new(row.line, format!("a gap: no row has {}", range_in_words(&missing))))
    };
    let mut faults = Vec::from_iter(gap(i64::MIN..=first.start().saturating_sub(1), first_row));
    let (mut highest, mut highest_row) = (*first.end(), first_row);
    for &(range, row) in &ranges[1..] {
        if *range.start() > highest {
            faults.extend(gap(highest + 1..=range.start() - 1, row));
        } else if !std::ptr::eq(row, highest_row) {
            let shared = range_in_words(&(*range.start()..=highest.min(*range.end())));
            let other = highest_row.line.map_or("another row".to_owned(), |line| format!("line {line}"));
            faults.push(TableMessage::new(row.line, format!("an overlap: {shared} is also on {other}")));
        }
        if *range.end() > highest {
            (highest, highest_row) = (*range.end(), row);
        }
    }
    faults.extend(gap(highest.saturating_add(1)..=i64::MAX, highest_row));
    faults
}
