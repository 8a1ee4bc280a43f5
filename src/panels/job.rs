//! Background work, which no frame waits for.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::{AsyncComputeTaskPool, Task};
use pipfall_referee::{
    EditAnswer,
    store::{Applied, StoreError},
};

use crate::state::Waker;

/// Work on Bevy's task pool, which wakes the window when it is done. Dropping a job that has not started cancels it.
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

/// Takes the job's outcome if it is done, and clears the job.
pub fn finished<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let outcome = job.as_ref()?.outcome.lock().unwrap_or_else(PoisonError::into_inner).take()?;
    *job = None;
    Some(outcome)
}

/// Takes the referee's answer to an edit if it has come, and clears the wait for it.
pub fn answered(answer: &mut Option<EditAnswer>) -> Option<Result<Applied, StoreError>> {
    let outcome = answer.as_mut()?.try_recv().ok()?;
    *answer = None;
    Some(outcome)
}
