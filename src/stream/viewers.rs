//! The pages and scripts that follow the server's events.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use tokio::sync::broadcast::{self, Receiver, error::RecvError};

use crate::referee::{Command, Link};

pub const MOST_VIEWERS: usize = 64;
/// Events kept for a viewer that has fallen behind. It skips the older ones, so it holds up nobody and little memory.
const BACKLOG: usize = 64;

#[derive(Clone)]
pub struct Sent {
    pub name: &'static str,
    pub json: Arc<str>,
}

pub struct Viewers {
    events: broadcast::Sender<Sent>,
    count: Mutex<usize>,
    link: Link,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl Viewers {
    pub fn new(link: Link, on_change: Box<dyn Fn() + Send + Sync>) -> Arc<Self> {
        Arc::new(Self { events: broadcast::channel(BACKLOG).0, count: Mutex::new(0), link, on_change })
    }

    pub fn count(&self) -> usize {
        *self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, name: &'static str, data: &Value) {
        let _ = self.events.send(Sent { name, json: data.to_string().into() });
    }

    /// `None` if there are too many.
    pub fn join(self: &Arc<Self>) -> Option<Viewer> {
        (self.count() < MOST_VIEWERS).then(|| {
            self.change_count(1);
            Viewer { events: self.events.subscribe(), among: self.clone() }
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
        self.among.change_count(-1);
    }
}
