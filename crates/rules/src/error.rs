//! How a check is refused.

use std::fmt;

use pipfall_common::text::suggestion;

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    message: String,
    /// Where the message names something that the player has stored, one that does not.
    public_message: Option<String>,
    /// What may have been meant. We never choose among them.
    pub suggestions: Vec<SuggestedPhrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SuggestedPhrase {
    /// One that works in place of the one that was refused.
    pub phrase: String,
    /// "to multiply".
    pub purpose: String,
}

impl CheckError {
    pub fn new(message: String) -> Self {
        Self { message, public_message: None, suggestions: Vec::new() }
    }

    #[must_use]
    pub fn with_public_message(self, message: impl Into<String>) -> Self {
        Self { public_message: Some(message.into()), ..self }
    }

    /// As the sender of a remote check may be told it.
    #[must_use]
    pub fn into_public(self) -> Self {
        self.public_message.clone().map_or(self, Self::new)
    }

    /// For a name that is not among the player's `stored` ones. `missing` says so, and `if_none` how to make one.
    pub(super) fn not_stored(missing: String, name: &str, stored: &[&str], if_none: &str) -> Self {
        let fix = if stored.is_empty() { if_none.to_owned() } else { suggestion(name, stored.iter().copied()) };
        Self::new(format!("{missing}: {fix}")).with_public_message(missing)
    }

    pub(super) fn suggesting(mut self, phrase: String, purpose: impl Into<String>) -> Self {
        self.suggestions.push(SuggestedPhrase { phrase, purpose: purpose.into() });
        self
    }

    /// Sets suggestions of a part of a phrase into the whole.
    pub(super) fn map_suggestions(mut self, whole: impl Fn(&str) -> String) -> Self {
        for suggestion in &mut self.suggestions {
            suggestion.phrase = whole(&suggestion.phrase);
        }
        self
    }

    /// Without the suggestions, for a panel that makes buttons of them.
    pub fn cause(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        for (place, SuggestedPhrase { phrase, purpose }) in self.suggestions.iter().enumerate() {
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
