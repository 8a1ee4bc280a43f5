//! Keeps the window's random tables up to date with their files.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use pipfall_referee::{Command, Link};
use pipfall_rules::random_tables::{ShelfUpdate, ShelfWatcher, TableFolders};

use super::{files::Games, notices::Notices, waker::Waker};

#[derive(Resource)]
pub struct TableFiles {
    watcher: ShelfWatcher,
    /// The reading that the window has yet to take.
    latest: Arc<Mutex<Option<ShelfUpdate>>>,
    /// The number of the last request whose reading the window has taken.
    answered: u64,
}

impl TableFiles {
    pub fn start(folders: TableFolders, waker: Waker) -> Self {
        let latest = Arc::new(Mutex::new(None::<ShelfUpdate>));
        let slot = Arc::clone(&latest);
        let watcher = ShelfWatcher::start(folders, move |update| {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let unseen_warning = slot.take().and_then(|earlier| earlier.warning);
            *slot = Some(ShelfUpdate { warning: update.warning.or(unseen_warning), ..update });
            waker.wake();
        });
        Self { watcher, latest, answered: 0 }
    }

    pub fn read_again(&mut self) {
        self.watcher.read_again();
    }

    pub fn is_reading(&self) -> bool {
        self.answered < self.watcher.last_request()
    }
}

pub fn take_reading(
    mut files: ResMut<TableFiles>,
    mut games: ResMut<Games>,
    mut notices: ResMut<Notices>,
    link: Res<Link>,
) {
    let Some(update) = files.latest.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    files.answered = update.request;
    link.send(Command::SetTables(update.shelf.clone()));
    games.set_tables(update.shelf);
    if let Some(warning) = update.warning {
        notices.warn(warning);
    }
}
