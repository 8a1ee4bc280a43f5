//! The sound of dice, synthesised from their contacts, and the music of a reveal. The window plays it, and the overlay is served samples of it.

mod cue;
mod mixer;
mod note;
mod seen_impact;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

pub use cue::{Cue, HIGHEST_GAIN};
pub use mixer::{Mixer, SAMPLE_RATE, Sound, Strike};
pub use note::Note;
pub use seen_impact::SeenImpact;
pub use voice::Voice;
