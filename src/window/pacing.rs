//! Draws at full rate while anything moves, focused or not, and not at all otherwise.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use bevy_egui::{EguiPostUpdateSet, EguiRenderOutput};

use super::first::WARM_UP_FRAMES;
use crate::table::Tabletop;

/// New meshes and textures, egui's letters among them, reach the screen a frame or two after they are made.
const TRAILING_FRAMES: u32 = 2;

pub fn plugin(app: &mut App) {
    run_in_one_thread(app);
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(1));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(
        PostUpdate,
        keep_drawing.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput),
    );
}

/// Our systems are few and quick, and handing them to other threads costs more than running them.
pub fn run_in_one_thread(app: &mut App) {
    for label in [First.intern(), PreUpdate.intern(), Update.intern(), PostUpdate.intern(), Last.intern()] {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

fn keep_drawing(
    (tabletop, frames): (Res<Tabletop>, Res<FrameCount>),
    new_looks: Query<(), Or<(Changed<Mesh3d>, Changed<MeshMaterial3d<StandardMaterial>>)>>,
    panels: Query<&EguiRenderOutput>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u32>,
) {
    let new_letters = panels.iter().any(|output| !output.textures_delta.is_empty());
    if tabletop.moving || !new_looks.is_empty() || new_letters || frames.0 <= WARM_UP_FRAMES {
        *frames_left = TRAILING_FRAMES;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
