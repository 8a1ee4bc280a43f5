//! The referee's public view, as a resource. The stage draws this and nothing else, so it can show nothing private.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use bevy::prelude::*;
use pipfall_referee::{
    Listener,
    view::{Update, View},
};

use super::waker::Waker;

#[derive(Resource, Clone, Default)]
pub struct PublicView {
    pub view: View,
    /// When `view.throw` left the hand.
    pub thrown_at: Option<Instant>,
    /// When `view.result` first came. A repeat of it does not move this.
    pub result_at: Option<Instant>,
    /// When `view.result` last changed. Its time on show runs from this.
    pub changed_at: Option<Instant>,
}

impl PublicView {
    fn apply(&mut self, update: &Update) {
        self.view.apply(update);
        let now = Some(Instant::now());
        match update {
            Update::Thrown(_) => self.thrown_at = now,
            Update::Result(result) if result.is_repeat => self.changed_at = now,
            Update::Result(_) => (self.result_at, self.changed_at) = (now, now),
            _ => {}
        }
    }
}

/// The view as the referee's thread keeps it, and whether that has changed since the last frame. Nothing queues up
/// while the window draws no frames.
#[derive(Resource)]
pub struct LatestPublicView(Arc<Mutex<(PublicView, bool)>>);

/// Gives the listener by which a referee keeps this app's [`PublicView`] up to date.
pub fn connect_public_view(app: &mut App, waker: Waker) -> Listener {
    let latest = Arc::<Mutex<(PublicView, bool)>>::default();
    app.insert_resource(LatestPublicView(latest.clone())).init_resource::<PublicView>();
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
