//! All that a seat can ask for, and what it is answered. These are plain data, so that they can cross a network.

use pipfall_dice::{Handling, Release};
use pipfall_rules::{CheckError, Choice};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    store::StoreError,
    view::{BlindView, Gauge, ResultView},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// Throws a phrase, or the saved check of this name. It is answered once the dice have been seen to rest.
    Throw {
        check: String,
        release: Option<Release>,
    },
    /// Takes an offer of the check with this id, or throws one of its dice alone.
    Choose {
        id: String,
        choice: Choice,
        handling: Handling,
    },
    /// Lets the result of the check with this id stand.
    Decline {
        id: String,
    },
    TickClock {
        name: String,
        ticks: i64,
    },
    /// Turns the Private switch on or off.
    SetPrivate {
        private: bool,
    },
}

impl Request {
    pub fn throw(check: &str) -> Self {
        Self::Throw { check: check.to_owned(), release: None }
    }
}

/// It holds only what the seat that asked may see.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Result(Box<ResultView>),
    /// The dice were thrown, and only the host knows how they fell.
    Blind(BlindView),
    /// The clock that was ticked.
    Clock(Gauge),
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The request has a fault, or names something that this seat may not know of.
    #[error("{0}")]
    BadRequest(String),
    /// This seat's role may never ask that.
    #[error("{0}")]
    NotAllowed(String),
    #[error("the queue is full: its limit is {} checks", crate::MOST_WAITING)]
    QueueFull,
    /// The store's own message holds a path, so only the host is told that.
    #[error("the stored characters and clocks cannot be read")]
    StoreUnavailable,
}

/// Only the host is told the names of stored things, as in "did you mean `Ana`?".
impl From<CheckError> for Refusal {
    fn from(error: CheckError) -> Self {
        Self::BadRequest(error.into_public().to_string())
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(why) => Self::BadRequest(why),
            _ => Self::StoreUnavailable,
        }
    }
}
