//! Throws many real dice, and tests whether they are fair. `docs/dice.md` explains the tests.

mod counts;
mod findings;
#[cfg(test)]
mod tests;

use std::{
    fmt, iter,
    num::NonZero,
    panic::resume_unwind,
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    thread,
};

use bevy::math::Vec2;
use counts::{AuditedThrow, Counts, POOL};
pub use findings::{Findings, SolidFindings};
use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{DiceApp, Landing, NeverRested, Release, Throw, Tray};

/// Fewer would leave some of a d6's 36 pairs too rare to judge.
pub const FEWEST_DICE: u64 = 5_000;
pub const USUAL_DICE: u64 = 100_000;

/// An audit as it runs, which other threads may watch or stop.
pub struct Audit {
    seed: u64,
    /// Each solid, and how many couples of throws it gets. A thread takes two successive throws at a time, so that it
    /// can compare them.
    plan: Vec<(Shape, u64)>,
    finished: AtomicU64,
    stopped: AtomicBool,
}

impl Audit {
    /// An audit of so many d6s, and as many again shared among the other solids.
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

    /// How many dice have been thrown so far, and how many will be in all.
    pub fn progress(&self) -> (u64, u64) {
        let dice = |couples: u64| couples.saturating_mul(2 * POOL as u64);
        (dice(self.finished.load(Ordering::Relaxed)), dice(self.plan.iter().map(|&(_, couples)| couples).sum()))
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Throws on every core, and judges the faces.
    pub fn run(&self) -> Result<Findings, AuditError> {
        self.run_with(thread::available_parallelism().map_or(1, NonZero::get), real_thrower)
    }

    /// Each thread calls `new_thrower` for a function that throws a pool, given its shape, a seed and whether by hand.
    fn run_with<T>(&self, threads: usize, new_thrower: impl Fn() -> T + Sync) -> Result<Findings, AuditError>
    where
        T: FnMut(Shape, u64, bool) -> Result<AuditedThrow, NeverRested>,
    {
        let mut first_seed = self.seed;
        let mut counts = Vec::new();
        for &(shape, couples) in &self.plan {
            let next_couple = AtomicU64::new(0);
            let work = || {
                let (mut counts, mut throw) = (Counts::new(shape.sides().into()), new_thrower());
                let taken = iter::repeat_with(|| next_couple.fetch_add(1, Ordering::Relaxed));
                for couple in taken.take_while(|&couple| couple < couples) {
                    if self.stopped.load(Ordering::Relaxed) {
                        return Err(AuditError::Stopped);
                    }
                    let mut throw_at = |index: u64| {
                        let (seed, by_hand) = (first_seed.wrapping_add(index), index % 4 == 1);
                        throw(shape, seed, by_hand).map_err(|NeverRested| AuditError::NeverRested { shape, seed })
                    };
                    counts.add([throw_at(2 * couple)?, throw_at(2 * couple + 1)?]);
                    self.finished.fetch_add(1, Ordering::Relaxed);
                }
                Ok(counts)
            };
            let mut parts = on_threads(threads, work).into_iter();
            let empty = Counts::new(shape.sides().into());
            counts.push(parts.try_fold(empty, |all, part| part.map(|part| all.merged(part)))?);
            first_seed = first_seed.wrapping_add(2 * couples);
        }
        Ok(Findings::new(&counts, self.seed))
    }
}

/// Why an audit has no findings.
#[derive(Debug, PartialEq)]
pub enum AuditError {
    Stopped,
    NeverRested { shape: Shape, seed: u64 },
}

impl fmt::Display for AuditError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped => out.write_str("the audit was stopped"),
            Self::NeverRested { shape, seed } => {
                write!(out, "the audit failed: the d{}s of seed {seed} never came to rest", shape.sides())
            }
        }
    }
}

fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

/// Throws real dice. A simulated hand lets go anywhere, at any speed from a plain drop to past the fastest.
fn real_thrower() -> impl FnMut(Shape, u64, bool) -> Result<AuditedThrow, NeverRested> {
    let mut dice = DiceApp::default();
    move |shape, seed, by_hand| {
        let release = by_hand.then(|| {
            let (mut rng, tray) = (ChaCha8Rng::seed_from_u64(!seed), Tray::for_dice(POOL));
            let mut vector = || Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
            Release::new(vector() * tray.half, vector() * vector().x.abs() * tray.top_speed())
        });
        let Landing { faces, nudged, .. } = dice.throw(Throw::first(seed, vec![shape; POOL], release))?;
        Ok(AuditedThrow { faces, nudged, by_hand })
    }
}
