//! `--screenshot`: saves the window, or the stage if that is open, once the result shows, then exits.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};
use pipfall_common::files::FileDraft;

use super::{
    first_throw::{PendingFirstThrow, WARM_UP_FRAMES},
    stage_window::StageWindow,
};
use crate::{
    panels::OddsCache,
    scene::Scene,
    stage::StageScene,
    state::{Current, Pages, TableFiles},
};

/// Frames of stillness before the picture, so that the panels have caught up.
const STILL_FRAMES: u32 = 3;

/// Whether the picture was saved, once that has been tried.
pub type SaveOutcome = Arc<OnceLock<Result<(), String>>>;

#[derive(Resource)]
struct ScreenshotRequest {
    path: PathBuf,
    saving: SaveOutcome,
}

pub fn add(app: &mut App, path: PathBuf) -> SaveOutcome {
    let saving = SaveOutcome::default();
    app.world_mut().resource_mut::<StageScene>().never_clears = true;
    app.insert_resource(ScreenshotRequest { path, saving: saving.clone() }).add_systems(PostUpdate, take_when_still);
    saving
}

fn take_when_still(
    mut commands: Commands,
    (scene, first, frames): (Res<Scene>, Res<PendingFirstThrow>, Res<FrameCount>),
    (current, pages, tables, mut odds): (Res<Current>, Res<Pages>, Res<TableFiles>, ResMut<OddsCache>),
    (stage, stage_window): (Res<StageScene>, Option<Single<Entity, With<StageWindow>>>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut still: Local<u32>,
) {
    redraw.write(RequestRedraw);
    let starting = first.0.is_some() || frames.0 <= WARM_UP_FRAMES || current.is_expecting();
    let is_moving = scene.moving || stage.scene.moving;
    let busy = starting || is_moving || pages.is_loading() || tables.is_reading() || odds.is_working();
    *still = if busy && *still < STILL_FRAMES { 0 } else { *still + 1 };
    if *still == STILL_FRAMES {
        let screenshot = stage_window.map_or_else(Screenshot::primary_window, |window| Screenshot::window(*window));
        commands.spawn(screenshot).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, wanted: Res<ScreenshotRequest>, mut exit: MessageWriter<AppExit>) {
    let picture = captured.image.clone().try_into_dynamic().map_err(|error| error.to_string());
    let saved = picture.and_then(|picture| write_png(&picture, &wanted.path).map_err(|error| error.to_string()));
    let _ = wanted
        .saving
        .set(saved.map_err(|error| format!("cannot save the screenshot as {}: {error}", wanted.path.display())));
    exit.write(AppExit::Success);
}

fn write_png(picture: &image::DynamicImage, path: &Path) -> image::ImageResult<()> {
    let mut draft = FileDraft::beside(path)?;
    picture.to_rgb8().write_with_encoder(image::codecs::png::PngEncoder::new(&mut draft))?;
    Ok(draft.replace()?)
}
