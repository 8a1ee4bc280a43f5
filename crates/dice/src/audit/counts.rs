//! What an audit counts. Counts add up in any order, so the findings do not depend on the number of threads.

/// Dice in each throw.
pub const POOL: usize = 10;
const PAIRS: usize = POOL * (POOL - 1) / 2;

pub struct AuditedThrow {
    pub faces: Vec<u8>,
    /// The places of the dice that had to be nudged.
    pub nudged: Vec<usize>,
    pub by_hand: bool,
}

/// The counts for one solid. Each row has a cell for each face or, in `pairs` and `successive`, for each pair of faces.
pub struct Counts {
    pub sides: usize,
    pub by_place: Vec<Vec<u64>>,
    /// A row for each two places in a throw.
    pub pairs: Vec<Vec<u64>>,
    /// A die's face, and that of the same place in the next throw.
    pub successive: Vec<u64>,
    pub by_hand: Vec<u64>,
    pub nudged: Vec<u64>,
}

impl Counts {
    pub fn new(sides: usize) -> Self {
        let (faces, two_faces) = (vec![0; sides], vec![0; sides * sides]);
        Self {
            sides,
            by_place: vec![faces.clone(); POOL],
            pairs: vec![two_faces.clone(); PAIRS],
            successive: two_faces,
            by_hand: faces.clone(),
            nudged: faces,
        }
    }

    /// Counts two successive throws.
    pub fn add(&mut self, couple: [AuditedThrow; 2]) {
        let face = |throw: &AuditedThrow, place: usize| usize::from(throw.faces[place]) - 1;
        for throw in &couple {
            let mut pairs = self.pairs.iter_mut();
            for place in 0..POOL {
                self.by_place[place][face(throw, place)] += 1;
                self.by_hand[face(throw, place)] += u64::from(throw.by_hand);
                self.nudged[face(throw, place)] += u64::from(throw.nudged.contains(&place));
                for (earlier, pair) in (0..place).zip(&mut pairs) {
                    pair[self.sides * face(throw, earlier) + face(throw, place)] += 1;
                }
            }
        }
        for place in 0..POOL {
            self.successive[self.sides * face(&couple[0], place) + face(&couple[1], place)] += 1;
        }
    }

    fn cells(&mut self) -> impl Iterator<Item = &mut u64> {
        let Self { by_place, pairs, successive, by_hand, nudged, .. } = self;
        by_place.iter_mut().chain(pairs).chain([successive, by_hand, nudged]).flatten()
    }

    #[must_use]
    pub fn merged(mut self, mut other: Self) -> Self {
        for (cell, more) in self.cells().zip(other.cells()) {
            *cell += *more;
        }
        self
    }

    pub fn faces(&self) -> Vec<u64> {
        (0..self.sides).map(|face| self.by_place.iter().map(|place| place[face]).sum()).collect()
    }
}
