//! Every mesh and texture, made by code: the project ships no picture or model. The table and the overlay share them.

mod atlas;
pub mod counter;
pub mod die_mesh;
pub mod die_paint;
mod finish;
mod markings;
mod noise;
mod pattern;
pub mod room;
pub mod shadows;
#[cfg(test)]
mod tests;
mod texture;
pub mod tray;

pub use atlas::Atlas;
use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
pub use finish::Finish;

/// The WGSL that shades a die, which the window and the overlay each wrap in their own.
pub const DIE_SHADING: &str = include_str!("die.wgsl");

/// The direction toward the lamp. The shaders have the same constant.
pub const LAMP: Vec3 = Vec3::new(-0.45, 0.83, -0.33);

#[derive(Clone, Copy)]
struct Vertex {
    position: Vec3,
    normal: Vec3,
    /// The direction in which `uv.x` grows.
    tangent: Vec3,
    uv: Vec2,
    colour: Vec4,
}

impl Vertex {
    fn level(at: Vec2, height: f32, uv: Vec2, colour: Vec4) -> Self {
        Self { position: Vec3::new(at.x, height, at.y), normal: Vec3::Y, tangent: Vec3::X, uv, colour }
    }
}

/// Builds a mesh from grids of vertices.
#[derive(Default)]
struct GridMesh {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl GridMesh {
    /// Adds one grid. Seen from its front, columns run to the right and rows run downward.
    fn add(&mut self, columns: usize, rows: usize, vertex: impl Fn(usize, usize) -> Vertex) {
        let first = self.vertices.len();
        for row in 0..rows {
            for column in 0..columns {
                self.vertices.push(vertex(column, row));
                if row > 0 && column > 0 {
                    let here = first + row * columns + column;
                    let (left, above) = (here - 1, here - columns);
                    self.indices.extend([above - 1, left, here, above - 1, here, above].map(|index| index as u32));
                }
            }
        }
    }

    fn mesh(self) -> Mesh {
        let vertices = || self.vertices.iter();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_POSITION,
                vertices().map(|vertex| vertex.position).collect::<Vec<_>>(),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vertices().map(|vertex| vertex.normal).collect::<Vec<_>>())
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_TANGENT,
                vertices().map(|vertex| vertex.tangent.extend(1.0)).collect::<Vec<_>>(),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vertices().map(|vertex| vertex.uv).collect::<Vec<_>>())
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, vertices().map(|vertex| vertex.colour).collect::<Vec<_>>())
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// A smooth step: 0 up to `from`, 1 from `to` on, and a curve between.
pub fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn linear(rgb: crate::Rgb) -> Vec3 {
    crate::palette::colour(rgb).to_linear().to_vec3()
}
