//! The pages and scripts that follow the server's events.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use pipfall_referee::{Command, Link};
use serde_json::Value;
use tokio::sync::broadcast::{self, Receiver, error::RecvError};

pub const MOST_VIEWERS: usize = 64;
/// Events kept for a viewer that has fallen behind. It skips the older ones, so it holds up nobody and little memory.
const BACKLOG: usize = 64;

#[derive(Clone)]
pub struct Sent {
    pub name: &'static str,
    pub json: Arc<str>,
}

impl Sent {
    pub fn new(name: &'static str, data: &Value) -> Self {
        Self { name, json: data.to_string().into() }
    }
}

pub struct Viewers {
    events: broadcast::Sender<Sent>,
    count: Mutex<usize>,
    /// How many of them show the odds, which are otherwise not worked out.
    wanting_odds: AtomicUsize,
    link: Link,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl Viewers {
    pub fn new(link: Link, on_change: Box<dyn Fn() + Send + Sync>) -> Arc<Self> {
        Arc::new(Self {
            events: broadcast::channel(BACKLOG).0,
            count: Mutex::new(0),
            wanting_odds: AtomicUsize::new(0),
            link,
            on_change,
        })
    }

    pub fn count(&self) -> usize {
        *self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn want_odds(&self) -> bool {
        self.wanting_odds.load(Relaxed) > 0
    }

    pub fn send(&self, name: &'static str, data: &Value) {
        let _ = self.events.send(Sent::new(name, data));
    }

    /// `None` if there are too many.
    pub fn join(self: &Arc<Self>, wants_odds: bool) -> Option<Viewer> {
        (self.count() < MOST_VIEWERS).then(|| {
            // Its coming may itself cause an event.
            let viewer = Viewer { events: self.events.subscribe(), among: self.clone(), wants_odds };
            self.wanting_odds.fetch_add(wants_odds.into(), Relaxed);
            self.change_count(1);
            viewer
        })
    }

    fn change_count(&self, change: isize) {
        let mut count = self.count.lock().unwrap_or_else(PoisonError::into_inner);
        *count = count.saturating_add_signed(change);
        self.link.send(Command::SetHasViewers(*count > 0));
        (self.on_change)();
    }
}

pub struct Viewer {
    events: Receiver<Sent>,
    among: Arc<Viewers>,
    wants_odds: bool,
}

impl Viewer {
    pub async fn next(&mut self) -> Option<Sent> {
        loop {
            match self.events.recv().await {
                Err(RecvError::Lagged(_)) => {}
                received => return received.ok(),
            }
        }
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        self.among.wanting_odds.fetch_sub(self.wants_odds.into(), Relaxed);
        self.among.change_count(-1);
    }
}
