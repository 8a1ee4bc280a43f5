//! The sound of dice, synthesised from their contacts. The window plays it, and the overlay is served samples of it.

mod mixer;
mod seen_impact;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

pub use mixer::{Mixer, SAMPLE_RATE, Strike};
pub use seen_impact::SeenImpact;
pub use voice::Voice;
