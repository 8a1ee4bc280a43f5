//! A cube with rounded edges, whose six faces map to a texture of three cells by two.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::{Grids, Vertex};
use crate::dice::FACE_NORMALS;

/// Segments in each face's half of a rounded edge.
const ROUNDNESS: usize = 4;

/// A face's outward, rightward and downward directions. `face` counts from 0.
pub fn frame(face: usize) -> [Vec3; 3] {
    let out = FACE_NORMALS[face];
    let right = out.yzx();
    [out, right, right.cross(out)]
}

pub fn die_mesh(bevel: f32) -> Mesh {
    let core = 0.5 - bevel;
    let half = (0..=ROUNDNESS).map(|step| core + bevel * (FRAC_PI_4 * step as f32 / ROUNDNESS as f32).tan());
    let stops: Vec<f32> = half.clone().rev().map(|stop| -stop).chain(half).collect();
    let mut grids = Grids::default();
    for face in 0..6 {
        let [out, right, down] = frame(face);
        grids.add(stops.len(), stops.len(), |column, row| {
            let on_cube = out * 0.5 + right * stops[column] + down * stops[row];
            let on_core = on_cube.clamp(Vec3::splat(-core), Vec3::splat(core));
            let normal = (on_cube - on_core).normalize();
            let cell = Vec2::new((face % 3) as f32, (face / 3) as f32);
            Vertex {
                position: on_core + normal * bevel,
                normal,
                tangent: right.reject_from(normal).normalize(),
                uv: (cell + 0.5 + Vec2::new(stops[column], stops[row])) / Vec2::new(3.0, 2.0),
                colour: Vec4::ONE,
            }
        });
    }
    grids.mesh()
}
