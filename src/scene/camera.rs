//! The host's camera: it shows the tray, or closes on the dice, in the part of the window that is free. It obeys the
//! player's orbit and zoom. The stage's camera is built and placed with the functions at the end.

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
use pipfall_looks::graphics::tray::{RIM_HEIGHT, RIM_WIDTH};

use super::{
    contents::{Scene, ShownDie},
    screen::Screen,
    viewpoint::{FIELD_OF_VIEW, Viewpoint},
};
use crate::settings::Settings;

/// Radians above the horizon: steep enough to read every top face and to see behind the near wall.
pub const PITCH: f32 = 1.2;
const STEEPEST: f32 = 1.55;
/// The rate at which the camera follows a change of tray, in 1/s.
const FOLLOWING: f32 = 14.0;
const BACKGROUND: Color = Color::srgb_u8(0x1d, 0x1b, 0x1c);

/// How the player has turned and zoomed the host's camera, and how far it has got in following the tray.
#[derive(Resource)]
pub struct CameraRig {
    /// The part of the window that the panels leave free, in logical pixels.
    pub viewport: Rect,
    yaw: f32,
    pitch: f32,
    /// Radians added to `pitch`, on their way to what [`rise_for`] asks.
    risen: f32,
    zoom: f32,
    /// The box that the last frame kept in view, on its way to the tray or to the dice.
    framed: Option<Aabb3d>,
}

