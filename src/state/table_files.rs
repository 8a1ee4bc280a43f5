//! Reads the player's random tables on a thread of their own, and again whenever one of their files changes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode};
use pipfall_common::ronfile::watch_folders;
use pipfall_rules::random_tables::{Places, Shelf, is_table_file};

use super::{files::Games, notices::Notices, waker::Waker};

/// An editor's save is several events, and the file may be empty between them.
const SETTLE: Duration = Duration::from_millis(60);

enum Signal {
    /// With the number of this request.
    Read(u64),
    Changed,
    Stop,
}

struct Reading {
    shelf: Arc<Shelf>,
    /// The number of the last request that it answers.
    request: u64,
    not_watched: Option<String>,
}

#[derive(Resource)]
pub struct TableFiles {
    signals: Sender<Signal>,
    latest: Arc<Mutex<Option<Reading>>>,
    asked: u64,
    answered: u64,
}

impl TableFiles {
    pub fn start(places: Places, waker: Waker) -> Self {
        let ((signals, inbox), latest) = (channel(), Arc::new(Mutex::new(None)));
        let (changes, slot) = (signals.clone(), Arc::clone(&latest));
        thread::spawn(move || {
            follow(&places, &inbox, &changes, |reading| {
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(reading);
                waker.wake();
            })
        });
        let mut files = Self { signals, latest, asked: 0, answered: 0 };
        files.read_again();
        files
    }

    pub fn read_again(&mut self) {
        self.asked += 1;
        let _ = self.signals.send(Signal::Read(self.asked));
    }

    pub fn is_reading(&self) -> bool {
        self.answered < self.asked
    }
}

impl Drop for TableFiles {
    fn drop(&mut self) {
        let _ = self.signals.send(Signal::Stop);
    }
}

fn follow(places: &Places, inbox: &Receiver<Signal>, changes: &Sender<Signal>, publish: impl Fn(Reading)) {
    let (mut earlier, mut request) = (None::<Arc<Shelf>>, 0);
    let mut watched = (Vec::new(), None);
    while let Ok(first) = inbox.recv() {
        if matches!(first, Signal::Changed) {
            thread::sleep(SETTLE);
        }
        for signal in std::iter::once(first).chain(inbox.try_iter()) {
            match signal {
                Signal::Read(number) => request = number,
                Signal::Changed => {}
                Signal::Stop => return,
            }
        }
        // Watched before they are read, so that no change falls between the two.
        let (folders, mut not_watched) = (folders(places), None);
        if folders != watched.0 {
            let watcher = watch(&folders, changes.clone()).map_err(|error| not_watched = Some(error.to_string()));
            watched = (folders, watcher.ok());
        }
        let shelf = Arc::new(Shelf::read(places, earlier.as_deref()));
        earlier = Some(shelf.clone());
        publish(Reading { shelf, request, not_watched });
    }
}

/// The player's own is made if it is missing.
fn folders(places: &Places) -> Vec<PathBuf> {
    let own = places.own_folder().filter(|folder| fs::create_dir_all(folder).is_ok());
    own.into_iter().chain(places.further_folders().unwrap_or_default()).filter(|folder| folder.is_dir()).collect()
}

fn watch(folders: &[PathBuf], changes: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let roots = folders.to_vec();
    // A notes app is always writing to its own hidden folder.
    let is_hidden = move |path: &Path| {
        let inside = roots.iter().find_map(|root| path.strip_prefix(root).ok());
        inside.is_some_and(|inside| inside.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
    };
    watch_folders(folders, RecursiveMode::Recursive, move |path| {
        if (is_table_file(path) || !path.is_file()) && !is_hidden(path) {
            let _ = changes.send(Signal::Changed);
        }
    })
}

pub fn take_reading(mut files: ResMut<TableFiles>, mut games: ResMut<Games>, mut notices: ResMut<Notices>) {
    let Some(reading) = files.latest.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    files.answered = reading.request;
    games.set_tables(reading.shelf);
    if let Some(why) = reading.not_watched {
        notices.warn(format!("Edited tables will not be seen until Pipfall restarts: {why}"));
    }
}
