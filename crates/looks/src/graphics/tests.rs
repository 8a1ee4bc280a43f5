//! What is drawn uppermost, against what is read. These look only at the mesh and its picture.

use std::collections::BTreeSet;

use bevy::{mesh::VertexAttributeValues, prelude::*};
use pipfall_common::die_kind::{Kind, Shape};
use pipfall_dice::{DiceApp, Pose, Throw, solid};

use super::{die_mesh::die_mesh, die_paint::Carving};
use crate::{Looks, Markings};

/// Pixels along a view, which is 1.6 units wide.
const VIEW: usize = 200;

struct Drawn {
    mesh: Mesh,
    picture: Image,
}

impl Drawn {
    fn new(shape: Shape, symbols: Option<Vec<String>>) -> Self {
        let skin = Looks::open(None).skins.find("ivory").unwrap().item.clone();
        let body = Kind::new(shape.sides().into()).unwrap().bodies()[0];
        let carving = Carving::new(&skin, &Markings { body, numerals: false, symbols }, None);
        Self { mesh: die_mesh(shape, skin.bevel), picture: carving.colours(&skin, skin.colour, None) }
    }

    /// The dark pixels that are seen from straight above, on the faces that are nearest to level.
    fn ink_on_top(&self, rotation: Quat) -> BTreeSet<(usize, usize)> {
        let points = |attribute| -> Vec<Vec3> {
            let points = self.mesh.attribute(attribute).unwrap().as_float3().unwrap();
            points.iter().map(|&point| rotation * Vec3::from(point)).collect()
        };
        let (positions, normals) = (points(Mesh::ATTRIBUTE_POSITION), points(Mesh::ATTRIBUTE_NORMAL));
        let Some(VertexAttributeValues::Float32x2(uvs)) = self.mesh.attribute(Mesh::ATTRIBUTE_UV_0) else {
            panic!("no UVs")
        };
        let indices: Vec<usize> = self.mesh.indices().unwrap().iter().collect();
        let is_flat = |triangle: &&[usize]| triangle.iter().all(|&at| normals[at] == normals[triangle[0]]);
        let most_level = indices.chunks(3).filter(is_flat).map(|triangle| normals[triangle[0]].y).fold(0.0, f32::max);
        let mut ink = BTreeSet::new();
        for triangle in indices.chunks(3).filter(is_flat).filter(|triangle| normals[triangle[0]].y > most_level - 0.1) {
            let [a, b, c] = [0, 1, 2].map(|corner| (positions[triangle[corner]].xz() / 1.6 + 0.5) * VIEW as f32);
            let area = (b - a).perp_dot(c - a);
            assert!(area < 0.01, "a face is wound inside out");
            for (x, y) in (0..VIEW * VIEW).map(|at| (at % VIEW, at / VIEW)).filter(|_| area < -0.01) {
                let point = Vec2::new(x as f32, y as f32);
                let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(point - from) / area);
                let uv: Vec2 = triangle.iter().zip(shares).map(|(&at, share)| Vec2::from(uvs[at]) * share).sum();
                if shares.iter().all(|&share| share >= -1e-4) && self.is_dark(uv) {
                    ink.insert((x, y));
                }
            }
        }
        ink
    }

    fn is_dark(&self, uv: Vec2) -> bool {
        let pixel = (uv * self.picture.size_f32()).as_uvec2();
        self.picture.data.as_ref().unwrap()[4 * (pixel.y * self.picture.width() + pixel.x) as usize] < 100
    }
}

/// The middle of each blot.
fn blots(mut ink: BTreeSet<(usize, usize)>) -> Vec<Vec2> {
    let mut blots = Vec::new();
    while let Some(start) = ink.pop_first() {
        let (mut edge, mut pixels) = (vec![start], Vec::new());
        while let Some((x, y)) = edge.pop() {
            pixels.push(Vec2::new(x as f32, y as f32));
            let around = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
            edge.extend(around.filter(|next| ink.remove(next)));
        }
        blots.push(pixels.iter().sum::<Vec2>() / pixels.len() as f32);
    }
    blots
}

/// Really thrown, until each side has been read.
fn one_landing_on_each_side(shape: Shape) -> Vec<Pose> {
    let mut found = vec![None; shape.sides().into()];
    for seed in 0..20 {
        let mut dice = DiceApp::default();
        let faces = dice.throw(Throw::first(seed, vec![shape; 10], None)).unwrap().faces;
        for (id, pose) in dice.lying() {
            found[usize::from(faces[id]) - 1] = Some(pose);
        }
    }
    found.into_iter().map(Option::unwrap).collect()
}

#[test]
fn the_pips_that_are_drawn_are_the_face_that_is_read() {
    let drawn = Drawn::new(Shape::Cube, None);
    for (face, pose) in (1..).zip(one_landing_on_each_side(Shape::Cube)) {
        assert_eq!(blots(drawn.ink_on_top(pose.rotation)).len(), face);
        assert_eq!(
            blots(drawn.ink_on_top(Quat::from_rotation_x(std::f32::consts::PI) * pose.rotation)).len(),
            7 - face
        );
    }
}

/// A die that is blank but for one number shows ink on top when, and only when, that number is read.
#[test]
fn on_every_solid_the_number_that_is_drawn_uppermost_is_the_one_that_is_read() {
    for shape in Shape::ALL {
        let landings = one_landing_on_each_side(shape);
        // Numbers are marked by each of their bits in turn, which tells all apart with five dice at most.
        let mut seen = vec![0; landings.len()];
        for bit in (0..5).map(|bit| 1 << bit).filter(|&bit| bit <= shape.sides()) {
            let symbol = |number: u8| if number & bit == 0 { "" } else { "l" }.to_owned();
            let drawn = Drawn::new(shape, Some((1..=shape.sides()).map(symbol).collect()));
            for (seen, pose) in seen.iter_mut().zip(&landings) {
                let near_top = |blot: &Vec2| blot.distance(Vec2::splat(VIEW as f32 / 2.0)) < 0.26 / 1.6 * VIEW as f32;
                let marks = blots(drawn.ink_on_top(pose.rotation)).into_iter().filter(near_top).count();
                assert!(
                    [0, if solid(shape).is_read_at_a_corner { 3 } else { 1 }].contains(&marks),
                    "{shape:?}: {marks}"
                );
                *seen += if marks > 0 { bit } else { 0 };
            }
        }
        assert_eq!(seen, (1..=shape.sides()).collect::<Vec<_>>(), "{shape:?}");
    }
}

#[test]
fn numerals_stand_upright_on_a_waiting_die_and_six_and_nine_are_underlined() {
    let drawn = Drawn::new(Shape::Icosahedron, None);
    for side in 1..=20 {
        let blots = blots(drawn.ink_on_top(solid(Shape::Icosahedron).resting(side, Vec2::ZERO).rotation));
        let apart = (blots[0] - blots[blots.len() - 1]).abs();
        match side {
            6 | 9 => assert!(blots.len() == 2 && apart.y > 4.0 * apart.x, "{side}: {blots:?}"),
            10.. => assert!(blots.len() == 2 && apart.x > 3.0 * apart.y, "{side}: {blots:?}"),
            _ => assert_eq!(blots.len(), 1, "{side}"),
        }
    }
}
