//! The textures of a die: its skin's pattern, with the markings cut into it.

use bevy::{prelude::*, render::render_resource::TextureFormat};

use super::{
    atlas::Atlas,
    markings::{Engraving, engrave},
    noise::{cells, noise, rough},
    ramp,
    texture::{COLOUR, DATA, shades, texture},
};
use crate::looks::{Markings, Pattern, Rgb, Skin, palette::ink_on};

/// The picture goes on this far past a face's edge, so that the edge does not blur into nothing.
const BLEED: f32 = 0.05;

/// A skin's faces, ready to be painted in any colour.
pub struct Carving {
    atlas: Atlas,
    engravings: Vec<Engraving>,
    /// For each pixel of each face: how much of the accent colour shows, and how far the surface dips.
    pattern: Vec<Vec<(f32, f32)>>,
    /// For each pixel of any face: how far it is from the edge, as a share of the farthest.
    inset: Vec<f32>,
}

impl Carving {
    pub fn new(skin: &Skin, markings: &Markings) -> Self {
        let atlas = Atlas::new(markings.body.shape);
        let solid = atlas.solid;
        let inside: Vec<f32> = atlas.points().map(|point| solid.distance_to_edge(point)).collect();
        // The pattern is a solid that the die is cut from, so it runs on around the edges.
        let pattern = |turn: &Quat| -> Vec<(f32, f32)> {
            let pixel = |(point, &inside): (Vec2, &f32)| {
                if inside < -BLEED {
                    (0.0, 0.0)
                } else {
                    pattern_at(skin.pattern, *turn * point.extend(solid.inradius), point)
                }
            };
            atlas.points().zip(&inside).map(pixel).collect()
        };
        let (engravings, pattern) = std::thread::scope(|scope| {
            let faces: Vec<_> = solid.faces.iter().map(|turn| scope.spawn(|| pattern(turn))).collect();
            let joined =
                faces.into_iter().map(|face| face.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            (engrave(markings, atlas), joined.collect())
        });
        let deepest = inside.iter().copied().fold(0.0, f32::max);
        Self { atlas, engravings, pattern, inset: inside.into_iter().map(|inside| inside / deepest).collect() }
    }

    /// `edge` outlines each face, to show whose die it is when its body has its group's colour.
    pub fn colours(&self, skin: &Skin, body: Rgb, edge: Option<Rgb>) -> Image {
        let ink = shades(ink_on(body, skin.ink));
        let accent = if body == skin.colour {
            shades(skin.accent)
        } else {
            (shades(body) + shades(skin.accent).element_sum() / 3.0 - shades(skin.colour).element_sum() / 3.0)
                .lerp(shades(body), 0.4)
        };
        let (body, accent, edge) = (shades(body), accent.clamp(Vec3::ZERO, Vec3::ONE), edge.map(shades));
        self.texture(COLOUR, |face, pixel| {
            let mut colour = body.lerp(accent, self.pattern[face][pixel].0);
            if let Some(edge) = edge {
                colour = colour.lerp(edge, ramp(0.21, 0.19, self.inset[pixel]));
            }
            colour.lerp(ink, self.engravings[face].ink[pixel])
        })
    }

    pub fn normals(&self, skin: &Skin) -> Image {
        let pixels = self.atlas.pixels;
        self.texture(DATA, |face, pixel| {
            let depth = |at: usize| self.engravings[face].depth[at] * skin.recess + self.pattern[face][at].1;
            let (column, row) = (pixel % pixels, pixel / pixels);
            let slope = |stride: usize, place: usize| {
                if (1..pixels - 1).contains(&place) {
                    (depth(pixel + stride) - depth(pixel - stride)) * self.atlas.pixels_a_unit() / 2.0
                } else {
                    0.0
                }
            };
            Vec3::new(slope(1, column), -slope(pixels, row), 1.0).normalize() * 0.5 + 0.5
        })
    }

    /// Occlusion, roughness and metal, in the channels that Bevy reads them from.
    pub fn finish(&self, skin: &Skin) -> Image {
        // A d4 is read on steep faces, in which pure metal would mirror only the dark felt.
        let metal = if self.atlas.solid.is_read_at_a_corner { 0.35 } else { 1.0 };
        self.texture(DATA, |face, pixel| {
            let body = Vec3::new(1.0, skin.roughness + 0.12 * self.pattern[face][pixel].0, skin.metallic * metal);
            body.lerp(Vec3::new(0.6, 0.5, skin.ink_metallic * metal), self.engravings[face].ink[pixel])
        })
    }

    fn texture(&self, format: TextureFormat, pixel: impl Fn(usize, usize) -> Vec3) -> Image {
        let Atlas { pixels, columns, rows, .. } = self.atlas;
        texture(columns * pixels, rows * pixels, format, |x, y| {
            pixel(y / pixels * columns + x / pixels, y % pixels * pixels + x % pixels).extend(1.0)
        })
    }
}

fn pattern_at(pattern: Pattern, at: Vec3, on_face: Vec2) -> (f32, f32) {
    match pattern {
        Pattern::Plain => (0.0, 0.0),
        Pattern::Grain => {
            (0.55 * ramp(0.35, 0.95, 0.6 * noise(at * Vec3::new(1.5, 26.0, 18.0)) + 0.4 * noise(at * 3.0)), 0.0)
        }
        Pattern::Marble => {
            let swirl = rough(at * 2.2);
            let vein = (at.dot(Vec3::new(4.6, 5.8, 3.4)) + swirl * 4.5).sin().abs();
            let strength = ramp(0.2, 0.8, noise(at * 2.0 + 5.0));
            (0.5 * strength * ramp(0.2, 0.0, vein) + 0.4 * ramp(1.0, 0.0, vein) * swirl, 0.0)
        }
        Pattern::Cloud => (0.6 * ramp(0.4, 0.9, rough(at * 3.0 + 2.0 * noise(at * 2.0))), 0.0),
        Pattern::Speckle => (ramp(0.82, 0.95, noise(at * 46.0)) * 0.8 + 0.16 * ramp(0.45, 0.9, noise(at * 2.5)), 0.0),
        Pattern::Wood => {
            let ring =
                ((at.yz() + Vec2::new(0.9, 0.6)).length() * 8.0 + 1.4 * noise(at * Vec3::new(1.2, 3.0, 3.0))).fract();
            let pore = noise(at * Vec3::new(5.0, 90.0, 90.0));
            (0.55 * ramp(0.35, 0.9, ring) * ramp(1.0, 0.9, ring) + 0.25 * pore, 0.0006 * pore)
        }
        Pattern::Brushed => {
            let scratch = noise(Vec3::new(on_face.x * 3.0, on_face.y * 110.0, at.element_sum()));
            (0.5 * scratch, 0.0007 * scratch)
        }
        Pattern::Hammered => {
            let dent = cells(at * 4.6);
            (0.5 * ramp(0.4, 0.9, dent), -0.024 * dent * dent)
        }
    }
}
