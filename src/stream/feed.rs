//! Where the referee's public events arrive: they go to the text file, to `/last`, and on to the overlay.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
};

use crate::{
    folders::replace_file,
    looks::Taste,
    referee::{Event, Listener, Ruling},
};

const TEXT_FILE: &str = "latest-roll.txt";

/// It lasts as long as the referee, while the server may come and go.
pub struct Feed {
    pub(super) home: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
pub(super) struct State {
    pub last: Option<Arc<Ruling>>,
    /// For dice whose character has no skin.
    pub taste: Taste,
    pub publisher: Option<SyncSender<Event>>,
}

impl Feed {
    pub fn new(home: Option<PathBuf>, taste: Taste) -> Arc<Self> {
        Arc::new(Self { home, state: Mutex::new(State { taste, ..State::default() }) })
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn text_file(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(TEXT_FILE))
    }

    pub fn set_taste(&self, taste: Taste) {
        self.state().taste = taste;
    }

    pub fn listener(self: &Arc<Self>) -> Listener {
        let feed = self.clone();
        Listener::public(move |event| feed.hear(event))
    }

    fn hear(&self, event: &Event) -> Result<(), String> {
        let mut written = Ok(());
        if let Event::Ruled(ruling) = event {
            self.state().last = Some(ruling.clone());
            written = self.text_file().map_or(Ok(()), |path| replace_file(&path, &ruling.summary.line(), |_| {}));
        }
        if let Some(publisher) = &self.state().publisher {
            // If it has fallen far behind, the overlay misses a throw rather than the table waiting.
            let _ = publisher.try_send(event.clone());
        }
        written.map_err(|error| format!("{TEXT_FILE} could not be written: {error}"))
    }
}
