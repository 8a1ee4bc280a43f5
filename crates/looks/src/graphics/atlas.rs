//! How a die's faces are laid out in its textures: a square cell for each, in rows.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use pipfall_dice::{Solid, solid};

use crate::FaceSquare;

const PIXELS_A_UNIT: f32 = 190.0;

#[derive(Clone, Copy)]
pub struct Atlas {
    pub solid: &'static Solid,
    pub cell: FaceSquare,
    /// The width of one cell, in pixels.
    pub pixels: usize,
    pub columns: usize,
    pub rows: usize,
}

impl Atlas {
    pub fn new(shape: Shape) -> Self {
        let (solid, faces) = (solid(shape), usize::from(shape.sides()));
        let (cell, rows) = (FaceSquare::of(solid), if faces > 10 { 4 } else { 2 });
        let pixels = 32 * (cell.width * PIXELS_A_UNIT / 32.0).round() as usize;
        Self { solid, cell, pixels, columns: faces / rows, rows }
    }

    pub fn uv(&self, face: usize, in_cell: Vec2) -> Vec2 {
        let corner = Vec2::new((face % self.columns) as f32, (face / self.columns) as f32);
        (corner + in_cell) / Vec2::new(self.columns as f32, self.rows as f32)
    }

    /// The middle of each pixel of a cell, row by row, in its face's own frame.
    pub fn points(self) -> impl Iterator<Item = Vec2> {
        let middle = move |pixel: usize| Vec2::new((pixel % self.pixels) as f32, (pixel / self.pixels) as f32) + 0.5;
        (0..self.pixels * self.pixels).map(move |pixel| self.cell.on_face(middle(pixel) / self.pixels as f32))
    }

    pub fn pixels_a_unit(&self) -> f32 {
        self.pixels as f32 / self.cell.width
    }
}
