//! The textures of a die: its skin's pattern, with the markings cut into it.

use bevy::{prelude::*, render::render_resource::TextureFormat};

use super::{
    atlas::Atlas,
    markings::{Engraving, engrave},
    pattern::pattern_at,
    ramp,
    texture::{COLOUR, DATA, relief_at, srgb_fractions, texture},
};
use crate::{Markings, Picture, Rgb, Skin, palette::ink_on};

/// How far the pattern is painted past a face's edge, so that filtering does not blend the edge with blank pixels.
const BLEED: f32 = 0.05;

/// A skin's faces, ready to be painted in any colour.
pub struct Carving {
    pub atlas: Atlas,
    engravings: Vec<Engraving>,
    /// For each pixel of each face: how much of the accent colour shows, and how far the surface dips.
    pattern: Vec<Vec<(f32, f32)>>,
    /// The last face's pixels, where the player has a picture in place of its number.
    picture: Option<Vec<Vec4>>,
    /// For each pixel of any face: how far it is from the edge, as a share of the farthest.
    inset: Vec<f32>,
}

impl Carving {
    pub fn new(skin: &Skin, markings: &Markings, picture: Option<&Picture>) -> Self {
        let atlas = Atlas::new(markings.body.shape);
        let solid = atlas.solid;
        let inside: Vec<f32> = atlas.points().map(|point| solid.distance_to_edge(point)).collect();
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
        let (mut engravings, pattern) = std::thread::scope(|scope| {
            let faces: Vec<_> = solid.faces.iter().map(|turn| scope.spawn(|| pattern(turn))).collect();
            let joined =
                faces.into_iter().map(|face| face.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            (engrave(markings, atlas), joined.collect())
        });
        let deepest = inside.iter().copied().fold(0.0, f32::max);
        if let Some(highest) = engravings.last_mut().filter(|_| picture.is_some()) {
            highest.ink.fill(0.0);
            highest.depth.fill(0.0);
        }
        let picture = picture.map(|picture| fitted(picture, atlas, &inside));
        Self { atlas, engravings, pattern, picture, inset: inside.into_iter().map(|inside| inside / deepest).collect() }
    }

    /// Paints the colour texture. `edge` outlines each face, to show whose die this is when the body's colour does not.
    pub fn colours(&self, skin: &Skin, body: Rgb, edge: Option<Rgb>) -> Image {
        let ink = srgb_fractions(ink_on(body, skin.ink));
        let accent = if body == skin.colour {
            srgb_fractions(skin.accent)
        } else {
            (srgb_fractions(body) + srgb_fractions(skin.accent).element_sum() / 3.0
                - srgb_fractions(skin.colour).element_sum() / 3.0)
                .lerp(srgb_fractions(body), 0.4)
        };
        let (body, accent, edge) =
            (srgb_fractions(body), accent.clamp(Vec3::ZERO, Vec3::ONE), edge.map(srgb_fractions));
        self.texture(COLOUR, |face, pixel| {
            let mut colour = body.lerp(accent, self.pattern[face][pixel].0);
            if let Some(edge) = edge {
                colour = colour.lerp(edge, ramp(0.21, 0.19, self.inset[pixel]));
            }
            let (ink, inked) = match self.picture.as_ref().filter(|_| face + 1 == self.engravings.len()) {
                Some(picture) => (picture[pixel].xyz(), picture[pixel].w),
                None => (ink, self.engravings[face].ink[pixel]),
            };
            colour.lerp(ink, inked).extend(inked)
        })
    }

    pub fn relief(&self, skin: &Skin) -> Image {
        let pixels = self.atlas.pixels;
        self.texture(DATA, |face, pixel| {
            let depth = |at: usize| self.engravings[face].depth[at] * skin.recess + self.pattern[face][at].1;
            relief_at(pixel, pixels, self.atlas.pixels_a_unit(), depth)
        })
    }

    fn texture(&self, format: TextureFormat, pixel: impl Fn(usize, usize) -> Vec4) -> Image {
        let Atlas { pixels, columns, rows, .. } = self.atlas;
        texture(columns * pixels, rows * pixels, format, |x, y| {
            pixel(y / pixels * columns + x / pixels, y % pixels * pixels + x % pixels)
        })
    }
}

/// The pixels of a picture that fills a face's cell, fading out just inside the face's edge.
fn fitted(picture: &Picture, atlas: Atlas, inside: &[f32]) -> Vec<Vec4> {
    let pixels = picture.filling(atlas.pixels, atlas.pixels);
    let framed = |(pixel, &inside): (&image::Rgba<u8>, &f32)| {
        Vec4::from_array(pixel.0.map(f32::from)) / 255.0 * Vec3::ONE.extend(ramp(0.06, 0.07, inside))
    };
    pixels.pixels().zip(inside).map(framed).collect()
}
