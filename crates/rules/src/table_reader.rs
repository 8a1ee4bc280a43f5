//! Reads a table's result from the faces that have landed, and says which dice it needs next.
//!
//! It starts from the top each time. Faces are taken in the order in which the result reads, and throws go together only
//! where none of them can put another between.

use std::sync::Arc;

use pipfall_common::{
    die_kind::{Face, Kind},
    text::{number, quoted},
};

use super::{
    Check, MOST_DICE, Resolution, Ruleset,
    lookup::{EACH, Lookup, MODIFIER, TableResult},
    notation,
};
use crate::random_tables::{Link, Piece, Row, Shelf, Shelved};

const DEEPEST: usize = 10;
const MOST_THROWS: usize = 50;
const LONGEST_TEXT: usize = 10_000;

#[derive(Debug)]
pub struct OnShelf {
    pub shelf: Arc<Shelf>,
    pub place: usize,
    pub own_dice: Arc<Ruleset>,
}

impl Lookup for OnShelf {
    fn shelved(&self) -> &Shelved {
        &self.shelf.tables[self.place]
    }

    fn read(&self, inputs: &[Option<i64>], total: Option<i64>, further: &[Face]) -> TableResult {
        let (modifier, each) = (inputs[MODIFIER].unwrap_or(0), inputs[EACH] == Some(1));
        let mut reader = Reader {
            shelf: &self.shelf,
            faces: further,
            throws: 1,
            bodies_in_hand: 0,
            is_held_up: false,
            trail: vec![self.place],
            result: TableResult::default(),
        };
        if total.is_none() {
            reader.bodies_in_hand = Check::new(self.own_dice.clone()).pool(0).map_or(0, |pool| pool.bodies());
        }
        let columns = if each { self.shelved().table().columns.len().min(MOST_THROWS) } else { 1 };
        let others = (1..columns).map(|_| Some(reader.throw(&self.own_dice, false)? + modifier));
        let totals: Vec<Option<i64>> = std::iter::once(total).chain(others).collect();
        if let Some(totals) = totals.into_iter().collect::<Option<Vec<i64>>>() {
            reader.own_rows(&totals, modifier, each);
        }
        reader.result
    }
}

struct Reader<'a> {
    shelf: &'a Shelf,
    /// Those that no throw has taken yet.
    faces: &'a [Face],
    throws: usize,
    bodies_in_hand: usize,
    /// Whether what comes next depends on dice that have not landed.
    is_held_up: bool,
    /// The tables that are being read, outermost first.
    trail: Vec<usize>,
    result: TableResult,
}

fn bodies(kinds: &[Kind]) -> usize {
    kinds.iter().map(|kind| kind.bodies().len()).sum()
}

/// `None` if it is no notation, or more dice than can be thrown.
fn dice_of(notation: &str) -> Option<Arc<Ruleset>> {
    let rules = notation::compile(notation).ok()?.rules;
    Check::new(rules.clone()).pools().is_ok().then_some(rules)
}

