//! A solid with rounded edges, whose faces map to the cells of its atlas.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;

use super::{GridMesh, Vertex, atlas::Atlas};
use crate::Patch;

pub fn die_mesh(shape: Shape, bevel: f32) -> Mesh {
    let (atlas, patch) = (Atlas::new(shape), Patch::new(shape, bevel));
    let mut grids = GridMesh::default();
    for (face, &turn) in atlas.solid.faces.iter().enumerate() {
        grids.add(patch.columns, patch.rows(), |column, row| {
            let point = patch.points[row * patch.columns + column];
            Vertex {
                position: turn * point.position,
                normal: turn * point.normal,
                tangent: turn * Vec3::X.reject_from(point.normal).normalize(),
                uv: atlas.uv(face, point.in_cell),
                colour: Vec4::ONE,
            }
        });
    }
    grids.mesh()
}
