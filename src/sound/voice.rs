//! The sound of one blow: a few decaying resonances, and a burst of noise for the contact itself.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::math::Vec2;
use rand::{RngExt, rngs::ChaCha8Rng};

use super::mixer::{SAMPLE_RATE, Strike};
use crate::dice::Surface;

struct Timbre {
    /// Each resonance: hertz, seconds to fall to 1/e, and level.
    modes: [(f32, f32, f32); 4],
    /// The noise: the share of each sample that passes its low-pass filter, seconds to fall to 1/e, and level.
    noise: (f32, f32, f32),
}

fn timbre(surface: Surface) -> Timbre {
    match surface {
        // Small hard bodies ring high and briefly.
        Surface::Die => Timbre {
            modes: [(2350.0, 0.006, 0.25), (3900.0, 0.005, 0.35), (5600.0, 0.0035, 0.25), (8100.0, 0.002, 0.15)],
            noise: (0.8, 0.0012, 0.45),
        },
        // Felt over a board: a thud, with the highs soaked up.
        Surface::Floor => Timbre {
            modes: [(165.0, 0.016, 0.40), (310.0, 0.011, 0.32), (560.0, 0.007, 0.2), (1250.0, 0.003, 0.1)],
            noise: (0.16, 0.005, 0.5),
        },
        // Wood knocks.
        Surface::Wall => Timbre {
            modes: [(480.0, 0.020, 0.34), (870.0, 0.013, 0.34), (1480.0, 0.008, 0.24), (2700.0, 0.004, 0.16)],
            noise: (0.5, 0.002, 0.4),
        },
    }
}

pub struct Voice {
    /// Frames until it sounds.
    pub wait: u32,
    /// Each resonance as a point that spirals in, and the step that it takes each frame.
    modes: [(Vec2, Vec2); 4],
    noise_level: f32,
    noise_decay: f32,
    noise_pass: f32,
    noise: f32,
    gains: [f32; 2],
}

impl Voice {
    pub fn new(strike: Strike, rng: &mut ChaCha8Rng) -> Self {
        let Timbre { modes, noise } = timbre(strike.surface);
        let rate = SAMPLE_RATE as f32;
        let decay = |seconds: f32| (-1.0 / (seconds * rate)).exp();
        let pitch = rng.random_range(0.85..1.18);
        let modes = modes.map(|(hertz, seconds, level)| {
            let turn = Vec2::from_angle(TAU * hertz * pitch * rng.random_range(0.97..1.03) / rate);
            (Vec2::X * level * strike.loudness * rng.random_range(0.75..1.0), turn * decay(seconds))
        });
        let (right, left) = ((strike.pan + 1.0) * FRAC_PI_4).sin_cos();
        // Blows of one step would otherwise fuse, and a run of steps would buzz at the step rate.
        let wait = ((strike.delay + rng.random_range(0.0..crate::dice::STEP_SECONDS * 0.8)) * rate) as u32;
        Self {
            wait,
            modes,
            noise_level: noise.2 * strike.loudness,
            noise_decay: decay(noise.1),
            noise_pass: noise.0,
            noise: 0.0,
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
            self.noise += (rng.random_range(-1.0..1.0) - self.noise) * self.noise_pass;
            self.noise_level *= self.noise_decay;
            let mut sample = self.noise * self.noise_level;
            for (point, step) in &mut self.modes {
                *point = step.rotate(*point);
                sample += point.y;
            }
            frame[0] += sample * self.gains[0];
            frame[1] += sample * self.gains[1];
        }
    }
}
