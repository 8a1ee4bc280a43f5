//! The check that has the tray, from its first throw until the next check begins.

use std::sync::Arc;

use bevy::prelude::Resource;
use pipfall_dice::Handling;
use pipfall_rules::{CheckError, Choice, Offer, refuse};
use tokio::sync::oneshot;

use super::{
    command::Refusal,
    event::{Audience, Event, Keeping, Round, Ruling},
    journal::Journal,
    outbox::Outbox,
    timetable::Timetable,
};
use crate::{
    play::{Play, Scored, Summary},
    store::{Edit, JournalEdit},
};

#[derive(Resource, Default)]
pub struct CurrentTurn(pub Option<Turn>);

pub struct Turn {
    pub id: String,
    pub origin: Origin,
    pub play: Play,
    /// To go back to, if the latest choice cannot be paid for.
    pub before_choice: Option<Play>,
    pub is_struck: bool,
    pub phase: Phase,
    /// The latest result that has been shown.
    pub shown: Option<Arc<Ruling>>,
    pub reply: Option<oneshot::Sender<Result<Arc<Ruling>, Refusal>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Player,
    Replay,
    Remote,
    TestRoll,
}

pub enum Phase {
    /// The dice plugin is simulating it, round after round. This takes no time that anyone sees.
    Throwing(Vec<Round>),
    /// It is scored and stored, and its rounds are being shown in real time.
    Showing(Timetable, Box<Result<Ruling, CheckError>>),
    /// Its result has been shown, perhaps with a choice.
    Resting,
}

impl CurrentTurn {
    /// Whether dice are in the air, seen or unseen.
    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|turn| !matches!(turn.phase, Phase::Resting))
    }

    pub fn offers(&self) -> &[Offer] {
        self.0.as_ref().map_or(&[], Turn::offers)
    }
}

impl Turn {
    pub fn new(id: String, origin: Origin, play: Play) -> Self {
        Self {
            id,
            origin,
            play,
            before_choice: None,
            is_struck: false,
            phase: Phase::Throwing(Vec::new()),
            shown: None,
            reply: None,
        }
    }

    pub fn audience(&self) -> Audience {
        if self.play.check.private || self.origin == Origin::Replay { Audience::Owner } else { Audience::Public }
    }

    /// What the player may choose now.
    pub fn offers(&self) -> &[Offer] {
        match (&self.phase, &self.shown) {
            (Phase::Resting, Some(ruling)) => &ruling.offers,
            _ => &[],
        }
    }

    /// The play's result as it stands, with no choice.
    pub fn ruling(&self, keeping: Keeping) -> Result<Ruling, CheckError> {
        let scored = self.play.scored()?;
        Ok(Ruling {
            id: self.id.clone(),
            audience: self.audience(),
            resolution: self.play.resolution.clone(),
            summary: Summary::new(&scored),
            scored,
            offers: Vec::new(),
            keeping,
            is_repeat: false,
        })
    }

    pub fn show(&mut self, ruling: Ruling, outbox: &mut Outbox) {
        let ruling = Arc::new(ruling);
        self.phase = Phase::Resting;
        self.shown = Some(ruling.clone());
        outbox.send(&Event::Ruled(ruling.clone()));
        if let Some(reply) = self.reply.take() {
            // Whoever asked may have stopped waiting.
            let _ = reply.send(Ok(ruling));
        }
    }

    /// Answers a remote check that has failed, of which nothing is then shown. False for any other check.
    pub fn refuse_if_remote(&mut self, error: &CheckError) -> bool {
        let refusal = Refusal::Check(error.clone().into_public().into());
        self.reply.take().map(|reply| reply.send(Err(refusal))).is_some()
    }

    /// Whether the dice rest, and for any choice but a die thrown alone, whether something is on offer.
    pub fn is_in_time(&self, choice: &Choice) -> bool {
        matches!((&self.phase, choice), (Phase::Resting, Choice::Alone { .. })) || !self.offers().is_empty()
    }

    pub fn choose(&mut self, choice: Choice, handling: Handling) -> Result<(), CheckError> {
        let fits = |offer: &Offer| match (offer, &choice) {
            (Offer::Spend { side, .. }, Choice::Spend { side: chosen, .. })
            | (Offer::Again { side, .. }, Choice::Again { side: chosen, .. }) => side == chosen,
            _ => false,
        };
        if matches!(choice, Choice::Alone { .. }) {
            if self.origin != Origin::Player {
                refuse!("only a die of your own throw can be thrown again");
            } else if self.is_struck || self.shown.as_ref().is_some_and(|shown| shown.summary.marks.corrected) {
                refuse!("this result has been corrected or struck out, so its dice stand");
            }
        } else if !self.offers().iter().any(fits) {
            refuse!("that choice is not open");
        }
        self.before_choice = Some(self.play.clone());
        self.play.choose(choice)?;
        self.play.handle(handling);
        self.phase = Phase::Throwing(Vec::new());
        Ok(())
    }

    /// Tells the journal that no choice is pending any more.
    pub fn settle(&self, journal: &mut Journal) {
        // If this fails, the entry is settled as abandoned once the table has closed.
        let _ = journal.apply(&Edit::Journal(JournalEdit::Settle { id: self.id.clone() }));
    }

    /// Lets the result stand, if a choice is open.
    pub fn close_choice(&mut self, journal: &mut Journal, outbox: &mut Outbox) {
        let Some(shown) = self.shown.as_deref().filter(|_| !self.offers().is_empty()) else { return };
        let standing = Ruling { offers: Vec::new(), is_repeat: true, ..shown.clone() };
        self.settle(journal);
        self.show(standing, outbox);
    }

    /// Its entry in the journal was scored again, and its dice are still in the tray.
    pub fn follow_amendment(&mut self, amended: &Play, outbox: &mut Outbox) {
        let Some(throw) = self.shown.as_ref().map(|shown| shown.scored.throw.clone()) else { return };
        self.play = amended.clone();
        if let Ok(mut ruling) = self.ruling(Keeping::Stored) {
            ruling.summary.marks.corrected = true;
            self.show(Ruling { scored: Scored { throw, ..ruling.scored }, is_repeat: true, ..ruling }, outbox);
        }
    }
}
