//! The referee's public view, as a resource. The stage draws this and nothing else, so it can show nothing private.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
use pipfall_referee::{
    Listener, TimeSource,
    view::{Update, View},
};

use super::waker::Waker;

#[derive(Resource, Clone)]
pub struct PublicView {
    pub view: View,
    /// The referee's time, by which the moments below are noted.
    time: TimeSource,
    thrown_at: Duration,
    /// `None` while the dice of `view.throw` fly.
    rested_at: Option<Duration>,
    scoring_at: Duration,
    result_at: Duration,
    changed_at: Duration,
}

impl PublicView {
    pub fn new(time: TimeSource) -> Self {
        let start = Duration::ZERO;
        Self {
            view: View::default(),
            time,
            thrown_at: start,
            rested_at: None,
            scoring_at: start,
            result_at: start,
            changed_at: start,
        }
    }

    /// How long ago `view.throw` was announced.
    pub fn since_thrown(&self) -> Duration {
        self.time.now().saturating_sub(self.thrown_at)
    }

    /// How long ago the dice of `view.throw` were first scored. `None` if they have not been.
    pub fn since_rested(&self) -> Option<Duration> {
        self.rested_at.map(|then| self.time.now().saturating_sub(then))
    }

    /// How long ago `view.scoring` came.
    pub fn since_scoring(&self) -> Duration {
        self.time.now().saturating_sub(self.scoring_at)
    }

    /// How long ago `view.result` first came. A repeat of it does not count.
    pub fn since_result(&self) -> Duration {
        self.time.now().saturating_sub(self.result_at)
    }

    /// How long ago `view.result` came or was repeated. Its time on show runs from then.
    pub fn since_result_changed(&self) -> Duration {
        self.time.now().saturating_sub(self.changed_at)
    }

    fn apply(&mut self, update: &Update) {
        self.view.apply(update);
        let now = self.time.now();
        match update {
            Update::Thrown(_) => (self.thrown_at, self.rested_at) = (now, None),
            Update::Scoring(_) => self.scoring_at = now,
            Update::Result(result) if result.is_repeat => self.changed_at = now,
            Update::Result(_) => (self.result_at, self.changed_at) = (now, now),
            _ => {}
        }
        if matches!(update, Update::Scoring(_) | Update::Result(_)) {
            self.rested_at.get_or_insert(now);
        }
    }
}

/// The view as the referee's thread keeps it, and whether that has changed since the last frame. Nothing queues up
/// while the window draws no frames.
#[derive(Resource)]
pub struct LatestPublicView(Arc<Mutex<(PublicView, bool)>>);

/// Gives the listener by which a referee keeps this app's [`PublicView`] up to date.
pub fn connect_public_view(app: &mut App, time: TimeSource, waker: Waker) -> Listener {
    let empty = PublicView::new(time);
    let latest = Arc::new(Mutex::new((empty.clone(), false)));
    app.insert_resource(LatestPublicView(latest.clone())).insert_resource(empty);
    Listener::public(move |numbered| {
        let (view, has_changed) = &mut *latest.lock().unwrap_or_else(PoisonError::into_inner);
        view.apply(&numbered.update);
        *has_changed = true;
        waker.wake();
        Ok(())
    })
}

pub fn take_public_view(latest: Res<LatestPublicView>, mut public: ResMut<PublicView>) {
    let (view, has_changed) = &mut *latest.0.lock().unwrap_or_else(PoisonError::into_inner);
    if std::mem::take(has_changed) {
        public.clone_from(view);
    }
}
