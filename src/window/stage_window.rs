//! Opens and closes the stage's own window, and makes it transparent where the system can. `stage/` decides what it shows.

use bevy::{
    anti_alias::fxaa::Fxaa,
    ecs::{
        schedule::ScheduleLabel,
        system::{NonSendMarker, SystemParam},
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance},
    },
    window::{ClosingWindow, CompositeAlphaMode, RawHandleWrapper},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, EguiSchedule};

use super::{engine::window_name, pacing::WITHOUT_WAITING};
use crate::{
    frame::FrameStep,
    settings::{Quality, Settings},
    stage,
    stage::{StageCamera, StageScene},
    state::{Notices, StageSwitch},
};

const SMALLEST: UVec2 = UVec2::new(320, 240);
const LARGEST: UVec2 = UVec2::new(7680, 4320);

pub struct StageWindowPlugin;

impl Plugin for StageWindowPlugin {
    fn build(&self, app: &mut App) {
        let systems = (close, open, add_camera, follow_size, smooth_edges).chain();
        app.add_systems(Update, systems.in_set(FrameStep::FollowChanges));
        app.add_systems(
            PreUpdate,
            drop_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        );
        app.add_systems(StagePass, egui_context.pipe(stage::draw));
    }

    fn finish(&self, app: &mut App) {
        // Asking what a window offers takes wgpu's instance, which Bevy keeps only in its render world.
        let instance = app.sub_app(RenderApp).world().resource::<RenderInstance>().clone();
        app.insert_resource(instance);
    }
}

#[derive(Component)]
pub struct StageWindow;

/// The schedule in which egui draws the stage.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct StagePass;

/// Closes the stage when it is switched off, and switches it off when its window's own button closes it.
fn close(
    mut commands: Commands,
    mut switch: ResMut<StageSwitch>,
    mut requests: MessageReader<bevy::window::WindowCloseRequested>,
    window: Single<Entity, With<StageWindow>>,
    cameras: Query<Entity, With<StageCamera>>,
) {
    if requests.read().any(|request| request.window == *window) {
        switch.is_on = false;
    }
    if !switch.is_on {
        // Bevy despawns a closing window, once its renderer has let go of it.
        commands.entity(*window).remove::<StageWindow>().insert(ClosingWindow);
        cameras.iter().for_each(|camera| commands.entity(camera).despawn());
    }
}

fn open(
    mut commands: Commands,
    (switch, settings, graphics): (Res<StageSwitch>, Res<Settings>, Graphics),
    windows: Query<(), With<StageWindow>>,
) {
    if !switch.is_on || !windows.is_empty() {
        return;
    }
    let [min_width, min_height] = SMALLEST.as_vec2().to_array();
    let window = Window {
        title: "Pipfall stage".to_owned(),
        name: window_name(),
        resolution: UVec2::new(settings.stage_width, settings.stage_height).clamp(SMALLEST, LARGEST).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        // Mesa's software renderer offers transparency, and then shows nothing at all in such a window.
        transparent: settings.transparent && !graphics.is_software(),
        // The stage takes no keys, so they stay with the host's window where the system allows.
        focused: false,
        present_mode: WITHOUT_WAITING,
        ..default()
    };
    commands.spawn((StageWindow, window));
}

/// Runs once the system has made the window, and before its first frame, after which its alpha mode cannot change.
fn add_camera(
    mut commands: Commands,
    new_window: Single<(Entity, &mut Window), (With<StageWindow>, Added<RawHandleWrapper>)>,
    (settings, graphics): (Res<Settings>, Graphics),
    (mut stage, mut notices): (ResMut<StageScene>, ResMut<Notices>),
) {
    let (entity, mut window) = new_window.into_inner();
    let alpha_mode = window.transparent.then(|| graphics.see_through_mode(entity)).flatten();
    window.composite_alpha_mode = alpha_mode.unwrap_or_default();
    stage.is_transparent = alpha_mode.is_some();
    if settings.transparent && !stage.is_transparent {
        let message = "This system cannot make a window transparent, so the stage uses its key colour.";
        pipfall_common::text::tell(&format!("warning: {message}"));
        notices.warn(message.to_owned());
    }
    commands.spawn((stage::camera(entity), EguiSchedule::new(StagePass)));
}

fn follow_size(window: Single<&Window, With<StageWindow>>, mut stage: ResMut<StageScene>) {
    stage.size = window.size().max(Vec2::ONE);
}

/// The stage ignores how Automatic has judged the host's throws, since a slow private throw would then change its edges.
fn smooth_edges(
    (settings, graphics): (Res<Settings>, Graphics),
    camera: Single<(&mut Msaa, &mut Fxaa), With<StageCamera>>,
) {
    let (mut msaa, mut fxaa) = camera.into_inner();
    let is_low = settings.quality == Quality::Low || (settings.quality == Quality::Automatic && graphics.is_software());
    msaa.set_if_neq(if is_low { Msaa::Off } else { Msaa::Sample4 });
    fxaa.enabled = is_low;
}

/// Keys and clicks in the stage's window do nothing, and the pointer raises no tooltip there.
fn drop_input(mut input: Single<&mut EguiInput, With<StageCamera>>) {
    input.events.clear();
}

fn egui_context(mut context: Single<&mut EguiContext, With<StageCamera>>) -> bevy_egui::egui::Context {
    context.get_mut().clone()
}

#[derive(SystemParam)]
struct Graphics<'w> {
    instance: Res<'w, RenderInstance>,
    adapter: Res<'w, RenderAdapter>,
    adapter_info: Res<'w, RenderAdapterInfo>,
    /// `WINIT_WINDOWS` is a thread-local, and is empty on every thread but the main one.
    _on_the_main_thread: NonSendMarker,
}

impl Graphics<'_> {
    fn is_software(&self) -> bool {
        self.adapter_info.device_type == wgpu_types::DeviceType::Cpu
    }

    /// The alpha mode that lets the desktop show through this window, if it offers one. The renderer panics on any other.
    fn see_through_mode(&self, window: Entity) -> Option<CompositeAlphaMode> {
        let offered = WINIT_WINDOWS.with_borrow(|windows| {
            let surface = self.instance.create_surface(&**windows.get_window(window)?).ok()?;
            Some(surface.get_capabilities(&self.adapter).alpha_modes)
        })?;
        let modes = [
            (wgpu_types::CompositeAlphaMode::PreMultiplied, CompositeAlphaMode::PreMultiplied),
            (wgpu_types::CompositeAlphaMode::PostMultiplied, CompositeAlphaMode::PostMultiplied),
        ];
        modes.into_iter().find(|(mode, _)| offered.contains(mode)).map(|(_, mode)| mode)
    }
}
