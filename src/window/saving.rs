//! Saves the settings and the window's size as they change.

use bevy::{prelude::*, window::WindowResized};

use crate::{
    settings::{Settings, SettingsFile},
    state::Notices,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_settings);
}

fn save_settings(
    mut resizes: MessageReader<WindowResized>,
    main: Query<(), With<bevy::window::PrimaryWindow>>,
    mut settings: ResMut<Settings>,
    mut file: ResMut<SettingsFile>,
    mut notices: ResMut<Notices>,
) {
    // A minimised window reports no size.
    if let Some(resized) = resizes
        .read()
        .filter(|resized| main.contains(resized.window) && resized.width >= 1.0 && resized.height >= 1.0)
        .last()
    {
        settings.window_width = resized.width.round() as u32;
        settings.window_height = resized.height.round() as u32;
    }
    if *settings != file.saved {
        notices.report(file.save(&settings).map_err(|error| format!("Your settings could not be saved: {error}")));
    }
}
