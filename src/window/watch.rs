//! Follows the user's files while the window is open: edited rulesets and looks, and what other programs store.

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use pipfall_common::ronfile::{FileChange, watch_folders};
use pipfall_looks::Looks;
use pipfall_referee::{Command, Link, store::is_store_file};

use crate::{
    settings::SETTINGS_FILE,
    state::{Games, Home, Notices, TableFiles, Waker},
};

/// How long to wait before reading a changed file. An editor's save is several events, and the file may be empty
/// between them.
const SETTLE: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(PreUpdate, follow_changes);
}

/// Changes that have not been read yet.
struct UnreadChanges {
    /// When the first of them came. The wait runs from then, so that a stream of changes cannot put the reload off for
    /// ever.
    since: Instant,
    any_ron: bool,
}

#[derive(Resource)]
struct FileWatch {
    unread: Arc<Mutex<Option<UnreadChanges>>>,
    _watcher: Option<Mutex<notify::RecommendedWatcher>>,
}

fn is_editable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) && !path.ends_with(SETTINGS_FILE)
}

fn start(
    mut commands: Commands,
    (games, looks, home): (Res<Games>, Res<Looks>, Res<Home>),
    waker: Res<Waker>,
    mut notices: ResMut<Notices>,
) {
    let mut folders =
        [games.folders_to_watch(), looks.skins.folders_to_watch(), looks.trays.folders_to_watch()].concat();
    // The adventures are not read until they are needed, but their folder must be there to be watched.
    folders.extend(
        home.0.as_ref().map(|home| home.join("adventures")).filter(|folder| fs::create_dir_all(folder).is_ok()),
    );
    folders.extend(home.0.clone().filter(|home| home.is_dir()));
    let unread = Arc::new(Mutex::new(None));
    let (shared, waker) = (unread.clone(), waker.clone());
    let watcher = watch_folders(&folders, notify::RecursiveMode::NonRecursive, move |change| {
        let (is_ron, is_stored) = match change {
            FileChange::At(path) => (is_editable(path), is_store_file(path)),
            FileChange::Missed { .. } => (true, true),
        };
        if is_ron || is_stored {
            let mut unread = shared.lock().unwrap_or_else(PoisonError::into_inner);
            unread.get_or_insert(UnreadChanges { since: Instant::now(), any_ron: false }).any_ron |= is_ron;
            waker.wake();
        }
    });
    let watcher = watcher.map_err(|error| format!("Edited files will not reload until Pipfall restarts: {error}"));
    commands.insert_resource(FileWatch { unread, _watcher: notices.report(watcher).map(Mutex::new) });
}

fn follow_changes(
    (watch, link): (Res<FileWatch>, Res<Link>),
    (mut games, mut looks, mut tables): (ResMut<Games>, ResMut<Looks>, ResMut<TableFiles>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut unread = watch.unread.lock().unwrap_or_else(PoisonError::into_inner);
    if unread.is_some() {
        redraw.write(RequestRedraw);
    }
    let Some(settled) = unread.take_if(|unread| unread.since.elapsed() >= SETTLE) else { return };
    drop(unread);
    link.send(Command::Refresh);
    if settled.any_ron {
        games.reload();
        // The list of the random tables' folders is a RON file too.
        tables.read_again();
        looks.skins.reload();
        looks.trays.reload();
    }
}
