//! The surface of one face of a die with rounded edges. Turned to each face in turn, it makes the whole die.

use bevy::math::{Rect, Vec2, Vec3};
use pipfall_common::die_kind::Shape;
use pipfall_dice::{Solid, solid};

/// Segments in a face's half of a rounded edge, and on each side of a corner.
const ROUNDNESS: usize = 4;

/// A grid whose columns go anticlockwise around the face, and whose rows go out from its centre.
pub struct Patch {
    pub columns: usize,
    /// The grid's points, row by row.
    pub points: Vec<Point>,
}

/// One point of a patch, in the frame of a face that looks along Z.
#[derive(Clone, Copy)]
pub struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    /// Where it is in the face's picture, from 0 to 1 rightward and downward.
    pub in_cell: Vec2,
}

/// The square of a face's plane that its picture covers.
#[derive(Clone, Copy)]
pub struct FaceSquare {
    pub centre: Vec2,
    pub width: f32,
}

impl FaceSquare {
    pub fn of(solid: &Solid) -> Self {
        let bounds = solid.outline.iter().fold(Rect::EMPTY, |bounds, &corner| bounds.union_point(corner));
        Self { centre: bounds.center(), width: bounds.size().max_element() }
    }

    pub fn place_of(self, on_face: Vec2) -> Vec2 {
        (on_face - self.centre) * Vec2::new(1.0, -1.0) / self.width + 0.5
    }

    pub fn on_face(self, in_cell: Vec2) -> Vec2 {
        (in_cell - 0.5) * Vec2::new(1.0, -1.0) * self.width + self.centre
    }
}

impl Patch {
    /// Builds the patch for a shape. The rounded die is a smaller copy of its solid, with a coat as thick as the edges'
    /// radius. `bevel` is that radius on a d6.
    pub fn new(shape: Shape, bevel: f32) -> Self {
        let solid = solid(shape);
        // Dice other than the d6 have smaller faces, so they get sharper edges.
        let coat = bevel * solid.inradius * if shape == Shape::Cube { 2.0 } else { 1.15 };
        let shrink = 1.0 - coat / solid.inradius;
        let rim = rim(&solid.outline, shrink, coat);
        let point = |anchor: Vec2, normal: Vec3| Point {
            position: anchor.extend(solid.inradius - coat) + normal * coat,
            normal,
            in_cell: FaceSquare::of(solid).place_of(anchor + normal.truncate() * coat / normal.z),
        };
        let mut points = vec![point(Vec2::ZERO, Vec3::Z); rim.len()];
        for step in 0..=ROUNDNESS {
            let turned = |outward: Vec3| Vec3::Z.lerp(outward, step as f32 / ROUNDNESS as f32).normalize();
            points.extend(rim.iter().map(|&(anchor, outward)| point(anchor, turned(outward))));
        }
        Self { columns: rim.len(), points }
    }

    pub fn rows(&self) -> usize {
        self.points.len() / self.columns
    }
}

/// The points of a face's rim, once around and back to the start. Each is a corner of the inner solid, with a normal at
/// which this face meets the next.
fn rim(outline: &[Vec2], shrink: f32, coat: f32) -> Vec<(Vec2, Vec3)> {
    let mut rim = Vec::new();
    for (index, &corner) in outline.iter().enumerate() {
        let toward = |on_face: Vec2| (on_face * (1.0 - shrink)).extend(coat).normalize();
        let [before, after] = [outline.len() - 1, 1].map(|step| {
            let along = outline[(index + step) % outline.len()] - corner;
            toward(corner.reject_from(along))
        });
        let between = |edge: Vec3, step: usize| edge.lerp(toward(corner), step as f32 / ROUNDNESS as f32).normalize();
        rim.extend((0..ROUNDNESS).map(|step| (corner * shrink, between(before, step))));
        rim.extend((0..=ROUNDNESS).rev().map(|step| (corner * shrink, between(after, step))));
    }
    rim.push(rim[0]);
    rim
}
