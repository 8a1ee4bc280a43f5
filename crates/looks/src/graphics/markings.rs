//! What is cut into one face of a die: pips, a numeral or a symbol.

use bevy::math::Vec2;
use epaint::{
    Color32, FontId,
    text::{Fonts, TextOptions},
};
use pipfall_common::die_kind::Face;

use super::{atlas::Atlas, ramp};
use crate::{Figure, Markings, Stamp, pips, typeface};

const PIP_RADIUS: f32 = 0.098;
const PIP_SPREAD: f32 = 0.245;
/// The depth of a numeral's groove, in d6 widths.
const DEPTH: f32 = 0.022;

/// The markings of one face, pixel by pixel and row by row.
pub struct Engraving {
    /// How much of each pixel is inked, from 0 to 1.
    pub ink: Vec<f32>,
    /// How far each pixel is sunk, in d6 widths.
    pub depth: Vec<f32>,
}

/// Engraves each face of a die.
pub fn engrave(markings: &Markings, atlas: Atlas) -> Vec<Engraving> {
    let letters = markings.symbols.as_ref().map(|symbols| symbols.concat()).unwrap_or_default();
    let mut fonts = Fonts::new(TextOptions::default(), typeface::definitions_for(&letters));
    let engrave = |face: usize| match &markings.stamps(face)[..] {
        [Stamp { figure: Figure::Pips(count), .. }] => drilled(*count, atlas),
        stamps => cut(stamps, atlas, &mut fonts),
    };
    (0..atlas.solid.faces.len()).map(engrave).collect()
}

fn drilled(count: Face, atlas: Atlas) -> Engraving {
    let radius = if count == 1 { PIP_RADIUS * 1.3 } else { PIP_RADIUS };
    let centres: Vec<Vec2> = pips(count).map(|[x, y]| Vec2::new(x, -y) * PIP_SPREAD).collect();
    let pixel = |point: Vec2| {
        let out = centres.iter().map(|centre| centre.distance(point)).fold(f32::MAX, f32::min) / radius;
        // A drilled bowl, with a narrow bare lip that catches the light.
        (ramp(0.96, 0.91, out), radius * 0.42 * (1.0 - (out / 1.06).powi(2)).max(0.0))
    };
    let (ink, depth) = atlas.points().map(pixel).unzip();
    Engraving { ink, depth }
}

fn cut(stamps: &[Stamp], atlas: Atlas, fonts: &mut Fonts) -> Engraving {
    let mut ink = vec![0.0; atlas.pixels * atlas.pixels];
    for stamp in stamps {
        let Figure::Text(text) = &stamp.figure else { continue };
        let print = TextBitmap::new(text, stamp.size * atlas.pixels_a_unit(), stamp.underlined, fonts);
        for (ink, point) in ink.iter_mut().zip(atlas.points()) {
            let from_centre = (point - stamp.centre) * atlas.pixels_a_unit();
            *ink += print.at(Vec2::new(from_centre.perp_dot(stamp.up), -from_centre.dot(stamp.up)));
        }
    }
    let depth = blur(&blur(&ink, 1), atlas.pixels).into_iter().map(|share| share * DEPTH).collect();
    Engraving { ink, depth }
}

/// Some text, upright, in the middle of a square of its own.
struct TextBitmap {
    side: usize,
    ink: Vec<f32>,
}

impl TextBitmap {
    /// Draws the text, with a font `size` in pixels.
    fn new(text: &str, size: f32, underlined: bool, fonts: &mut Fonts) -> Self {
        let font = FontId::new(size.round(), typeface::bold());
        let galley = fonts.with_pixels_per_point(1.0).layout_no_wrap(text.to_owned(), font, Color32::WHITE);
        let side = (size * 3.0) as usize;
        let mut ink = vec![0.0; side * side];
        // The underline is part of the figure, so the text is raised to centre the two together.
        let raised = if underlined { size * 0.08 } else { 0.0 };
        let middle = galley.mesh_bounds.center().to_vec2() + [0.0, raised].into();
        let glyphs = fonts.texture_atlas().image();
        for glyph in galley.rows.iter().flat_map(|row| &row.glyphs) {
            let corner = glyph.pos + glyph.uv_rect.offset - middle;
            let [[left, top], [right, bottom]] = [glyph.uv_rect.min, glyph.uv_rect.max].map(|at| at.map(usize::from));
            for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
                let place = [corner.x + (x - left) as f32, corner.y + (y - top) as f32];
                let [column, row] = place.map(|at| (at + side as f32 / 2.0) as usize);
                if column < side && row < side {
                    ink[row * side + column] += f32::from(glyphs[(x, y)].a()) / 255.0;
                }
            }
        }
        if underlined {
            let span = |from: f32, to: f32| {
                (side as f32 / 2.0 + from * size) as usize..(side as f32 / 2.0 + to * size) as usize
            };
            span(0.37, 0.46).for_each(|row| ink[row * side..][span(-0.24, 0.24)].fill(1.0));
        }
        Self { side, ink }
    }

    /// The ink at a point, blended between pixels. `from_middle` runs rightward and downward.
    fn at(&self, from_middle: Vec2) -> f32 {
        let point = from_middle + self.side as f32 / 2.0 - 0.5;
        if point.min_element() < 0.0 || point.max_element() >= (self.side - 1) as f32 {
            return 0.0;
        }
        let (corner, share) = (point.y as usize * self.side + point.x as usize, point.fract());
        let across = |at: usize| self.ink[at] * (1.0 - share.x) + self.ink[at + 1] * share.x;
        across(corner) * (1.0 - share.y) + across(corner + self.side) * share.y
    }
}

/// Averages each pixel with its neighbours, `stride` apart.
fn blur(pixels: &[f32], stride: usize) -> Vec<f32> {
    const REACH: usize = 2;
    let near = |index: usize, step: usize| {
        pixels.get((index + step * stride).wrapping_sub(REACH * stride)).copied().unwrap_or(0.0)
    };
    (0..pixels.len())
        .map(|index| (0..=2 * REACH).map(|step| near(index, step)).sum::<f32>() / (2 * REACH + 1) as f32)
        .collect()
}
