//! The user's files while the window is open: copying a preset, importing a dropped file, and reloading on a save.

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui;

use super::{Desk, draft::Draft};
use crate::{ronfile::watch_folders, rules::Check, table::Looks};

/// An editor's save is several events, and the file may be empty between them.
const SETTLE: Duration = Duration::from_millis(60);

#[derive(Resource)]
pub struct Watch {
    last_change: Arc<Mutex<Option<Instant>>>,
    _watcher: Option<Mutex<notify::RecommendedWatcher>>,
}

impl Watch {
    pub fn start(desk: &mut Desk, looks: &Looks, wake: impl Fn() + Send + 'static) -> Self {
        let last_change = Arc::new(Mutex::new(None));
        let shared = last_change.clone();
        let folders =
            [desk.library.folders_to_watch(), looks.skins.folders_to_watch(), looks.trays.folders_to_watch()].concat();
        let watcher = watch_folders(&folders, move || {
            if let Ok(mut last_change) = shared.lock() {
                *last_change = Some(Instant::now());
            }
            wake();
        });
        let watcher = desk
            .report(watcher.map_err(|error| format!("Edited files will not reload until Pipfall restarts: {error}")));
        Self { last_change, _watcher: watcher.map(Mutex::new) }
    }
}

pub(super) fn follow_changes(
    watch: Res<Watch>,
    mut drops: MessageReader<FileDragAndDrop>,
    (mut desk, mut looks): (NonSendMut<Desk>, ResMut<Looks>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            import(&mut desk, path_buf);
        }
    }
    let Ok(mut last_change) = watch.last_change.lock() else { return };
    if last_change.is_some() {
        redraw.write(RequestRedraw);
    }
    if last_change.take_if(|time| time.elapsed() >= SETTLE).is_some() {
        drop(last_change);
        looks.skins.reload();
        looks.trays.reload();
        reload(&mut desk);
    }
}

pub(super) fn reload(desk: &mut Desk) {
    desk.library.reload();
    desk.draft.follow_reload(&desk.library);
    desk.outlooks.forget();
}

pub(super) fn import(desk: &mut Desk, path: &Path) {
    let imported = desk.library.import(path).map_err(|error| format!("Not imported. {}", error.summary()));
    if let Some(rules) = desk.report(imported) {
        desk.draft = Draft::new(&Check::start(&rules));
        reload(desk);
        desk.notify(format!("Imported {}.", rules.name), false);
    }
}

pub(super) fn copy_and_edit(desk: &mut Desk, id: &str, context: &egui::Context) {
    let copied = desk.library.copy_to_edit(id).map_err(|error| error.summary());
    if let Some(path) = desk.report(copied) {
        context.copy_text(path.display().to_string());
        desk.notify(
            format!("Edit {} and save it: the table follows at once. The path is on your clipboard.", path.display()),
            false,
        );
    }
}
