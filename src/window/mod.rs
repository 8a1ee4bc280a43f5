//! Opens the window, and puts the plugins together.

mod egui_input;
mod engine;
mod exit;
#[cfg(any(test, feature = "bench"))]
pub mod headless;
mod pacing;
mod screenshot;
mod stage;

use std::{io::Write, path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    dice, folders,
    play::{self, Play, Report, Request, Ruling},
    rules::{Check, Library},
    sound,
    store::{SETTINGS_FILE, SettingsFile, Store},
    stream::Hub,
    table::{self, Looks},
    ui::{self, Desk, Outlooks, files::Watch},
};

/// What the command line asks of the window.
pub struct Opening {
    pub library: Library,
    pub store: Store,
    pub check: Option<Check>,
    /// To play as soon as the table is drawn.
    pub first: Option<Play>,
    pub seed: Option<u64>,
    pub json: bool,
    pub screenshot: Option<PathBuf>,
    pub stage: bool,
    pub listen: Option<Listen>,
}

impl Opening {
    /// The table, with nothing more asked of it.
    pub fn new(library: Library, store: Store) -> Self {
        Self {
            library,
            store,
            check: None,
            first: None,
            seed: None,
            json: false,
            screenshot: None,
            stage: false,
            listen: None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Listen {
    OnUsualPort,
    On(u16),
}

/// Frames drawn before the first throw, in which the panels are laid out and the shaders compile.
const WARM_UP_FRAMES: u32 = 5;

#[derive(Resource)]
struct FirstPlay(Option<Play>);

/// Returns when the window closes. An error is a message for the player.
pub fn open(opening: Opening) -> Result<(), String> {
    let screenshot = opening.screenshot.clone();
    let mut app = build(opening)?;
    let saving = screenshot.map(|path| screenshot::add(&mut app, path));
    let exit = app.run();
    match saving.and_then(|saving| saving.get().cloned()) {
        Some(Err(message)) => Err(message),
        _ if exit.is_error() => Err("the window closed after a graphics error".to_owned()),
        _ => Ok(()),
    }
}

pub fn build(opening: Opening) -> Result<App, String> {
    let (settings_file, settings_problem) = SettingsFile::open(folders::in_home(SETTINGS_FILE));
    let settings = settings_file.saved.clone();
    let mut app = engine::start(&settings)?;

    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || _ = proxy.send_event(WinitUserEvent::WakeUp);
    let looks = Looks::open(folders::home().as_ref());
    let hub = Arc::new(Hub::new(folders::home(), settings.clone(), Some(Box::new(wake.clone()))));
    let mut desk = Desk::new(
        opening.library,
        opening.store,
        hub,
        opening.check.as_ref(),
        opening.seed,
        Outlooks::new(wake.clone()),
    );
    app.insert_resource(desk.referee());
    match opening.listen.or(settings.listening.then_some(Listen::OnUsualPort)) {
        Some(Listen::On(port)) => desk.listen(port, false),
        Some(Listen::OnUsualPort) => desk.listen(settings.port, false),
        None => {}
    }
    if let Some(problem) = settings_problem {
        desk.notify(problem, true);
    }
    let watch = Watch::start(&mut desk, &looks, wake);

    app.insert_resource(settings)
        .insert_resource(settings_file)
        .insert_resource(looks)
        .insert_non_send(desk)
        .insert_resource(watch);
    app.add_plugins((
        dice::plugin::plugin,
        play::plugin::plugin,
        table::plugin,
        table::matte::plugin,
        egui_input::plugin,
        sound::plugin,
        ui::plugin,
        pacing::plugin,
        exit::plugin,
        stage::StagePlugin,
    ));
    app.insert_resource(FirstPlay(opening.first)).add_systems(PreUpdate, play_first);
    app.world_mut().resource_mut::<table::View>().stage = opening.stage;
    if opening.json {
        app.add_systems(Last, print_results.after(exit::ClosingSystems));
    }
    Ok(app)
}

fn play_first(
    frames: Res<bevy::diagnostic::FrameCount>,
    mut first: ResMut<FirstPlay>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(play) = first.0.take_if(|_| frames.0 >= WARM_UP_FRAMES) {
        requests.write(Request::Start(Box::new(play)));
    }
}

fn print_results(mut rulings: MessageReader<Ruling>) {
    for ruling in rulings.read() {
        if let Ok(line) = serde_json::to_string(&Report::of(ruling)) {
            // The reader may have gone, and the table plays on.
            let _ = writeln!(std::io::stdout(), "{line}");
        }
    }
}
