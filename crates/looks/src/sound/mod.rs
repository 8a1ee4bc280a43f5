//! The sound of dice, synthesised from their contacts. The window plays it, and the overlay is served samples of it.

mod mixer;
mod struck;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

pub use mixer::{Mixer, SAMPLE_RATE, Strike};
pub use struck::Struck;
pub use voice::Voice;
