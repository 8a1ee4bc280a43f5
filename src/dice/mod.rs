//! Throws physical dice and reads their faces. It draws nothing and knows no game.

mod face;
mod flight;
mod handful;
mod launch;
pub mod plugin;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "bench"))]
pub mod trial;
mod tuning;
mod world;

pub use face::{FACE_NORMALS, Pose};
pub use handful::Handful;
pub use launch::Release;
pub use table::{Landing, Table, Throw};
pub use tuning::{LAUNCH_HEIGHT, PHYSICS_VERSION, STEP_SECONDS, Tray};
pub use world::{Impact, Surface};
