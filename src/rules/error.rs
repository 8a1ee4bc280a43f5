//! How a check is refused.

use std::fmt;

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    message: String,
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
        Self { message, readings: Vec::new() }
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
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::rules::CheckError::new(format!($($message)*)))
    };
}
pub(crate) use refuse;
