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
        self.lying.extend(throw.dice.clone().enumerate().map(|(place, id)| (id, flight.pose(place))));
        flight.landing(flight.faces())
    }
}
