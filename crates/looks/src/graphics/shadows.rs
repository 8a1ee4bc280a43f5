//! Soft shadows and glows on the felt, in the shapes of the dice that cast them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{GridMesh, Vertex, ramp};

const AROUND: usize = 20;
/// The rings of a shadow's soft edge, from the inside out. Each is its distance past the outline, as a share of the
/// softness, and its strength.
const RINGS: [(f32, f32); 4] = [(-1.0, 1.0), (-0.3, 0.7), (0.35, 0.22), (1.2, 0.0)];

/// All the shadows and glows of one frame, as one mesh.
pub struct ShadowMesh {
    grids: GridMesh,
    /// Half the felt's width and depth.
    half: Vec2,
}

impl ShadowMesh {
    pub fn new(half: Vec2) -> Self {
        Self { grids: GridMesh::default(), half }
    }

    /// Adds a shadow or a glow that covers these points of the floor. `colour` is the light to add, and its fourth
    /// component is the darkness.
    pub fn add(&mut self, corners: &[Vec2], softness: f32, colour: Vec4) {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let edge = |step: usize| {
            // The last step reuses the first step's angle exactly. Otherwise a tie between two corners could go both
            // ways, and leave a gap.
            let outward = Vec2::from_angle(TAU * (step % AROUND) as f32 / AROUND as f32);
            let farthest = corners.iter().max_by(|one, other| one.dot(outward).total_cmp(&other.dot(outward)));
            (farthest.copied().unwrap_or(middle), outward)
        };
        let edges: Vec<(Vec2, Vec2)> = (0..=AROUND).map(edge).collect();
        let half = self.half;
        self.grids.add(RINGS.len() + 1, edges.len(), |ring, step| {
            let (corner, outward) = edges[step];
            let (at, strength) = match ring.checked_sub(1).map(|ring| RINGS[ring]) {
                None => (middle, 1.0),
                // Inward rings shrink toward the middle, so that they cannot cross.
                Some((out, strength)) if out < 0.0 => {
                    (corner.lerp(middle, ramp(0.0, 1.2, -out * softness + 0.15)), strength)
                }
                Some((out, strength)) => (corner + outward * out * softness, strength),
            };
            Vertex::level(at.clamp(-half, half), 0.02, Vec2::ZERO, colour * strength)
        });
    }

    /// Adds a streak of light or dark with soft sides. Each of its points has a place, half a width and a colour.
    pub fn add_streak(&mut self, points: &[(Vec2, f32, Vec4)]) {
        let half = self.half;
        self.grids.add(3, points.len(), |across, index| {
            let (at, half_width, colour) = points[index];
            let along = points[(index + 1).min(points.len() - 1)].0 - points[index.saturating_sub(1)].0;
            let aside = -along.normalize_or_zero().perp() * half_width * (across as f32 - 1.0);
            // It fades out at the walls, along which it would otherwise be smeared.
            let strength = if across == 1 { ramp(-0.3, 0.1, (half - at.abs()).min_element()) } else { 0.0 };
            Vertex::level((at + aside).clamp(-half, half), 0.02, Vec2::ZERO, colour * strength)
        });
    }

    pub fn mesh(self) -> Mesh {
        self.grids.mesh()
    }
}
