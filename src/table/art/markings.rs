//! What is cut into one face of a die: pips, a numeral or a symbol.

use bevy::math::Vec2;
use bevy_egui::egui::{
    Color32, FontId,
    epaint::text::{Fonts, TextOptions},
};

use super::ramp;
use crate::looks::{pips, typeface};

/// Pixels along one face.
pub const CELL: usize = 256;
const PIP_RADIUS: f32 = 0.098;
const PIP_SPREAD: f32 = 0.245;

/// For each pixel of a face, row by row.
pub struct Marking {
    /// How much of it is inked, from 0 to 1.
    pub ink: Vec<f32>,
    /// How far it is sunk, in die widths.
    pub depth: Vec<f32>,
}

/// The middle of a pixel, on a face that runs from −0.5 to 0.5.
pub fn on_face(pixel: usize) -> Vec2 {
    (Vec2::new((pixel % CELL) as f32, (pixel / CELL) as f32) + 0.5) / CELL as f32 - 0.5
}

impl Marking {
    pub fn pips(face: u8) -> Self {
        let radius = if face == 1 { PIP_RADIUS * 1.3 } else { PIP_RADIUS };
        let centres: Vec<Vec2> = pips(face).map(|[x, y]| Vec2::new(x, y) * PIP_SPREAD).collect();
        let pixel = |index| {
            let out = centres.iter().map(|centre| centre.distance(on_face(index))).fold(f32::MAX, f32::min) / radius;
            // A drilled bowl, with a narrow bare lip that catches the light.
            (ramp(0.96, 0.91, out), radius * 0.42 * (1.0 - (out / 1.06).powi(2)).max(0.0))
        };
        let (ink, depth) = (0..CELL * CELL).map(pixel).unzip();
        Self { ink, depth }
    }

    pub fn text(text: &str) -> Self {
        let mut fonts = Fonts::new(TextOptions::default(), typeface::definitions_for(text));
        // Signs are drawn small in a font, and stand alone on a face.
        let size = match text.chars().count() {
            0 | 1 if text.chars().all(char::is_alphanumeric) => 0.76,
            0 | 1 => 1.15,
            2 => 0.5,
            _ => 0.34,
        };
        let font = FontId::new(CELL as f32 * size, typeface::bold());
        let galley = fonts.with_pixels_per_point(1.0).layout_no_wrap(text.to_owned(), font, Color32::WHITE);
        let atlas = fonts.image();
        let shift = galley.mesh_bounds.center().to_vec2();
        let mut ink = vec![0.0; CELL * CELL];
        for glyph in galley.rows.iter().flat_map(|row| &row.glyphs) {
            let corner = glyph.pos + glyph.uv_rect.offset - shift;
            let ([left, top], [right, bottom]) =
                (glyph.uv_rect.min.map(usize::from), glyph.uv_rect.max.map(usize::from));
            for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
                let [column, row] = [corner.x + (x - left) as f32, corner.y + (y - top) as f32]
                    .map(|at| (at + CELL as f32 / 2.0) as usize);
                if column < CELL && row < CELL {
                    ink[row * CELL + column] += f32::from(atlas[(x, y)].a()) / 255.0;
                }
            }
        }
        let depth = blur(&blur(&ink, 1), CELL).into_iter().map(|share| share * 0.022).collect();
        Self { ink, depth }
    }
}

/// Averages each pixel with its neighbours, `stride` apart.
fn blur(pixels: &[f32], stride: usize) -> Vec<f32> {
    const REACH: usize = 3;
    let near = |index: usize, step: usize| {
        pixels.get((index + step * stride).wrapping_sub(REACH * stride)).copied().unwrap_or(0.0)
    };
    (0..pixels.len())
        .map(|index| (0..=2 * REACH).map(|step| near(index, step)).sum::<f32>() / (2 * REACH + 1) as f32)
        .collect()
}
