//! Where the referee's public events arrive: they go to the text files, to `/last`, and on to the overlay.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
};

use pipfall_looks::{LookPreferences, Pictures};
use pipfall_referee::{Board, Event, Listener, Ruling};

use super::text_files;

/// It lasts as long as the referee, while the server may come and go.
pub struct Feed {
    pub(super) home: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    pub last: Option<Arc<Ruling>>,
    /// For dice whose character has no skin.
    pub look_preferences: LookPreferences,
    /// The window's, once the player has changed them.
    pub new_pictures: Option<Pictures>,
    pub board: Arc<Board>,
    pub publisher: Option<SyncSender<Event>>,
}

impl Feed {
    pub fn new(home: Option<PathBuf>, look_preferences: LookPreferences) -> Arc<Self> {
        if let Some(home) = &home {
            text_files::make_missing(home);
        }
        Arc::new(Self { home, state: Mutex::new(State { look_preferences, ..State::default() }) })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What each holds, and where it is.
    pub fn text_files(&self) -> Vec<(&'static str, PathBuf)> {
        self.home.as_deref().map(text_files::paths).unwrap_or_default()
    }

    pub fn set_pictures(&self, pictures: Pictures) {
        self.state().new_pictures = Some(pictures);
    }

    pub fn set_look_preferences(&self, look_preferences: LookPreferences) {
        self.state().look_preferences = look_preferences;
    }

    pub fn listener(self: &Arc<Self>) -> Listener {
        let feed = self.clone();
        Listener::public(move |event| feed.hear(event))
    }

    fn hear(&self, event: &Event) -> Result<(), String> {
        let mut written = Ok(());
        match event {
            Event::Ruled(ruling) => {
                self.state().last = Some(ruling.clone());
                written = self.home.as_ref().map_or(Ok(()), |home| text_files::write(home, ruling));
            }
            Event::Board(board) => self.state().board = board.clone(),
            _ => {}
        }
        if let Some(publisher) = &self.state().publisher {
            // If it has fallen far behind, the overlay misses a throw rather than the table waiting.
            let _ = publisher.try_send(event.clone());
        }
        written
    }
}
