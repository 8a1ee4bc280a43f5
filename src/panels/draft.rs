//! The check that the player is setting up.

use std::sync::Arc;

use bevy::prelude::*;
use pipfall_common::text::free_text;
use pipfall_referee::{Stored, Ticket};
use pipfall_rules::{
    Check, CheckError, Library, ProgressClock, Rack, Resolution, Ruleset, SeenBy, Side, phrase, refuse,
    ruleset::ReadyCheck,
};

use crate::state::{Current, Games};

/// The check in the panel. It is never marked private itself, since the referee applies the Private switch as it is
/// thrown.
#[derive(Resource)]
pub struct Draft {
    pub check: Check,
    /// For each side, what is typed in its fields. It may not be valid yet.
    pub typed: Vec<TypedFields>,
    /// The label that the check was last thrown with.
    used_label: Option<String>,
    last_throw: Option<LastThrow>,
}

/// The latest throw of the draft. A side with no character has no sheet to pay from, so the draft pays for its spends.
struct LastThrow {
    ticket: Ticket,
    /// For each side, how much of its resource the draft has given up for this throw so far.
    paid: Vec<i64>,
}

#[derive(Clone, Default)]
pub struct TypedFields {
    pub notation: String,
    pub notation_error: Option<CheckError>,
    pub faces: String,
}

impl Draft {
    pub fn new(check: &Check) -> Self {
        let typed = |side: &Side| TypedFields {
            notation: side.rules.notation.clone().unwrap_or_default(),
            ..TypedFields::default()
        };
        Self {
            check: check.without_faces().seen_by(SeenBy::Everybody),
            typed: check.sides.iter().map(typed).collect(),
            used_label: None,
            last_throw: None,
        }
    }

    pub fn is_notation(&self) -> bool {
        self.check.rules().notation.is_some()
    }

    pub fn resolution(&self) -> Result<Resolution, CheckError> {
        if let Some(error) = self.typed.iter().find_map(|typed| typed.notation_error.clone()) {
            return Err(error);
        }
        let mut check = self.check.clone();
        check.audience.hides_dc &= check.effective_dc().is_some();
        check.label = check.label.as_deref().and_then(free_text);
        for side in &mut check.sides {
            side.name = side.name.as_deref().and_then(free_text);
        }
        Resolution::new(check)
    }

    /// The check with the faces that were typed for it.
    pub fn with_faces(&self) -> Result<Check, CheckError> {
        let mut check = self.resolution()?.check;
        for (side, typed) in self.typed.iter().enumerate() {
            check.sides[side].faces = Some(phrase::faces(&typed.faces, &check, side)?);
        }
        Ok(check)
    }

    /// Clears the label if it has been thrown with, since it described that throw and not the next.
    pub fn drop_used_label(&mut self) {
        if self.used_label.take() == self.check.label {
            self.check.label = None;
        }
    }

    /// Records that the draft was thrown with this ticket. Its label is now used, and its spend was for that throw only.
    pub fn note_thrown(&mut self, ticket: Ticket) {
        self.used_label.clone_from(&self.check.label);
        self.last_throw = Some(LastThrow { ticket, paid: vec![0; self.check.sides.len()] });
        self.pay_for(ticket, &self.check.clone());
        self.check.sides.iter_mut().for_each(Side::clear_spend);
    }

    /// If `thrown` is the draft's latest throw, takes what it has spent off each side that has no character.
    /// A throw is scored again after each choice, so only the change since last time is taken.
    fn pay_for(&mut self, ticket: Ticket, thrown: &Check) {
        let Some(last) = self.last_throw.as_mut().filter(|last| last.ticket == ticket) else { return };
        for (index, (side, paid)) in self.check.sides.iter_mut().zip(&mut last.paid).enumerate() {
            let has_no_character = side.sheet.is_none() && thrown.sides[index].sheet.is_none();
            let Some(rule) = side.rules.spend.as_ref().filter(|_| has_no_character) else { continue };
            let (resource, spent) = (&side.rules.inputs[rule.from], thrown.amount_spent(index));
            if spent != *paid {
                let left = side.input(rule.from) + *paid - spent;
                (side.inputs[rule.from], *paid) = (Some(left.clamp(resource.min, resource.max)), spent);
            }
        }
    }

    pub fn read_notation(&mut self, side: usize, games: &Library) {
        let read = games.read_check(&self.typed[side].notation, &[]);
        self.typed[side].notation_error = read.and_then(|read| self.take_dice(side, read)).err();
    }