impl Default for CameraRig {
    fn default() -> Self {
        Self { viewport: Viewpoint::default().viewport, yaw: 0.0, pitch: PITCH, risen: 0.0, zoom: 1.0, framed: None }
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

#[derive(Component)]
pub struct HostCamera;

pub fn spawn(mut commands: Commands) {
    let camera = Camera { clear_color: BACKGROUND.into(), ..default() };
    commands.spawn((Name::new("Host's camera"), HostCamera, camera, of(Screen::Host)));
}

/// Moves the scene's viewpoint a step toward the one that shows the tray in the free part of the window.
pub fn aim(
    (time, frames, settings): (Res<Time<Real>>, Res<FrameCount>, Res<Settings>),
    mut rig: ResMut<CameraRig>,
    mut scene: ResMut<Scene>,
) {
    let reach = scene.tray.half + (RIM_WIDTH + 0.1);
    let tray = Aabb3d::from_min_max(Vec3::new(-reach.x, 0.0, -reach.y), Vec3::new(reach.x, RIM_HEIGHT, reach.y));
    let (free, rise) = (rig.viewport, rise_for(&scene));
    let goal = scene.close_up.framed(cropped_for_a_small_window(tray, &scene, free), free);

    // With nothing to glide from, the camera starts at its goal. So does the viewport while the panels first lay out.
    let earlier = rig.framed.filter(|_| !settings.skips_animations());
    let (from, risen) = earlier.map_or((goal, rise), |framed| (framed, rig.risen));
    let viewport = earlier.filter(|_| frames.0 > 3).map_or(free, |_| scene.viewpoint.viewport);
    let has_arrived = from.min.distance(goal.min) + from.max.distance(goal.max) < 0.03
        && (rise - risen).abs() < 0.002
        && viewport.min.distance(free.min) + viewport.max.distance(free.max) < 2.0;
    scene.moving |= !has_arrived;

    let still_to_go = if has_arrived { 0.0 } else { (-scene.frame_seconds(&time) * FOLLOWING).exp() };
    let framed = Aabb3d::from_min_max(goal.min.lerp(from.min, still_to_go), goal.max.lerp(from.max, still_to_go));
    (rig.framed, rig.risen) = (Some(framed), rise + (risen - rise) * still_to_go);
    // Bevy takes a viewport in whole pixels.
    let toward = |from: Vec2, to: Vec2| to.round() + ((from - to.round()) * still_to_go).trunc();
    let viewport = Rect::from_corners(toward(viewport.min, free.min), toward(viewport.max, free.max));

    let rotation = Quat::from_euler(EulerRot::YXZ, rig.yaw, -(rig.pitch + rig.risen).min(STEEPEST), 0.0);
    scene.viewpoint = frame_every_die(&scene, framed, rotation, rig.zoom, viewport);
}

/// The middle of the tray, if the whole of it would make a handful of waiting dice too small to read. Coins or tokens on
/// the rim keep it whole.
fn cropped_for_a_small_window(tray: Aabb3d, scene: &Scene, viewport: Rect) -> Aabb3d {
    const HANDFUL: usize = 12;
    /// The widths of a die in pixels: the least that is borne, and the one that cropping aims at.
    const TOO_SMALL: f32 = 32.0;
    const READABLE: f32 = 48.0;
    let die_width = (viewport.half_size() / tray.max.xz()).min_element();
    let is_rim_bare = scene.piles.iter().all(|pile| pile.places[0].y < RIM_HEIGHT);
    if !scene.is_waiting || scene.dice.len() > HANDFUL || !is_rim_bare || die_width >= TOO_SMALL {
        return tray;
    }
    let share = Vec3A::new(die_width / READABLE, 1.0, die_width / READABLE);
    Aabb3d { min: tray.min * share, max: tray.max * share }
}

pub fn follow(
    scene: Res<Scene>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Camera, &mut Transform), With<HostCamera>>,
) {
    let (mut camera, mut transform) = camera.into_inner();
    place(&mut camera, &mut transform, &scene.viewpoint, window.size());
}

/// A camera that sees one screen's entities.
pub fn of(screen: Screen) -> impl Bundle {
    (
        Camera3d::default(),
        screen.layer(),
        Projection::Perspective(PerspectiveProjection { fov: FIELD_OF_VIEW, ..default() }),
        // Our shaders tame bright light themselves.
        Tonemapping::None,
        Fxaa::default(),
        DebandDither::Disabled,
        // There are no point lights to sort into clusters.
        ClusterConfig::Single,
    )
}

/// Radians to add to [`PITCH`]. From that angle, a side face of any solid but a cube could pass for its top face.
pub fn rise_for(scene: &Scene) -> f32 {
    if scene.dice.iter().all(ShownDie::is_cube) { 0.0 } else { 0.28 }
}

/// The viewpoint that shows all of `framed`, backed away until every die is in view too, and then zoomed in by `zoom`.
/// Any spectacle then moves it.
pub fn frame_every_die(scene: &Scene, framed: Aabb3d, rotation: Quat, zoom: f32, viewport: Rect) -> Viewpoint {
    let shows_every_die = |viewpoint: Viewpoint| {
        let mut places = scene.dice.iter().map(|die| die.pose.position);
        places.all(|place| viewport.inflate(-0.7 * viewpoint.scale_at(place)).contains(viewpoint.project(place)))
    };
    let mut backed_away = 1.0;
    while backed_away > 0.2 && !shows_every_die(Viewpoint::framing(framed, rotation, backed_away, viewport)) {
        backed_away *= 0.99;
    }
    let mut viewpoint = Viewpoint::framing(framed, rotation, backed_away * zoom, viewport);
    for show in scene.shows() {
        show.move_camera(&mut viewpoint.eye, Vec3::from(framed.min + framed.max) / 2.0);
    }
    viewpoint
}

/// Puts a camera at a viewpoint. It draws the whole window, with its picture shifted to centre on the viewport.
///
/// Bevy culls as if the picture were not shifted, and would lose dice that are in view. So every mesh of a scene has
/// `NoFrustumCulling`.
pub fn place(camera: &mut Mut<Camera>, transform: &mut Mut<Transform>, viewpoint: &Viewpoint, window_size: Vec2) {
    transform.set_if_neq(viewpoint.eye);
    let shifted = Some(SubCameraView {
        full_size: viewpoint.viewport.size().as_uvec2().max(UVec2::ONE),
        offset: -viewpoint.viewport.min,
        size: window_size.as_uvec2().max(UVec2::ONE),
    });
    if camera.sub_camera_view != shifted {
        camera.sub_camera_view = shifted;
    }
}
