//! Handling the dice and the coins in the tray, by pointer or by key.

mod actions;
pub mod gestures;

pub use actions::{DiceActions, PointedDie};
