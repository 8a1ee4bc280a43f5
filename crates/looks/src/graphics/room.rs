//! The room: the light of its lamp and its window, and the table that the tray stands on.

use bevy::prelude::*;

use super::{
    GridMesh, Vertex,
    noise::{hash, noise},
    ramp,
    texture::{COLOUR, srgb_fractions, texture},
    tray::{BASE, RIM_WIDTH},
};
use crate::TrayLook;

/// How the light falls around a tray of one size. It is worked out for each vertex, once.
pub struct RoomLight {
    /// Half the felt's width and depth.
    pub half: Vec2,
    pub lamp: Vec3,
    window: Vec3,
}

impl RoomLight {
    pub fn new(half: Vec2, look: &TrayLook) -> Self {
        let [lamp, window] = [look.lamp, look.window].map(|rgb| srgb_fractions(rgb).powf(2.2));
        Self { half, lamp, window }
    }

    /// The lamp's pool of light, which is brightest a little toward the lamp.
    pub fn pool(&self, at: Vec2) -> f32 {
        let out = (at / self.half.x - Vec2::new(-0.15, -0.12)).length_squared();
        0.16 + 1.0 / (1.0 + 0.45 * out).powi(2)
    }

    /// The light from a window's panes, which falls at a slant across the table.
    pub fn panes(&self, at: Vec2) -> Vec3 {
        let across = Vec2::from_angle(-0.5).rotate(at / self.half.x - Vec2::new(0.25, 0.0)) / Vec2::new(1.15, 0.8);
        let in_pane = (across - across.floor()).map(|share| ramp(0.0, 0.11, share) * ramp(1.0, 0.89, share));
        self.window * in_pane.element_product() * ramp(2.6, 0.6, across.length())
    }
}

pub fn table_mesh(light: &RoomLight) -> Mesh {
    const STEPS: UVec2 = UVec2::new(100, 72);
    let (outer, mut grids) = (light.half + RIM_WIDTH, GridMesh::default());
    // How far a point is outside the tray.
    let outside = |at: Vec2| (at.abs() - outer + 0.6).max(Vec2::ZERO).length() - 0.6;
    grids.add(STEPS.x as usize + 1, STEPS.y as usize + 1, |column, row| {
        // The grid is fine beside the tray, and ever coarser out to an edge that no camera sees.
        let share = Vec2::new(column as f32, row as f32) / STEPS.as_vec2() * 2.0 - 1.0;
        let at = share.map(|share| share + 12.0 * share.powi(21)) * outer * 2.2;
        let in_the_lamp = ramp(-0.7, 1.1, outside(at - Vec2::new(0.8, 0.6)));
        let open = 0.3 + 0.7 * ramp(-0.3, 1.0, outside(at));
        let lit = (light.lamp * light.pool(at) * 0.8 + light.panes(at) * 0.6) * (0.3 + 0.7 * in_the_lamp) * open;
        Vertex::level(at, BASE, at / Vec2::new(26.0, 15.0) + Vec2::new(0.5, 0.07), lit.extend(1.0))
    });
    // Triangles under the tray are left out, since they would be shaded and then hidden.
    let is_seen = |&index: &u32| outside(grids.vertices[index as usize].position.xz()) > -0.3;
    grids.indices = grids.indices.chunks(3).filter(|corners| corners.iter().any(is_seen)).flatten().copied().collect();
    grids.mesh()
}

/// The table's planks, in greys for the shader to tint.
pub fn table_texture() -> Image {
    const PLANK: usize = 128;
    texture(768, 4 * PLANK, COLOUR, |x, y| {
        let (plank, across) = ((y / PLANK) as f32, (y % PLANK) as f32);
        let at = Vec3::new(x as f32, y as f32, plank * 7.0);
        let figure = noise(at / Vec3::new(210.0, 46.0, 1.0));
        let ring = (at.y / 13.0 + figure * 4.0).fract();
        let grain = 0.1 * ramp(0.2, 0.85, ring) * ramp(1.0, 0.85, ring) + 0.1 * noise(at / Vec3::new(26.0, 1.2, 1.0));
        let seam = 0.45 + 0.55 * ramp(0.0, 2.2, across.min(PLANK as f32 - 1.0 - across));
        Vec3::splat((1.0 - grain - 0.1 * figure - 0.08 * hash(IVec3::splat(plank as i32 + 3))) * seam).extend(1.0)
    })
}
