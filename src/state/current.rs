//! The check that has the tray, as far as the referee has shown it.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;
use pipfall_referee::{Command, Link, Round, Ruling, Ticket, TurnOrigin, view::reveal::Reveal};
use pipfall_rules::{Choice, Offer, Resolution};

#[derive(Message)]
pub struct DiceThrown {
    /// False if the dice in the tray stay just as they lie, for a choice that throws none.
    pub moves_dice: bool,
}

/// The dice have come to rest, and a new reveal begins.
#[derive(Message)]
pub struct DiceRested;

#[derive(Resource, Default)]
pub struct Current {
    /// Its latest throw; `None` for faces that were entered.
    pub round: Option<Arc<Round>>,
    /// `None` until its verdict, so whatever shows this cannot give a result away.
    pub ruling: Option<Arc<Ruling>>,
    /// Its result while the score is being built.
    pub(super) scoring: Option<Arc<Ruling>>,
    /// `None` while its dice fly.
    pub reveal: Option<Arc<Reveal>>,
    /// The ids of the dice that the player holds.
    pub held: BTreeSet<usize>,
    /// The ticket of the host's latest check, and whether the referee has yet to speak of that check.
    latest_ticket: Ticket,
    is_expecting: bool,
}

impl Current {
    pub fn resolution(&self) -> Option<&Resolution> {
        let flying = self.round.as_ref().map(|round| &round.resolution);
        self.scored().map(|ruling| &ruling.resolution).or(flying)
    }

    /// The result from the moment when the dice rest, which is before its verdict. It is for the reveal alone.
    pub fn scored(&self) -> Option<&Arc<Ruling>> {
        self.ruling.as_ref().or(self.scoring.as_ref())
    }

    /// Asks the referee for the verdict now. Says whether a score was being built.
    pub fn finish_scoring(&self, link: &Link) -> bool {
        let id = self.scoring.as_ref().map(|ruling| ruling.id().to_owned());
        id.map(|id| link.send(Command::FinishScoring { id })).is_some()
    }

    /// Whether dice have been thrown, and have had no verdict yet.
    pub fn is_flying(&self) -> bool {
        self.round.is_some() && self.ruling.is_none()
    }

    pub fn is_expecting(&self) -> bool {
        self.is_expecting
    }

    pub fn offers(&self) -> &[Offer] {
        self.ruling.as_ref().map_or(&[], |ruling| &ruling.offers)
    }

    /// The choice that an offer stands for, with the dice that are held now. `None` if all are held.
    pub fn choice(&self, offer: &Offer) -> Option<Choice> {
        match *offer {
            Offer::Spend { side, amount, .. } => Some(Choice::Spend { side, amount }),
            Offer::Damage { side } => Some(Choice::Damage { side }),
            Offer::Again { side, ref dice } => {
                let dice: Vec<usize> = dice.iter().copied().filter(|id| !self.held.contains(id)).collect();
                (!dice.is_empty()).then_some(Choice::Again { side, dice })
            }
        }
    }

    /// Whether the player may pick this die to hold, or let it go.
    pub fn can_hold(&self, die: usize) -> bool {
        let holds_dice = |side: usize| self.resolution().is_some_and(|now| now.check.sides[side].rules.holds_dice());
        self.offers()
            .iter()
            .any(|offer| matches!(offer, Offer::Again { side, dice } if dice.contains(&die) && holds_dice(*side)))
    }

    pub fn toggle_hold(&mut self, die: usize) {
        if !self.held.remove(&die) {
            self.held.insert(die);
        }
    }

    /// Gives the ticket for a check that is about to be sent to the referee.
    pub fn expect(&mut self) -> Ticket {
        self.latest_ticket.0 += 1;
        self.is_expecting = true;
        self.latest_ticket
    }

    pub(super) fn id(&self) -> Option<&str> {
        self.scored().map(|ruling| ruling.id()).or(self.round.as_ref().map(|round| &*round.origin.id))
    }

    /// Clears the tray unless it already holds this check.
    pub(super) fn turn_to(&mut self, origin: &TurnOrigin) {
        self.is_expecting &= origin.ticket != Some(self.latest_ticket);
        if self.id() != Some(&origin.id) {
            self.clear();
        }
    }

    /// Takes the marks "private" and "DC hidden" off the result in the tray, if it is this check's.
    pub(super) fn note_revealed(&mut self, id: Option<&str>) {
        if let Some(ruling) = self.ruling.as_mut().filter(|ruling| Some(ruling.id()) == id) {
            Arc::make_mut(ruling).summary.marks.audience = default();
        }
    }

    /// A check that failed before it began leaves the tray as it is.
    pub(super) fn fail(&mut self, id: &str, ticket: Option<Ticket>) {
        self.is_expecting &= ticket != Some(self.latest_ticket);
        if self.id() == Some(id) {
            self.clear();
        }
    }

    fn clear(&mut self) {
        *self = Self { latest_ticket: self.latest_ticket, is_expecting: self.is_expecting, ..default() };
    }
}
