//! Touching what is on the table, by pointer or by key.

mod actions;
pub mod gestures;

pub use actions::{DiceActions, PointedDie};
