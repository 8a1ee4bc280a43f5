//! Throws physical dice and reads their faces. It draws nothing and knows no game.
//!
//! Here a die is one body. What several make together, as a d100's two do, is the business of `kind` and `play`.

pub mod audit;
mod chatter;
pub mod components;
mod flight;
mod footage;
mod handful;
mod handling;
mod hull;
mod launch;
mod maths;
mod physics;
pub mod plugin;
mod pose;
mod roller;
mod solids;
#[cfg(test)]
mod tests;
mod throw;
pub mod trial;
mod tuning;

pub use footage::{Blow, Footage};
pub use handful::Handful;
pub use handling::{Handling, Placement};
pub use launch::Release;
pub use physics::{Impact, Surface};
pub use pose::Pose;
pub use roller::Roller;
pub use solids::{Solid, solid};
pub use throw::{Landing, Throw};
pub use tuning::{LAUNCH_HEIGHT, PHYSICS_OF_D6S, PHYSICS_VERSION, STEP_SECONDS, Tray};
