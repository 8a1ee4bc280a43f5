//! Pipfall: physical dice, scored by your game's rules. This crate is the desktop game and the command line.
//!
//! `docs/architecture.md` shows how it fits together with the crates in `crates/`.

mod audio;
mod cli;
#[cfg(test)]
mod fixtures;
mod frame;

mod panels;
mod scene;
mod settings;
mod stage;
mod state;
mod window;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod window_probes;

pub use cli::{run, set_commit};
