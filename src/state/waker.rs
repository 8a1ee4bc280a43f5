//! The window sleeps while nothing moves. Whoever has news for it, on any thread, wakes it with this.

use std::sync::Arc;

use bevy::prelude::Resource;

#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}
