//! Saves the settings and the windows' sizes as they change.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowResized},
};

use super::stage_window::StageWindow;
use crate::{
    settings::{Settings, SettingsFile},
    state::Notices,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_settings);
}

fn save_settings(
    mut resizes: MessageReader<WindowResized>,
    (host_window, stage_window): (Query<(), With<PrimaryWindow>>, Query<(), With<StageWindow>>),
    mut settings: ResMut<Settings>,
    mut file: ResMut<SettingsFile>,
    mut notices: ResMut<Notices>,
) {
    // A minimised window reports no size.
    for resized in resizes.read().filter(|resized| resized.width >= 1.0 && resized.height >= 1.0) {
        let size = (resized.width.round() as u32, resized.height.round() as u32);
        if host_window.contains(resized.window) {
            (settings.window_width, settings.window_height) = size;
        } else if stage_window.contains(resized.window) {
            (settings.stage_width, settings.stage_height) = size;
        }
    }
    if *settings != file.saved {
        notices.report(file.save(&settings).map_err(|error| format!("Your settings could not be saved: {error}")));
    }
}
