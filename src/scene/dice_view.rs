//! Keeps an entity for each die on the table.

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    contents::Scene,
    die_materials::DiePainter,
    shading::{DieMaterial, lighting},
};

/// How much light a die that was dropped still has.
const DIMMED: f32 = 0.3;

/// The body with this id in its check.
#[derive(Component)]
pub struct DieView(usize);

pub fn spawn_and_despawn(mut commands: Commands, scene: Res<Scene>, views: Query<(Entity, &DieView)>) {
    for (entity, _) in views.iter().filter(|(_, view)| !scene.dice.iter().any(|die| die.id == view.0)) {
        commands.entity(entity).despawn();
    }
    for die in scene.dice.iter().filter(|die| !views.iter().any(|(_, view)| view.0 == die.id)) {
        let look = (Mesh3d::default(), MeshMaterial3d::<DieMaterial>::default(), MeshTag(0));
        commands.spawn((Name::new("Die"), DieView(die.id), look));
    }
}

pub fn place(
    scene: Res<Scene>,
    mut painter: DiePainter,
    views: Query<(&DieView, &mut Transform, &mut Mesh3d, &mut MeshMaterial3d<DieMaterial>, &mut MeshTag)>,
) {
    for (view, mut transform, mut mesh, mut material, mut tag) in views {
        let Some(die) = scene.dice.iter().find(|die| die.id == view.0) else { continue };
        transform.set_if_neq(Transform::from_translation(die.pose.position).with_rotation(die.pose.rotation));
        let (new_mesh, new_material) = painter.look(&die.look);
        mesh.set_if_neq(new_mesh);
        material.set_if_neq(new_material);
        let light = Vec3::splat(if die.kept == Some(false) { DIMMED } else { 1.0 });
        tag.set_if_neq(lighting(light, die.glow()));
    }
}
