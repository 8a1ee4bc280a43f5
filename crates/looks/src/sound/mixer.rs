//! Turns blows into stereo samples, keeping a hundred dice from clipping or blurring into a drone.

use pipfall_dice::Surface;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{note::Note, seen_impact::SeenImpact, voice::Voice};
use crate::Substance;

pub const SAMPLE_RATE: u32 = 48_000;
/// How many of one physics step's blows are played. The ear picks out no more, and the rest would only add hiss.
const LOUDEST_OF_A_STEP: usize = 3;
const MOST_VOICES: usize = 64;
/// The change of speed that sounds at full loudness.
const LOUDEST_STRENGTH: f32 = 32.0;
const INAUDIBLE: f32 = 1e-4;
const CEILING: f32 = 0.95;

/// One blow, ready to be played.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub surface: Surface,
    pub substance: Substance,
    /// How loud it is, from 0 to 1.
    pub loudness: f32,
    /// Where it is heard, from −1 at the left to 1 at the right.
    pub pan: f32,
    /// The seconds until it sounds.
    pub delay: f32,
}

impl Strike {
    pub fn from_blows(blows: &[SeenImpact], volume: f32) -> Vec<Self> {
        let mut strikes = Vec::new();
        for step in blows.chunk_by(|one, other| one.delay.total_cmp(&other.delay).is_eq()).filter(|_| volume > 0.0) {
            let mut step = step.to_vec();
            step.sort_by(|one, other| other.impact.strength.total_cmp(&one.impact.strength));
            strikes.extend(step.iter().take(LOUDEST_OF_A_STEP).map(
                |&SeenImpact { impact, substance, delay, across }| {
                    Self {
                        substance,
                        surface: impact.surface,
                        // The volume is squared, so that the slider feels even to the ear.
                        loudness: (impact.strength / LOUDEST_STRENGTH).min(1.0) * volume * volume,
                        pan: (across * 0.8).clamp(-0.8, 0.8),
                        delay,
                    }
                },
            ));
        }
        strikes
    }
}

/// Anything that the mixer can play.
#[derive(Clone, Copy, Debug)]
pub enum Sound {
    Strike(Strike),
    Note(Note),
}

pub struct Mixer {
    voices: Vec<Voice>,
    rng: ChaCha8Rng,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { voices: Vec::with_capacity(MOST_VOICES), rng: ChaCha8Rng::seed_from_u64(0) }
    }
}

impl Mixer {
    pub fn play(&mut self, sound: Sound) {
        let voice = match sound {
            Sound::Strike(strike) => Voice::new(strike, &mut self.rng),
            Sound::Note(note) => Voice::of_note(note),
        };
        if self.voices.len() < MOST_VOICES {
            self.voices.push(voice);
        } else if let Some(faintest) = self.voices.iter_mut().min_by(|one, other| one.level().total_cmp(&other.level()))
        {
            *faintest = voice;
        }
    }

    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        if self.voices.is_empty() {
            return;
        }
        for voice in &mut self.voices {
            voice.add_to(frames, &mut self.rng);
        }
        self.voices.retain(|voice| voice.wait > 0 || voice.level() > INAUDIBLE);
        for sample in frames.as_flattened_mut() {
            *sample = sample.tanh() * CEILING;
        }
    }
}
