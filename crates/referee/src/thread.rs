//! A referee on a thread of its own, so that a slow disk or a minimised window stops nothing.

use std::{
    sync::mpsc::channel,
    thread::{self, JoinHandle},
};

use super::{
    app::Referee,
    command::{Command, Link},
    setup::Setup,
};

/// Dropping it has the referee finish every check that it has, and waits for that.
pub struct RefereeThread {
    link: Link,
    thread: Option<JoinHandle<()>>,
}

impl RefereeThread {
    pub fn spawn(setup: Setup) -> Self {
        let (sender, inbox) = channel();
        Self { link: Link(sender), thread: Some(thread::spawn(move || Referee::with_inbox(setup, inbox).run())) }
    }

    pub fn link(&self) -> Link {
        self.link.clone()
    }
}

impl Drop for RefereeThread {
    fn drop(&mut self) {
        self.link.send(Command::Quit);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
