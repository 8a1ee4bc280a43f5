//! Where the referee gets its ids and seeds. No seat has a say in either.

use bevy::prelude::Resource;

#[derive(Resource)]
pub struct Randomness {
    source: Box<dyn FnMut() -> u64 + Send + Sync>,
    /// With `--seed`: the next seed. They count up, so that a run can be repeated.
    counted_seed: Option<u64>,
}

impl Randomness {
    /// Draws from the operating system. Given `first_seed`, the counted seeds start from that.
    pub fn new(first_seed: Option<u64>) -> Self {
        Self { source: Box::new(rand::random), counted_seed: first_seed }
    }

    /// For tests that must repeat every id and seed.
    pub fn from_source(source: impl FnMut() -> u64 + Send + Sync + 'static) -> Self {
        Self { source: Box::new(source), counted_seed: None }
    }

    /// A name for a check, in the window, the journal and the stream.
    pub(crate) fn id(&mut self) -> String {
        format!("{:016x}", (self.source)())
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        (self.source)()
    }

    /// The next counted seed, or a fresh one if none was asked for.
    pub(crate) fn counted_seed(&mut self) -> u64 {
        let Some(seed) = self.counted_seed else { return self.fresh_seed() };
        self.counted_seed = Some(seed.wrapping_add(1));
        seed
    }

    /// A seed for the dice that a choice throws. The first throw's seed is public by then, in its replay code, so
    /// these need their own. `None` where seeds are counted, and so are known anyway.
    pub(crate) fn seed_for_a_choice(&mut self) -> Option<u64> {
        self.counted_seed.is_none().then(|| self.fresh_seed())
    }
}
