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
pub use findings::{Findings, SolidFindings};
use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{Landing, Release, Roller, Throw, Tray};

/// Fewer would leave some of a d6's 36 pairs too rare to judge.
pub const FEWEST_DICE: u64 = 5_000;
pub const USUAL_DICE: u64 = 100_000;

/// An audit as it runs, which other threads may watch or stop.
pub struct Audit {
    seed: u64,
    /// Each solid, and its couples of throws. Throws are taken two at a time, so that each can be compared with the
    /// next on any number of threads.
    plan: Vec<(Shape, u64)>,
    finished: AtomicU64,
    stopped: AtomicBool,
}

impl Audit {
    /// So many d6s, and as many again shared among the other solids.
    pub fn of_all(dice: u64, seed: u64) -> Self {
        let mut audit = Self::of_one(Shape::Cube, dice, seed);
        let others: Vec<Shape> = Shape::ALL.into_iter().filter(|&shape| shape != Shape::Cube).collect();
        let share = audit.plan[0].1.div_ceil(others.len() as u64);
        audit.plan.extend(others.into_iter().map(|shape| (shape, share)));
        audit
    }

    pub fn of_one(shape: Shape, dice: u64, seed: u64) -> Self {
        let couples = dice.max(FEWEST_DICE).div_ceil(2 * POOL as u64);
        Self { seed, plan: vec![(shape, couples)], finished: AtomicU64::new(0), stopped: AtomicBool::new(false) }
    }

    /// Dice thrown so far, and in all.
    pub fn progress(&self) -> (u64, u64) {
        let dice = |couples: u64| couples.saturating_mul(2 * POOL as u64);
        (dice(self.finished.load(Ordering::Relaxed)), dice(self.plan.iter().map(|&(_, couples)| couples).sum()))
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Throws on every core. `None` if it was stopped.
    pub fn run(&self) -> Option<Findings> {
        self.run_with(thread::available_parallelism().map_or(1, NonZero::get), real_throw)
    }

    fn run_with(&self, threads: usize, throw: impl Fn(Shape, u64, bool) -> Sample + Sync) -> Option<Findings> {
        let mut first_seed = self.seed;
        let mut counts = Vec::new();
        for &(shape, couples) in &self.plan {
            // One throw in four is by hand.
            let throw_couple = |couple: u64| {
                [0, 1].map(|half| {
                    throw(shape, first_seed.wrapping_add(2 * couple + half), half == 1 && couple.is_multiple_of(2))
                })
            };
            counts.push(self.count(shape, couples, threads, throw_couple));
            first_seed = first_seed.wrapping_add(2 * couples);
        }
        (!self.stopped.load(Ordering::Relaxed)).then(|| Findings::new(&counts, self.seed))
    }

    fn count(&self, shape: Shape, couples: u64, threads: usize, throw: impl Fn(u64) -> [Sample; 2] + Sync) -> Counts {
        let (taken, empty) = (AtomicU64::new(0), || Counts::new(shape.sides().into()));
        let work = || {
            let mut counts = empty();
            loop {
                let couple = taken.fetch_add(1, Ordering::Relaxed);
                if couple >= couples || self.stopped.load(Ordering::Relaxed) {
                    return counts;
                }
                counts.add(throw(couple));
                self.finished.fetch_add(1, Ordering::Relaxed);
            }
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .fold(empty(), Counts::and)
        })
    }
}

/// A hand lets go anywhere, at any speed from a plain drop to past the fastest.
fn real_throw(shape: Shape, seed: u64, by_hand: bool) -> Sample {
    let release = by_hand.then(|| {
        let (mut rng, tray) = (ChaCha8Rng::seed_from_u64(!seed), Tray::for_dice(POOL));
        let mut vector = || Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
        Release::new(vector() * tray.half, vector() * vector().x.abs() * tray.top_speed())
    });
    let throw = Throw::first(seed, vec![shape; POOL], release);
    let Landing { faces, nudged, .. } = Roller::default().throw(&throw);
    Sample { faces, nudged, by_hand }
}
