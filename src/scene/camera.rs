//! The camera: it shows the whole tray in the part of the window that is free, and obeys the player's orbit and zoom.

use bevy::{
    anti_alias::fxaa::Fxaa,
    camera::SubCameraView,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    diagnostic::FrameCount,
    light::cluster::ClusterConfig,
    math::bounding::Aabb3d,
    prelude::*,
    window::PrimaryWindow,
};
use pipfall_looks::{
    graphics::{
        ramp,
        tray::{RIM_HEIGHT, RIM_WIDTH},
    },
    palette,
};
use pipfall_rules::ruleset::Tone;

use super::{
    contents::{Scene, ShownDie},
    viewpoint::{FIELD_OF_VIEW, Viewpoint},
};
use crate::{settings::Settings, state::Mode};

/// Radians above the horizon: steep enough to read every top face and to see behind the near wall.
const PITCH: f32 = 1.2;
/// On any solid but a cube, a side face would seem to be the top one from there, so the camera rises by this much.
const RISE: f32 = 0.28;
const STEEPEST: f32 = 1.55;
/// The rate at which the camera follows a change of tray, in 1/s.
const FOLLOWING: f32 = 14.0;

#[derive(Resource)]
pub struct CameraRig {
    /// The part of the window that the panels leave free, in logical pixels.
    pub viewport: Rect,
    /// Whether the stage is transparent, and not the key colour.
    pub see_through: bool,
    yaw: f32,
    pitch: f32,
    /// On top of `pitch`, on its way to 0 or [`RISE`].
    risen: f32,
    zoom: f32,
    subject: Option<Aabb3d>,
}

impl Default for CameraRig {
    fn default() -> Self {
        Self {
            viewport: Viewpoint::default().viewport,
            see_through: false,
            yaw: 0.0,
            pitch: PITCH,
            risen: 0.0,
            zoom: 1.0,
            subject: None,
        }
    }
}

impl CameraRig {
    pub fn orbit(&mut self, pixels: Vec2) {
        self.yaw -= pixels.x * 0.006;
        self.pitch = (self.pitch + pixels.y * 0.006).clamp(0.55, STEEPEST);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.7, 2.5);
    }

    pub fn reset(&mut self) {
        self.yaw = 0.0;
        self.pitch = PITCH;
        self.zoom = 1.0;
    }
}

const ROOM: Color = Color::srgb_u8(0x1d, 0x1b, 0x1c);

#[derive(Component)]
pub struct HostCamera;

pub fn spawn(mut commands: Commands) {
    commands.spawn((
        Name::new("Camera"),
        Camera3d::default(),
        HostCamera,
        Projection::Perspective(PerspectiveProjection { fov: FIELD_OF_VIEW, ..default() }),
        // The shaders tame bright light themselves.
        Tonemapping::None,
        Fxaa::default(),
        DebandDither::Disabled,
        // There are no point lights to sort into clusters.
        ClusterConfig::Single,
    ));
}

pub fn frame(
    (time, frames): (Res<Time<Real>>, Res<FrameCount>),
    (settings, mode): (Res<Settings>, Res<State<Mode>>),
    mut rig: ResMut<CameraRig>,
    mut scene: ResMut<Scene>,
) {
    // The stage draws no rim, so its dice can be larger.
    let (rim, height) = if *mode == Mode::Stage { (0.0, 0.0) } else { (RIM_WIDTH + 0.1, RIM_HEIGHT) };
    let reach = scene.tray.half + rim;
    let goal = Aabb3d::from_min_max(Vec3::new(-reach.x, 0.0, -reach.y), Vec3::new(reach.x, height, reach.y));
    let share = 1.0 - (-scene.frame_seconds(&time) * FOLLOWING).exp();
    let earlier = rig.subject.filter(|_| !settings.reduced_motion && !settings.instant);
    let from = earlier.unwrap_or(goal);
    let rise = if scene.dice.iter().all(ShownDie::is_cube) { 0.0 } else { RISE };
    let still_to_rise = earlier.map_or(0.0, |_| rise - rig.risen);
    let (free, framed) =
        (rig.viewport, earlier.filter(|_| frames.0 > 3).map_or(rig.viewport, |_| scene.viewpoint.viewport));
    let arrived = from.min.distance(goal.min) + from.max.distance(goal.max) < 0.03
        && still_to_rise.abs() < 0.002
        && framed.min.distance(free.min) + framed.max.distance(free.max) < 2.0;
    // In whole pixels, as the camera takes it.
    let toward = |from: Vec2, to: Vec2| {
        if arrived { to.round() } else { to.round() + ((from - to.round()) * (1.0 - share)).trunc() }
    };
    let viewport = Rect::from_corners(toward(framed.min, free.min), toward(framed.max, free.max));
    rig.risen = if arrived { rise } else { rig.risen + still_to_rise * share };
    let subject = if arrived {
        goal
    } else {
        Aabb3d::from_min_max(from.min.lerp(goal.min, share), from.max.lerp(goal.max, share))
    };
    rig.subject = Some(subject);
    scene.moving |= !arrived;

    let rotation = Quat::from_euler(EulerRot::YXZ, rig.yaw, -(rig.pitch + rig.risen).min(STEEPEST), 0.0);
    // Wherever the camera has got to, it backs away as far as keeps every die in view.
    let mut viewpoint = Viewpoint::framing(subject, rotation, 1.0, viewport);
    let mut zoom = 1.0;
    let in_view = |viewpoint: &Viewpoint| {
        scene.dice.iter().all(|die| {
            viewpoint
                .viewport
                .inflate(-0.7 * viewpoint.scale_at(die.pose.position))
                .contains(viewpoint.project(die.pose.position))
        })
    };
    while zoom > 0.2 && !in_view(&viewpoint) {
        zoom *= 0.99;
        viewpoint = Viewpoint::framing(subject, rotation, zoom, viewport);
    }
    scene.viewpoint = Viewpoint::framing(subject, rotation, zoom * rig.zoom, viewport);
    let jolt = jolt(&scene);
    scene.viewpoint.eye.translation += jolt;
}

/// A disaster shakes the table.
fn jolt(scene: &Scene) -> Vec3 {
    let Some(share) = scene.flourish_share().filter(|_| scene.flourish == Some(Tone::Disaster)) else {
        return Vec3::ZERO;
    };
    Vec3::new((share * 70.0).sin(), 0.0, (share * 53.0).sin()) * 0.02 * scene.tray.half.x * ramp(0.35, 0.0, share)
}

pub fn follow(
    (scene, view, settings, mode): (Res<Scene>, Res<CameraRig>, Res<Settings>, Res<State<Mode>>),
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Camera, &mut Transform), With<HostCamera>>,
) {
    let (mut camera, mut transform) = camera.into_inner();
    transform.set_if_neq(scene.viewpoint.eye);
    camera.clear_color = ClearColorConfig::Custom(match (*mode == Mode::Stage, rig.see_through) {
        (false, _) => ROOM,
        (true, false) => palette::colour(settings.key_colour),
        (true, true) => Color::NONE,
    });
    // One camera draws the whole window, panels and all. Its picture is shifted to centre on the free part.
    let viewport = scene.viewpoint.viewport;
    let shifted = Some(SubCameraView {
        full_size: viewport.size().as_uvec2().max(UVec2::ONE),
        offset: -viewport.min,
        size: window.size().as_uvec2().max(UVec2::ONE),
    });
    if camera.sub_camera_view != shifted {
        camera.sub_camera_view = shifted;
    }
}
