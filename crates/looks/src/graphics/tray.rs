//! The tray: a felt floor, and a wooden rim swept around it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    GridMesh, LAMP, Vertex,
    noise::{hash, noise, rough},
    ramp,
    room::RoomLight,
    texture::{COLOUR, srgb_fractions, texture},
};
use crate::{Picture, TrayLook};

pub const RIM_WIDTH: f32 = 1.0;
pub const RIM_HEIGHT: f32 = 1.1;
/// The height of the table's top, where the felt is at 0.
pub const BASE: f32 = -0.4;
const CORNER_SEGMENTS: usize = 8;
/// The distance over the rim from the felt to the table, in d6 widths, and how far along it the inlay lies.
const RIM_GIRTH: f32 = 3.7;
const INLAY: f32 = 1.44;

/// The mesh of the felt. Its texture is `stretched` once over all of it, or else repeats.
pub fn floor_mesh(light: &RoomLight, stretched: bool) -> Mesh {
    const SHADED: [f32; 6] = [0.0, 0.15, 0.35, 0.6, 0.9, 1.3];
    let stops = |half: f32| -> Vec<f32> {
        let middle = (-19..=19).map(|step| step as f32 / 20.0 * (half - SHADED[5]));
        let edge = || SHADED.iter().map(move |inset| half - inset);
        edge().map(|stop| -stop).chain(middle).chain(edge().rev()).collect()
    };
    let half = light.half;
    let (across, along) = (stops(half.x), stops(half.y));
    let mut grids = GridMesh::default();
    grids.add(across.len(), along.len(), |column, row| {
        let at = Vec2::new(across[column], along[row]);
        // Less light reaches the foot of a wall, and the two walls toward the lamp cast a shadow.
        let open = (half - at.abs()).map(|gap| 0.55 + 0.45 * ramp(-0.3, SHADED[5], gap)).element_product();
        let in_the_lamp = ((at + half) / -LAMP.xz()).map(|gap| 0.5 + 0.5 * ramp(0.4, 2.4, gap)).element_product();
        let lit = (light.lamp * light.pool(at) + light.panes(at) * 0.16) * open * in_the_lamp;
        Vertex::level(at, 0.0, (at + half) / if stretched { half * 2.0 } else { Vec2::splat(8.0) }, lit.extend(1.0))
    });
    grids.mesh()
}

/// Points once around the floor's edge. Each is a corner of the floor, an outward direction, and the distance from the
/// start.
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

pub fn rim_mesh(light: &RoomLight) -> Mesh {
    // The cross-section, from the felt over the top to the table. Each point is its distance out and its height, with
    // its normal.
    let edge = |centre: Vec2, radius: f32, from: f32| {
        (0..=5)
            .map(move |step| Vec2::from_angle(from - FRAC_PI_2 * step as f32 / 5.0))
            .map(move |normal| (centre + normal * radius, normal))
    };
    let mut section = vec![(Vec2::ZERO, Vec2::NEG_X)];
    section.extend(edge(Vec2::new(0.16, RIM_HEIGHT - 0.16), 0.16, 2.0 * FRAC_PI_2));
    section.extend(edge(Vec2::new(RIM_WIDTH - 0.3, RIM_HEIGHT - 0.3), 0.3, FRAC_PI_2));
    section.push((Vec2::new(RIM_WIDTH, BASE), Vec2::X));
    let around = outline(light.half);
    let mut grids = GridMesh::default();
    grids.add(section.len(), around.len(), |column, row| {
        let ((at, normal), (corner, outward, travelled)) = (section[column], around[row]);
        let lift = |flat: Vec2, height: f32| Vec3::new(flat.x, height, flat.y);
        let over: f32 = section[..=column].windows(2).map(|pair| pair[0].0.distance(pair[1].0)).sum();
        let (position, normal) = (lift(corner + outward * at.x, at.y), lift(outward * normal.x, normal.y));
        let open = 0.35 + 0.65 * ramp(BASE, RIM_HEIGHT - 0.2, at.y);
        let lit = light.lamp * (0.45 + light.pool(position.xz())) * (0.3 + 0.8 * normal.dot(LAMP).max(0.0)) * open;
        let uv = Vec2::new(travelled / 19.0, over / RIM_GIRTH);
        Vertex { position, normal, tangent: lift(outward.perp(), 0.0), uv, colour: lit.extend(1.0) }
    });
    grids.mesh()
}

/// The felt's fibres, in greys for the shader to tint.
pub fn felt_texture() -> Image {
    texture(384, 384, COLOUR, |x, y| {
        let at = Vec3::new(x as f32, y as f32, 0.0);
        Vec3::splat(0.8 + 0.1 * hash(at.as_ivec3()) + 0.07 * noise(at / 2.3) + 0.03 * noise(at / 19.0)).extend(1.0)
    })
}

/// The player's picture, printed on the felt. Where it is transparent, the felt shows.
pub fn printed_felt_texture(picture: &Picture, look: &TrayLook) -> Image {
    const SIZE: [usize; 2] = [1024, 768];
    let print = picture.filling(SIZE[0], SIZE[1]);
    texture(SIZE[0], SIZE[1], COLOUR, |x, y| {
        let pixel = Vec4::from_array(print[(x as u32, y as u32)].0.map(f32::from)) / 255.0;
        // The picture is dimmed, so that dice of any colour stand out on it.
        let colour = srgb_fractions(look.felt).lerp(pixel.xyz() * 0.55 + 0.06, pixel.w);
        (colour * (0.9 + 0.1 * hash(IVec3::new(x as i32, y as i32, 0)))).extend(1.0)
    })
}

pub fn wood_texture(look: &TrayLook) -> Image {
    let (wood, grain) = (srgb_fractions(look.wood), srgb_fractions(look.grain));
    texture(1024, 192, COLOUR, |x, y| {
        let at = Vec3::new(x as f32, y as f32, 0.0);
        let figure = rough(at / Vec3::new(330.0, 40.0, 1.0));
        let ring = (at.y / 17.0 + figure * 6.0).fract();
        let pores = noise(at / Vec3::new(22.0, 1.1, 1.0));
        let dark =
            0.42 * ramp(0.3, 0.88, ring) * ramp(1.0, 0.88, ring) + 0.28 * pores * pores + 0.3 * ramp(0.3, 0.8, figure);
        let inlaid = ramp(0.05, 0.025, (at.y / 192.0 * RIM_GIRTH - INLAY).abs());
        wood.lerp(grain, dark).lerp(srgb_fractions(look.inlay), inlaid).extend(1.0)
    })
}
