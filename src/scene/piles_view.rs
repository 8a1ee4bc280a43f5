//! Keeps an entity for each token and coin in the host's scene.

use bevy::{camera::visibility::NoFrustumCulling, mesh::MeshTag, prelude::*};
use pipfall_looks::graphics::{Finish, counter};

use super::{
    contents::Scene,
    die_materials::DiePainter,
    piles::PileKind,
    shading::{DieMaterial, lighting},
};

/// The rate at which a token or a coin glides to a new place, in 1/s.
const GLIDING: f32 = 12.0;

/// The entity that draws the token or coin with this index among all the scene's.
#[derive(Component)]
#[require(NoFrustumCulling)]
pub struct Counter(usize);

#[derive(Resource)]
pub struct CounterLooks {
    disc: Mesh3d,
    token: MeshMaterial3d<DieMaterial>,
    coin: MeshMaterial3d<DieMaterial>,
}

pub fn make_looks(mut commands: Commands, mut painter: DiePainter) {
    let mut material = |[colours, relief]: [Image; 2], metallic: f32| {
        let (colours, relief) = (painter.images.add(colours), painter.images.add(relief));
        MeshMaterial3d(painter.add_material(Finish::of_counter(metallic), colours, relief))
    };
    let token = material(counter::face([0x58, 0xcc, 0x84], [0x0c, 0x38, 0x20], counter::tick), 0.0);
    let coin = material(counter::face([0xff, 0xcf, 0x5c], [0xa8, 0x70, 0x1c], counter::star), 0.8);
    commands.insert_resource(CounterLooks { disc: Mesh3d(painter.meshes.add(counter::mesh())), token, coin });
}

/// While a reveal plays, the tokens and coins glide to their places. So a coin that is spent is seen to leave its pile.
pub fn update(
    mut commands: Commands,
    (time, scene, looks): (Res<Time<Real>>, Res<Scene>, Res<CounterLooks>),
    counters: Query<(Entity, &Counter, &mut Transform, &mut MeshMaterial3d<DieMaterial>, &mut MeshTag)>,
) {
    let places = scene.piles.iter().flat_map(|pile| pile.places.iter().map(|&place| (pile.kind, place)));
    let wanted: Vec<(PileKind, Vec3)> = places.collect();
    let still_to_go = if scene.is_revealing() { (-GLIDING * scene.frame_seconds(&time)).exp() } else { 0.0 };
    let mut existing = 0;
    for (entity, counter, mut transform, mut material, mut tag) in counters {
        let Some(&(kind, place)) = wanted.get(counter.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (new_material, light) = looks.of(kind);
        transform.set_if_neq(Transform::from_translation(place.lerp(transform.translation, still_to_go)));
        material.set_if_neq(new_material);
        tag.set_if_neq(light);
        existing += 1;
    }
    for (index, &(kind, place)) in wanted.iter().enumerate().skip(existing) {
        let counter = (Name::new("Counter"), Counter(index), looks.disc.clone());
        commands.spawn((counter, looks.of(kind), Transform::from_translation(place)));
    }
}

impl CounterLooks {
    fn of(&self, kind: PileKind) -> (MeshMaterial3d<DieMaterial>, MeshTag) {
        let material = if kind == PileKind::Tokens { &self.token } else { &self.coin };
        (material.clone(), lighting(Vec3::splat(if kind == PileKind::SpentCoins { 0.55 } else { 1.1 }), 0.0))
    }
}
