//! The windows' part in the stage: a second one for the controls, and real transparency.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance},
    },
    window::{CompositeAlphaMode, PresentMode, PrimaryWindow, WindowRef},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiContext, EguiSchedule};

use super::engine::window_name;
use crate::{
    panels,
    panels::Part,
    scene::CameraRig,
    settings::Settings,
    state::{ControlsWindow, Mode, Notices},
};

pub struct StagePlugin;

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Startup, try_transparency)
            .add_systems(Update, open_or_close_controls)
            .add_systems(ControlsPass, draw_controls);
    }

    fn finish(&self, app: &mut App) {
        // Bevy keeps the instance in its render world only.
        let instance = app.sub_app(RenderApp).world().resource::<RenderInstance>().clone();
        app.insert_resource(instance);
        // Mesa's software renderer offers transparency, and then shows nothing at all in such a window.
        let world = app.world_mut();
        if world.resource::<RenderAdapterInfo>().device_type == wgpu_types::DeviceType::Cpu {
            for mut window in world.query::<&mut Window>().iter_mut(world) {
                window.transparent = false;
            }
        }
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ControlsPass;

/// The camera that draws the controls, and its window.
#[derive(Component)]
struct Controls(Entity);

fn open_or_close_controls(
    mut commands: Commands,
    mut wanted: ResMut<ControlsWindow>,
    mode: Res<State<Mode>>,
    open: Option<Single<(Entity, &Controls)>>,
    windows: Query<(), With<Window>>,
) {
    let wanted = &mut wanted.0;
    *wanted &= *mode == Mode::Stage && open.as_ref().is_none_or(|open| windows.contains(open.1.0));
    match open {
        None if *wanted => {
            let resize_constraints = WindowResizeConstraints { min_width: 760.0, min_height: 560.0, ..default() };
            let window = commands
                .spawn(Window {
                    title: "Pipfall controls".to_owned(),
                    name: window_name(),
                    // Under Wayland a minimised window is never told to draw, and waiting for that would stop the stage.
                    present_mode: PresentMode::AutoNoVsync,
                    resolution: (940, 680).into(),
                    resize_constraints,
                    ..default()
                })
                .id();
            let sees_nothing = (Camera3d::default(), RenderLayers::none(), Msaa::Off, Tonemapping::None);
            commands.spawn((
                Name::new("Controls"),
                Controls(window),
                sees_nothing,
                RenderTarget::Window(WindowRef::Entity(window)),
                EguiSchedule::new(ControlsPass),
            ));
        }
        Some(open) if !*wanted => {
            commands.entity(open.0).despawn();
            commands.entity(open.1.0).try_despawn();
        }
        _ => {}
    }
}

fn draw_controls(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<Controls>>) {
    if let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) {
        panels::fill(&context, world, Part::Controls);
    }
}

/// An alpha mode that the surface lacks is a panic in the renderer, so ask before the first frame.
fn try_transparency(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    (instance, adapter, settings): (Res<RenderInstance>, Res<RenderAdapter>, Res<Settings>),
    mut view: ResMut<CameraRig>,
    mut notices: ResMut<Notices>,
) {
    let (entity, mut window) = window.into_inner();
    if !settings.transparent {
        return;
    }
    let offered = WINIT_WINDOWS.with_borrow(|windows| {
        Some(
            instance
                .create_surface(&**windows.get_window(entity).filter(|_| window.transparent)?)
                .ok()?
                .get_capabilities(&adapter)
                .alpha_modes,
        )
    });
    let modes = [
        (wgpu_types::CompositeAlphaMode::PreMultiplied, CompositeAlphaMode::PreMultiplied),
        (wgpu_types::CompositeAlphaMode::PostMultiplied, CompositeAlphaMode::PostMultiplied),
    ];
    if let Some((_, mode)) =
        modes.into_iter().find(|(mode, _)| offered.as_ref().is_some_and(|offered| offered.contains(mode)))
    {
        window.composite_alpha_mode = mode;
        view.see_through = true;
    } else {
        let message = "This system cannot make the window transparent, so the stage uses its key colour.";
        pipfall_common::text::tell(&format!("warning: {message}"));
        notices.warn(message.to_owned());
    }
}
