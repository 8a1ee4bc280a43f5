//! What the benchmarks call. It is built only with the `bench` feature, and is no part of the public API.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod window;

use std::{
    collections::BTreeMap,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::egui;
use pipfall_dice::solid;
pub use pipfall_dice::{
    DiceApp,
    rapier_components::{RapierComponentsApp, steps_with_the_plugin},
    trial::{Trial, trial},
};
use pipfall_referee::{
    Command, Hosting, Preferences, Randomness, Referee, Setup, Ticket,
    play::{Play, Scored, fresh_seed},
    store::{CheckRecord, Edit, Filter, JournalEdit, Store},
};
use pipfall_rules::{Check, Library, odds::Chance};
use serde_json::json;
pub use window::{Census, Driver, drive, film, first_throws};

use crate::{panels, settings::Settings, state::Current, window::headless};

fn presets() -> Library {
    Library::open(None, Vec::new())
}

fn check(text: &str) -> Check {
    presets().read_check(text, &[]).unwrap()
}

/// Works out a check's odds afresh on each call, down to every total's fraction in lowest terms.
pub fn odds(text: &str) -> impl Fn() -> usize + use<> {
    let check = check(text);
    move || {
        pipfall_rules::odds::odds(&check)
            .map_or(0, |odds| odds.sides.iter().map(|side| side.totals().map(black_box).count()).sum())
    }
}

/// The first side's totals and outcomes, and who wins, as fractions.
#[must_use]
pub fn fractions(text: &str) -> BTreeMap<String, String> {
    let check = check(text);
    let odds = pipfall_rules::odds::odds(&check).unwrap();
    let side = &odds.sides[0];
    let mut chances: Vec<(String, Chance)> =
        side.totals().map(|(total, chance)| (format!("total {total}"), chance)).collect();
    let outcomes = check.rules().outcomes.iter().map(|outcome| format!("outcome {}", outcome.id));
    chances.extend(outcomes.zip(side.outcomes.clone()));
    if let Some(contest) = odds.contest {
        chances.extend((1..=check.sides.len()).map(|side| format!("winner {side}")).zip(contest.wins));
        chances.push(("winner none".to_owned(), contest.stalemate));
    }
    chances.into_iter().map(|(name, chance)| (name, chance.exact())).collect()
}

/// A check's lowest and highest total.
///
/// # Errors
/// Why the check is refused.
pub fn extremes(text: &str) -> Result<(i64, i64), String> {
    let check = presets().read_check(text, &[]).map_err(|error| error.to_string())?;
    let totals: Vec<i64> =
        pipfall_rules::odds::odds(&check).unwrap().sides[0].totals().map(|(total, _)| total).collect();
    Ok((totals[0], totals[totals.len() - 1]))
}

/// The solids of a check's first throw, as JSON for `web/peers/dice.js`.
#[must_use]
pub fn solids(text: &str) -> String {
    let describe = |shape| {
        let solid = solid(shape);
        let place = |corner: Vec3| solid.corners.iter().position(|known| known.distance(corner) < 0.01);
        let faces: Vec<Vec<_>> =
            (0..solid.faces.len()).map(|face| solid.corners_of(face).map(place).collect()).collect();
        let [corners, ups] =
            [&solid.corners, &solid.ups].map(|points| points.iter().map(Vec3::to_array).collect::<Vec<_>>());
        json!({"corners": corners, "faces": faces, "ups": ups, "flat": solid.tuning.flat_cosine, "height": solid.tuning.on_floor_height})
    };
    let shapes = Play::new(check(text), 0, None).unwrap().bodies.shapes();
    json!(shapes.into_iter().map(describe).collect::<Vec<_>>()).to_string()
}

/// Throws a check with a seed, and gives the simulated seconds and the nudges.
pub fn throw(text: &str) -> impl Fn(u64) -> (f64, u32) + use<> {
    let check = check(text);
    move |seed| {
        let mut play = Play::new(check.clone(), seed, None).unwrap();
        play.run().unwrap();
        play.scored().unwrap().throw.map(|throw| (throw.seconds, throw.nudges)).unwrap()
    }
}

/// Throws a check as the window's referee does: with an entity for each die, and footage. Nothing is stored.
pub fn refereed_throws(text: &str) -> impl FnMut() + use<> {
    let (check, preferences) = (check(text), Preferences { instant: true, ..default() });
    let (mut referee, link) = Referee::new(Setup {
        randomness: Randomness::new(Some(0)),
        preferences,
        ..Setup::new(Hosting::Window, None, presets())
    });
    move || {
        link.send(Command::Throw { ticket: Ticket::default(), check: check.clone(), release: None });
        referee.catch_up();
    }
}

/// The time in our systems, and in our panels.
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
#[must_use]
pub fn frames(text: &str, throws: usize) -> Vec<(Duration, Duration)> {
    let mut app = headless::app(None, &check(text), 1, Duration::from_secs(1) / 60);
    let context = egui::Context::default();
    let frame = |app: &mut App| frame(app, &context, Vec::new());
    let mut times = Vec::new();
    for _ in 0..throws {
        (0..5).for_each(|_| _ = frame(&mut app));
        window::throw_draft(app.world_mut());
        frame(&mut app);
        times.push(frame(&mut app));
        while app.world().resource::<Current>().is_flying() {
            times.push(frame(&mut app));
        }
    }
    times
}

/// How long it takes to index a user's tables from nothing.
///
/// # Panics
/// Unless it finds so many.
#[must_use]
pub fn index_tables(home: &Path, expected: usize) -> Duration {
    let (library, start) = (Library::open(Some(home.into()), Vec::new()), Instant::now());
    let shelf = library.tables();
    let time = start.elapsed();
    assert_eq!(shelf.tables.iter().filter(|table| !table.is_shipped).count(), expected);
    time
}

/// With the journal's drawer opened on this folder: the time until its latest entries are laid out, and then that of
/// each frame while it is scrolled back.
#[must_use]
pub fn reading(home: &Path) -> (Duration, Vec<Duration>) {
    let mut app = headless::app(Some(home), &check("2d6"), 1, Duration::from_secs(1) / 60);
    let context = egui::Context::default();
    let frame = |app: &mut App, events: Vec<egui::Event>| {
        let (systems, panels) = frame(app, &context, events);
        systems + panels
    };
    (0..10).for_each(|_| _ = frame(&mut app, Vec::new()));
    app.world_mut().resource_mut::<Settings>().pinned = "Journal".into();
    let opening = (0..3).map(|_| frame(&mut app, Vec::new())).sum();
    let modifiers = egui::Modifiers::NONE;
    let page_up =
        egui::Event::Key { key: egui::Key::PageUp, physical_key: None, pressed: true, repeat: false, modifiers };
    (opening, (0..30).map(|count| frame(&mut app, Vec::from_iter((count % 3 == 0).then(|| page_up.clone())))).collect())
}

/// A journal in a folder.
pub struct Journal(Store);

impl Journal {
    /// Holds so many checks: a thousand real throws, over and over.
    #[must_use]
    pub fn filled(folder: &Path, entries: usize) -> Self {
        let checks =
            ["frontiers attribute=4 talent=2 dc=3 label='Pick the lock'", "midnight name=Ana stat=3 luck=2 dc=9"]
                .map(check);
        let scored = |seed: usize| {
            let mut play = Play::new(checks[seed % 2].clone(), seed as u64, None).unwrap();
            play.run().unwrap();
            play.scored().unwrap()
        };
        let throws: Vec<_> = (0..entries.min(1000)).map(scored).collect();
        let store = Store::new(Some(folder.into()));
        let record =
            |scored: &Scored| JournalEdit::Record(Box::new(CheckRecord::new(&fresh_seed().to_string(), scored, false)));
        for start in (0..entries).step_by(throws.len().max(1)) {
            let mut edits = throws.iter().take(entries - start).map(record).map(Edit::Journal);
            store.exclusively(|| edits.try_for_each(|edit| store.apply(&edit).map(drop))).unwrap();
        }
        store.back_up_if_due().unwrap();
        Self(store)
    }

    /// The ids that a search finds.
    #[must_use]
    pub fn search(&self, words: &str) -> Vec<i64> {
        self.0.search(&Filter { words: words.to_owned(), ..default() }, None).unwrap()
    }

    /// Reads the rows that scrolling brings into view.
    #[must_use]
    pub fn read(&self, ids: &[i64]) -> usize {
        ids.iter().map(|&id| self.0.entry(id).unwrap().title.len()).sum()
    }
}
