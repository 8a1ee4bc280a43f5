//! Keeps the tray's meshes and materials in step with its size, the player's choice of look, and the quality.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{art::tray, light::Level, matte::Matte, tabletop::Tabletop};
use crate::{
    client::Mode,
    looks::{Looks, TrayLook},
    store::{Quality, Settings},
};

#[derive(Component)]
pub struct TrayPart;

pub fn update(
    mut commands: Commands,
    (tabletop, looks, settings, level, mode): (Res<Tabletop>, Res<Looks>, Res<Settings>, Res<Level>, Res<State<Mode>>),
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    (mut glossy, mut matte): (ResMut<Assets<StandardMaterial>>, ResMut<Assets<Matte>>),
    parts: Query<Entity, With<TrayPart>>,
    mut painted: Local<Option<(Arc<TrayLook>, [Handle<Image>; 2])>>,
    mut shown: Local<Option<(Vec2, Quality, Mode)>>,
) {
    let (half, look) = (tabletop.tray.half, looks.trays.find_or_first(&settings.tray));
    let new_look = painted.take_if(|(painted, _)| painted != look).is_some();
    if shown.replace((half, level.0, **mode)) == Some((half, level.0, **mode)) && !new_look {
        return;
    }
    let (_, [felt, wood]) = painted
        .get_or_insert_with(|| {
            (look.clone(), [tray::felt_texture(look), tray::wood_texture(look)].map(|image| images.add(image)))
        })
        .clone();
    for part in parts {
        commands.entity(part).despawn();
    }
    if *mode == Mode::Stage {
        return;
    }
    for (name, mesh, picture, perceptual_roughness, reflectance) in
        [("Felt", tray::floor_mesh(half), felt, 1.0, 0.15), ("Rim", tray::rim_mesh(half), wood, look.roughness, 0.45)]
    {
        let mut part = commands.spawn((Name::new(name), TrayPart, Mesh3d(meshes.add(mesh))));
        if level.0 == Quality::Low {
            part.insert(MeshMaterial3d(matte.add(Matte { picture: Some(picture) })));
        } else {
            part.insert(MeshMaterial3d(glossy.add(StandardMaterial {
                base_color_texture: Some(picture),
                perceptual_roughness,
                reflectance,
                ..default()
            })));
        }
        // The floor shades nothing, and the shadow map is too coarse for the rim's curves.
        if name == "Felt" {
            part.insert(NotShadowCaster)
        } else {
            part.insert(bevy::light::NotShadowReceiver)
        };
    }
    let shadow = (Mesh3d(meshes.add(tray::tray_shadow_mesh(half))), MeshMaterial3d(matte.add(Matte::default())));
    commands.spawn((Name::new("Tray shadow"), TrayPart, shadow, NotShadowCaster));
}
