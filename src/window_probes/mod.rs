//! Runs the window from inside, for the benchmarks that need its frames and resources. Only the `bench` feature builds
//! this. Every other benchmark calls the crates' public items.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod real_window;

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::egui;
use pipfall_rules::{Check, Library};
pub use real_window::{Census, Driver, drive, film, first_throws};

use crate::{panels, settings::Settings, state::Current, window::headless};

fn check(text: &str) -> Check {
    Library::open(None, Vec::new()).read_check(text, &[]).unwrap()
}

/// Runs one frame, and gives the time that it spent in our systems, and in our panels.
fn frame(app: &mut App, context: &egui::Context, events: Vec<egui::Event>) -> (Duration, Duration) {
    let start = Instant::now();
    app.update();
    let systems = start.elapsed();
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 800.0)));
    let input = egui::RawInput { screen_rect, events, ..default() };
    context.run_ui(input, |ui| panels::show(ui, app.world_mut())).textures_delta.clear();
    (systems, start.elapsed().saturating_sub(systems))
}

/// For each frame of some throws at 60 frames a second: the time in our systems, and in our panels.
pub fn frames(text: &str, throws: usize) -> Vec<(Duration, Duration)> {
    let mut app = headless::app(None, &check(text), 1, Duration::from_secs(1) / 60);
    let context = egui::Context::default();
    let frame = |app: &mut App| frame(app, &context, Vec::new());
    let mut times = Vec::new();
    for _ in 0..throws {
        (0..5).for_each(|_| _ = frame(&mut app));
        real_window::throw_draft(app.world_mut());
        frame(&mut app);
        times.push(frame(&mut app));
        while app.world().resource::<Current>().is_flying() {
            times.push(frame(&mut app));
        }
    }
    times
}

/// With the journal's drawer opened on this folder: the time until its latest entries are laid out, and then that of
/// each frame while it is scrolled back.
pub fn scroll_journal(home: &Path) -> (Duration, Vec<Duration>) {
    let mut app = headless::app(Some(home), &check("2d6"), 1, Duration::from_secs(1) / 60);
    let context = egui::Context::default();
    let frame = |app: &mut App, events: Vec<egui::Event>| {
        let (systems, panels) = frame(app, &context, events);
        systems + panels
    };
    (0..10).for_each(|_| _ = frame(&mut app, Vec::new()));
    app.world_mut().resource_mut::<Settings>().pinned = vec!["Journal".into()];
    let opening = (0..3).map(|_| frame(&mut app, Vec::new())).sum();
    let modifiers = egui::Modifiers::NONE;
    let page_up =
        egui::Event::Key { key: egui::Key::PageUp, physical_key: None, pressed: true, repeat: false, modifiers };
    (opening, (0..30).map(|count| frame(&mut app, Vec::from_iter((count % 3 == 0).then(|| page_up.clone())))).collect())
}
