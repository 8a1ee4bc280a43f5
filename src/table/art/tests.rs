use bevy::prelude::*;

use super::{die_mesh::die_mesh, die_paint::Carving, markings::CELL};
use crate::{
    dice::{Roller, Throw},
    looks::Looks,
};

/// Counts the dark blots on the part of the texture that the mesh shows uppermost. It knows nothing of face numbers.
fn pips_seen_from(up: Vec3, mesh: &Mesh, picture: &Image) -> u8 {
    let normals = mesh.attribute(Mesh::ATTRIBUTE_NORMAL).unwrap().as_float3().unwrap();
    let Some(bevy::mesh::VertexAttributeValues::Float32x2(uvs)) = mesh.attribute(Mesh::ATTRIBUTE_UV_0) else {
        panic!("no UVs")
    };
    let on_top = normals.iter().zip(uvs).filter(|(normal, _)| Vec3::from(**normal).dot(up) > 0.95);
    let area =
        on_top.fold(Rect::EMPTY, |area, (_, uv)| area.union_point(Vec2::from(*uv) * picture.size_f32())).as_urect();
    assert!(area.width() as usize <= CELL && area.height() as usize <= CELL);
    let dark = |x: u32, y: u32| picture.data.as_ref().unwrap()[4 * (y * picture.width() + x) as usize] < 100;
    let mut unvisited: std::collections::BTreeSet<_> = (area.min.x..area.max.x)
        .flat_map(|x| (area.min.y..area.max.y).map(move |y| (x, y)))
        .filter(|&(x, y)| dark(x, y))
        .collect();
    let mut blots = 0;
    while let Some(start) = unvisited.pop_first() {
        blots += 1;
        let mut edge = vec![start];
        while let Some((x, y)) = edge.pop() {
            edge.extend(
                [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(|next| unvisited.remove(next)),
            );
        }
    }
    blots
}

#[test]
fn the_face_that_is_read_is_the_face_that_is_drawn() {
    let skin = Looks::open(None).skins.find("ivory").unwrap().item.clone();
    let (mesh, picture) = (die_mesh(skin.bevel), Carving::new(&skin, None).colours(&skin, skin.colour, None));
    let mut roller = Roller::default();
    let faces = roller.throw(&Throw { seed: 1, dice: 0..30, picked_up: Vec::new(), release: None }).faces;
    assert!((1..=6).all(|face| faces.contains(&face)));
    for (id, pose) in roller.lying {
        let up = pose.rotation.inverse() * Vec3::Y;
        assert_eq!(pips_seen_from(up, &mesh, &picture), faces[id]);
        assert_eq!(pips_seen_from(-up, &mesh, &picture), 7 - faces[id]);
    }
}

#[test]
fn numerals_and_symbols_are_inked_on_their_own_faces() {
    let skin = Looks::open(None).skins.find("ivory").unwrap().item.clone();
    let symbols = ["", "+", "=", "i", "ä", "4"].map(str::to_owned);
    let picture = Carving::new(&skin, Some(&symbols)).colours(&skin, skin.colour, None);
    let blots = crate::dice::FACE_NORMALS.map(|up| pips_seen_from(up, &die_mesh(0.03), &picture));
    assert_eq!(blots, [0, 1, 2, 2, 3, 1]);
}
