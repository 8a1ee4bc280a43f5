//! The sound of one blow or note: a few decaying resonances, and a burst of noise for the contact itself.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::math::Vec2;
use rand::{RngExt, rngs::ChaCha8Rng};

use super::{
    mixer::{SAMPLE_RATE, Strike},
    note::Note,
    timbre::{Timbre, timbre},
};

pub struct Voice {
    /// The audio frames until the voice starts.
    pub wait: u32,
    /// Each resonance as a complex number that spirals in to zero, with what it is multiplied by at each frame.
    modes: [(Vec2, Vec2); 4],
    noise_level: f32,
    noise_decay: f32,
    noise_pass: f32,
    /// The noise after the first of two low-pass filters, and after the second.
    noise: [f32; 2],
    gains: [f32; 2],
}

impl Voice {
    pub fn new(strike: Strike, rng: &mut ChaCha8Rng) -> Self {
        let mut timbre = timbre(strike.substance, strike.surface);
        // No two blows sound quite alike.
        let pitch = rng.random_range(0.9..1.11);
        for (hertz, _, level) in &mut timbre.modes {
            *hertz *= pitch * rng.random_range(0.97..1.03);
            *level *= rng.random_range(0.75..1.0);
        }
        // A random delay spreads out the blows. Without it those of one step would fuse, and a run of steps would buzz
        // at the step rate.
        let delay = strike.delay + rng.random_range(0.0..pipfall_dice::STEP_SECONDS * 0.8);
        Self::ringing(&timbre, strike.loudness, strike.pan, delay)
    }

    pub fn of_note(note: Note) -> Self {
        Self::ringing(&note.timbre(), note.loudness, 0.0, note.delay)
    }

    fn ringing(&Timbre { modes, noise }: &Timbre, loudness: f32, pan: f32, delay: f32) -> Self {
        let rate = SAMPLE_RATE as f32;
        let decay = |seconds: f32| (-1.0 / (seconds * rate)).exp();
        let spiral = |(hertz, seconds, level): (f32, f32, f32)| {
            (Vec2::X * level * loudness, Vec2::from_angle(TAU * hertz / rate) * decay(seconds))
        };
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            wait: (delay * rate) as u32,
            modes: modes.map(spiral),
            noise_level: noise.2 * loudness,
            noise_decay: decay(noise.1),
            noise_pass: 1.0 - (-TAU * noise.0 / rate).exp(),
            noise: [0.0; 2],
            gains: [left, right],
        }
    }

    pub fn level(&self) -> f32 {
        self.modes.iter().map(|(point, _)| point.length()).sum()
    }

    pub fn add_to(&mut self, frames: &mut [[f32; 2]], rng: &mut ChaCha8Rng) {
        let silent = (self.wait as usize).min(frames.len());
        self.wait -= silent as u32;
        for frame in &mut frames[silent..] {
            self.noise[0] += (rng.random_range(-1.0..1.0) - self.noise[0]) * self.noise_pass;
            self.noise[1] += (self.noise[0] - self.noise[1]) * self.noise_pass;
            self.noise_level *= self.noise_decay;
            let mut sample = self.noise[1] * self.noise_level;
            for (point, step) in &mut self.modes {
                *point = step.rotate(*point);
                sample += point.y;
            }
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
        }
    }
}
