//! The lamp, the room's light, and what each graphics quality turns on.

use bevy::{
    anti_alias::fxaa::Fxaa,
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap, ShadowFilteringMethod},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use super::{Scene, art::room};
use crate::store::{Quality, Settings};

pub fn spawn(mut commands: Commands, camera: Single<Entity, With<Camera3d>>, mut images: ResMut<Assets<Image>>) {
    commands.insert_resource(GlobalAmbientLight::NONE);
    commands.spawn((
        Name::new("Lamp"),
        DirectionalLight {
            color: Color::srgb(1.0, 0.96, 0.9),
            illuminance: 2500.0,
            shadow_maps_enabled: true,
            ..default()
        },
        Transform::from_translation(room::KEY_LIGHT).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let (diffuse_map, specular_map) = (images.add(room::diffuse_map()), images.add(room::specular_map()));
    commands.entity(*camera).insert(EnvironmentMapLight { diffuse_map, specular_map, intensity: 2500.0, ..default() });
}

pub fn apply_quality(
    mut commands: Commands,
    (settings, scene, adapter): (Res<Settings>, Res<Scene>, Res<RenderAdapterInfo>),
    camera: Single<Entity, With<Camera3d>>,
    mut cascades: Single<&mut CascadeShadowConfig>,
    mut applied: Local<Option<Quality>>,
) {
    // One cascade, spent only on the depths at which the tray lies.
    let (distance, reach) = (scene.lens.eye.translation.length(), scene.tray.half.length() + 2.0);
    **cascades = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (distance - reach).max(0.1),
        maximum_distance: distance + reach,
        ..default()
    }
    .build();

    if applied.replace(settings.quality) == Some(settings.quality) {
        return;
    }
    let software = adapter.device_type == wgpu_types::DeviceType::Cpu;
    let (msaa, fxaa, size) = match settings.quality {
        Quality::Low => (Msaa::Off, true, 512),
        Quality::Automatic if software => (Msaa::Off, true, 512),
        Quality::Medium => (Msaa::Sample4, false, 1024),
        Quality::High | Quality::Automatic => (Msaa::Sample4, false, 2048),
    };
    commands.insert_resource(DirectionalLightShadowMap { size });
    commands.entity(*camera).insert((msaa, Fxaa { enabled: fxaa, ..default() }, ShadowFilteringMethod::Gaussian));
}
