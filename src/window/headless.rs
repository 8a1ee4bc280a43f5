//! The window's own plugins and panels with no window, renderer or real clock, for tests and benchmarks.

use std::time::Duration;

use bevy::{ecs::system::RunSystemOnce, prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui;

use crate::{
    dice, play,
    store::{Recorder, Settings, Store},
    table::{self, Looks},
    ui::{self, Desk, Panels},
};

pub fn app(desk: Desk, frame: Duration) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, dice::plugin::plugin, play::plugin::plugin, table::plugin));
    app.init_resource::<Assets<Mesh>>()
        .init_resource::<Assets<Image>>()
        .init_resource::<Assets<table::matte::Matte>>()
        .init_resource::<Assets<StandardMaterial>>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame))
        .insert_resource(Settings::default())
        .insert_resource(Looks::open(None));
    app.insert_resource(play::Referee::new(Recorder::new(Store::new(desk.solo.store.folder().map(Into::into)))));
    app.insert_non_send(desk).add_systems(PostUpdate, ui::take_results);
    app.world_mut().spawn(Window::default());
    app
}

pub fn show_panels(ui: &mut egui::Ui, app: &mut App) {
    let shown =
        app.world_mut().run_system_once_with(|InMut(ui): InMut<egui::Ui>, mut panels: Panels| panels.show(ui), ui);
    assert!(shown.is_ok());
}
