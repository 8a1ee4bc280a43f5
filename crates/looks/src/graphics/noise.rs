//! Smooth noise for grain, veins and felt.

use bevy::math::{FloatExt, IVec3, Vec3};

/// A fixed number from 0 to 1 for each lattice point.
pub fn hash(cell: IVec3) -> f32 {
    let [x, y, z] = cell.as_uvec3().to_array();
    let mut bits = x.wrapping_mul(0x8da6_b343) ^ y.wrapping_mul(0xd816_3841) ^ z.wrapping_mul(0xcb1a_b31f);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with features about 1 apart.
pub fn noise(at: Vec3) -> f32 {
    let floor = at.floor();
    let (cell, inside) = (floor.as_ivec3(), at - floor);
    let share = inside * inside * (3.0 - 2.0 * inside);
    let along = |y, z| hash(cell + IVec3::new(0, y, z)).lerp(hash(cell + IVec3::new(1, y, z)), share.x);
    along(0, 0).lerp(along(1, 0), share.y).lerp(along(0, 1).lerp(along(1, 1), share.y), share.z)
}

/// Noise with finer noise on it.
pub fn rough(at: Vec3) -> f32 {
    0.57 * noise(at) + 0.29 * noise(at * 2.1 + 7.3) + 0.14 * noise(at * 4.3 + 3.1)
}

/// The distance to the nearest of points scattered about 1 apart.
pub fn cells(at: Vec3) -> f32 {
    let base = (at - 0.5).floor().as_ivec3();
    let distance = |corner: i32| {
        let cell = base + IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
        at.distance_squared(cell.as_vec3() + 0.2 + 0.6 * Vec3::new(hash(cell), hash(cell + 57), hash(cell - 91)))
    };
    (0..8).map(distance).fold(f32::MAX, f32::min).sqrt()
}
