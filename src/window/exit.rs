//! Leaves nothing unsaved or pending, while the window runs and as it closes.

use bevy::{
    prelude::*,
    window::{ExitSystems, WindowResized},
};

use crate::{
    play::{Referee, Request, plugin::publish},
    store::{Settings, SettingsFile},
    ui::Desk,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (close_choice, publish, save_settings).chain().in_set(ClosingSystems).after(ExitSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClosingSystems;

fn close_choice(mut exits: MessageReader<AppExit>, mut referee: ResMut<Referee>) {
    if exits.read().count() > 0 {
        referee.request(Request::Decline);
    }
}

fn save_settings(
    mut resizes: MessageReader<WindowResized>,
    main: Query<(), With<bevy::window::PrimaryWindow>>,
    mut settings: ResMut<Settings>,
    mut file: ResMut<SettingsFile>,
    mut desk: NonSendMut<Desk>,
) {
    // A minimised window reports no size.
    if let Some(resized) = resizes
        .read()
        .filter(|resized| main.contains(resized.window) && resized.width >= 1.0 && resized.height >= 1.0)
        .last()
    {
        (settings.window_width, settings.window_height) = (resized.width.round() as u32, resized.height.round() as u32);
    }
    if *settings != file.saved {
        desk.report(file.save(&settings).map_err(|error| format!("Your settings could not be saved: {error}")));
    }
}
