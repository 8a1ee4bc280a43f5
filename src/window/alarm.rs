//! Wakes a sleeping window at a set time.
//!
//! Bevy can sleep for a while, but it draws a frame each time that the length of that sleep changes.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::Resource;

use crate::state::Waker;

#[derive(Resource)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    /// Starts the alarm's thread, which ends when the alarm is dropped.
    pub fn start(waker: Waker) -> Self {
        let (sender, settings) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match settings.recv_timeout(wait) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Replaces the earlier setting. `None` turns the alarm off.
    pub fn ring_in(&self, wait: Option<Duration>) {
        let _ = self.0.send(wait.unwrap_or(Duration::MAX));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rings_once_for_its_latest_setting() {
        let (ring, rings) = mpsc::channel();
        let alarm = Alarm::start(Waker::new(move || _ = ring.send(())));
        alarm.ring_in(Some(Duration::from_hours(1)));
        alarm.ring_in(Some(Duration::from_millis(1)));
        rings.recv().unwrap();
        drop(alarm);
        assert_eq!(rings.iter().count(), 0);
    }
}
