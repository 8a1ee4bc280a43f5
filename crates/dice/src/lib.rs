//! Throws physical dice and reads their faces. It draws nothing and knows no game.
//!
//! Start at [`plugin`]. In this crate a die is one rigid body, so a d100 is two dice; the referee reads them as one number.

pub mod audit;
mod dice_app;
mod die;
mod edges;
mod flight;
mod footage;
mod handful;
mod handling;
mod hull;
mod launch;
mod physics;
pub mod plugin;
mod pose;
pub mod rapier_components;
mod rolling_sounds;
mod solids;
#[cfg(test)]
mod tests;
mod throw;
mod tray;
pub mod trial;
mod tuning;

pub use dice_app::DiceApp;
pub use die::{DieOf, OwnedDice, ThrownDie};
pub use edges::Edge;
pub use footage::{Blow, Footage};
pub use handful::Handful;
pub use handling::{Handling, Placement};
pub use launch::Release;
pub use physics::{Impact, Surface};
pub use pose::Pose;
pub use solids::{Solid, solid};
pub use throw::{Landing, NeverRested, Throw};
pub use tray::Tray;
pub use tuning::{LAUNCH_HEIGHT, PHYSICS_VERSION, STEP_SECONDS};
