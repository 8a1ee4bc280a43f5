//! Paints each look of a die once, and keeps its mesh and materials.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    art::{die_mesh::die_mesh, die_paint::Carving},
    hand::Hand,
    tabletop::Tabletop,
};
use crate::{
    looks::{Looks, Markings, PieceLook, Rgb, Skin, side_looks},
    play::Bodies,
    store::Settings,
};

/// Past either of these, the looks that are not in use are dropped.
const MOST_PAINTS: usize = 32;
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
    markings: Markings,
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
    pub fn look(&mut self, look: &PieceLook, glow: Glow) -> (Mesh3d, MeshMaterial3d<StandardMaterial>) {
        let carved = self.carve(&look.skin, &look.markings);
        let paint = self.paint(carved, look.colour, look.edge);
        let carved = &self.known.0[carved];
        (Mesh3d(carved.mesh.clone()), MeshMaterial3d(carved.paints[paint].materials[glow as usize].clone()))
    }

    fn carve(&mut self, skin: &Arc<Skin>, markings: &Markings) -> usize {
        if let Some(known) = self.known.0.iter().position(|carved| carved.markings == *markings && carved.skin == *skin)
        {
            return known;
        }
        let carving = Carving::new(skin, markings);
        self.known.0.push(Carved {
            skin: skin.clone(),
            markings: markings.clone(),
            mesh: self.meshes.add(die_mesh(markings.body.shape, skin.bevel)),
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
    let mut wanted = Vec::new();
    if let Some(next) = &hand.next {
        let sides = side_looks(next, &looks, &settings.skin);
        wanted.extend(
            Bodies::of(next).pieces.iter().map(|piece| PieceLook::new(&sides, &next.dice[piece.die], piece.part)),
        );
    }
    painter.known.forget_all_but(wanted.iter().chain(tabletop.dice.iter().map(|die| &die.look)));
    for look in &wanted {
        painter.look(look, Glow::Plain);
    }
}

impl DieMaterials {
    /// Does nothing until there are too many.
    fn forget_all_but<'a>(&mut self, in_use: impl Iterator<Item = &'a PieceLook> + Clone) {
        let paints: usize = self.0.iter().map(|carved| carved.paints.len()).sum();
        if self.0.len() <= MOST_CARVINGS && paints <= MOST_PAINTS {
            return;
        }
        self.0.retain_mut(|Carved { skin, markings, paints, .. }| {
            let is_used = |paint: &Paint| {
                let is_it = |look: &PieceLook| {
                    (look.colour, look.edge, &look.markings, &look.skin) == (paint.body, paint.edge, markings, skin)
                };
                in_use.clone().any(is_it)
            };
            paints.retain(is_used);
            !paints.is_empty()
        });
    }
}
