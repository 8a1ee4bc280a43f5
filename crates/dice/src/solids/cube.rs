//! The d6.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, from_numbered_faces, signed_cycles},
    solid::Solid,
};

/// The faces from 1 to 6. As on most Western dice, 1, 2 and 3 run anticlockwise around their corner.
const FACES: [Vec3; 6] = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y];

pub fn solid() -> Solid {
    // With less grip, fewer dice lean, but they slide where they should tumble.
    let feel = Feel { grip: 0.42, spin_drag: 0.0, leaning_degrees: 8.0, is_gyroscopic: false };
    from_numbered_faces(signed_cycles(Vec3::splat(0.5)), &FACES, feel)
}
