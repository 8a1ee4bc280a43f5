//! The d6. Any change here gives a seed other faces, and these are released as physics 1.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::{
    polyhedron::{all_ways, frame},
    solid::{Solid, Tuning},
};

/// Opposite faces add up to 7.
const UPS: [Vec3; 6] = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y];

pub fn solid() -> Solid {
    let symmetry = |way: usize| {
        Quat::from_rotation_arc(Vec3::Y, UPS[way % 6]) * Quat::from_rotation_y(FRAC_PI_2 * (way / 6) as f32)
    };
    Solid {
        corners: all_ways(Vec3::splat(0.5)),
        ups: UPS.into(),
        faces: UPS.map(|out| frame(out, out.cross(out.yzx()))).into(),
        outline: [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(Vec2::from).into(),
        inradius: 0.5,
        symmetries: (0..24).map(symmetry).collect(),
        is_read_at_a_corner: false,
        tuning: Tuning {
            // With less, fewer dice lean, but all slide further.
            grip: 0.43,
            spin_drag: 0.0,
            is_gyroscopic: false,
            // About 10°, at which its centre is 0.59 up. On another die that is 1.5.
            flat: 0.985,
            on_floor_height: 0.62,
            aloft_height: 0.9,
        },
    }
}
