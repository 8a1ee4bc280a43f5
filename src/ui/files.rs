//! The user's files while the window is open: copying a preset, importing a dropped file, and reloading on a save.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui;

use super::{Desk, draft::Draft};
use crate::{
    ronfile::watch_folders,
    rules::Check,
    store::{DATABASE_FILE, SETTINGS_FILE, Store, sheet_file},
    table::Looks,
};

/// An editor's save is several events, and the file may be empty between them.
const SETTLE: Duration = Duration::from_millis(60);

#[derive(Resource)]
pub struct Watch {
    /// When unread changes began, and whether any was to a RON file.
    changes: Arc<Mutex<Option<(Instant, bool)>>>,
    _watcher: Option<Mutex<notify::RecommendedWatcher>>,
}

impl Watch {
    pub fn start(desk: &mut Desk, looks: &Looks, wake: impl Fn() + Send + 'static) -> Self {
        let changes = Arc::new(Mutex::new(None));
        let shared = changes.clone();
        let folders = [
            desk.library.folders_to_watch(),
            looks.skins.folders_to_watch(),
            looks.trays.folders_to_watch(),
            desk.solo.store.folder().filter(|folder| folder.is_dir()).map(Into::into).into_iter().collect(),
        ]
        .concat();
        let watcher = watch_folders(&folders, move |path| {
            let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
                && !path.ends_with(SETTINGS_FILE);
            if let Some(mut changes) = shared.lock().ok().filter(|_| is_ron || path.ends_with(DATABASE_FILE)) {
                // Counted from the first change, so that a stream of them cannot put the reload off for ever.
                changes.get_or_insert((Instant::now(), false)).1 |= is_ron;
                wake();
            }
        });
        let watcher = desk
            .report(watcher.map_err(|error| format!("Edited files will not reload until Pipfall restarts: {error}")));
        Self { changes, _watcher: watcher.map(Mutex::new) }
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
    let Ok(mut changes) = watch.changes.lock() else { return };
    if changes.is_some() {
        redraw.write(RequestRedraw);
    }
    let Some((_, any_ron)) = changes.take_if(|(time, _)| time.elapsed() >= SETTLE) else { return };
    drop(changes);
    desk.solo.stale = true;
    if any_ron {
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
    if let Ok(sheet) = sheet_file::read(path) {
        return super::solo::characters::import(desk, sheet);
    }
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

/// A path in `exports/` that nothing has yet, named after `name`.
pub(super) fn new_export_path(store: &Store, name: &str, ending: &str) -> io::Result<PathBuf> {
    let folder = store.folder().ok_or(io::ErrorKind::NotFound)?.join("exports");
    fs::create_dir_all(&folder)?;
    let stem: String =
        name.chars().take(50).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    crate::folders::unused_path(|number| folder.join(format!("{stem}-{number}.{ending}")))
}
