//! What an audit counts. Counts add up in any order, so the findings do not depend on the number of threads.

/// Dice in each throw.
pub const POOL: usize = 10;
const PAIRS: usize = POOL * (POOL - 1) / 2;

pub struct Sample {
    pub faces: Vec<u8>,
    /// The places of the dice that had to be nudged.
    pub nudged: Vec<usize>,
    pub by_hand: bool,
}

pub struct Counts {
    pub by_place: [[u64; 6]; POOL],
    /// For each two places in a throw, each two faces.
    pub pairs: [[u64; 36]; PAIRS],
    /// A die's face, and that of the same place in the next throw.
    pub successive: [u64; 36],
    pub by_hand: [u64; 6],
    pub nudged: [u64; 6],
}

impl Default for Counts {
    fn default() -> Self {
        Self { by_place: [[0; 6]; POOL], pairs: [[0; 36]; PAIRS], successive: [0; 36], by_hand: [0; 6], nudged: [0; 6] }
    }
}

impl Counts {
    pub fn add(&mut self, couple: [Sample; 2]) {
        let face = |sample: &Sample, place: usize| usize::from(sample.faces[place]) - 1;
        for sample in &couple {
            let mut pairs = self.pairs.iter_mut();
            for place in 0..POOL {
                self.by_place[place][face(sample, place)] += 1;
                self.by_hand[face(sample, place)] += u64::from(sample.by_hand);
                self.nudged[face(sample, place)] += u64::from(sample.nudged.contains(&place));
                for (earlier, pair) in (0..place).zip(&mut pairs) {
                    pair[6 * face(sample, earlier) + face(sample, place)] += 1;
                }
            }
        }
        for place in 0..POOL {
            self.successive[6 * face(&couple[0], place) + face(&couple[1], place)] += 1;
        }
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut u64> {
        let Self { by_place, pairs, successive, by_hand, nudged } = self;
        by_place
            .as_flattened_mut()
            .iter_mut()
            .chain(pairs.as_flattened_mut())
            .chain(successive)
            .chain(by_hand)
            .chain(nudged)
    }

    #[must_use]
    pub fn and(mut self, mut other: Self) -> Self {
        for (cell, more) in self.cells().zip(other.cells()) {
            *cell += *more;
        }
        self
    }

    pub fn faces(&self) -> [u64; 6] {
        std::array::from_fn(|face| self.by_place.iter().map(|place| place[face]).sum())
    }
}
