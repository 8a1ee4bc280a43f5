//! The music of a reveal: a note for each step of the score, a chord for the verdict, and a phrase for each spectacle.

use bevy::prelude::Message;
use pipfall_rules::ruleset::Tone;

use super::note::{
    Instrument::{self, Bell, Chime, Coin, Drum, Hiss, Pluck},
    Note,
};
use crate::moments::Spectacle;

/// Semitones above the keynote. Any run of these notes sounds well together.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
/// The score's notes stop rising here, more than two octaves up.
pub const HIGHEST_GAIN: usize = 12;

/// Something in a reveal that is heard.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A step adds to the total, after so many others have. Each is a note higher than the last.
    Gain(usize),
    /// A step takes away from the total.
    Loss,
    Verdict(Option<Tone>),
    Spectacle(Spectacle),
}

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        match self {
            Self::Gain(earlier) => vec![Note::new(Pluck, scale(earlier.min(HIGHEST_GAIN)), 0.5)],
            Self::Loss => [run(Pluck, &[-6, -11], 0.06, 0.45), run(Drum, &[-22], 0.0, 0.3)].concat(),
            Self::Verdict(tone) => verdict(tone),
            Self::Spectacle(spectacle) => phrase(spectacle),
        }
    }
}

fn scale(degree: usize) -> i32 {
    PENTATONIC[degree % PENTATONIC.len()] + 12 * (degree / PENTATONIC.len()) as i32
}

/// Notes that follow each other `gap` seconds apart.
fn run(instrument: Instrument, pitches: &[i32], gap: f32, loudness: f32) -> Vec<Note> {
    let note = |(index, &pitch): (usize, &i32)| Note::new(instrument, pitch, loudness).after(gap * index as f32);
    pitches.iter().enumerate().map(note).collect()
}

fn after(seconds: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| note.after(seconds)).collect()
}

/// A major chord rises for a success, a suspended one hangs for a mixed result, and a minor one sinks for a failure.
fn verdict(tone: Option<Tone>) -> Vec<Note> {
    let chord = match tone {
        Some(Tone::Triumph | Tone::Good) => run(Chime, &[0, 7, 12, 16], 0.025, 0.3),
        Some(Tone::Mixed) => run(Chime, &[0, 5, 7], 0.03, 0.3),
        Some(Tone::Bad) => run(Pluck, &[-5, -9, -12], 0.08, 0.45),
        Some(Tone::Dire | Tone::Disaster) => run(Pluck, &[-6, -12, -18], 0.09, 0.5),
        None => run(Chime, &[0, 12], 0.0, 0.25),
    };
    [chord, run(Drum, &[-29], 0.0, 0.3)].concat()
}

fn phrase(spectacle: Spectacle) -> Vec<Note> {
    match spectacle {
        // A fanfare, and a crack for each rocket.
        Spectacle::Fireworks => [
            after(0.08, run(Chime, &[7, 12, 16, 19, 24], 0.075, 0.3)),
            after(0.22, run(Hiss, &[30, 34, 28, 36, 31], 0.17, 0.3)),
            after(0.22, run(Drum, &[-20, -17, -22, -15, -19], 0.17, 0.22)),
        ]
        .concat(),
        // A rumble under two notes that clash.
        Spectacle::Quake => [
            run(Drum, &[-34, -36, -33, -37, -39], 0.13, 0.6),
            run(Bell, &[-23, -17], 0.02, 0.25),
            run(Hiss, &[10, 4, 8], 0.16, 0.35),
        ]
        .concat(),
        // A harp sweeps up three octaves into a wide chord.
        Spectacle::Sunburst => [
            run(Chime, &(3..18).map(scale).collect::<Vec<_>>(), 0.035, 0.16),
            after(0.55, run(Chime, &[-12, 0, 7, 16, 26, 31], 0.01, 0.26)),
        ]
        .concat(),
        Spectacle::Coins => [
            run(Chime, &[19, 24], 0.08, 0.35),
            after(0.25, run(Coin, &[36, 40, 34, 41, 38, 43, 35, 39, 42, 37, 41], 0.085, 0.4)),
        ]
        .concat(),
        // Three ticks, and then it strikes twice.
        Spectacle::Bell => [run(Coin, &[20, 17, 20], 0.13, 0.3), after(0.42, run(Bell, &[-5, -5], 0.6, 0.6))].concat(),
        // Two cuts, the ring of the blade, and a fall.
        Spectacle::Slash => [
            run(Hiss, &[48, 44], 0.16, 0.55),
            after(0.16, run(Bell, &[31], 0.0, 0.16)),
            after(0.55, run(Drum, &[-27, -32], 0.14, 0.6)),
        ]
        .concat(),
        Spectacle::Off => Vec::new(),
    }
}
