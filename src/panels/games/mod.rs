//! Which game is played: its name over the left column, and the chooser.

mod header;

pub use header::show as header;
