//! The window's own plugins and panels with no window, renderer or real clock, for tests and benchmarks.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{ecs::system::RunSystemOnce, prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui;

use crate::{
    dice, play,
    rules::{Check, Library},
    store::{Settings, Store},
    stream::Hub,
    table::{self, Looks},
    ui::{self, Desk, Panels},
};

pub fn app(home: Option<&Path>, check: &Check, seed: u64, frame: Duration) -> App {
    let library = Library::open(home.map(|home| home.join("rulesets")), Vec::new());
    let hub = Arc::new(Hub::new(home.map(Into::into), Settings::default(), Some(Box::new(|| {}))));
    let desk =
        Desk::new(library, Store::new(home.map(Into::into)), hub, Some(check), Some(seed), ui::Outlooks::new(|| {}));
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, dice::plugin::plugin, play::plugin::plugin, table::plugin));
    app.init_resource::<Assets<Mesh>>()
        .init_resource::<Assets<Image>>()
        .init_resource::<Assets<table::matte::Matte>>()
        .init_resource::<Assets<StandardMaterial>>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame))
        .insert_resource(Settings::default())
        .insert_resource(Looks::open(None));
    app.insert_resource(desk.referee());
    app.insert_non_send(desk).add_systems(PostUpdate, (ui::take_results, ui::check_in));
    super::pacing::run_in_one_thread(&mut app);
    app.world_mut().spawn((Window::default(), bevy::window::PrimaryWindow));
    app
}

pub fn show_panels(ui: &mut egui::Ui, app: &mut App) {
    let shown = app
        .world_mut()
        .run_system_once_with(|InMut(ui): InMut<egui::Ui>, mut panels: Panels| panels.show(ui, ui::Part::Main), ui);
    assert!(shown.is_ok());
}
