//! The physical bodies of a check's dice. A d100 is two, and a die that lands blank or too high is thrown again as new ones.

use std::ops::Range;

use pipfall_common::die_kind::{Body, Face, Shape};
use pipfall_rules::{Resolution, Verdict, ruleset::Mark};

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub body: Body,
    /// The id of the die that it was thrown for.
    pub die: usize,
    /// Its place among that die's bodies, the leading digit first.
    pub part: usize,
    /// Whether other dice are read with it too, as several tens dice are with one units die.
    pub is_shared: bool,
    /// Whether its die could not be read, and was thrown again.
    spoilt: bool,
}

/// What a result makes of one body.
#[derive(Clone, Copy)]
pub struct Judged {
    pub kept: bool,
    pub mark: Option<Mark>,
    /// Whether it changes the total: it is marked, or is kept in a game that marks no dice.
    pub counts: bool,
}

impl Piece {
    pub fn judged(&self, verdict: &Verdict) -> Option<Judged> {
        let scored = verdict.sides.iter().flat_map(|side| &side.dice).find(|scored| scored.id == self.die)?;
        // A die has one mark, however many bodies it is.
        let (kept, mark) = (scored.kept || self.is_shared, scored.mark.filter(|_| self.part == 0));
        let marks_none = verdict.check.sides[scored.die.side].rules.marks.is_empty();
        Some(Judged { kept, mark, counts: kept && (mark.is_some() || marks_none) })
    }
}

/// A body's id is its place among all that the check has thrown.
#[derive(Clone, Debug, Default)]
pub struct Bodies {
    pub pieces: Vec<Piece>,
    landed: usize,
    /// For each die that the rules are waiting for.
    readings: Vec<Reading>,
}

#[derive(Clone, Debug)]
struct Reading {
    die: usize,
    bodies: Vec<usize>,
    face: Option<Face>,
}

impl Bodies {
    /// Those of a check's first throw.
    pub fn of(resolution: &Resolution) -> Self {
        let mut bodies = Self::default();
        bodies.pick_up(resolution);
        bodies
    }

    /// These, and those that a choice takes up.
    #[must_use]
    pub fn after(&self, chosen: &Resolution) -> Self {
        let mut bodies = self.clone();
        bodies.pick_up(chosen);
        bodies
    }

    /// Takes up bodies for the dice that the rules are waiting for.
    pub(super) fn pick_up(&mut self, resolution: &Resolution) {
        self.landed = self.pieces.len();
        self.readings.clear();
        for die in resolution.dice.len() - resolution.waiting().len()..resolution.dice.len() {
            let lender =
                resolution.units_lender(die).and_then(|lender| self.readings.iter().find(|other| other.die == lender));
            let units = lender.and_then(|lender| lender.bodies.last().copied());
            let bodies = self.add(resolution, die, units);
            self.readings.push(Reading { die, bodies, face: None });
        }
    }

    /// Gives the ids of the die's bodies, of which `units` is another die's.
    fn add(&mut self, resolution: &Resolution, die: usize, units: Option<usize>) -> Vec<usize> {
        let mut own = resolution.dice[die].kind.bodies();
        if let Some(units) = units {
            own.pop();
            self.pieces[units].is_shared = true;
        }
        let first = self.pieces.len();
        let piece = |(part, body)| Piece { body, die, part, is_shared: false, spoilt: false };
        self.pieces.extend(own.into_iter().enumerate().map(piece));
        (first..self.pieces.len()).chain(units).collect()
    }

    /// The ids of those that are to be thrown now.
    pub fn in_the_air(&self) -> Range<usize> {
        self.landed..self.pieces.len()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.pieces.iter().map(|piece| piece.body.shape).collect()
    }

    /// The ids of those that have been taken out of the tray.
    pub(super) fn picked_up(&self, resolution: &Resolution) -> Vec<usize> {
        let is_gone = |piece: &Piece| piece.spoilt || resolution.dice[piece.die].replaced;
        (0..self.landed).filter(|&id| is_gone(&self.pieces[id])).collect()
    }

    /// Takes the side that each body in the air has up. Gives the waiting dice's faces, once all of them can be read.
    pub(super) fn land(&mut self, resolution: &Resolution, ups: &[u8]) -> Option<Vec<Face>> {
        let first = std::mem::replace(&mut self.landed, self.pieces.len());
        let mut readings = std::mem::take(&mut self.readings);
        for reading in readings.iter_mut().filter(|reading| reading.face.is_none()) {
            let ups: Vec<u8> = reading.bodies.iter().map(|id| ups[id - first]).collect();
            reading.face = resolution.dice[reading.die].kind.read(&ups);
            if reading.face.is_none() {
                reading.bodies.iter().for_each(|&id| self.pieces[id].spoilt = true);
                reading.bodies = self.add(resolution, reading.die, None);
            }
        }
        self.readings = readings;
        self.readings.iter().map(|reading| reading.face).collect()
    }
}
