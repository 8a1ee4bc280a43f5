//! The tray: a felt floor, a wooden rim swept around it, and the shadows that ground it and the dice.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Grids, Vertex,
    noise::{hash, noise, rough},
    ramp,
    texture::{COLOUR, shades, texture},
};
use crate::looks::TrayLook;

pub const RIM_WIDTH: f32 = 0.95;
pub const RIM_HEIGHT: f32 = 1.25;
const BASE: f32 = -0.4;
const CORNER_SEGMENTS: usize = 8;

fn grey(level: f32) -> Vec4 {
    Vec3::splat(level).extend(1.0)
}

fn level_vertex(at: Vec2, height: f32, uv: Vec2, colour: Vec4) -> Vertex {
    Vertex { position: Vec3::new(at.x, height, at.y), normal: Vec3::Y, tangent: Vec3::X, uv, colour }
}

pub fn floor_mesh(half: Vec2) -> Mesh {
    const SHADED: [f32; 5] = [0.0, 0.15, 0.4, 0.8, 1.4];
    let stops = |half: f32| -> Vec<f32> {
        let middle = (-4..=4).map(|step| step as f32 / 5.0 * (half - SHADED[4]));
        SHADED
            .iter()
            .map(|inset| inset - half)
            .chain(middle)
            .chain(SHADED.iter().rev().map(|inset| half - inset))
            .collect()
    };
    let (across, along) = (stops(half.x), stops(half.y));
    let mut grids = Grids::default();
    grids.add(across.len(), along.len(), |column, row| {
        let at = Vec2::new(across[column], along[row]);
        // Less light reaches the foot of a wall, and a lamp is brightest in the middle.
        let open = (half - at.abs()).map(|gap| 0.5 + 0.5 * ramp(-0.3, SHADED[4], gap)).element_product();
        level_vertex(at, 0.0, (at + half) / 7.0, grey(open * (1.1 - 0.25 * (at / half).length_squared())))
    });
    grids.mesh()
}

/// Around the floor's edge: each corner, an outward direction there, and the distance travelled.
fn outline(half: Vec2) -> Vec<(Vec2, Vec2, f32)> {
    let mut points: Vec<(Vec2, Vec2, f32)> = Vec::new();
    for step in 0..=4 * (CORNER_SEGMENTS + 1) {
        let (quarter, part) = (step / (CORNER_SEGMENTS + 1), step % (CORNER_SEGMENTS + 1));
        let corner = Vec2::from_angle(FRAC_PI_2 * (quarter as f32 + 0.5)).signum() * half;
        let outward = Vec2::from_angle(FRAC_PI_2 * (quarter as f32 + part as f32 / CORNER_SEGMENTS as f32));
        let travelled = points
            .last()
            .map_or(0.0, |&(before, out, so_far)| so_far + (before + out / 2.0).distance(corner + outward / 2.0));
        points.push((corner, outward, travelled));
    }
    points
}

pub fn rim_mesh(half: Vec2) -> Mesh {
    // The cross-section, from the felt over the top to the table: outward and up, with its normal.
    let edge = |centre: Vec2, radius: f32, from: f32| {
        (0..=5)
            .map(move |step| Vec2::from_angle(from - FRAC_PI_2 * step as f32 / 5.0))
            .map(move |normal| (centre + normal * radius, normal))
    };
    let mut section = vec![(Vec2::ZERO, Vec2::NEG_X)];
    section.extend(edge(Vec2::new(0.16, RIM_HEIGHT - 0.16), 0.16, 2.0 * FRAC_PI_2));
    section.extend(edge(Vec2::new(RIM_WIDTH - 0.3, RIM_HEIGHT - 0.3), 0.3, FRAC_PI_2));
    section.push((Vec2::new(RIM_WIDTH, BASE), Vec2::X));
    let around = outline(half);
    let mut grids = Grids::default();
    grids.add(section.len(), around.len(), |column, row| {
        let ((at, normal), (corner, outward, travelled)) = (section[column], around[row]);
        let lift = |flat: Vec2, height: f32| Vec3::new(flat.x, height, flat.y);
        let over: f32 = section[..=column].windows(2).map(|pair| pair[0].0.distance(pair[1].0)).sum();
        Vertex {
            position: lift(corner + outward * at.x, at.y),
            normal: lift(outward * normal.x, normal.y),
            tangent: lift(outward.perp(), 0.0),
            uv: Vec2::new(travelled / 19.0, over / 3.7),
            colour: grey(0.35 + 0.65 * ramp(BASE, RIM_HEIGHT - 0.2, at.y)),
        }
    });
    grids.mesh()
}

/// A soft dark skirt at `height` around a rectangle, fading from `darkest` to nothing over `reach`.
fn shadow_mesh(half: Vec2, height: f32, reach: f32, darkest: f32) -> Grids {
    const RINGS: usize = 7;
    let around = outline(half);
    let mut grids = Grids::default();
    grids.add(RINGS, around.len(), |ring, row| {
        let out = ring as f32 / (RINGS - 1) as f32;
        level_vertex(
            around[row].0 + around[row].1 * reach * out,
            height,
            Vec2::ZERO,
            Vec4::W * darkest * ramp(1.0, 0.0, out).powi(2),
        )
    });
    grids
}

pub fn tray_shadow_mesh(half: Vec2) -> Mesh {
    shadow_mesh(half + 0.3, BASE, 4.0, 0.9).mesh()
}

/// The darkness close under a die, which a shadow map is too coarse to give.
pub fn contact_shadow_mesh() -> Mesh {
    shadow_mesh(Vec2::splat(0.02), 0.01, 1.15, 1.0).mesh()
}

pub fn felt_texture(look: &TrayLook) -> Image {
    let felt = shades(look.felt);
    texture(512, 512, COLOUR, |x, y| {
        let at = Vec3::new(x as f32, y as f32, 0.0);
        let nap = 0.13 * hash(at.as_ivec3()) + 0.1 * noise(at / 2.3) + 0.035 * noise(at / 19.0);
        (felt * (0.87 + nap)).extend(1.0)
    })
}

pub fn wood_texture(look: &TrayLook) -> Image {
    let (wood, grain) = (shades(look.wood), shades(look.grain));
    texture(1024, 192, COLOUR, |x, y| {
        let at = Vec3::new(x as f32, y as f32, 0.0);
        let figure = rough(at / Vec3::new(330.0, 40.0, 1.0));
        let ring = (at.y / 17.0 + figure * 6.0).fract();
        let pores = noise(at / Vec3::new(22.0, 1.1, 1.0));
        wood.lerp(
            grain,
            0.42 * ramp(0.3, 0.88, ring) * ramp(1.0, 0.88, ring) + 0.28 * pores * pores + 0.3 * ramp(0.3, 0.8, figure),
        )
        .extend(1.0)
    })
}
