//! The lamp, the room's light, and what each graphics quality turns on.

use std::f32::consts::TAU;

use bevy::{
    anti_alias::fxaa::Fxaa,
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, DirectionalLightShadowMap, ShadowFilteringMethod},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use super::{art::room, camera::TableCamera, tabletop::Tabletop};
use crate::store::{Quality, Settings};

const LAMP_LUX: f32 = 2500.0;
/// A wide lamp is made of a ring of lights, so that a shadow softens with distance from its die. In radians.
const LAMP_RADIUS: f32 = 0.13;
/// A coarse map, filtered, blurs the edges of those lights' shadows into one.
const SHADOW_MAP_SIZE: usize = 512;

pub fn spawn(mut commands: Commands, camera: Single<Entity, With<TableCamera>>, mut images: ResMut<Assets<Image>>) {
    commands.insert_resource(Level(Quality::Automatic));
    commands.insert_resource(GlobalAmbientLight::NONE);
    commands.insert_resource(DirectionalLightShadowMap { size: SHADOW_MAP_SIZE });
    let (diffuse_map, specular_map) = (images.add(room::diffuse_map()), images.add(room::specular_map()));
    let room = EnvironmentMapLight { diffuse_map, specular_map, intensity: 2500.0, ..default() };
    commands.entity(*camera).insert((room, ShadowFilteringMethod::Gaussian));
}

/// The quality in force: what the setting stands for on this machine.
#[derive(Resource)]
pub struct Level(pub Quality);

pub fn apply_quality(
    mut commands: Commands,
    (settings, adapter): (Res<Settings>, Option<Res<RenderAdapterInfo>>),
    camera: Single<Entity, With<TableCamera>>,
    lights: Query<Entity, With<DirectionalLight>>,
    mut applied: ResMut<Level>,
) {
    let software_renderer = adapter.is_none_or(|adapter| adapter.device_type == wgpu_types::DeviceType::Cpu);
    let level = match settings.quality {
        Quality::Automatic if software_renderer => Quality::Low,
        Quality::Automatic => Quality::High,
        level => level,
    };
    if std::mem::replace(&mut applied.0, level) == level {
        return;
    }
    let (msaa, count) = match level {
        Quality::Low => (Msaa::Off, 1),
        Quality::Medium => (Msaa::Sample4, 1),
        _ => (Msaa::Sample4, 5),
    };
    commands.entity(*camera).insert((msaa, Fxaa { enabled: msaa == Msaa::Off, ..default() }));
    for light in lights {
        commands.entity(light).despawn();
    }
    let centre = Transform::from_translation(room::KEY_LIGHT.normalize()).looking_at(Vec3::ZERO, Vec3::Y);
    for index in 0..count {
        let offset = Vec2::from_angle(TAU * index as f32 / count as f32) * if count == 1 { 0.0 } else { LAMP_RADIUS };
        commands.spawn((
            Name::new("Lamp"),
            DirectionalLight {
                color: Color::srgb(1.0, 0.96, 0.9),
                illuminance: LAMP_LUX / count as f32,
                shadow_maps_enabled: true,
                ..default()
            },
            Transform::from_translation(centre * offset.extend(0.0)).looking_at(Vec3::ZERO, Vec3::Y),
        ));
    }
}

/// One cascade, spent only on the depths at which the tray lies.
pub fn fit_shadows(tabletop: Res<Tabletop>, lights: Query<&mut CascadeShadowConfig>) {
    let (distance, reach) = (tabletop.viewpoint.eye.translation.length(), tabletop.tray.half.length() + 2.0);
    for mut cascades in lights {
        let (minimum_distance, maximum_distance) = ((distance - reach).max(0.1), distance + reach);
        *cascades =
            CascadeShadowConfigBuilder { num_cascades: 1, minimum_distance, maximum_distance, ..default() }.build();
    }
}
