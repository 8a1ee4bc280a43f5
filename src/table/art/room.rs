//! The room that the dice reflect: a few soft lamps, as cube maps for image-based light.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureViewDescriptor, TextureViewDimension},
};

use super::texture::{COLOUR, bytes};

/// Toward the lamp that casts the shadows.
pub const KEY_LIGHT: Vec3 = Vec3::new(-0.5, 1.0, -0.28);

/// Each lamp: its direction, its colour, and its width in radians.
const LAMPS: [(Vec3, Vec3, f32); 4] = [
    (KEY_LIGHT, Vec3::new(0.9, 0.82, 0.68), 0.3),
    (Vec3::new(0.9, 0.55, 0.45), Vec3::new(0.36, 0.42, 0.54), 0.4),
    (Vec3::new(0.25, 1.0, -0.75), Vec3::new(0.4, 0.39, 0.36), 0.36),
    (Vec3::new(-0.3, 0.45, 1.0), Vec3::new(0.26, 0.24, 0.21), 0.45),
];

/// The light from a direction, with each lamp spread over `blur` more radians at the same power.
fn light(toward: Vec3, blur: f32) -> Vec3 {
    let walls = Vec3::new(0.06, 0.06, 0.055).lerp(Vec3::new(0.1, 0.1, 0.11), toward.y * 0.5 + 0.5);
    let lamp = |&(direction, colour, width): &(Vec3, Vec3, f32)| {
        let spread = width * width + blur * blur;
        colour * width * width / spread * (-toward.angle_between(direction).powi(2) / spread).exp()
    };
    walls + LAMPS.iter().map(lamp).sum::<Vec3>()
}

/// What matte surfaces receive.
pub fn diffuse_map() -> Image {
    cube_map(16, &[1.1])
}

/// What shiny surfaces mirror: each mip level is for a rougher one.
pub fn specular_map() -> Image {
    cube_map(64, &[0.0, 0.1, 0.25, 0.45, 0.7, 0.95, 1.1])
}

fn cube_map(size: u32, blurs: &[f32]) -> Image {
    let mut data = Vec::new();
    for face in 0..6 {
        for (level, &blur) in blurs.iter().enumerate() {
            let size = size >> level;
            for pixel in 0..size * size {
                let [u, v] = [pixel % size, pixel / size].map(|at| (at as f32 + 0.5) / size as f32 * 2.0 - 1.0);
                let toward =
                    [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]][face];
                // Cube maps are left-handed.
                let linear = light((Vec3::from(toward) * Vec3::new(1.0, 1.0, -1.0)).normalize(), blur);
                data.extend(bytes(Srgba::from(LinearRgba::from_vec3(linear)).to_vec4()));
            }
        }
    }
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 6 };
    let mut image = Image::new_uninit(extent, TextureDimension::D2, COLOUR, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = blurs.len() as u32;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
