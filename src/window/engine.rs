//! Starts Bevy, turning its panics for a missing display or graphics adapter into advice.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    anti_alias::{AntiAliasPlugin, fxaa::FxaaPlugin},
    light::cluster::GlobalClusterSettings,
    log::{Level, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin, RenderStartup,
        batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport},
        init_gpu_resource,
        pipelined_rendering::PipelinedRenderingPlugin,
    },
    window::WindowResizeConstraints,
};

use crate::settings::Settings;

const WITHOUT_WINDOW: &str = "`pipfall roll CHECK` throws the same dice with no window.";
/// These log errors for what they go on to get round, such as a desktop with no portal.
const QUIETENED: &str = "wgpu_hal=off,rfd=off,sctk_adwaita=off";

pub fn start(settings: &Settings) -> Result<App, String> {
    let window = Window {
        title: "Pipfall".to_owned(),

        name: window_name(),
        resolution: (settings.window_width.clamp(800, 7680), settings.window_height.clamp(600, 4320)).into(),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 600.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: bevy::window::ExitCondition::OnPrimaryClosed,
            ..default()
        })
        .set(task_pools())
        .set(LogPlugin { level: Level::ERROR, filter: QUIETENED.to_owned(), ..default() })
        // Shaders compile on the first frame rather than over the first throw.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Shaders that are never used still cost start-up time and memory.
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
        .disable::<AntiAliasPlugin>()
        .add(FxaaPlugin)
        // It would put the hand one frame behind the pointer, and the last frame before a rest would never be shown.
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins((plugins, prepare_frames_on_the_cpu))));
    panic::set_hook(hook);
    let Err(panic) = started else { return Ok(app) };
    let cause = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied())
        .unwrap_or_default();
    Err(advice(cause))
}

/// Under X11, Bevy would leave `WM_CLASS`'s instance empty. With no name, winit takes both its parts from the program's.
pub fn window_name() -> Option<String> {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    let is_x11 = cfg!(target_os = "linux") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    (!is_x11).then(|| "pipfall".to_owned())
}

/// The odds, an audit and an export can all run at once, and none should wait for another.
pub fn task_pools() -> TaskPoolPlugin {
    let mut plugin = TaskPoolPlugin::default();
    plugin.task_pool_options.async_compute.min_threads = 3;
    plugin
}

/// Sorting meshes and lights on the GPU takes twenty shaders, and pays off for thousands. We have 200 meshes at most.
fn prepare_frames_on_the_cpu(app: &mut App) {
    // `PbrPlugin` has a switch for this, but with it alone nothing opaque is drawn.
    const UNSUPPORTED: GpuPreprocessingSupport =
        GpuPreprocessingSupport { max_supported_mode: GpuPreprocessingMode::None };
    let overrule = |mut support: ResMut<GpuPreprocessingSupport>| *support = UNSUPPORTED;
    app.sub_app_mut(RenderApp)
        .insert_resource(UNSUPPORTED)
        .add_systems(RenderStartup, overrule.after(init_gpu_resource::<GpuPreprocessingSupport>));
    app.add_systems(Startup, |mut clusters: ResMut<GlobalClusterSettings>| clusters.gpu_clustering = None);
}

fn advice(cause: &str) -> String {
    let advice = if cause.contains("GPU") || cause.contains("surface") || cause.contains("Device") {
        "no usable graphics adapter was found. Install or update your Vulkan, Metal or DirectX 12 driver; \
         on Debian or Ubuntu, `sudo apt install libvulkan1 mesa-vulkan-drivers` also works with no GPU."
            .to_owned()
    } else if cause.contains("event loop") {
        "no display could be opened. Start Pipfall from a desktop session, with DISPLAY or WAYLAND_DISPLAY set."
            .to_owned()
    } else {
        format!("the window could not be opened: {}.", cause.trim_end_matches('.'))
    };
    format!("{advice} {WITHOUT_WINDOW}")
}
