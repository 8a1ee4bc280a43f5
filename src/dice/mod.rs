//! Throws physical dice and reads their faces. It draws nothing and knows no game.

#[cfg(feature = "bench")]
pub mod components;
mod face;
mod flight;
mod footage;
mod handful;
mod launch;
mod physics;
pub mod plugin;
mod roller;
#[cfg(test)]
pub mod tests;
mod throw;
#[cfg(any(test, feature = "bench"))]
pub mod trial;
mod tuning;

pub use face::{FACE_NORMALS, Pose};
pub use footage::Footage;
pub use handful::Handful;
pub use launch::Release;
pub use physics::{Impact, Surface};
pub use roller::Roller;
pub use throw::{Landing, Throw};
pub use tuning::{LAUNCH_HEIGHT, PHYSICS_VERSION, STEP_SECONDS, Tray};
