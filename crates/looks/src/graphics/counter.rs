//! The mesh and the faces of coins and tokens.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{
    GridMesh, Vertex, ramp,
    texture::{COLOUR, DATA, relief_at, srgb_fractions, texture},
};
use crate::Rgb;

pub const RADIUS: f32 = 0.5;
pub const THICKNESS: f32 = 0.14;
const PIXELS: usize = 128;

/// A disc with a rounded edge, lying flat on the origin.
pub fn mesh() -> Mesh {
    const EDGE: f32 = 0.05;
    const AROUND: usize = 32;
    // The cross-section, from the middle of the top to the foot. Each point is its distance out and its height, with
    // its normal.
    let rounded = (0..=3).map(|step| Vec2::from_angle(FRAC_PI_2 * (1.0 - step as f32 / 3.0)));
    let mut section = vec![(Vec2::Y * THICKNESS, Vec2::Y)];
    section.extend(rounded.map(|normal| (Vec2::new(RADIUS, THICKNESS) + (normal - 1.0) * EDGE, normal)));
    section.push((Vec2::X * RADIUS, Vec2::X));
    let mut grids = GridMesh::default();
    grids.add(section.len(), AROUND + 1, |column, row| {
        let ((at, normal), outward) = (section[column], Vec2::from_angle(TAU * row as f32 / AROUND as f32));
        let lift = |flat: Vec2| Vec3::new(outward.x * flat.x, flat.y, outward.y * flat.x);
        let tangent = Vec3::X.reject_from(lift(normal)).normalize_or(Vec3::Y);
        Vertex {
            position: lift(at),
            normal: lift(normal),
            tangent,
            uv: outward * at.x / RADIUS / 2.0 + 0.5,
            colour: Vec4::ONE,
        }
    });
    grids.mesh()
}

/// Draws a star: 1 inside it and 0 outside, for a point from −1 to 1 each way.
pub fn star(at: Vec2) -> f32 {
    let from_a_point = ((at.x.atan2(-at.y) / TAU * 5.0).rem_euclid(1.0) - 0.5).abs();
    let point = Vec2::from_angle((0.5 - from_a_point) * TAU / 5.0) * at.length();
    ramp(0.02, -0.04, (point - Vec2::X * 0.58).dot(Vec2::from_angle(1.15)))
}

/// Draws a tick mark, as [`star`] draws a star.
pub fn tick(at: Vec2) -> f32 {
    let foot = Vec2::new(-0.12, 0.3);
    let distance = |end: Vec2| Segment2d::new(foot, end).closest_point(at).distance(at);
    ramp(0.13, 0.08, distance(Vec2::new(-0.4, 0.02)).min(distance(Vec2::new(0.4, -0.3))))
}

/// The colours and the relief of a face that has a ring and a figure cut into it.
pub fn face(body: Rgb, ink: Rgb, figure: fn(Vec2) -> f32) -> [Image; 2] {
    let cut = |pixel: usize| {
        let at = (Vec2::new((pixel % PIXELS) as f32, (pixel / PIXELS) as f32) + 0.5) / PIXELS as f32 * 2.0 - 1.0;
        figure(at).max(ramp(0.05, 0.01, (at.length() - 0.76).abs()))
    };
    let cuts: Vec<f32> = (0..PIXELS * PIXELS).map(cut).collect();
    let colour = |cut: f32| srgb_fractions(body).lerp(srgb_fractions(ink), cut).extend(cut);
    [
        texture(PIXELS, PIXELS, COLOUR, |x, y| colour(cuts[y * PIXELS + x])),
        texture(PIXELS, PIXELS, DATA, |x, y| relief_at(y * PIXELS + x, PIXELS, PIXELS as f32, |at| cuts[at] * 0.012)),
    ]
}
