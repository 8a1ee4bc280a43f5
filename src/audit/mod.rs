//! Throws many real dice, and tests whether they are fair. `docs/dice.md` explains the tests.

mod counts;
mod findings;
#[cfg(test)]
mod tests;

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    thread,
};

use bevy::math::Vec2;
use counts::{Counts, POOL, Sample};
pub use findings::Findings;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::dice::{Landing, Release, Roller, Throw, Tray};

/// Fewer would leave some of the 36 pairs too rare to judge.
pub const FEWEST_DICE: u64 = 5_000;
pub const USUAL_DICE: u64 = 100_000;

/// An audit as it runs, which other threads may watch or stop.
pub struct Audit {
    seed: u64,
    /// Throws are taken two at a time, so that each can be compared with the next on any number of threads.
    couples: u64,
    taken: AtomicU64,
    stopped: AtomicBool,
}

impl Audit {
    pub fn new(dice: u64, seed: u64) -> Self {
        Self {
            seed,
            couples: dice.max(FEWEST_DICE).div_ceil(2 * POOL as u64),
            taken: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        }
    }

    /// Dice thrown so far, and in all.
    pub fn progress(&self) -> (u64, u64) {
        let dice = |couples: u64| couples.saturating_mul(2 * POOL as u64);
        (dice(self.taken.load(Ordering::Relaxed).min(self.couples)), dice(self.couples))
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Throws on every core. `None` if it was stopped.
    pub fn run(&self) -> Option<Findings> {
        self.run_with(thread::available_parallelism().map_or(1, NonZero::get), real_throw)
    }

    fn run_with(&self, threads: usize, throw: impl Fn(u64, bool) -> Sample + Sync) -> Option<Findings> {
        let work = || {
            let mut counts = Counts::default();
            loop {
                let couple = self.taken.fetch_add(1, Ordering::Relaxed);
                if couple >= self.couples || self.stopped.load(Ordering::Relaxed) {
                    return counts;
                }
                // One throw in four is by hand.
                counts.add([0, 1].map(|half| {
                    throw(self.seed.wrapping_add(2 * couple + half), half == 1 && couple.is_multiple_of(2))
                }));
            }
        };
        let counts = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .fold(Counts::default(), Counts::and)
        });
        (!self.stopped.load(Ordering::Relaxed)).then(|| Findings::new(&counts, self.seed))
    }
}

/// A hand lets go anywhere, at any speed from a plain drop to past the fastest.
fn real_throw(seed: u64, by_hand: bool) -> Sample {
    let release = by_hand.then(|| {
        let (mut rng, tray) = (ChaCha8Rng::seed_from_u64(!seed), Tray::for_dice(POOL));
        let mut vector = || Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
        Release::new(vector() * tray.half, vector() * vector().x.abs() * tray.top_speed())
    });
    let throw = Throw { seed, dice: 0..POOL, picked_up: Vec::new(), release };
    let Landing { faces, nudged, .. } = Roller::default().throw(&throw);
    Sample { faces, nudged, by_hand }
}
