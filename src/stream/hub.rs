//! What the table and the stream's threads share. Every result for the public passes through here, and no private one.

use std::{
    collections::VecDeque,
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
    time::{Duration, Instant},
};

use super::publisher::Cue;
use crate::{
    play::{Audience, Play, Ruling},
    store::Settings,
};

const TEXT_FILE: &str = "latest-roll.txt";
/// A window that draws nothing for this long is minimised, and its own dice will not land soon.
const STALLED: Duration = Duration::from_secs(2);
/// Remote throws kept for a window that is drawing nothing.
const MOST_UNSEEN: usize = 64;

/// What the player is doing, which a remote check waits for.
#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Idle,
    Throwing,
    /// Holding the dice, or taking a choice.
    Deciding,
}

pub struct State {
    pub settings: Settings,
    /// Why the text file could not be written, until it has been said.
    pub problem: Option<String>,
    pub(super) last: Option<Ruling>,
    pub(super) last_shown: Option<Instant>,
    pub(super) cues: Option<SyncSender<Cue>>,
    player: (Player, Instant),
    unseen: VecDeque<Play>,
}

pub struct Hub {
    pub home: Option<PathBuf>,
    state: Mutex<State>,
    /// Wakes the window; `None` where there is none.
    wake: Option<Box<dyn Fn() + Send + Sync>>,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hub {
    pub fn new(home: Option<PathBuf>, settings: Settings, wake: Option<Box<dyn Fn() + Send + Sync>>) -> Self {
        let state = State {
            settings,
            problem: None,
            last: None,
            last_shown: None,
            cues: None,
            player: (Player::Idle, Instant::now()),
            unseen: VecDeque::new(),
        };
        Self { home, state: Mutex::new(state), wake }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub fn text_file(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(TEXT_FILE))
    }

    pub(super) fn has_window(&self) -> bool {
        self.wake.is_some()
    }

    pub(super) fn wake(&self) {
        self.wake.iter().for_each(|wake| wake());
    }

    /// Called by the window each frame. Gives the remote throws that it should show now.
    pub fn check_in(&self, player: Player, settings: &Settings) -> Vec<Play> {
        let mut state = self.state();
        state.player = (player, Instant::now());
        state.settings.clone_from(settings);
        if player == Player::Idle { state.unseen.drain(..).collect() } else { Vec::new() }
    }

    pub(super) fn player_is_busy(&self) -> bool {
        match self.state().player {
            (Player::Idle, _) => false,
            (Player::Throwing, seen) => seen.elapsed() < STALLED,
            (Player::Deciding, _) => true,
        }
    }

    pub(super) fn show_in_window(&self, play: Play) {
        if self.has_window() {
            let mut state = self.state();
            if state.unseen.len() == MOST_UNSEEN {
                state.unseen.pop_front();
            }
            state.unseen.push_back(play);
        }
        self.wake();
    }

    fn cue(&self, cue: impl FnOnce() -> Cue) {
        // If the publisher has fallen far behind, the overlay misses a throw rather than the table waiting.
        let _ = self.state().cues.as_ref().map(|cues| cues.try_send(cue()));
    }

    fn write_text_file(&self, line: &str) -> io::Result<()> {
        let Some(path) = self.text_file() else { return Ok(()) };
        crate::folders::replace_file(&path, line, |_| {})
    }
}

impl Audience for Hub {
    fn launched(&self, play: &Play) {
        if !play.check.private {
            self.cue(|| Cue::Throw(Box::new(play.clone())));
        }
    }

    fn ruled(&self, ruling: &Ruling) {
        self.state().last_shown = Some(Instant::now());
        if ruling.scored.verdict.check.private {
            return;
        }
        let problem = self
            .write_text_file(&ruling.scored.line())
            .err()
            .map(|error| format!("{TEXT_FILE} could not be written: {error}"));
        let mut state = self.state();
        (state.last, state.problem) = (Some(ruling.clone()), problem);
        drop(state);
        self.cue(|| Cue::Result(Box::new(ruling.clone())));
    }
}
