//! The patterns of skins. Each fills space, like a block that the die is cut from, so it runs on around the edges.

use bevy::prelude::*;

use super::{
    noise::{cells, noise, rough},
    ramp,
};
use crate::Pattern;

/// How much of the accent colour shows at a point, and how far the surface dips there.
pub fn pattern_at(pattern: Pattern, at: Vec3, on_face: Vec2) -> (f32, f32) {
    match pattern {
        Pattern::Plain => (0.0, 0.0),
        Pattern::Grain => {
            (0.55 * ramp(0.35, 0.95, 0.6 * noise(at * Vec3::new(1.5, 26.0, 18.0)) + 0.4 * noise(at * 3.0)), 0.0)
        }
        Pattern::Marble => {
            let swirl = rough(at * 2.6);
            let vein = (at.dot(Vec3::new(3.6, 4.4, 2.7)) + swirl * 5.5).sin().abs();
            let hairline = (at.dot(Vec3::new(-6.0, 3.0, 7.0)) + swirl * 9.0).sin().abs();
            let dark =
                0.6 * ramp(0.26, 0.0, vein) + 0.45 * ramp(0.9, 0.0, vein) * swirl + 0.3 * ramp(0.14, 0.0, hairline);
            (dark.min(0.85), 0.0)
        }
        Pattern::Cloud => (0.6 * ramp(0.4, 0.9, rough(at * 3.0 + 2.0 * noise(at * 2.0))), 0.0),
        Pattern::Speckle => (ramp(0.82, 0.95, noise(at * 46.0)) * 0.8 + 0.16 * ramp(0.45, 0.9, noise(at * 2.5)), 0.0),
        Pattern::Wood => {
            let ring =
                ((at.yz() + Vec2::new(0.9, 0.6)).length() * 8.0 + 1.4 * noise(at * Vec3::new(1.2, 3.0, 3.0))).fract();
            let pore = noise(at * Vec3::new(5.0, 90.0, 90.0));
            (0.55 * ramp(0.35, 0.9, ring) * ramp(1.0, 0.9, ring) + 0.25 * pore, 0.0006 * pore)
        }
        Pattern::Brushed => {
            let scratch = noise(Vec3::new(on_face.x * 3.0, on_face.y * 110.0, at.element_sum()));
            (0.5 * scratch, 0.0004 * scratch)
        }
        Pattern::Hammered => {
            // The pattern is turned and bent, or else its dents would line up with a cube's edges.
            let dent = cells(Quat::from_xyzw(0.3, 0.5, 0.1, 0.806) * at * 3.6 + noise(at * 3.0));
            (0.3 * ramp(0.4, 0.9, dent), -0.014 * dent * dent)
        }
        Pattern::Swirl => (ramp(-0.5, 0.7, (at.dot(Vec3::new(3.0, 5.0, 2.0)) + 11.0 * noise(at * 1.7)).sin()), 0.0),
        Pattern::Stars => {
            let glow = 0.5 * ramp(0.42, 0.85, rough(at * 2.2 + noise(at * 3.0)));
            (glow.max(ramp(0.24, 0.1, cells(at * 13.0))), 0.0)
        }
    }
}
