//! Dice notation such as `4d6kh3+2`, compiled to a ruleset so that it is scored like any game.

mod build;
mod cursor;
mod rack;
mod read;
mod read_back;
mod read_term;
mod sum;
mod term;

use std::sync::Arc;

pub use rack::{Edge, Rack};
pub use read::{is_about_dice, looks_like};

use super::{CheckError, Ruleset};

/// Compiled dice notation.
pub struct Notation {
    pub rules: Arc<Ruleset>,
    /// The DC, if the sum ends in `>=N`.
    pub dc: Option<i64>,
}

/// Compiles notation to a ruleset that the caller can still change, as a random table does.
pub fn ruleset_of(text: &str) -> Result<Ruleset, CheckError> {
    build::ruleset(&read::read(text)?.0)
}

pub fn compile(text: &str) -> Result<Notation, CheckError> {
    let (dice, dc) = read::read(text)?;
    Ok(Notation { rules: Arc::new(build::ruleset(&dice)?), dc })
}
