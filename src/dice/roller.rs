//! Throws dice with no entities and no footage, for work in bulk. It steps the same [`Flight`] as the plugin does.

use super::{Landing, Pose, Throw, Tray, flight::Flight};

/// The dice of one check in their tray, throw after throw.
#[derive(Default)]
pub struct Roller {
    pub tray: Tray,
    /// Dice that have been read, with their ids. They never move again.
    pub lying: Vec<(usize, Pose)>,
}

impl Roller {
    pub fn throw(&mut self, throw: &Throw) -> Landing {
        self.throw_watched(throw, |_| {})
    }

    /// `watch` sees the dice as they are released, and after each step.
    pub fn throw_watched(&mut self, throw: &Throw, mut watch: impl FnMut(&Flight)) -> Landing {
        throw.make_room(&mut self.tray, &mut self.lying);
        let mut flight = Flight::start(throw, self.tray, &self.lying);
        flight.run(&mut watch);
        let poses: Vec<Pose> = (0..throw.dice.len()).map(|die| flight.pose(die)).collect();
        self.lying.extend(throw.dice.clone().zip(poses.iter().copied()));
        flight.landing(poses.into_iter().map(Pose::top_face).collect())
    }
}
