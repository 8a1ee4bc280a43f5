//! Keeps the tray and the tabletop under it in step with the tray's size, its look and the room's light.

use std::sync::Arc;

use bevy::{camera::visibility::NoFrustumCulling, mesh::MeshTag, prelude::*};
use pipfall_looks::{
    Looks, Picture, PictureSlot, TrayLook,
    graphics::{linear, room, tray},
};

use super::{
    contents::Scene,
    shading::{SurfaceMaterial, lighting},
    spectacles::Show,
};

#[derive(Component, Clone, Copy, PartialEq)]
#[require(NoFrustumCulling)]
pub enum TrayPart {
    Felt,
    Rim,
    /// The wooden surface that the tray stands on.
    Tabletop,
}

pub fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SurfaceMaterial>>,
) {
    for part in [TrayPart::Felt, TrayPart::Rim, TrayPart::Tabletop] {
        // Only the tabletop's picture is the same in every look. `paint` makes the others.
        let picture = if part == TrayPart::Tabletop { images.add(room::table_texture()) } else { default() };
        let material = MeshMaterial3d(materials.add(SurfaceMaterial { tint_and_gloss: Vec4::ONE, picture }));
        commands.spawn((Name::new("Tray"), part, Mesh3d::default(), material, MeshTag(0)));
    }
}

pub fn paint(
    (scene, looks): (Res<Scene>, Res<Looks>),
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<SurfaceMaterial>>),
    parts: Query<(&TrayPart, &MeshMaterial3d<SurfaceMaterial>)>,
    mut painted: Local<Option<(Arc<TrayLook>, Option<Picture>)>>,
    mut tinted: Local<Option<pipfall_looks::Rgb>>,
) {
    let Some(look) = &scene.look else { return };
    let print = looks.pictures.on(PictureSlot::Felt);
    let wanted = Some((look.clone(), print.cloned()));
    let is_new = std::mem::replace(&mut *painted, wanted.clone()) != wanted;
    if tinted.replace(scene.felt) == Some(scene.felt) && !is_new {
        return;
    }
    for (part, material) in parts {
        let Some(mut surface) = materials.get_mut(material) else { continue };
        // The pictures are grey, so the tint is brightened to make up for them.
        let tint = |rgb| linear(rgb) * 1.25;
        surface.tint_and_gloss = match part {
            TrayPart::Felt => print.map_or(tint(scene.felt), |_| Vec3::ONE).extend(0.0),
            TrayPart::Rim => Vec3::ONE.extend(0.3 * (1.0 - look.roughness).powi(2)),
            TrayPart::Tabletop => tint(look.table).extend(0.0),
        };
        match (part, print) {
            _ if !is_new => {}
            (TrayPart::Felt, None) => surface.picture = images.add(tray::felt_texture()),
            (TrayPart::Felt, Some(print)) => surface.picture = images.add(tray::printed_felt_texture(print, look)),
            (TrayPart::Rim, _) => surface.picture = images.add(tray::wood_texture(look)),
            (TrayPart::Tabletop, _) => {}
        }
    }
}

pub fn shape(
    (scene, looks): (Res<Scene>, Res<Looks>),
    mut meshes: ResMut<Assets<Mesh>>,
    parts: Query<(&TrayPart, &mut Mesh3d)>,
    mut shaped: Local<Option<(Arc<TrayLook>, Vec2, bool)>>,
) {
    let Some(look) = &scene.look else { return };
    let has_print = looks.pictures.on(PictureSlot::Felt).is_some();
    let wanted = Some((look.clone(), scene.tray.half, has_print));
    if std::mem::replace(&mut *shaped, wanted.clone()) == wanted {
        return;
    }
    let light = room::RoomLight::new(scene.tray.half, look);
    for (part, mut mesh) in parts {
        mesh.0 = meshes.add(match part {
            TrayPart::Felt => tray::floor_mesh(&light, has_print),
            TrayPart::Rim => tray::rim_mesh(&light),
            TrayPart::Tabletop => room::table_mesh(&light),
        });
    }
}

/// Lights the room: in the colours of any spectacle, and in a spotlight that narrows as the camera closes on thrown dice.
pub fn light(scene: Res<Scene>, parts: Query<&mut MeshTag, With<TrayPart>>) {
    let colour = scene.shows().map(Show::light).product();
    let spotlight = if scene.is_waiting { 0.0 } else { scene.close_up.closeness };
    for mut tag in parts {
        tag.set_if_neq(lighting(colour, spotlight));
    }
}
