//! The dice of one check in their tray, throw after throw.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Impact, Pose, Release, Tray, face::Numbering, flight::Flight, launch::launch};

/// A request to throw some dice. Ids count a check's dice from 0, so a throw that starts at 0 starts a new check.
#[derive(Clone, Debug)]
pub struct Throw {
    pub seed: u64,
    pub dice: Range<usize>,
    /// Earlier dice that are taken off the table first.
    pub picked_up: Vec<usize>,
    pub release: Option<Release>,
}

#[derive(Clone, Debug, Default)]
pub struct Landing {
    pub faces: Vec<u8>,
    pub steps: u32,
    pub nudges: u32,
    /// The places, among this throw's dice, of those that were nudged.
    pub nudged: Vec<usize>,
}

pub struct Table {
    pub tray: Tray,
    /// Dice that have been read. They never move again.
    lying: Vec<(usize, Pose)>,
    /// The dice in the air, from the id of the first.
    flying: Option<(usize, Flight)>,
    /// For each die in the air, drawn before it leaves the hand.
    numberings: Vec<Numbering>,
}

impl Default for Table {
    fn default() -> Self {
        Self { tray: Tray::for_dice(0), lying: Vec::new(), flying: None, numberings: Vec::new() }
    }
}

impl Table {
    pub fn throw(&mut self, throw: &Throw) {
        let count = throw.dice.len();
        if throw.dice.start == 0 {
            *self = Self { tray: Tray::for_dice(count), ..Self::default() };
        }
        self.lying.retain(|(id, _)| !throw.picked_up.contains(id));
        if self.lying.len() + count > self.tray.room {
            self.lying.clear();
        }
        let mut rng = ChaCha8Rng::seed_from_u64(throw.seed);
        let mut apart = ChaCha8Rng::seed_from_u64(throw.seed);
        rng.set_stream(throw.dice.start as u64);
        apart.set_stream(!(throw.dice.start as u64));
        self.numberings = (0..count).map(|_| Numbering::new(apart.random_range(0..Numbering::WAYS))).collect();
        let launches = launch(self.tray, count, throw.release, &mut rng);
        let fixed: Vec<Pose> = self.lying.iter().map(|&(_, pose)| pose).collect();
        self.flying = Some((throw.dice.start, Flight::new(self.tray, &fixed, &launches, rng)));
    }

    /// Advances the dice in the air by one step.
    pub fn step(&mut self) -> Option<Landing> {
        let (_, flight) = self.flying.as_mut()?;
        let faces =
            flight.step()?.into_iter().zip(&self.numberings).map(|(side, numbering)| numbering.face(side)).collect();
        let landing = Landing { faces, steps: flight.steps, nudges: flight.nudges, nudged: flight.nudged() };
        self.lying = self.poses().collect();
        self.flying = None;
        Some(landing)
    }

    /// Runs the dice in the air to their rest.
    pub fn finish(&mut self) -> Option<Landing> {
        while self.is_flying() {
            if let Some(landing) = self.step() {
                return Some(landing);
            }
        }
        None
    }

    pub fn is_flying(&self) -> bool {
        self.flying.is_some()
    }

    /// Every die on the table, with its id.
    pub fn poses(&self) -> impl Iterator<Item = (usize, Pose)> {
        let flying = self.flying.iter().flat_map(|(first, flight)| {
            self.numberings
                .iter()
                .enumerate()
                .map(move |(die, numbering)| (first + die, numbering.pose(flight.world.pose(die))))
        });
        self.lying.iter().copied().chain(flying)
    }

    /// The blows of the last step.
    pub fn impacts(&self) -> impl Iterator<Item = Impact> {
        self.flying.iter().flat_map(|(_, flight)| flight.world.impacts())
    }
}
