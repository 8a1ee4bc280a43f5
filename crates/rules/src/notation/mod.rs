//! Dice notation such as `4d6kh3+2`, compiled to a ruleset so that it is scored like any game.

mod build;
mod cursor;
mod rack;
mod read;
mod read_back;
mod read_term;
mod stats;
mod sum;
mod term;

use std::sync::Arc;

pub use rack::{Edge, Rack};
pub use read::{is_about_dice, looks_like};
pub use stats::fill_in_stats;

use super::{CheckError, Ruleset};

/// The notation of a check that is only damage or healing.
pub const NO_DICE: &str = "0";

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

/// Compiles an amount of damage, which may be a plain number. With `dice_twice`, each term of dice is there two times.
pub fn compile_amount(text: &str, dice_twice: bool) -> Result<Arc<Ruleset>, CheckError> {
    let mut dice = read::read_amount(text)?;
    if dice_twice {
        // Reading it again puts the terms in order, and holds them to the limits.
        dice = read::read_amount(&dice.with_dice_twice().clean_form())?;
    }
    Ok(Arc::new(Ruleset { flags: Vec::new(), ..build::ruleset(&dice)? }))
}
