//! One note of a reveal's music, and the instruments that play them. They ring and fade just as a struck die does.

use super::timbre::Timbre;

/// The G above middle C.
const KEYNOTE_HERTZ: f32 = 392.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    /// A wooden bar.
    Pluck,
    Chime,
    Bell,
    Coin,
    Drum,
    /// A burst of noise. Its pitch is where the noise is cut off.
    Hiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// Semitones above the keynote.
    pub pitch: i32,
    /// How loud it is, from 0 to 1.
    pub loudness: f32,
    /// The seconds until it sounds.
    pub delay: f32,
}

impl Note {
    pub(super) fn new(instrument: Instrument, pitch: i32, loudness: f32) -> Self {
        Self { instrument, pitch, loudness, delay: 0.0 }
    }

    pub(super) fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    /// The volume is squared, so that its slider feels even to the ear.
    pub fn at_volume(self, volume: f32) -> Self {
        Self { loudness: self.loudness * volume * volume, ..self }
    }

    pub(super) fn timbre(self) -> Timbre {
        // Each frequency is a multiple of the note's own.
        let (modes, noise) = match self.instrument {
            Instrument::Pluck => {
                ([(1.0, 0.15, 0.5), (2.0, 0.07, 0.12), (4.0, 0.035, 0.14), (9.2, 0.01, 0.04)], (6.0, 0.002, 0.1))
            }
            Instrument::Chime => {
                ([(1.0, 0.42, 0.4), (2.0, 0.28, 0.15), (3.01, 0.18, 0.08), (4.2, 0.09, 0.04)], (4.0, 0.001, 0.05))
            }
            Instrument::Bell => {
                ([(0.5, 0.8, 0.3), (1.0, 0.65, 0.3), (1.19, 0.5, 0.22), (2.52, 0.35, 0.18)], (8.0, 0.008, 0.4))
            }
            Instrument::Coin => {
                ([(1.0, 0.09, 0.2), (1.51, 0.07, 0.16), (2.32, 0.05, 0.12), (3.1, 0.03, 0.06)], (3.0, 0.001, 0.2))
            }
            Instrument::Drum => {
                ([(1.0, 0.18, 0.7), (1.58, 0.11, 0.35), (2.3, 0.07, 0.22), (3.2, 0.04, 0.12)], (6.0, 0.09, 1.5))
            }
            Instrument::Hiss => {
                ([(0.31, 0.07, 0.02), (0.47, 0.07, 0.02), (0.73, 0.07, 0.02), (1.0, 0.07, 0.02)], (1.0, 0.06, 1.0))
            }
        };
        let hertz = KEYNOTE_HERTZ * (self.pitch as f32 / 12.0).exp2();
        let tuned = |(multiple, seconds, level): (f32, f32, f32)| (multiple * hertz, seconds, level);
        Timbre { modes: modes.map(tuned), noise: tuned(noise) }
    }
}
