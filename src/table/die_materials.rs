//! Paints each look of a die once, and keeps its mesh and materials.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::{die_mesh::die_mesh, die_paint::Carving},
    hand::Hand,
    tabletop::Tabletop,
};
use crate::{
    looks::{Looks, Rgb, SideLook, Skin, side_looks},
    rules::Die,
    store::Settings,
};

/// More looks than one check can use. Past this, all are dropped and painted again as needed.
const MOST_PAINTS: usize = 64;
const MOST_CARVINGS: usize = 12;

#[derive(Clone, Copy)]
pub enum Glow {
    Plain,
    Lit,
    Dimmed,
}

/// A skin with its markings, in any colour.
struct Carved {
    skin: Arc<Skin>,
    symbols: Option<[String; 6]>,
    carving: Carving,
    mesh: Handle<Mesh>,
    normals: Handle<Image>,
    finish: Handle<Image>,
    paints: Vec<Paint>,
}

struct Paint {
    body: Rgb,
    edge: Option<Rgb>,
    /// One for each [`Glow`].
    materials: [Handle<StandardMaterial>; 3],
}

#[derive(Resource, Default)]
pub struct DieMaterials(Vec<Carved>);

#[derive(SystemParam)]
pub struct Painter<'w> {
    known: ResMut<'w, DieMaterials>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Painter<'_> {
    pub fn look(
        &mut self,
        sides: &[SideLook],
        side: usize,
        group: usize,
        glow: Glow,
    ) -> (Mesh3d, MeshMaterial3d<StandardMaterial>) {
        let (body, edge) = sides[side].colours(group, sides.len());
        let carved = self.carve(&sides[side].skin, sides[side].rules.groups[group].symbols.as_ref());
        let paint = self.paint(carved, body, edge);
        let carved = &self.known.0[carved];
        (Mesh3d(carved.mesh.clone()), MeshMaterial3d(carved.paints[paint].materials[glow as usize].clone()))
    }

    fn carve(&mut self, skin: &Arc<Skin>, symbols: Option<&[String; 6]>) -> usize {
        if let Some(known) =
            self.known.0.iter().position(|carved| carved.skin == *skin && carved.symbols.as_ref() == symbols)
        {
            return known;
        }
        let carving = Carving::new(skin, symbols);
        self.known.0.push(Carved {
            skin: skin.clone(),
            symbols: symbols.cloned(),
            mesh: self.meshes.add(die_mesh(skin.bevel)),
            normals: self.images.add(carving.normals(skin)),
            finish: self.images.add(carving.finish(skin)),
            carving,
            paints: Vec::new(),
        });
        self.known.0.len() - 1
    }

    fn paint(&mut self, carved: usize, body: Rgb, edge: Option<Rgb>) -> usize {
        let carved = &mut self.known.0[carved];
        if let Some(known) = carved.paints.iter().position(|paint| (paint.body, paint.edge) == (body, edge)) {
            return known;
        }
        let picture = self.images.add(carved.carving.colours(&carved.skin, body, edge));
        // All three use the same textures, and so the same pipeline: lighting up compiles no shader.
        let material = |brightness: f32, glow: f32| StandardMaterial {
            base_color: LinearRgba::gray(brightness).into(),
            base_color_texture: Some(picture.clone()),
            emissive: LinearRgba::gray(glow * 0.6).with_alpha(1.0),
            emissive_texture: Some(picture.clone()),
            normal_map_texture: Some(carved.normals.clone()),
            metallic_roughness_texture: Some(carved.finish.clone()),
            occlusion_texture: Some(carved.finish.clone()),
            metallic: 1.0,
            perceptual_roughness: 1.0,
            ..default()
        };
        let glow = carved.skin.glow;
        let materials = [material(1.0, glow), material(1.3, glow + 0.03), material(0.16, 0.0)];
        carved.paints.push(Paint { body, edge, materials: materials.map(|material| self.materials.add(material)) });
        carved.paints.len() - 1
    }
}

/// The next check's dice are painted while the table rests, so that throwing them costs nothing.
pub fn prepare(
    (tabletop, hand): (Res<Tabletop>, Res<Hand>),
    (looks, settings): (Res<Looks>, Res<Settings>),
    mut painter: Painter,
) {
    if tabletop.moving {
        return;
    }
    let known = &mut painter.known.0;
    if known.len() > MOST_CARVINGS || known.iter().map(|carved| carved.paints.len()).sum::<usize>() > MOST_PAINTS {
        known.clear();
    }
    let Some(next) = &hand.next else { return };
    let sides = side_looks(next, &looks, &settings.skin);
    for &Die { side, group, .. } in &next.dice {
        painter.look(&sides, side, group, Glow::Plain);
    }
}
