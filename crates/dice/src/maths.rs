//! The sines and cosines of a throw. They are its only maths that a platform may round in its own way.

use bevy::math::Vec2;
use pipfall_common::die_kind::Shape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maths {
    /// The system's own, which d6s alone must keep, since their seeds' faces were released with it.
    Platform,
    /// The same to the last bit everywhere.
    Portable,
}

impl Maths {
    pub fn for_dice(shapes: &[Shape]) -> Self {
        if shapes.iter().all(|&shape| shape == Shape::Cube) { Self::Platform } else { Self::Portable }
    }

    /// The unit vector at an angle.
    pub fn heading(self, radians: f32) -> Vec2 {
        match self {
            Self::Platform => Vec2::from_angle(radians),
            Self::Portable => Vec2::new(libm::cosf(radians), libm::sinf(radians)),
        }
    }
}
