//! Paints each look of a die once, and keeps its mesh and materials for as long as there is room.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_looks::{
    Looks, Markings, Picture, PieceLook, Rgb, Skin,
    graphics::{Finish, die_mesh::die_mesh, die_paint::Carving},
    side_looks,
};
use pipfall_referee::play::Bodies;

use super::{contents::Scene, hand::Hand, screen::Screen, shading::DieMaterial};
use crate::settings::Settings;

/// Past either of these limits, the looks that are not in use are dropped.
const MOST_PAINTS: usize = 32;
const MOST_CARVINGS: usize = 12;

#[derive(Resource, Default)]
pub struct DieMaterials {
    carved: Vec<CarvedDie>,
    /// The colours of the host's felt and lamp, which shiny dice mirror.
    room: [Rgb; 2],
}

/// A skin with its markings cut into it, and each colour that it has been painted in.
struct CarvedDie {
    skin: Arc<Skin>,
    markings: Markings,
    picture: Option<Picture>,
    carving: Carving,
    mesh: Handle<Mesh>,
    relief: Handle<Image>,
    paints: Vec<PaintedDie>,
}

struct PaintedDie {
    body: Rgb,
    edge: Option<Rgb>,
    /// Two materials with the same textures. The stage's mirrors a fixed room, since the host's follows private checks.
    for_host: Handle<DieMaterial>,
    for_stage: Handle<DieMaterial>,
    /// Whether it has been asked for in this frame.
    is_in_use: bool,
}

#[derive(SystemParam)]
pub struct DiePainter<'w> {
    known: ResMut<'w, DieMaterials>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<DieMaterial>>,
}

impl DiePainter<'_> {
    /// The mesh and the material for a look, which are made if it is new.
    pub fn look(&mut self, look: &PieceLook, screen: Screen) -> (Mesh3d, MeshMaterial3d<DieMaterial>) {
        let is_carved_so = |carved: &CarvedDie| {
            (&carved.markings, &carved.skin, &carved.picture) == (&look.markings, &look.skin, &look.picture)
        };
        let carved = self.known.carved.iter().position(is_carved_so).unwrap_or_else(|| self.carve(look));
        let is_painted_so = |paint: &PaintedDie| (paint.body, paint.edge) == (look.colour, look.edge);
        let paint = self.known.carved[carved].paints.iter().position(is_painted_so);
        let paint = paint.unwrap_or_else(|| self.paint(carved, look));

        let CarvedDie { mesh, paints, .. } = &mut self.known.carved[carved];
        let paint = &mut paints[paint];
        paint.is_in_use = true;
        let material = if screen == Screen::Stage { &paint.for_stage } else { &paint.for_host };
        (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()))
    }

    /// Adds a material that mirrors the host's room.
    pub fn add_material(
        &mut self,
        mut finish: Finish,
        colours: Handle<Image>,
        relief: Handle<Image>,
    ) -> Handle<DieMaterial> {
        finish.set_room(self.known.room);
        self.materials.add(DieMaterial { finish, colours, relief, mirrors_hosts_room: true })
    }

    /// Gives the new carving's index.
    fn carve(&mut self, PieceLook { skin, markings, picture, .. }: &PieceLook) -> usize {
        let carving = Carving::new(skin, markings, picture.as_ref());
        self.known.carved.push(CarvedDie {
            skin: skin.clone(),
            markings: markings.clone(),
            picture: picture.clone(),
            mesh: self.meshes.add(die_mesh(markings.body.shape, skin.bevel)),
            relief: self.images.add(carving.relief(skin)),
            carving,
            paints: Vec::new(),
        });
        self.known.carved.len() - 1
    }

    /// Gives the new paint's index among its carving's.
    fn paint(&mut self, carved: usize, look: &PieceLook) -> usize {
        let CarvedDie { carving, relief, .. } = &self.known.carved[carved];
        let colours = self.images.add(carving.colours(&look.skin, look.colour, look.edge));
        let (mut finish, relief) = (Finish::of_die(&look.skin, carving.atlas), relief.clone());
        finish.set_room(Finish::NEUTRAL_ROOM);
        let material = DieMaterial { finish, colours, relief, mirrors_hosts_room: false };
        let for_stage = self.materials.add(material.clone());
        let for_host = self.add_material(material.finish, material.colours, material.relief);
        let paints = &mut self.known.carved[carved].paints;
        paints.push(PaintedDie { body: look.colour, edge: look.edge, for_host, for_stage, is_in_use: true });
        paints.len() - 1
    }
}

/// Has the host's dice mirror the felt and the lamp of the tray that is now in use.
pub fn follow_room(scene: Res<Scene>, mut known: ResMut<DieMaterials>, mut materials: ResMut<Assets<DieMaterial>>) {
    let Some(room) = scene.look.as_ref().map(|look| [scene.felt, look.lamp]) else { return };
    if std::mem::replace(&mut known.room, room) != room {
        for (_, material) in materials.iter_mut().filter(|(_, material)| material.mirrors_hosts_room) {
            material.finish.set_room(room);
        }
    }
}

/// Paints the next check's dice while nothing moves, so that throwing them costs nothing, and drops old looks.
pub fn paint_next_check(
    (scene, hand): (Res<Scene>, Res<Hand>),
    (looks, settings): (Res<Looks>, Res<Settings>),
    mut painter: DiePainter,
) {
    if !scene.moving {
        if let Some(next) = &hand.next {
            let sides = side_looks(&next.appearance(), &looks, &settings.look_preferences());
            for piece in Bodies::of(next).pieces {
                painter.look(&PieceLook::new(&sides, &next.dice[piece.die], piece.part), Screen::Host);
            }
        }
        painter.known.drop_unused_if_full();
    }
    painter.known.carved.iter_mut().flat_map(|carved| &mut carved.paints).for_each(|paint| paint.is_in_use = false);
}

impl DieMaterials {
    fn drop_unused_if_full(&mut self) {
        let paints: usize = self.carved.iter().map(|carved| carved.paints.len()).sum();
        if self.carved.len() > MOST_CARVINGS || paints > MOST_PAINTS {
            self.carved.retain_mut(|carved| {
                carved.paints.retain(|paint| paint.is_in_use);
                !carved.paints.is_empty()
            });
        }
    }
}
