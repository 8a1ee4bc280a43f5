//! The d4, which is read at its top corner. Its centre is so low that it would slide, so it grips the floor hardest.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, from_corners},
    solid::Solid,
};

pub fn solid() -> Solid {
    let corners = [(1.0, 1.0, 1.0), (1.0, -1.0, -1.0), (-1.0, 1.0, -1.0), (-1.0, -1.0, 1.0)].map(Vec3::from);
    from_corners(&corners, 0.87, Feel { grip: 1.4, spin_drag: 0.0, leaning_degrees: 10.0, is_gyroscopic: false })
}