    /// Gives the first side the rack's dice. If the draft was a game's check, plain dice replace it.
    pub fn take_rack(&mut self, rack: &Rack, games: &Library) {
        if !self.is_notation() {
            let Ok(check) = games.read_check(&rack.notation(), &[]) else { return };
            *self = Self::new(&check);
        }
        self.typed[0].notation = rack.notation();
        self.read_notation(0, games);
        if rack.is_empty() {
            self.typed[0].notation_error = Some(CheckError::new("Click a die in the rack to add it.".to_owned()));
        }
    }

    /// Gives a side the dice that were typed for it. A DC or a label among them goes to its own field.
    fn take_dice(&mut self, side: usize, read: Check) -> Result<(), CheckError> {
        if read.rules().notation.is_none() || read.sides.len() > 1 || read.has_faces() {
            refuse!("this field takes one side's dice, such as 2d6+1");
        }
        self.check.sides[side].rules = read.rules().clone();
        self.check.dc = read.dc.or(self.check.dc);
        self.check.label = read.label.or(self.check.label.take());
        Ok(())
    }

    /// A new side starts as a copy of the last, which is usually closer than zeros.
    pub fn add_side(&mut self, opposed: bool) {
        let last = self.check.sides.len() - 1;
        self.check.opposed = opposed;
        self.check.sides.push(Side { name: None, ..self.check.sides[last].clone() });
        self.check.sides[last + 1].play_as(None, |_| true);
        self.typed.push(TypedFields { faces: String::new(), ..self.typed[last].clone() });
    }

    pub fn remove_side(&mut self, side: usize) {
        self.check.sides.remove(side);
        self.typed.remove(side);
        self.last_throw = None;
    }

    pub fn use_ready(&mut self, rules: &Arc<Ruleset>, ready: &ReadyCheck) {
        let Ok(mut check) = phrase::parse_for(rules, &ready.words) else { return };
        let (from, to) = (&self.check.sides[0], &mut check.sides[0]);
        to.name.clone_from(&from.name);
        for &input in &ready.carry {
            to.inputs[input] = from.inputs[input];
            to.stats[input].clone_from(&from.stats[input]);
        }
        to.play_as(from.sheet.as_ref(), |input| ready.carry.contains(&input));
        *self = Self::new(&check);
    }

    /// Brings the check's clock up to date, or drops it if the current campaign no longer has that clock.
    pub fn follow_clock(&mut self, clocks: &[ProgressClock]) {
        if self.check.read_clock(clocks).is_err() {
            self.check.clock = None;
        }
    }

    /// Moves to the ruleset's newest version, keeping every input that it still has.
    fn follow_reload(&mut self, library: &Library) {
        let old = self.check.rules().clone();
        if self.is_notation() {
            return;
        }
        if let Some(table) = &old.table {
            // A random table that is missing stays as it was last read, since its file may only be in the middle of a
            // save.
            let now =
                library.tables().find(&table.shelved().name).ok().and_then(|place| library.table_check(place).ok());
            return now.into_iter().for_each(|now| self.check.sides[0].rules = now.rules().clone());
        }
        let Some(entry) = library.find(&old.id) else { return *self = Self::new(&Check::first(library)) };
        for side in &mut self.check.sides {
            let earlier = |id: &str| old.inputs.iter().position(|input| input.id == id);
            side.stats = entry.item.inputs.iter().map(|input| side.stats[earlier(&input.id)?].clone()).collect();
            side.inputs = entry
                .item
                .inputs
                .iter()
                .map(|input| Some(side.inputs[earlier(&input.id)?]?.clamp(input.min, input.max)))
                .collect();
            side.rules = entry.item.clone();
        }
        self.check.dc = self.check.dc.filter(|_| entry.item.dc.is_some());
        if let Some(clock) = self.check.clock.as_mut().filter(|clock| clock.fills.is_some()) {
            clock.fills = entry.item.inputs.iter().position(|input| input.from_clock);
        }
    }
}

pub fn follow_games(games: Res<Games>, mut draft: ResMut<Draft>) {
    draft.follow_reload(&games);
}

pub fn pay_for_spends(current: Res<Current>, mut draft: ResMut<Draft>) {
    if let Some(ruling) = &current.ruling
        && let Some(ticket) = ruling.origin.ticket
    {
        draft.pay_for(ticket, &ruling.scored.verdict.check);
    }
}

pub fn follow_the_store(stored: Res<Stored>, mut draft: ResMut<Draft>) {
    // Until the referee has sent its first picture of the store, no sheet is known.
    if !stored.is_added() {
        draft.check.refresh_sheets(&stored.sheets);
        draft.follow_clock(&stored.clocks);
    }
}
