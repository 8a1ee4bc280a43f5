//! The referee's time, since it started.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::prelude::Resource;

#[derive(Resource, Clone)]
pub enum TimeSource {
    Real(Instant),
    /// For tests: time moves only when it is told to.
    Driven(Arc<Mutex<Duration>>),
}

impl TimeSource {
    pub fn real() -> Self {
        Self::Real(Instant::now())
    }

    pub fn now(&self) -> Duration {
        match self {
            Self::Real(started) => started.elapsed(),
            Self::Driven(now) => *now.lock().unwrap_or_else(PoisonError::into_inner),
        }
    }

    pub fn driven() -> Self {
        Self::Driven(Arc::default())
    }

    pub fn advance(&self, time: Duration) {
        if let Self::Driven(now) = self {
            *now.lock().unwrap_or_else(PoisonError::into_inner) += time;
        }
    }
}
