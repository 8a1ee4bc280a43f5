//! All that can be asked of the referee, and the link that carries it.

use std::sync::{Arc, mpsc::Sender};

use bevy::prelude::{Message, Resource};
use pipfall_dice::{Handling, Release};
use pipfall_rules::{Check, Choice};
use tokio::sync::oneshot;

use super::{event::Ruling, setup::Preferences};
use crate::{
    OnShow,
    play::Play,
    store::{Applied, Edit, Filter, StoreError},
};

#[derive(Message, Debug)]
pub enum Command {
    /// The player's own check. Its events carry this `id`.
    Throw {
        id: String,
        check: Check,
        release: Option<Release>,
    },
    /// Shows a recorded throw again. It is neither stored nor public.
    Replay {
        id: String,
        play: Box<Play>,
    },
    ReplayEntry {
        id: String,
        entry: i64,
    },
    Remote(RemoteCheck),
    /// Takes an offer of the check with this id, or throws one of its dice alone.
    Choose {
        id: String,
        choice: Choice,
        handling: Handling,
    },
    /// Gives back what the check with this id spent.
    UndoSpend {
        id: String,
    },
    /// Lets the result stand.
    Decline,

    /// With no `reply`, an error comes back as a notice.
    Edit {
        edit: Edit,
        reply: Option<oneshot::Sender<Result<Applied, StoreError>>>,
    },
    Read(JournalQuery),
    /// Another program may have changed the store.
    Refresh,
    /// Puts this backup in the store's place.
    Restore(std::path::PathBuf),

    SetPrivate(bool),
    SetPreferences(Preferences),
    SetOnShow(OnShow),
    SetHolding(bool),
    SetHasViewers(bool),
    /// Every check that is waiting is thrown and stored, and nothing more is taken.
    Quit,
}

#[derive(Debug)]
pub struct RemoteCheck {
    /// A saved check's name, or a phrase.
    pub text: String,
    /// False for a test roll.
    pub journalled: bool,
    /// Sent once the dice have been seen to rest, and every listener has been told.
    pub reply: oneshot::Sender<Result<Arc<Ruling>, Refusal>>,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Check(StoreError),
    QueueFull,
}

/// A part of the journal, which comes back as an event.
#[derive(Clone, Debug, PartialEq)]
pub enum JournalQuery {
    Entry(i64),
    Search(Filter),
    Faces(Filter),
}

pub type EditAnswer = oneshot::Receiver<Result<Applied, StoreError>>;

/// The way to the referee, from any thread. Nothing here waits.
#[derive(Resource, Clone)]
pub struct Link(pub(super) Sender<Command>);

impl Link {
    pub fn send(&self, command: Command) {
        // After the referee has quit, a command's reply is dropped, which is its answer.
        let _ = self.0.send(command);
    }

    pub fn edit(&self, edit: Edit) {
        self.send(Command::Edit { edit, reply: None });
    }

    /// Makes an edit whose outcome the caller wants.
    pub fn ask(&self, edit: Edit) -> EditAnswer {
        let (reply, answer) = oneshot::channel();
        self.send(Command::Edit { edit, reply: Some(reply) });
        answer
    }

    pub fn throw_remote(&self, text: String, journalled: bool) -> oneshot::Receiver<Result<Arc<Ruling>, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.send(Command::Remote(RemoteCheck { text, journalled, reply }));
        answer
    }
}
