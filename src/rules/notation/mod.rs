//! Dice notation such as `4d6kh3+2`, compiled to a ruleset so that it is scored like any game.

mod build;
mod read;
mod term;

pub use read::{compile, looks_like};
