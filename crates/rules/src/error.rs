//! How a check is refused.

use std::fmt;

use pipfall_common::text::suggestion;

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    message: String,
    /// Where the message names something that the player has stored, one that does not.
    for_strangers: Option<String>,
    /// What may have been meant. We never choose among them.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// One that works in place of the one that was refused.
    pub phrase: String,
    /// "to multiply".
    pub purpose: String,
}

impl CheckError {
    pub fn new(message: String) -> Self {
        Self { message, for_strangers: None, readings: Vec::new() }
    }

    #[must_use]
    pub fn or_to_strangers(self, message: impl Into<String>) -> Self {
        Self { for_strangers: Some(message.into()), ..self }
    }

    /// As the sender of a remote check may be told it.
    #[must_use]
    pub fn for_a_stranger(self) -> Self {
        self.for_strangers.clone().map_or(self, Self::new)
    }

    /// For a name that is not among the player's `stored` ones. `missing` says so, and `if_none` how to make one.
    pub(super) fn not_stored(missing: String, name: &str, stored: &[&str], if_none: &str) -> Self {
        let fix = if stored.is_empty() { if_none.to_owned() } else { suggestion(name, stored.iter().copied()) };
        Self::new(format!("{missing}: {fix}")).or_to_strangers(missing)
    }

    pub(super) fn or_write(mut self, phrase: String, purpose: impl Into<String>) -> Self {
        self.readings.push(Reading { phrase, purpose: purpose.into() });
        self
    }

    /// Sets readings of a part of a phrase into the whole.
    pub(super) fn within(mut self, whole: impl Fn(&str) -> String) -> Self {
        for reading in &mut self.readings {
            reading.phrase = whole(&reading.phrase);
        }
        self
    }

    /// Without the readings, for a panel that makes buttons of them.
    pub fn cause(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        for (place, Reading { phrase, purpose }) in self.readings.iter().enumerate() {
            write!(out, "{} `{phrase}` {purpose}", if place == 0 { ": write" } else { ", or" })?;
        }
        Ok(())
    }
}

impl std::error::Error for CheckError {}

/// Returns a [`CheckError`] with a formatted message.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::CheckError::new(format!($($message)*)))
    };
}
