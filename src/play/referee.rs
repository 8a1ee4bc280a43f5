//! Takes the table's checks in order, so that each is thrown once and gives one result.

use std::collections::VecDeque;

use bevy::prelude::{Message, Resource};

use super::{Play, Scored, Source, fresh_seed};
use crate::{
    dice::{Landing, plugin::DiceOrder},
    rules::{CheckError, Choice, Offer},
};

#[derive(Message, Clone, Debug)]
pub enum Request {
    Start(Box<Play>),
    Choose(Choice),
    /// Let the result stand.
    Decline,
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
}

#[derive(Resource, Default)]
pub struct Referee {
    pub current: Option<Current>,
    /// Goes up whenever a throw or a choice gives a new result.
    pub results: u64,
    pub events: Vec<Event>,
    queue: VecDeque<Play>,
    in_air: bool,
}

impl Referee {
    pub fn request(&mut self, request: Request) {
        match request {
            Request::Start(play) => self.queue.push_back(*play),
            Request::Decline => self.close_choice(),
            Request::Choose(choice) => {
                if let Some(current) = self.current.as_mut().filter(|current| !current.offers.is_empty()) {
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
                        self.events.push(Event::Dice(DiceOrder::Throw(throw)));
                    }
                    None => self.score(),
                },
                _ => {
                    let Some(play) = self.queue.pop_front() else { return };
                    self.close_choice();
                    if play.next_throw().is_none() {
                        self.events.push(Event::Dice(DiceOrder::Clear));
                    }
                    self.current =
                        Some(Current { id: format!("{:016x}", fresh_seed()), play, scored: None, offers: Vec::new() });
                }
            }
        }
        // The player has thrown again while dice fly. They still land and count, without the wait.
        if !self.queue.is_empty() {
            self.events.push(Event::Dice(DiceOrder::Hurry));
        }
    }

    fn score(&mut self) {
        let Some(current) = &mut self.current else { return };
        match current.play.scored() {
            Ok(scored) => {
                if self.queue.is_empty() && matches!(scored.source, Source::Thrown | Source::Entered) {
                    current.offers = current.play.resolution.offers();
                }
                current.scored = Some(scored);
                self.results += 1;
                self.announce();
            }
            Err(error) => self.fail(error),
        }
    }

    fn close_choice(&mut self) {
        if self.current.as_mut().is_some_and(|current| !std::mem::take(&mut current.offers).is_empty()) {
            self.announce();
        }
    }

    fn announce(&mut self) {
        if let Some(Current { id, scored: Some(scored), offers, .. }) = &self.current {
            self.events.push(Event::Ruled(Box::new(Ruling {
                id: id.clone(),
                scored: scored.clone(),
                pending: !offers.is_empty(),
            })));
        }
    }

    fn fail(&mut self, error: CheckError) {
        self.current = None;
        self.events.extend([Event::Dice(DiceOrder::Clear), Event::Failed(error)]);
    }
}
