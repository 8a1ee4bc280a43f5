//! What a blow sounds like, by the die's material and what it strikes.
//!
//! The numbers put each spectral centroid where recordings of real dice have it: 6 to 7.6 kHz for die on die, 1.2 to 3.4
//! on wood and 0.4 to 1.4 on a soft floor, where a heavier die is lower.

use pipfall_dice::Surface;

use crate::Substance;

pub struct Timbre {
    /// Each resonance: hertz, seconds to fall to 1/e, and level.
    pub modes: [(f32, f32, f32); 4],
    /// The contact itself is a burst of noise: where it is cut off in hertz, seconds to fall to 1/e, and level.
    pub noise: (f32, f32, f32),
}

pub fn timbre(substance: Substance, surface: Surface) -> Timbre {
    // The pitch of the die's own ring, its length, and the pitch of the tray's. A heavy die makes the tray sound lower.
    let (pitch, ring, tray_pitch) = match substance {
        Substance::Wood => (0.95, 0.6, 1.3),
        Substance::Resin => (1.0, 1.0, 1.12),
        Substance::Stone => (1.08, 1.8, 0.9),
        Substance::Metal => (1.04, 6.0, 0.66),
    };
    let own = |hertz: f32, seconds: f32, level: f32| (hertz * pitch, seconds * ring, level);
    let tray = |hertz: f32, seconds: f32, level: f32| (hertz * tray_pitch, seconds, level);
    match surface {
        // Small hard bodies click.
        Surface::Die => Timbre {
            modes: [
                own(3900.0, 0.004, 0.26),
                own(5700.0, 0.004, 0.42),
                own(7600.0, 0.0035, 0.42),
                own(10_200.0, 0.0025, 0.3),
            ],
            noise: (11_000.0, 0.0009, 0.6),
        },
        // Felt over a board soaks up the highs.
        Surface::Floor => Timbre {
            modes: [
                tray(340.0, 0.008, 0.17),
                tray(640.0, 0.007, 0.22),
                tray(1050.0, 0.005, 0.2),
                tray(1800.0, 0.003, 0.13),
            ],
            noise: (1500.0 * tray_pitch, 0.004, 0.4),
        },
        // Wood knocks, and is hard enough to make the die ring a little.
        Surface::Wall => Timbre {
            modes: [
                tray(1050.0, 0.010, 0.28),
                tray(1900.0, 0.008, 0.36),
                tray(3100.0, 0.005, 0.3),
                own(5700.0, 0.002, 0.08),
            ],
            noise: (4000.0 * tray_pitch, 0.0015, 0.5),
        },
    }
}
