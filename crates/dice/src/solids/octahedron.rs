//! The d8.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, from_corners, signed_cycles},
    solid::Solid,
};

pub fn solid() -> Solid {
    let corners = signed_cycles(Vec3::X);
    from_corners(&corners, 0.82, Feel { grip: 0.47, spin_drag: 0.3, leaning_degrees: 8.0, is_gyroscopic: false })
}
