//! What the benchmarks call. It is built only with the `bench` feature, and is no part of the public API.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{
        Render, RenderApp,
        render_resource::PipelineCache,
        view::screenshot::{Screenshot, save_to_disk},
    },
    time::TimeUpdateStrategy,
    window::RequestRedraw,
};
use bevy_egui::egui;

use crate::{
    dice::{Table, plugin::LiveDice},
    play::{Play, Ruling, Scored, fresh_id},
    rules::{Check, Library, phrase},
    store::{Filter, Store},
    table::Scene,
    ui::Desk,
    window::{self, Opening, headless},
};

fn presets() -> Library {
    Library::open(None, Vec::new())
}

fn check(text: &str) -> Check {
    phrase::parse(text, &presets(), &[]).unwrap()
}

/// Works out a check's odds afresh on each call, down to every total's fraction in lowest terms.
pub fn odds(text: &str) -> impl Fn() -> usize + use<> {
    let check = check(text);
    move || {
        crate::odds::odds(&check)
            .map_or(0, |odds| odds.sides.iter().map(|side| side.totals().map(std::hint::black_box).count()).sum())
    }
}

/// Throws a check with a seed, and gives the simulated seconds and the nudges.
pub fn throw(text: &str) -> impl Fn(u64) -> (f64, u32) + use<> {
    let check = check(text);
    move |seed| {
        let mut play = Play::new(check.clone(), seed, None).unwrap();
        play.run(&mut Table::default()).unwrap();
        play.scored().unwrap().throw.map(|throw| (throw.seconds, throw.nudges)).unwrap()
    }
}

/// For each frame of some throws at 60 frames a second: the time in our systems and physics, and in our panels.
#[must_use]
pub fn frames(text: &str, throws: usize) -> Vec<(Duration, Duration)> {
    let mut app = headless::app(None, &check(text), 1, Duration::from_secs(1) / 60);
    let context = egui::Context::default();
    let frame = |app: &mut App| {
        let start = Instant::now();
        app.update();
        let systems = start.elapsed();
        let input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 800.0))),
            ..default()
        };
        context.run_ui(input, |ui| headless::show_panels(ui, app)).textures_delta.clear();
        (systems, start.elapsed().saturating_sub(systems))
    };
    let mut times = Vec::new();
    for _ in 0..throws {
        (0..5).for_each(|_| _ = frame(&mut app));
        app.world_mut().non_send_mut::<Desk>().throw_draft(None);
        frame(&mut app);
        times.push(frame(&mut app));
        while app.world().resource::<LiveDice>().is_busy() {
            times.push(frame(&mut app));
        }
    }
    times
}

fn real_window(text: &str, seed: u64) -> App {
    let (library, store, check) = (presets(), Store::new(crate::folders::home()), Some(check(text)));
    window::build(Opening {
        library,
        store,
        check,
        first: None,
        seed: Some(seed),
        json: false,
        screenshot: None,
        stage: false,
        listen: None,
    })
    .unwrap()
}

/// Opens the real window and throws a few times. For each throw: its longest frame, and the shaders compiled during it.
#[must_use]
pub fn first_throws(text: &str, throws: usize) -> Vec<(Duration, usize)> {
    const REST_FRAMES: u32 = 8;
    let mut app = real_window(text, 1);
    let results = Arc::new(Mutex::new(Vec::<(Duration, usize)>::new()));
    let (timed, counted) = (results.clone(), results.clone());
    app.sub_app_mut(RenderApp).add_systems(Render, move |cache: Res<PipelineCache>, mut known: Local<usize>| {
        let new = cache.pipelines().count().saturating_sub(*known);
        *known += new;
        counted.lock().unwrap().last_mut().into_iter().for_each(|throw| throw.1 += new);
    });
    app.add_systems(
        Update,
        move |(time, scene): (Res<Time<Real>>, Res<Scene>),
              mut desk: NonSendMut<Desk>,
              mut redraw: MessageWriter<RequestRedraw>,
              mut exit: MessageWriter<AppExit>,
              mut still: Local<u32>| {
            redraw.write(RequestRedraw);
            let mut results = timed.lock().unwrap();
            results.last_mut().into_iter().for_each(|throw| throw.0 = throw.0.max(time.delta()));
            *still = if scene.moving { 0 } else { *still + 1 };
            if *still == REST_FRAMES && results.len() == throws {
                exit.write(AppExit::Success);
            } else if *still == REST_FRAMES {
                results.push(default());
                desk.throw_draft(None);
            }
        },
    );
    app.run();
    results.lock().unwrap().clone()
}

/// Throws once in the real window, on a clock of 30 frames a second however slow the renderer, saving every frame.
pub fn film(text: &str, seed: u64, folder: &Path) {
    const FIRST_FRAME: u32 = 8;
    std::fs::create_dir_all(folder).unwrap();
    let (mut app, folder) = (real_window(text, seed), folder.to_owned());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 30));
    app.add_systems(
        PostUpdate,
        move |mut commands: Commands,
              (frames, scene): (Res<FrameCount>, Res<Scene>),
              mut desk: NonSendMut<Desk>,
              mut still: Local<u32>| {
            commands.write_message(RequestRedraw);
            *still = if scene.moving || frames.0 <= FIRST_FRAME { 0 } else { *still + 1 };
            if frames.0 == FIRST_FRAME {
                desk.throw_draft(None);
            }
            if *still > 6 {
                commands.write_message(AppExit::Success);
            } else if frames.0 >= FIRST_FRAME && *still < 4 {
                commands
                    .spawn(Screenshot::primary_window())
                    .observe(save_to_disk(folder.join(format!("{:03}.png", frames.0))));
            }
        },
    );
    app.run();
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
            play.run(&mut Table::default()).unwrap();
            play.scored().unwrap()
        };
        let throws: Vec<_> = (0..entries.min(1000)).map(scored).collect();
        let store = Store::new(Some(folder.into()));
        let record = |scored: &Scored| store.record(&Ruling { id: fresh_id(), scored: scored.clone(), pending: false });
        store.exclusively(|| throws.iter().cycle().take(entries).try_for_each(record)).unwrap();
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
