//! Work that no frame waits for.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::{AsyncComputeTaskPool, Task};
use pipfall_referee::{
    EditAnswer,
    store::{Applied, StoreError},
};

use crate::state::Waker;

/// It runs on Bevy's task pool, and wakes the window when it is done. Dropping one that has not started cancels it.
pub struct Job<T> {
    outcome: Arc<Mutex<Option<T>>>,
    _task: Task<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let outcome = Arc::new(Mutex::new(None));
        let (slot, waker) = (outcome.clone(), waker.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let value = work();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            waker.wake();
        });
        Self { outcome, _task: task }
    }
}

/// The job's outcome, once. The job is then gone.
pub fn finished<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let outcome = job.as_ref()?.outcome.lock().unwrap_or_else(PoisonError::into_inner).take()?;
    *job = None;
    Some(outcome)
}

/// The same for an edit that the referee was asked to make.
pub fn answered(answer: &mut Option<EditAnswer>) -> Option<Result<Applied, StoreError>> {
    let outcome = answer.as_mut()?.try_recv().ok()?;
    *answer = None;
    Some(outcome)
}
