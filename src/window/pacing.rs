//! Draws at full rate while anything moves, focused or not, and not at all otherwise.

use std::time::Duration;

use bevy::{
    asset::AssetEventSystems,
    diagnostic::FrameCount,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    time::TimeReceiver,
    window::{RequestRedraw, WindowResized},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::EguiPostUpdateSet;

use super::first_throw::WARM_UP_FRAMES;
use crate::{
    scene::{Scene, shading::DieMaterial},
    state::Notices,
};

/// New meshes and materials may reach the screen a frame after they are made, and so may a window's new size.
const TRAILING_FRAMES: u32 = 2;

pub fn plugin(app: &mut App) {
    run_in_one_thread(app);
    // With this, a frame's time is when the last one was drawn. After a sleep, a click would seem to be a long press.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<WinitSettings>().add_systems(Last, (keep_drawing, sleep_until_needed));
    // Letters that egui has not drawn before are added to its texture here. Any later, and this frame would lack them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn sleep_until_needed(mut notices: ResMut<Notices>, scene: Res<Scene>, mut winit: ResMut<WinitSettings>) {
    // Each new length of sleep costs a frame, so it is rounded down to a power of two, and changes only a few times.
    let rounded = |wait: Duration| Duration::from_secs_f32(wait.as_secs_f32().log2().floor().exp2());
    let soonest = notices.next_fade.take().into_iter().chain(scene.clears_in).min();
    let asleep = UpdateMode::reactive_low_power(soonest.map_or(Duration::from_hours(1), rounded));
    *winit = WinitSettings { focused_mode: asleep, unfocused_mode: asleep };
}

/// Our systems are few and quick, and handing them to other threads costs more than running them.
pub fn run_in_one_thread(app: &mut App) {
    for label in [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern()] {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

fn keep_drawing(
    (scene, frames): (Res<Scene>, Res<FrameCount>),
    new_looks: Query<(), Or<(Changed<Mesh3d>, Changed<MeshMaterial3d<DieMaterial>>)>>,
    mut resized: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u32>,
) {
    if resized.read().count() > 0 || scene.moving || !new_looks.is_empty() || frames.0 <= WARM_UP_FRAMES {
        *frames_left = TRAILING_FRAMES;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
