//! Pipfall: physical d6s, scored by your game's rules.
//!
//! ```text
//! panel or phrase ─► Check ─► rules ─ throw these ─► dice ─► table (drawn, heard)
//!                      │      ▲   │◄─ these faces ───┘
//!                      │ choice   └─► result ─► journal, panels, stream, standard output
//!                      └────► odds
//! ```

mod audit;
mod cli;
mod dice;
#[cfg(test)]
mod fixtures;
mod folders;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod measure;
mod odds;
mod play;
mod ronfile;
mod rules;
mod sound;
mod store;
mod stream;
mod table;
mod text;
mod ui;
mod window;

pub use cli::run;
