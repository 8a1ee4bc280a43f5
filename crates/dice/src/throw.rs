//! A request to throw some dice, and how they landed.

use std::ops::Range;

use pipfall_common::die_kind::Shape;

use super::{Placement, Pose, Release, Tray, solid};

/// Ids count a check's dice from 0, so a throw that starts at 0 starts a new check.
#[derive(Clone, Debug)]
pub struct Throw {
    pub seed: u64,
    pub dice: Range<usize>,
    /// By id, for these dice and all before them.
    pub shapes: Vec<Shape>,
    /// Earlier dice that are taken out of the tray first.
    pub picked_up: Vec<usize>,
    /// Earlier dice that the player has moved.
    pub slid: Vec<Placement>,
    pub release: Option<Release>,
}

#[derive(Clone, Debug, Default)]
pub struct Landing {
    /// The side that each die has up, from 1.
    pub faces: Vec<u8>,
    pub steps: u32,
    pub nudges: u32,
    /// The places, among this throw's dice, of those that were nudged.
    pub nudged: Vec<usize>,
}

impl Throw {
    /// The throw that starts a check.
    pub fn first(seed: u64, shapes: Vec<Shape>, release: Option<Release>) -> Self {
        Self { seed, dice: 0..shapes.len(), shapes, picked_up: Vec::new(), slid: Vec::new(), release }
    }

    pub fn is_first(&self) -> bool {
        self.dice.start == 0
    }

    /// Picks the tray for a new check, and takes out the dice that are picked up or would be in the way.
    pub(super) fn make_room(&self, tray: &mut Tray, lying: &mut Vec<(usize, Pose)>) {
        if self.is_first() {
            *tray = Tray::for_dice(self.dice.len());
            lying.clear();
        }
        lying.retain(|(id, _)| !self.picked_up.contains(id));
        for (id, pose) in lying.iter_mut() {
            if let Some(placement) = self.slid.iter().find(|placement| placement.0 == *id) {
                *pose = placement.apply(solid(self.shapes[*id]), *pose, *tray);
            }
        }
        if lying.len() + self.dice.len() > tray.room {
            lying.clear();
        }
    }
}
