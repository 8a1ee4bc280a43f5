//! Reads the player's tables on a thread of their own, and again whenever one of their files changes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, SystemTime},
};

use pipfall_common::ronfile::{FileChange, FolderWatcher, RecursiveMode, watch_folders};

use super::{file::is_table_file, folders::TableFolders, shelf::Shelf};

/// An editor's save is several events, and the file may be empty between them.
const SETTLE: Duration = Duration::from_millis(60);
/// How often the folders themselves are looked at. No event comes when a missing one returns, or its parent is replaced.
const LOOK_AT_FOLDERS: Duration = Duration::from_secs(1);

/// The tables as they now are.
pub struct ShelfUpdate {
    pub shelf: Arc<Shelf>,
    /// The number of the last call of [`ShelfWatcher::read_again`] that it answers.
    pub request: u64,
    /// What to tell the player, if some edits may go unnoticed.
    pub warning: Option<String>,
}

/// The thread ends when this is dropped. It needs no window.
pub struct ShelfWatcher {
    signals: Sender<WatchSignal>,
    requests: u64,
}

enum WatchSignal {
    /// With the number of this request.
    Read(u64),
    FileChanged,
    /// The watch can no longer be trusted, so it must be set up again. It may come with an error.
    WatchBroken(Option<String>),
    Stop,
}

impl ShelfWatcher {
    /// Reads the tables at once, as request 1. `publish` is called on the thread with that and every later reading.
    pub fn start(folders: TableFolders, publish: impl Fn(ShelfUpdate) + Send + 'static) -> Self {
        let (signals, inbox) = channel();
        let mut watcher = Self { signals: signals.clone(), requests: 0 };
        watcher.read_again();
        thread::spawn(move || follow(&folders, &inbox, &signals, publish));
        watcher
    }

    /// Asks for a reading now, without waiting for the file system to report a change.
    pub fn read_again(&mut self) {
        self.requests += 1;
        let _ = self.signals.send(WatchSignal::Read(self.requests));
    }

    /// The number of the latest request.
    pub fn last_request(&self) -> u64 {
        self.requests
    }
}

impl Drop for ShelfWatcher {
    fn drop(&mut self) {
        let _ = self.signals.send(WatchSignal::Stop);
    }
}

/// A folder, with what tells it from another that later takes its path.
#[derive(PartialEq)]
struct WatchedFolder {
    path: PathBuf,
    real_path: PathBuf,
    created: Option<SystemTime>,
    #[cfg(unix)]
    inode: u64,
}

impl WatchedFolder {
    /// `None` if there is no folder there now.
    fn at(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok().filter(fs::Metadata::is_dir)?;
        Some(Self {
            real_path: path.canonicalize().ok()?,
            path,
            created: about.created().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&about),
        })
    }

    fn all(folders: &TableFolders) -> Vec<Self> {
        let paths = folders.own_folder().into_iter().chain(folders.further_folders().unwrap_or_default());
        paths.filter_map(Self::at).collect()
    }
}

