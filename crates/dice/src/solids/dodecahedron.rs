//! The d12. It is nearly a ball, so the felt must slow its rolling.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, GOLDEN, from_corners, signed_cycles},
    solid::Solid,
};

pub fn solid() -> Solid {
    let corners = [signed_cycles(Vec3::ONE), signed_cycles(Vec3::new(0.0, 1.0 / GOLDEN, GOLDEN))].concat();
    from_corners(&corners, 0.74, Feel { grip: 0.28, spin_drag: 1.5, leaning_degrees: 7.0, is_gyroscopic: false })
}
