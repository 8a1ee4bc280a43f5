//! Messages for the player, kept until their time is up or they are dismissed.

use std::{fmt::Display, time::Duration};

use bevy::prelude::Resource;
use pipfall_referee::Notice;

const MOST_NOTICES: usize = 4;

#[derive(Resource, Default)]
pub struct Notices {
    /// Each with when it was first seen, by the panels' clock.
    pub shown: Vec<(Notice, Option<f64>)>,
    /// How long a resting window may sleep before the time of one is up.
    pub next_expiry: Option<Duration>,
    /// Why the referee has stopped, if it has. This one stays for good.
    pub referee_stopped: Option<String>,
}

impl Notices {
    pub(super) fn add(&mut self, notice: Notice) {
        self.shown.retain(|(earlier, _)| earlier.text != notice.text);
        self.shown.push((notice, None));
        self.shown.drain(..self.shown.len().saturating_sub(MOST_NOTICES));
    }

    pub fn tell(&mut self, text: String) {
        self.add(Notice { text, is_error: false });
    }

    pub fn warn(&mut self, text: String) {
        self.add(Notice { text, is_error: true });
    }

    /// Shows the error, if there is one.
    pub fn report<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.warn(error.to_string())).ok()
    }
}
