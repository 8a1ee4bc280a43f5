//! Reads a table's result from the faces that have landed, and says which dice it needs next.
//!
//! The result is written afresh after each throw. Faces are used in the order in which the result reads. Several throws
//! fly together only if none of them can call for another that would come between.

use std::sync::Arc;

use pipfall_common::{
    die_kind::{Face, Kind},
    text::{number, quoted},
};

use super::{
    Check, CheckError, MOST_DICE, Resolution, Ruleset,
    lookup::{COLUMN, EACH, Lookup, MODIFIER, TableResult},
    notation,
};
use crate::random_tables::{CellPart, Drawing, Shelf, ShelvedTable, TableCell, TableLink, TableRow};

const DEEPEST: usize = 10;
const MOST_THROWS: usize = 50;
const LONGEST_TEXT: usize = 10_000;

/// The table that a check throws, with the shelf in which its links are looked up.
#[derive(Debug)]
pub struct TableOnShelf {
    pub shelf: Arc<Shelf>,
    pub place: usize,
    pub own_dice: Arc<Ruleset>,
}

impl Lookup for TableOnShelf {
    fn shelved(&self) -> &ShelvedTable {
        &self.shelf.tables[self.place]
    }

    fn read(&self, inputs: &[Option<i64>], total: Option<i64>, further: &[Face]) -> TableResult {
        let (modifier, columns) = (inputs[MODIFIER].unwrap_or(0), self.shelved().table().columns.len());
        // The column that each throw is for. `None` stands for the whole row.
        let wanted: Vec<Option<usize>> = match inputs[COLUMN].unwrap_or(0) as usize {
            column @ 1.. if column <= columns => vec![Some(column - 1)],
            _ if inputs[EACH] == Some(1) => (0..columns.min(MOST_THROWS)).map(Some).collect(),
            _ => vec![None],
        };
        let mut writer = ResultWriter {
            shelf: &self.shelf,
            faces: further,
            throws: 1,
            bodies_waiting: 0,
            must_wait: false,
            open_tables: vec![self.place],
            result: TableResult::default(),
        };
        let has_too_many_columns = wanted.len() > 1 && wanted.len() < columns;
        if total.is_none() {
            writer.bodies_waiting = Check::new(self.own_dice.clone()).pool(0).map_or(0, |pool| pool.bodies());
        }
        let others = (1..wanted.len()).map(|_| Some(writer.throw(&self.own_dice, false)? + modifier));
        let totals: Vec<Option<i64>> = std::iter::once(total).chain(others).collect();
        if let Some(totals) = totals.into_iter().collect::<Option<Vec<i64>>>() {
            writer.write_own_rows(&self.own_dice, totals.into_iter().zip(wanted), modifier);
            if has_too_many_columns {
                writer.remark(format!("The columns past the limit of {MOST_THROWS} throws are left out"));
            }
        }
        writer.result
    }
}

struct ResultWriter<'a> {
    shelf: &'a Shelf,
    /// The faces that no throw has used yet.
    faces: &'a [Face],
    throws: usize,
    /// How many bodies the next throw has so far.
    bodies_waiting: usize,
    /// Whether what comes next depends on dice that have not landed.
    must_wait: bool,
    /// The tables that are being read, outermost first.
    open_tables: Vec<usize>,
    result: TableResult,
}

fn bodies(kinds: &[Kind]) -> usize {
    kinds.iter().map(|kind| kind.bodies().len()).sum()
}

/// The ruleset of some dice, or why they cannot be thrown.
fn dice_of(notation: &str) -> Result<Arc<Ruleset>, CheckError> {
    let rules = notation::compile(notation)?.rules;
    Check::new(rules.clone()).pools().map(|_| rules)
}

