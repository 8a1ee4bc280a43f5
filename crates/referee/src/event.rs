//! All that the referee says.

use std::sync::Arc;

use bevy::prelude::Resource;
use pipfall_dice::Footage;
use pipfall_rules::{CheckError, Offer, ProgressClock, Resolution, Sheet};
use serde::Serialize;

use crate::{
    play::{Bodies, Report, Scored, Summary},
    store::{Campaign, Evening, FaceCounts, JournalEntry, LostJournal, SavedCheck},
};

#[derive(Clone, Debug)]
pub enum Event {
    /// Dice leave the hand now.
    Thrown(Arc<Round>),
    /// The dice rest, and this result may be shown. It has been stored, if it can be.
    Ruled(Arc<Ruling>),
    /// The check has no result, and its dice are to be cleared.
    Failed {
        id: String,
        audience: Audience,
        error: CheckError,
    },
    /// What the stream may show of the store has changed.
    Board(Arc<Board>),
    /// Whether the player's checks are private from now on.
    Privacy(bool),
    Stored(Box<Stored>),
    Read(JournalPage),
    Notice(Notice),
}

/// Who may see an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    /// The stream too.
    Public,
    /// Only whoever runs this Pipfall.
    Owner,
}

impl Event {
    pub fn audience(&self) -> Audience {
        match self {
            Self::Thrown(round) => round.audience,
            Self::Ruled(ruling) => ruling.audience,
            Self::Failed { audience, .. } => *audience,
            Self::Board(_) => Audience::Public,
            Self::Privacy(_) | Self::Stored(_) | Self::Read(_) | Self::Notice(_) => Audience::Owner,
        }
    }
}

/// One throw of a check's dice. Added and rethrown dice are further rounds.
#[derive(Debug)]
pub struct Round {
    pub id: String,
    pub audience: Audience,
    /// The check as the dice leave the hand, so their faces are still unknown.
    pub resolution: Resolution,
    /// What each id in the footage is a body of.
    pub bodies: Bodies,
    pub footage: Footage,
    pub by_hand: bool,
    /// Seconds in which the dice are gathered up, before the footage starts.
    pub lead: f32,
    /// 1 is real time. A check of many rounds is played faster.
    pub speed: f32,
}

impl Round {
    pub fn is_first(&self) -> bool {
        self.bodies.in_the_air().start == 0
    }

    /// From the event until the dice rest.
    pub fn seconds(&self) -> f32 {
        self.lead + self.footage.seconds() / self.speed
    }
}

/// A result. A later one with the same id replaces it.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub id: String,
    pub audience: Audience,
    pub resolution: Resolution,
    pub scored: Scored,
    pub summary: Summary,
    /// What the player may still do.
    pub offers: Vec<Offer>,
    pub keeping: Keeping,
    /// The same dice, said again: the choice has ended, or the entry was corrected.
    pub is_repeat: bool,
}

/// What became of a result in the journal.
#[derive(Clone, Debug, PartialEq)]
pub enum Keeping {
    Stored,
    /// It is stored as soon as another program lets go of the database.
    Waiting,
    /// It spent nothing, and this is why it was not stored.
    Failed(String),
    /// A replay or a test roll.
    NotMeant,
}

impl Ruling {
    pub fn report(&self) -> Report<'_> {
        Report::new(&self.scored, Some(&self.id), !self.offers.is_empty())
    }

    /// What an onlooker is told while the player chooses.
    pub fn pending_words(&self) -> Option<String> {
        let offer = self.offers.first()?;
        let rules = &self.resolution.check.sides[offer.side()].rules;
        Some(match (offer, &rules.spend) {
            (Offer::Spend { .. }, Some(rule)) => {
                format!("Deciding whether to spend {}…", rules.inputs[rule.from].label)
            }
            _ => "Deciding whether to throw again…".to_owned(),
        })
    }
}

/// What every screen shows of the store. It never holds a result whose dice still fly.
#[derive(Resource, Clone, Debug, Default)]
pub struct Stored {
    pub sheets: Vec<Arc<Sheet>>,
    /// The characters that can be brought back, latest first.
    pub removed_sheets: Vec<Arc<Sheet>>,
    pub saved: Vec<SavedCheck>,
    pub campaigns: Vec<Campaign>,
    /// The current campaign's.
    pub clocks: Vec<ProgressClock>,
    /// The current campaign's latest entries, newest first.
    pub recent: Vec<i64>,
    /// The id of the last entry that may be shown.
    pub newest: i64,
    pub offer_samples: bool,
    /// Why nothing can be stored.
    pub problem: Option<String>,
    /// Whether anything waits for another program to let go of the database.
    pub is_waiting: bool,
    /// A journal that was lost, until the player restores a backup or keeps the new one.
    pub lost: Option<LostJournal>,
}

/// The answer to a query. They come in the order that they were asked.
#[derive(Clone, Debug)]
pub enum JournalPage {
    /// `None` if it cannot be read.
    Entry(i64, Option<Arc<JournalEntry>>),
    Search(Arc<[i64]>),
    Faces(Arc<FaceCounts>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

/// What the stream may show of the store.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Board {
    pub clocks: Vec<Gauge>,
    /// Each character's name, and its meters.
    pub characters: Vec<(String, Vec<Gauge>)>,
    pub evening: Evening,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Gauge {
    pub name: String,
    pub value: i64,
    pub min: i64,
    pub max: i64,
    pub is_pie: bool,
}
