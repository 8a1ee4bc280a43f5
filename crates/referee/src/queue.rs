//! The checks that wait their turn, and their seeds. The player's own go ahead of remote ones.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::Resource;
use pipfall_dice::Release;
use pipfall_rules::Check;

use super::{
    command::RemoteCheck,
    setup::{Role, Situation},
};
use crate::play::{Play, fresh_seed};

/// Of remote checks.
pub const MOST_WAITING: usize = 32;
/// While anyone watches, a result stays this long before a remote check sweeps it away.
const DWELL: Duration = Duration::from_millis(1200);

pub enum OwnCheck {
    Throw { id: String, check: Check, release: Option<Release> },
    Replay { id: String, play: Box<Play> },
}

#[derive(Resource, Default)]
pub struct Queue {
    pub own: VecDeque<OwnCheck>,
    pub remote: VecDeque<RemoteCheck>,
    pub last_result_at: Option<Duration>,
}

impl Queue {
    /// When the next check may begin, once no dice are in the air. `None` if only a command can change that.
    pub fn next_due(&self, role: Role, situation: &Situation, choice_is_open: bool) -> Option<Duration> {
        if !self.own.is_empty() || (situation.quitting && !self.remote.is_empty()) {
            return Some(Duration::ZERO);
        }
        if self.remote.is_empty() || choice_is_open || situation.holding {
            return None;
        }
        let watched = role == Role::Window || situation.has_viewers;
        Some(self.last_result_at.filter(|_| watched).map_or(Duration::ZERO, |shown| shown + DWELL))
    }
}

/// Counts up from the seed that was asked for. With none, each is the operating system's.
#[derive(Resource)]
pub struct Seeds(pub Option<u64>);

impl Seeds {
    pub fn peek(&self) -> u64 {
        self.0.unwrap_or_else(fresh_seed)
    }

    pub fn advance(&mut self) {
        self.0 = self.0.map(|seed| seed.wrapping_add(1));
    }
}
