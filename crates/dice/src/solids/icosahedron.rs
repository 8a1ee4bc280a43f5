//! The d20. Its faces are only 42° apart, and without the felt's drag it would roll for ever.

use bevy::math::Vec3;

use super::{
    polyhedron::{Feel, GOLDEN, from_corners, signed_cycles},
    solid::Solid,
};

pub fn solid() -> Solid {
    let corners = signed_cycles(Vec3::new(0.0, 1.0, GOLDEN));
    from_corners(&corners, 0.82, Feel { grip: 0.27, spin_drag: 1.3, leaning_degrees: 5.0, is_gyroscopic: false })
}
