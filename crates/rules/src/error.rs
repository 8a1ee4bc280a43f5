//! The error with which a check is refused.

use std::fmt;

use pipfall_common::text::suggestion;

/// Why a check cannot be made, in words for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckError {
    message: String,
    /// A message that is safe for outsiders, where the host's message names stored characters, clocks or files.
    public_message: Option<String>,
    /// Phrases that the player may have meant. Pipfall offers them, and never picks one itself.
    pub suggestions: Vec<SuggestedPhrase>,
}

/// One way to say what an ambiguous or mistyped phrase may have meant.
#[derive(Clone, Debug, PartialEq)]
pub struct SuggestedPhrase {
    /// A whole phrase that works in place of the refused one.
    pub phrase: String,
    /// What this phrase does, to follow it in a sentence: "to multiply".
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

    /// This error as an outsider may see it: with its public message, if it has one.
    #[must_use]
    pub fn into_public(self) -> Self {
        self.public_message.clone().map_or(self, Self::new)
    }

    /// The error for a name that matches none of the `stored` ones. It says `missing`, and then suggests a close name,
    /// or says `if_none` when nothing is stored.
    pub(super) fn not_stored(missing: String, name: &str, stored: &[&str], if_none: &str) -> Self {
        let fix = if stored.is_empty() { if_none.to_owned() } else { suggestion(name, stored.iter().copied()) };
        Self::new(format!("{missing}: {fix}")).with_public_message(missing)
    }

    pub(super) fn suggesting(mut self, phrase: String, purpose: impl Into<String>) -> Self {
        self.suggestions.push(SuggestedPhrase { phrase, purpose: purpose.into() });
        self
    }

    /// Rewrites each suggested phrase. A reader of one part of a phrase suggests only that part, and its caller adds
    /// the rest.
    pub(super) fn map_suggestions(mut self, whole: impl Fn(&str) -> String) -> Self {
        for suggestion in &mut self.suggestions {
            suggestion.phrase = whole(&suggestion.phrase);
        }
        self
    }

    /// The message without the suggested phrases, for a panel that shows those as buttons.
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
