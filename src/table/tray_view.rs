//! Keeps the tray's meshes and materials in step with its size and the player's choice of look.

use std::sync::Arc;

use bevy::{
    light::{NotShadowCaster, NotShadowReceiver},
    prelude::*,
};

use super::{Looks, Scene, art::tray, skin::TrayLook};
use crate::store::Settings;

#[derive(Component, Clone, Copy)]
pub enum TrayPart {
    Floor,
    Rim,
    Shadow,
}

/// Black, with each vertex's own opacity.
pub fn shadow_material(opacity: f32) -> StandardMaterial {
    StandardMaterial {
        base_color: Color::BLACK.with_alpha(opacity),
        unlit: true,
        alpha_mode: AlphaMode::Blend,
        ..default()
    }
}

pub fn spawn(mut commands: Commands) {
    let drawn = || (Mesh3d::default(), MeshMaterial3d::<StandardMaterial>::default());
    commands.spawn((Name::new("Tray floor"), TrayPart::Floor, drawn(), NotShadowCaster));
    commands.spawn((Name::new("Tray rim"), TrayPart::Rim, drawn(), NotShadowReceiver));
    commands.spawn((Name::new("Tray shadow"), TrayPart::Shadow, drawn(), NotShadowCaster));
}

pub fn update(
    (scene, looks, settings): (Res<Scene>, Res<Looks>, Res<Settings>),
    (mut meshes, mut images, mut materials): (
        ResMut<Assets<Mesh>>,
        ResMut<Assets<Image>>,
        ResMut<Assets<StandardMaterial>>,
    ),
    mut parts: Query<(&TrayPart, &mut Mesh3d, &mut MeshMaterial3d<StandardMaterial>)>,
    mut shown: Local<(Vec2, Option<Arc<TrayLook>>)>,
) {
    let (half, look) = (scene.tray.half, looks.trays.find_or_first(&settings.tray));
    let (shown_half, shown_look) = std::mem::replace(&mut *shown, (half, Some(look.clone())));
    for (part, mut mesh, mut material) in &mut parts {
        if shown_half != half {
            mesh.0 = meshes.add(match part {
                TrayPart::Floor => tray::floor_mesh(half),
                TrayPart::Rim => tray::rim_mesh(half),
                TrayPart::Shadow => tray::tray_shadow_mesh(half),
            });
        }
        if shown_look.as_ref() != Some(look) {
            let mut textured = |image, perceptual_roughness, reflectance| StandardMaterial {
                base_color_texture: Some(images.add(image)),
                perceptual_roughness,
                reflectance,
                ..default()
            };
            material.0 = materials.add(match part {
                TrayPart::Floor => textured(tray::felt_texture(look), 1.0, 0.15),
                TrayPart::Rim => textured(tray::wood_texture(look), look.roughness, 0.45),
                TrayPart::Shadow => shadow_material(1.0),
            });
        }
    }
}