fn follow(
    folders: &TableFolders,
    inbox: &Receiver<WatchSignal>,
    signals: &Sender<WatchSignal>,
    publish: impl Fn(ShelfUpdate),
) {
    // A player can only put files in a folder that is there. If it cannot be made, adding a table says why.
    let _ = folders.own_folder().map(fs::create_dir_all);
    let (mut earlier, mut request) = (None::<Arc<Shelf>>, 0);
    let (mut watched, mut watchers) = (Vec::new(), Vec::new());
    loop {
        let first = match inbox.recv_timeout(LOOK_AT_FOLDERS) {
            Ok(signal) => signal,
            Err(RecvTimeoutError::Timeout) if WatchedFolder::all(folders) == watched => continue,
            Err(RecvTimeoutError::Timeout) => WatchSignal::WatchBroken(None),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if !matches!(first, WatchSignal::Read(_) | WatchSignal::Stop) {
            thread::sleep(SETTLE);
        }
        let (mut is_broken, mut error) = (false, None);
        for signal in std::iter::once(first).chain(inbox.try_iter()) {
            match signal {
                WatchSignal::Read(number) => request = number,
                WatchSignal::FileChanged => {}
                WatchSignal::WatchBroken(why) => (is_broken, error) = (true, error.or(why)),
                WatchSignal::Stop => return,
            }
        }
        // The folders are watched before they are read, so that no change falls between the two.
        let now = WatchedFolder::all(folders);
        if is_broken || now != watched {
            watchers.clear();
            for folder in &now {
                match watch(&folder.path, signals.clone()) {
                    Ok(watcher) => watchers.push(watcher),
                    Err(why) => error = Some(format!("{}: {why}", folder.path.display())),
                }
            }
            watched = now;
        }
        let shelf = Arc::new(Shelf::read(folders, earlier.as_deref()));
        earlier = Some(shelf.clone());
        let warning =
            error.map(|why| format!("Some edits to your tables may not be seen until Pipfall restarts: {why}"));
        publish(ShelfUpdate { shelf, request, warning });
    }
}

fn watch(folder: &Path, signals: Sender<WatchSignal>) -> Result<FolderWatcher, String> {
    let root = folder.to_owned();
    let watcher = watch_folders(&[folder.to_owned()], RecursiveMode::Recursive, move |change| {
        if let Some(signal) = signal_for(change, &root) {
            let _ = signals.send(signal);
        }
    });
    watcher.map_err(|error| error.to_string())
}

fn signal_for(change: FileChange<'_>, root: &Path) -> Option<WatchSignal> {
    match change {
        FileChange::Missed { error } => Some(WatchSignal::WatchBroken(error)),
        // The folder itself was moved or removed, and its watch went with it.
        FileChange::At(path) if path == root => Some(WatchSignal::WatchBroken(None)),
        FileChange::At(path) => {
            // A notes app is always writing to its own hidden folder.
            let mut names = path.strip_prefix(root).into_iter().flatten();
            let is_hidden = names.any(|name| name.as_encoded_bytes().starts_with(b"."));
            ((is_table_file(path) || !path.is_file()) && !is_hidden).then_some(WatchSignal::FileChanged)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random_tables::TableRow;

    fn wait_for_rows(updates: &Receiver<ShelfUpdate>, wanted: &[&str]) {
        loop {
            let shelf = updates.recv_timeout(Duration::from_mins(1)).unwrap_or_else(|_| panic!("no {wanted:?}")).shelf;
            let own = shelf.tables.iter().filter(|table| !table.is_shipped);
            if own.flat_map(|shelved| &shelved.table().rows).map(TableRow::text).eq(wanted.iter().copied()) {
                return;
            }
        }
    }

    #[test]
    fn a_vault_stays_watched_when_it_or_its_parent_is_replaced() {
        let home = tempfile::tempdir().unwrap();
        let (parent, folders) = (home.path().join("sync"), TableFolders { home: Some(home.path().into()) });
        let vault = parent.join("vault");
        let write =
            |text: &str| fs::create_dir_all(&vault).and_then(|()| fs::write(vault.join("sky.txt"), text)).unwrap();
        let (sender, updates) = channel();
        let _watcher = ShelfWatcher::start(folders.clone(), move |update| _ = sender.send(update));
        wait_for_rows(&updates, &[]);
        write("Rain");
        folders.add(&vault).unwrap();
        wait_for_rows(&updates, &["Rain"]);

        let ways_to_go: [&dyn Fn(); 3] =
            [&|| fs::rename(&vault, parent.join("old")).unwrap(), &|| fs::remove_dir_all(&vault).unwrap(), &|| {
                fs::rename(&parent, home.path().join("older")).unwrap()
            }];
        for go in ways_to_go {
            go();
            for text in ["Replaced", "Then edited"] {
                write(text);
                wait_for_rows(&updates, &[text]);
            }
        }
    }

    #[test]
    fn missed_events_set_the_watch_up_again_and_an_error_is_passed_on() {
        let home = tempfile::tempdir().unwrap();
        let (sender, updates) = channel();
        let watcher =
            ShelfWatcher::start(TableFolders { home: Some(home.path().into()) }, move |update| _ = sender.send(update));
        assert_eq!(updates.recv().unwrap().warning, None);
        let missed = FileChange::Missed { error: Some("no room".to_owned()) };
        watcher.signals.send(signal_for(missed, home.path()).unwrap()).unwrap();
        assert!(updates.recv().unwrap().warning.unwrap().ends_with("no room"));
        fs::write(home.path().join("tables/sky.txt"), "Fog").unwrap();
        wait_for_rows(&updates, &["Fog"]);
    }
}
