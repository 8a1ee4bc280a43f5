//! Keeps an entity for each token and coin in the host's scene.

use bevy::prelude::*;
use pipfall_looks::graphics::{Finish, counter};

use super::{
    contents::Scene,
    die_materials::DiePainter,
    piles::PileKind,
    shading::{DieMaterial, lighting},
};

#[derive(Component)]
pub struct Counter;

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

pub fn update(
    mut commands: Commands,
    (scene, looks): (Res<Scene>, Res<CounterLooks>),
    counters: Query<Entity, With<Counter>>,
    mut shown: Local<Vec<(PileKind, Vec3)>>,
) {
    let wanted = || scene.piles.iter().flat_map(|pile| pile.places.iter().map(|&place| (pile.kind, place)));
    if wanted().eq(shown.iter().copied()) {
        return;
    }
    *shown = wanted().collect();
    counters.iter().for_each(|counter| commands.entity(counter).despawn());
    for (kind, place) in wanted() {
        let material = if kind == PileKind::Tokens { &looks.token } else { &looks.coin };
        let light = lighting(Vec3::splat(if kind == PileKind::SpentCoins { 0.55 } else { 1.1 }), 0.0);
        commands.spawn((
            Name::new("Counter"),
            Counter,
            looks.disc.clone(),
            material.clone(),
            light,
            Transform::from_translation(place),
        ));
    }
}
