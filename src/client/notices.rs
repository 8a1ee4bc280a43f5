//! Messages for the player, kept until they are dismissed.

use std::fmt::Display;

use bevy::prelude::Resource;

use crate::referee::Notice;

const MOST_NOTICES: usize = 4;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub(super) fn add(&mut self, notice: Notice) {
        self.0.retain(|earlier| earlier.text != notice.text);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MOST_NOTICES));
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
