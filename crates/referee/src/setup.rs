//! What a referee is started with, and what it is told about the player.

use std::path::PathBuf;

use bevy::prelude::Resource;
use pipfall_rules::Library;

use super::{clock::Clock, outbox::Listener};
use crate::OnShow;

pub struct Setup {
    pub role: Role,
    /// The folder of the user's files.
    pub home: Option<PathBuf>,
    /// For reading remote checks.
    pub library: Library,
    /// For the first throw; later ones count up from it.
    pub seed: Option<u64>,
    pub preferences: Preferences,
    pub clock: Clock,
    pub listeners: Vec<Listener>,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A player is there to watch the dice and to take choices.
    Window,
    /// Only remote checks are thrown.
    Server,
    /// One command is waiting for its result, and shows no dice.
    Command,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    /// The player's own results come without waiting for their dice.
    pub instant: bool,
    pub remote_spends: bool,
}

impl Setup {
    pub fn new(role: Role, home: Option<PathBuf>, library: Library) -> Self {
        let (preferences, clock) = (Preferences::default(), Clock::real());
        Self { role, home, library, seed: None, preferences, clock, listeners: Vec::new() }
    }
}

/// What the referee's clients have told it about themselves.
#[derive(Resource, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is told apart from the others")]
pub struct Situation {
    pub preferences: Preferences,
    pub on_show: OnShow,
    /// While this is on, every check of the player's own is private, however it is started.
    pub private: bool,
    /// The player has the dice in hand.
    pub holding: bool,
    pub has_viewers: bool,
    pub quitting: bool,
}