impl Reader<'_> {
    /// The total, or `None` until the dice have landed. `leads_on` says that its result may call for more.
    fn throw(&mut self, dice: &Arc<Ruleset>, leads_on: bool) -> Option<i64> {
        self.throws += 1;
        let mut resolution = Resolution::new(Check::new(dice.clone())).ok().filter(|_| !self.is_held_up)?;
        while !resolution.waiting().is_empty() {
            let Some((faces, rest)) = self.faces.split_at_checked(resolution.waiting().len()) else {
                self.take_up(&resolution, leads_on);
                return None;
            };
            resolution.land(faces);
            self.faces = rest;
        }
        Some(resolution.verdict().ok()?.sides[0].total)
    }

    fn take_up(&mut self, resolution: &Resolution, leads_on: bool) {
        let kinds: Vec<Kind> = resolution.waiting().iter().map(|die| die.kind).collect();
        let fits = self.bodies_in_hand == 0 || self.bodies_in_hand + bodies(&kinds) <= MOST_DICE;
        let may_add_dice = resolution.pools[0].groups.iter().any(|plan| !plan.is_thrown_once());
        self.is_held_up = leads_on || may_add_dice || !fits;
        if fits {
            self.bodies_in_hand += bodies(&kinds);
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

    fn own_rows(&mut self, totals: &[i64], modifier: i64, each: bool) {
        let place = self.trail[0];
        for (column, &total) in totals.iter().enumerate() {
            if column > 0 {
                let header = &self.shelf.tables[place].table().columns[column];
                let name = if header.is_empty() { format!("Column {}", column + 1) } else { header.clone() };
                self.result.remarks.push(format!("{name}: {}", number(total)));
                self.write(Row::JOINER);
            }
            let row = self.look_up(place, total, modifier);
            self.result.rows.push(row);
            if let Some(row) = row {
                self.fill_in(place, row, each.then_some(column));
            }
        }
        let text = self.result.text.trim();
        self.result.text = if text.is_empty() { "(a blank row)" } else { text }.to_owned();
    }

    /// In a gap, the text says so.
    fn look_up(&mut self, place: usize, total: i64, modifier: i64) -> Option<usize> {
        let shelved = &self.shelf.tables[place];
        let counted = shelved.table().counted_as(total, modifier);
        if counted != total {
            self.remark(format!("{} counts as {}", number(total), number(counted)));
        }
        let mut rows = shelved.table().rows_at(counted);
        let row = rows.next();
        if rows.next().is_some() {
            self.remark(format!(
                "An overlap: {} has several rows for {}, and this is the first",
                shelved.title(),
                number(counted)
            ));
        }
        if row.is_none() {
            self.write(&format!("(a gap: {} has no row for {})", shelved.title(), number(counted)));
        }
        row
    }

    /// Writes one column of a row, or all of them across.
    fn fill_in(&mut self, place: usize, row: usize, column: Option<usize>) {
        let cells = &self.shelf.tables[place].table().rows[row].cells;
        let cells = column.map_or(&cells[..], |column| &cells[column..=column]);
        for (index, cell) in cells.iter().filter(|cell| !cell.0.is_empty()).enumerate() {
            self.write(if index == 0 { "" } else { Row::JOINER });
            for piece in &cell.0 {
                match piece {
                    Piece::Text(text) => self.write(text),
                    Piece::Dice { notation, written } => self.dice(notation, written),
                    Piece::Link(link) => self.link(place, row, link),
                }
            }
        }
    }

    /// The message stands in the text once, where the limit was reached.
    fn has_thrown_enough(&mut self) -> bool {
        if self.throws == MOST_THROWS {
            self.throws += 1;
            let why = if self.loop_through(self.trail[self.trail.len() - 1], 2) { ", in a loop" } else { "" };
            self.write(&format!("(stopped at the limit of {MOST_THROWS} throws{why}) "));
        }
        self.throws >= MOST_THROWS
    }

    fn loop_through(&self, place: usize, times: usize) -> bool {
        self.trail.iter().filter(|&&earlier| earlier == place).count() >= times
    }

    fn dice(&mut self, notation: &str, written: &str) {
        let dice = (self.throws <= MOST_THROWS).then(|| dice_of(notation)).flatten();
        let Some(dice) = dice.filter(|_| !self.has_thrown_enough()) else { return self.write(written) };
        match self.throw(&dice, false) {
            Some(total) => {
                self.result.remarks.push(format!("{notation}: {}", number(total)));
                self.write(&total.to_string());
            }
            None => self.write(written),
        }
    }

    /// The table that a link leads to, and its dice.
    fn follow(&mut self, from: usize, link: &Link) -> Option<(usize, Arc<Ruleset>)> {
        let place = match self.shelf.linked(from, link)[..] {
            [] => return None,
            [only] => only,
            _ => {
                self.remark(format!("{} fits several tables, so none was thrown", quoted(&link.written)));
                return None;
            }
        };
        let shelved = &self.shelf.tables[place];
        let dice = shelved.table().dice.as_ref().ok().and_then(|dice| dice_of(&dice.notation));
        if dice.is_none() {
            self.remark(format!("{} could not be thrown: `pipfall tables check` says why", shelved.title()));
        }
        Some(place).zip(dice)
    }

    /// `from` and `from_row` are the table and the row that the link is in.
    fn link(&mut self, from: usize, from_row: usize, link: &Link) {
        let target = (self.throws <= MOST_THROWS).then(|| self.follow(from, link)).flatten();
        let Some((place, dice)) = target else { return self.write(&link.written) };
        let shelved = &self.shelf.tables[place];
        if self.trail.len() > DEEPEST {
            let why = if self.loop_through(place, 1) { "a loop leads back to" } else { "before" };
            let message = format!("(stopped at the limit of ten deep: {why} {})", shelved.title());
            // A loop that branches gets here many times.
            let is_said = self.result.text.contains("(stopped at the limit of ten deep");
            return self.write(if is_said { &link.written } else { &message });
        }
        let mut seen = Vec::from_iter((place == from).then_some(from_row));
        let may_repeat = !link.distinct || shelved.table().rows.len() < seen.len().saturating_add(link.times);
        let leads_on = shelved.table().leads_on() || (!may_repeat && (link.times > 1 || place == from));
        let mut results = 0;
        while results < link.times {
            if self.has_thrown_enough() {
                return self.write(&link.written);
            }
            let Some(total) = self.throw(&dice, leads_on) else {
                results += 1;
                continue;
            };
            let row = shelved.table().rows_at(total).next();
            let is_repeat = !may_repeat && row.is_some_and(|row| seen.contains(&row));
            let again = if is_repeat { ", thrown again" } else { "" };
            self.result.remarks.push(format!("{}: {}{again}", shelved.title(), number(total)));
            if is_repeat {
                continue;
            }
            self.write(if results == 0 { "" } else { "; " });
            results += 1;
            seen.extend(row);
            if let Some(row) = self.look_up(place, total, 0) {
                self.trail.push(place);
                self.fill_in(place, row, None);
                self.trail.pop();
            }
        }
    }
}
