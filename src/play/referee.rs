//! Takes the table's checks in order, so that each is thrown once and gives one result.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::{Message, Resource};

use super::{Play, Scored};
use crate::{
    dice::{Landing, plugin::DiceOrder},
    rules::{Check, CheckError, Choice, Offer},
};

#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Play>),
    Choose(Choice),
    /// Let the result stand.
    Decline,
    /// The journal's entry with this id was corrected, and now reads like this.
    Amend(String, Box<Play>),
}

/// Why a result could not be stored, if it could not. The dice work all the same.
pub type Unrecorded = Option<String>;

/// Where a result goes before anyone sees it.
pub trait Ledger: Send + Sync {
    /// Brings a check up to date with its characters' sheets, which may have changed while it waited its turn.
    fn refresh(&mut self, check: &mut Check);
    /// An error voids the result: it spends what its character does not have.
    fn record(&mut self, ruling: &Ruling) -> Result<Unrecorded, CheckError>;
    /// The choice has ended, and the result stands as it was recorded.
    fn settle(&mut self, id: &str);
}

/// Told of each of the player's own throws and results, as it happens.
pub trait Audience: Send + Sync {
    fn launched(&self, play: &Play);
    fn ruled(&self, ruling: &Ruling);
}

/// A result. While it is pending, a later one with the same id replaces it.
#[derive(Message, Clone, Debug)]
pub struct Ruling {
    pub id: String,
    pub scored: Scored,
    pub pending: bool,
}

#[derive(Debug)]
pub enum Event {
    Dice(DiceOrder),
    Ruled(Box<Ruling>),
    Failed(CheckError),
}

pub struct Current {
    pub id: String,
    pub play: Play,
    /// `None` until the dice rest.
    pub scored: Option<Scored>,
    pub offers: Vec<Offer>,
    pub unrecorded: Unrecorded,
    /// The play before its latest choice, to go back to if that cannot be paid for.
    before_choice: Option<Play>,
}

#[derive(Resource)]
pub struct Referee {
    pub current: Option<Current>,
    /// Goes up whenever a throw or a choice gives a new result.
    pub results: u64,
    pub events: Vec<Event>,
    queue: VecDeque<Play>,
    in_air: bool,
    ledger: Box<dyn Ledger>,
    audience: Arc<dyn Audience>,
}

impl Referee {
    pub fn new(ledger: impl Ledger + 'static, audience: Arc<dyn Audience>) -> Self {
        Self {
            current: None,
            results: 0,
            events: Vec::new(),
            queue: VecDeque::new(),
            in_air: false,
            ledger: Box::new(ledger),
            audience,
        }
    }

    pub fn request(&mut self, request: Request) {
        match request {
            Request::Start(play) => self.queue.push_back(*play),
            Request::Decline => self.close_choice(),
            Request::Amend(id, play) => {
                if let Some((current, scored)) = self
                    .current
                    .as_mut()
                    .filter(|current| current.id == id && current.scored.is_some())
                    .zip(play.scored().ok())
                {
                    let throw = current.scored.take().and_then(|earlier| earlier.throw);
                    (current.play, current.scored, current.offers) =
                        (*play, Some(Scored { throw, ..scored }), Vec::new());
                    self.announce();
                }
            }
            Request::Choose(choice) => {
                if let Some(current) = self.current.as_mut().filter(|current| !current.offers.is_empty()) {
                    current.before_choice = matches!(choice, Choice::Spend { .. }).then(|| current.play.clone());
                    match current.play.choose(choice) {
                        Ok(()) => (current.scored, current.offers) = (None, Vec::new()),
                        Err(error) => self.events.push(Event::Failed(error)),
                    }
                }
            }
        }
        self.advance();
    }

    pub fn land(&mut self, landing: &Landing) {
        self.in_air = false;
        if let Some(Err(error)) = self.current.as_mut().map(|current| current.play.land(landing)) {
            self.fail(error);
        }
        self.advance();
    }

    /// The result that is showing.
    pub fn scored(&self) -> Option<&Scored> {
        self.current.as_ref()?.scored.as_ref()
    }

    pub fn offers(&self) -> &[Offer] {
        self.current.as_ref().map_or(&[], |current| &current.offers)
    }

    fn advance(&mut self) {
        while !self.in_air {
            match &self.current {
                Some(current) if current.scored.is_none() => match current.play.next_throw() {
                    Some(throw) => {
                        self.in_air = true;
                        if current.play.is_own() {
                            self.audience.launched(&current.play);
                        }
                        self.events.push(Event::Dice(DiceOrder::Throw(throw)));
                    }
                    None => self.score(),
                },
                _ => {
                    let Some(play) = self.queue.pop_front() else { return };
                    self.close_choice();
                    self.begin(play);
                }
            }
        }
        // The player has thrown again while dice fly. They still land and count, without the wait.
        if !self.queue.is_empty() {
            self.events.push(Event::Dice(DiceOrder::Hurry));
        }
    }

    fn begin(&mut self, play: Play) {
        let mut check = play.check.clone();
        self.ledger.refresh(&mut check);
        let play = match if play.is_own() { Play::new(check, play.seed, play.release) } else { Ok(play) } {
            Ok(play) => play,
            Err(error) => return self.events.push(Event::Failed(error)),
        };
        if play.next_throw().is_none() {
            self.events.push(Event::Dice(DiceOrder::Clear));
        }
        let id = play.id.clone();
        self.current =
            Some(Current { id, play, scored: None, offers: Vec::new(), unrecorded: None, before_choice: None });
    }

    fn score(&mut self) {
        let Some(current) = &mut self.current else { return };
        let is_real = current.play.is_own();
        let offers = if is_real && self.queue.is_empty() { current.play.resolution.offers() } else { Vec::new() };
        let recorded = current.play.scored().and_then(|scored| {
            let ruling = Ruling { id: current.id.clone(), scored, pending: !offers.is_empty() };
            Ok((if is_real { self.ledger.record(&ruling)? } else { None }, ruling.scored))
        });
        match (recorded, current.before_choice.take()) {
            (Ok((unrecorded, scored)), _) => {
                (current.scored, current.offers, current.unrecorded) = (Some(scored), offers, unrecorded);
                self.results += 1;
                self.announce();
            }
            (Err(error), Some(before)) => {
                (current.scored, current.play) = (before.scored().ok(), before);
                self.ledger.settle(&current.id);
                self.events.push(Event::Failed(error));
                self.announce();
            }
            (Err(error), None) => self.fail(error),
        }
    }

    fn close_choice(&mut self) {
        if let Some(current) = self.current.as_mut().filter(|current| !current.offers.is_empty()) {
            current.offers.clear();
            self.ledger.settle(&current.id);
            self.announce();
        }
    }

    fn announce(&mut self) {
        if let Some(Current { id, play, scored: Some(scored), offers, .. }) = &self.current {
            let ruling = Ruling { id: id.clone(), scored: scored.clone(), pending: !offers.is_empty() };
            if play.is_own() {
                self.audience.ruled(&ruling);
            }
            self.events.push(Event::Ruled(Box::new(ruling)));
        }
    }

    fn fail(&mut self, error: CheckError) {
        self.current = None;
        self.events.extend([Event::Dice(DiceOrder::Clear), Event::Failed(error)]);
    }
}
