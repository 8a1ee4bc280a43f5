//! Paints each look of a die once, and keeps its mesh and materials.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_looks::{
    Looks, Markings, Picture, PieceLook, Rgb, Skin,
    graphics::{Finish, die_mesh::die_mesh, die_paint::Carving},
    side_looks,
};
use pipfall_referee::play::Bodies;

use super::{contents::Scene, hand::Hand, shading::DieMaterial};
use crate::settings::Settings;

/// Past either of these, the looks that are not in use are dropped.
const MOST_PAINTS: usize = 32;
const MOST_CARVINGS: usize = 12;

/// A skin with its markings, in any colour.
struct CarvedDie {
    skin: Arc<Skin>,
    markings: Markings,
    picture: Option<Picture>,
    carving: Carving,
    mesh: Handle<Mesh>,
    relief: Handle<Image>,
    paints: Vec<PaintedDie>,
}

impl CarvedDie {
    fn is_for(&self, look: &PieceLook) -> bool {
        (&self.markings, &self.skin, &self.picture) == (&look.markings, &look.skin, &look.picture)
    }
}

struct PaintedDie {
    body: Rgb,
    edge: Option<Rgb>,
    material: Handle<DieMaterial>,
}

#[derive(Resource, Default)]
pub struct DieMaterials {
    carved: Vec<CarvedDie>,
    /// The colours of the felt and the lamp that the materials mirror.
    room: [Rgb; 2],
}

#[derive(SystemParam)]
pub struct DiePainter<'w> {
    known: ResMut<'w, DieMaterials>,
    pub meshes: ResMut<'w, Assets<Mesh>>,
    pub images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<DieMaterial>>,
}

impl DiePainter<'_> {
    pub fn look(&mut self, look: &PieceLook) -> (Mesh3d, MeshMaterial3d<DieMaterial>) {
        let carved =
            self.known.carved.iter().position(|carved| carved.is_for(look)).unwrap_or_else(|| self.carve(look));
        let mut paints = self.known.carved[carved].paints.iter();
        let known = paints.find(|paint| (paint.body, paint.edge) == (look.colour, look.edge));
        let material = known.map(|paint| paint.material.clone());
        let material = material.unwrap_or_else(|| self.paint(carved, look));
        (Mesh3d(self.known.carved[carved].mesh.clone()), MeshMaterial3d(material))
    }

    pub fn material(&mut self, mut finish: Finish, colours: Image, relief: Handle<Image>) -> Handle<DieMaterial> {
        finish.set_room(self.known.room);
        self.materials.add(DieMaterial { finish, colours: self.images.add(colours), relief })
    }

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

    fn paint(&mut self, carved: usize, look: &PieceLook) -> Handle<DieMaterial> {
        let CarvedDie { carving, relief, .. } = &self.known.carved[carved];
        let (finish, colours) =
            (Finish::of_die(&look.skin, carving.atlas), carving.colours(&look.skin, look.colour, look.edge));
        let material = self.material(finish, colours, relief.clone());
        self.known.carved[carved].paints.push(PaintedDie {
            body: look.colour,
            edge: look.edge,
            material: material.clone(),
        });
        material
    }
}

pub fn follow_room(scene: Res<Scene>, mut known: ResMut<DieMaterials>, mut materials: ResMut<Assets<DieMaterial>>) {
    let Some(room) = scene.look.as_ref().map(|look| [scene.felt, look.lamp]) else { return };
    if std::mem::replace(&mut known.room, room) != room {
        materials.iter_mut().for_each(|(_, material)| material.finish.set_room(room));
    }
}

/// The next check's dice are painted while the table rests, so that throwing them costs nothing.
pub fn prepare(
    (scene, hand): (Res<Scene>, Res<Hand>),
    (looks, settings): (Res<Looks>, Res<Settings>),
    mut painter: DiePainter,
) {
    if scene.moving {
        return;
    }
    let mut wanted = Vec::new();
    if let Some(next) = &hand.next {
        let sides = side_looks(&next.appearance(), &looks, &settings.look_preferences());
        wanted.extend(
            Bodies::of(next).pieces.iter().map(|piece| PieceLook::new(&sides, &next.dice[piece.die], piece.part)),
        );
    }
    painter.known.forget_all_but(wanted.iter().chain(scene.dice.iter().map(|die| &die.look)));
    for look in &wanted {
        painter.look(look);
    }
}

impl DieMaterials {
    /// Does nothing until there are too many.
    fn forget_all_but<'a>(&mut self, in_use: impl Iterator<Item = &'a PieceLook> + Clone) {
        let paints: usize = self.carved.iter().map(|carved| carved.paints.len()).sum();
        if self.carved.len() <= MOST_CARVINGS && paints <= MOST_PAINTS {
            return;
        }
        self.carved.retain_mut(|carved| {
            let users: Vec<&PieceLook> = in_use.clone().filter(|look| carved.is_for(look)).collect();
            carved.paints.retain(|paint| users.iter().any(|look| (look.colour, look.edge) == (paint.body, paint.edge)));
            !carved.paints.is_empty()
        });
    }
}