impl ResultWriter<'_> {
    /// Gives the dice's total, or `None` until they have landed. `may_throw_more` says that what comes up may call for
    /// further dice.
    fn throw(&mut self, dice: &Arc<Ruleset>, may_throw_more: bool) -> Option<i64> {
        self.throws += 1;
        let mut resolution = Resolution::new(Check::new(dice.clone())).ok().filter(|_| !self.must_wait)?;
        while !resolution.waiting().is_empty() {
            let Some((faces, rest)) = self.faces.split_at_checked(resolution.waiting().len()) else {
                self.ask_for_dice(&resolution, may_throw_more);
                return None;
            };
            resolution.land(faces);
            self.faces = rest;
        }
        Some(resolution.verdict().ok()?.sides[0].total)
    }

    /// Adds the waiting dice to the next throw, if there is room for them.
    fn ask_for_dice(&mut self, resolution: &Resolution, may_throw_more: bool) {
        let kinds: Vec<Kind> = resolution.waiting().iter().map(|die| die.kind).collect();
        let fits = self.bodies_waiting == 0 || self.bodies_waiting + bodies(&kinds) <= MOST_DICE;
        let may_add_dice = resolution.pools[0].groups.iter().any(|plan| !plan.is_thrown_once());
        self.must_wait = may_throw_more || may_add_dice || !fits;
        if fits {
            self.bodies_waiting += bodies(&kinds);
            self.result.waiting.extend(kinds);
        }
    }

    fn write(&mut self, text: &str) {
        let room = LONGEST_TEXT.saturating_sub(self.result.text.len());
        self.result.text += &text[..text.floor_char_boundary(room)];
        if text.len() > room {
            self.remark("The text is cut at the limit of 10,000 bytes".to_owned());
        }
    }

    fn remark(&mut self, remark: String) {
        if !self.result.remarks.contains(&remark) {
            self.result.remarks.push(remark);
        }
    }

    /// Writes the result of each throw on the table itself. A throw is for one column, or for the whole row.
    fn write_own_rows(
        &mut self,
        dice: &Arc<Ruleset>,
        throws: impl Iterator<Item = (i64, Option<usize>)>,
        modifier: i64,
    ) {
        let place = self.open_tables[0];
        for (index, (total, column)) in throws.enumerate() {
            if index > 0 {
                let header = &self.shelf.tables[place].table().columns[index];
                let name = if header.is_empty() { format!("Column {}", index + 1) } else { header.clone() };
                self.result.remarks.push(format!("{name}: {}", number(total)));
                self.write(TableRow::JOINER);
            }
            let rows = self.draw(place, dice, total, modifier);
            self.write_rows(place, &rows, column);
            self.result.rows.push(rows);
        }
        let text = self.result.text.trim();
        self.result.text = if text.is_empty() { "(a blank row)" } else { text }.to_owned();
    }

    /// The rows that a total draws. There are none in a gap, which the text then says, or while more dice are awaited.
    fn draw(&mut self, place: usize, dice: &Arc<Ruleset>, mut total: i64, modifier: i64) -> Vec<usize> {
        let (table, title) = (self.shelf.tables[place].table(), self.shelf.tables[place].title());
        if table.drawing == (Drawing::EveryRow { without_replacement: true }) {
            self.remark(format!("Foundry draws from {title} without replacement, but here a result can come up again"));
        }
        loop {
            let counted = table.counted_as(total, modifier);
            if counted != total {
                self.remark(format!("{} counts as {}", number(total), number(counted)));
            }
            let (rows, shown) = (table.rows_drawn(counted), number(counted));
            if rows.len() < table.rows_holding(counted).len() {
                self.remark(format!("An overlap: {title} has several rows for {shown}, and this is the first"));
            }
            if !rows.is_empty() {
                return rows;
            }
            if !table.rethrows_gaps() || self.has_thrown_enough() {
                self.write(&format!("(a gap: {title} has no row for {shown})"));
                return rows;
            }
            let Some(again) = self.throw(dice, true) else { return rows };
            total = again + modifier;
            self.result
                .remarks
                .push(format!("{title} has no row for {shown}, so it is thrown again: {}", number(total)));
        }
    }

    /// Writes one column of each row, or all its columns across.
    fn write_rows(&mut self, place: usize, rows: &[usize], column: Option<usize>) {
        let table = self.shelf.tables[place].table();
        for (index, &row) in rows.iter().enumerate() {
            self.write(if index == 0 { "" } else { "; " });
            let cells = &table.rows[row].cells;
            if column.is_some() || cells.len() == 1 || cells.iter().all(TableCell::is_blank) {
                self.write_cell(place, row, &cells[column.unwrap_or(0)]);
                continue;
            }
            let has_words = cells.iter().any(TableCell::has_words);
            for (index, (cell, header)) in
                cells.iter().zip(&table.columns).filter(|(cell, _)| !cell.is_blank()).enumerate()
            {
                self.write(if index == 0 { "" } else { TableRow::JOINER });
                // A bare number says nothing without its header, as in a hoard of copper, silver and gold.
                if !header.is_empty() && !cell.has_words() && (cell.throws_more() || !has_words) {
                    self.write(&format!("{header}: "));
                }
                self.write_cell(place, row, cell);
            }
        }
    }

    fn write_cell(&mut self, place: usize, row: usize, cell: &TableCell) {
        for part in &cell.0 {
            match part {
                CellPart::Text(text) => self.write(text),
                CellPart::Dice { notation, written } => self.write_dice(notation, written),
                CellPart::Link(link) => self.write_link(place, row, link),
            }
        }
    }

    /// Whether the limit of throws is reached. The first time that it is, the text says so.
    fn has_thrown_enough(&mut self) -> bool {
        if self.throws == MOST_THROWS {
            self.throws += 1;
            let why =
                if self.is_open_times(self.open_tables[self.open_tables.len() - 1], 2) { ", in a loop" } else { "" };
            self.write(&format!("(stopped at the limit of {MOST_THROWS} throws{why}) "));
        }
        self.throws >= MOST_THROWS
    }

    /// Whether a table is being read at least so many times over, each inside the last.
    fn is_open_times(&self, place: usize, times: usize) -> bool {
        self.open_tables.iter().filter(|&&earlier| earlier == place).count() >= times
    }

    fn write_dice(&mut self, notation: &str, written: &str) {
        let dice = match (self.throws <= MOST_THROWS).then(|| dice_of(notation)) {
            Some(Ok(dice)) if !self.has_thrown_enough() => dice,
            Some(Err(error)) if notation::looks_like(notation) => {
                self.remark(format!("{} was not thrown: {}", quoted(written), error.cause()));
                return self.write(written);
            }
            _ => return self.write(written),
        };
        match self.throw(&dice, false) {
            Some(total) => {
                self.result.remarks.push(format!("{notation}: {}", number(total)));
                self.write(&total.to_string());
            }
            None => self.write(written),
        }
    }

    /// The table that a link leads to, and its dice.
    fn follow(&mut self, from: usize, link: &TableLink) -> Option<(usize, Arc<Ruleset>)> {
        let place = match self.shelf.linked(from, link)[..] {
            [] if link.must_be_thrown => {
                let name = link.fallback_name.as_ref().or(link.target.as_ref())?;
                self.remark(format!("{} is not among the tables, so it was not thrown", quoted(name)));
                return None;
            }
            [] => return None,
            [only] => only,
            _ => {
                self.remark(format!("{} fits several tables, so none was thrown", quoted(&link.written)));
                return None;
            }
        };
        let shelved = &self.shelf.tables[place];
        let dice = shelved.table().dice.as_ref().ok().and_then(|dice| dice_of(&dice.notation).ok());
        if dice.is_none() {
            self.remark(format!("{} could not be thrown: `pipfall tables check` says why", shelved.title()));
        }
        Some(place).zip(dice)
    }

    /// `from` and `from_row` are the table and the row that the link is in.
    fn write_link(&mut self, from: usize, from_row: usize, link: &TableLink) {
        let target = (self.throws <= MOST_THROWS).then(|| self.follow(from, link)).flatten();
        let Some((place, dice)) = target else { return self.write(&link.written) };
        let shelved = &self.shelf.tables[place];
        if self.open_tables.len() > DEEPEST {
            let why = if self.is_open_times(place, 1) { "a loop leads back to" } else { "before" };
            let message = format!("(stopped at the limit of ten deep: {why} {})", shelved.title());
            // A loop that branches gets here many times.
            let is_said = self.result.text.contains("(stopped at the limit of ten deep");
            return self.write(if is_said { &link.written } else { &message });
        }
        let mut seen = Vec::from_iter((place == from).then_some(from_row));
        let may_repeat = !link.distinct || shelved.table().rows.len() < seen.len().saturating_add(link.times);
        let may_throw_more = shelved.table().may_throw_more() || (!may_repeat && (link.times > 1 || place == from));
        let mut results = 0;
        while results < link.times {
            if self.has_thrown_enough() {
                return self.write(&link.written);
            }
            let Some(total) = self.throw(&dice, may_throw_more) else {
                results += 1;
                continue;
            };
            let row = shelved.table().rows_holding(total).first().copied();
            let is_repeat = !may_repeat && row.is_some_and(|row| seen.contains(&row));
            let again = if is_repeat { ", thrown again" } else { "" };
            self.result.remarks.push(format!("{}: {}{again}", shelved.title(), number(total)));
            if is_repeat {
                continue;
            }
            self.write(if results == 0 { "" } else { "; " });
            results += 1;
            seen.extend(row);
            let rows = self.draw(place, &dice, total, 0);
            self.open_tables.push(place);
            self.write_rows(place, &rows, None);
            self.open_tables.pop();
        }
    }
}
