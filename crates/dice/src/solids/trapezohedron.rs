//! The d10: ten kites, between two points and a zigzag. It alone has an axis, about which its inertia differs.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, from_corners},
    solid::Solid,
};

pub fn solid() -> Solid {
    const STEP: f32 = std::f32::consts::TAU / 10.0;
    // The zigzag's height, at which each kite is flat.
    let zig = (1.0 - libm::cosf(STEP)) / (1.0 + libm::cosf(STEP));
    let mut corners = vec![Vec3::Y, Vec3::NEG_Y];
    for step in 0..10_u8 {
        let (sine, cosine) = libm::sincosf(STEP * f32::from(step));
        corners.push(Vec3::new(cosine, if step.is_multiple_of(2) { zig } else { -zig }, sine));
    }
    from_corners(&corners, 0.79, Feel { grip: 0.3, spin_drag: 1.2, leaning_degrees: 6.0, is_gyroscopic: true })
}
