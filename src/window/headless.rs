//! The window's own plugins and panels with no window, renderer or real clock, for tests and benchmarks.

use std::{path::Path, time::Duration};

use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy, window::RequestRedraw};
use pipfall_referee::{Referee, TimeSource};
use pipfall_rules::{Check, Library};

use super::{assemble::assemble, engine::task_pools, options::WindowOptions, pacing::run_in_one_thread};
use crate::{scene::shading, settings::Settings, state::Waker};

/// An app whose referee runs at the start of each frame. Every frame moves time on by `frame`.
pub fn app(home: Option<&Path>, check: &Check, seed: u64, frame: Duration) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins.set(task_pools()), StatesPlugin));
    app.add_message::<FileDragAndDrop>().add_message::<RequestRedraw>();
    app.init_resource::<Assets<Mesh>>().init_resource::<Assets<Image>>();
    app.add_plugins((TransformPlugin, shading::without_renderer));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));

    let (time, library) = (TimeSource::driven(), Library::open(home.map(Into::into), Vec::new()));
    let options = WindowOptions {
        check: Some(check.clone()),
        seed: Some(seed),
        time: time.clone(),
        ..WindowOptions::new(library)
    };
    let (referee, link) =
        Referee::new(assemble(&mut app, options, home.map(Into::into), Settings::default(), Waker::new(|| {})));
    app.insert_non_send(referee).insert_resource(link).add_systems(First, move |mut referee: NonSendMut<Referee>| {
        time.advance(frame);
        referee.catch_up();
    });
    run_in_one_thread(&mut app);
    app.world_mut().spawn((Window::default(), bevy::window::PrimaryWindow));
    app
}
