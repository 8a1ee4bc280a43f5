//! Where the thrown dice have gathered, or the player has slid them or lined them up. A die only moves over the felt
//! and turns on the spot, so no face can change.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pipfall_dice::{Placement, Pose};
use pipfall_rules::Resolution;

use super::{
    contents::{Scene, ShownDie},
    rows::{in_rows, spacing},
};
use crate::{
    settings::Settings,
    state::{DiceRested, DiceThrown},
};

/// Both maps are keyed by a body's id.
#[derive(Resource, Default)]
pub struct Arrangement {
    pub(super) poses: BTreeMap<usize, Pose>,
    /// Where the dice that are still gliding into line are going.
    pub(super) goals: BTreeMap<usize, Pose>,
}

impl Arrangement {
    /// Starts each side's dice gliding into a row by value, highest first, with the dropped ones at the end.
    pub fn line_up(&mut self, scene: &Scene, resolution: &Resolution) {
        let face = |die: &ShownDie| resolution.dice.get(die.die).map(|die| die.face);
        let mut dice: Vec<&ShownDie> = scene.dice.iter().collect();
        dice.sort_by_key(|die| (die.side, die.kept == Some(false), std::cmp::Reverse(face(die)), die.die, die.id));
        let sides: Vec<usize> = dice.iter().map(|die| die.side).collect();
        let places = in_rows(&sides, spacing(dice.iter().map(|die| die.look.markings.body.shape)), scene.tray);
        for (die, place) in dice.into_iter().zip(places) {
            self.poses.insert(die.id, die.pose);
            self.goals.insert(die.id, die.upright_at(place));
        }
    }

    /// Where the moved dice now lie. The referee needs this, so that dice that are thrown again land among them.
    pub fn placements(&self, scene: &Scene) -> Vec<Placement> {
        let placement = |die: &ShownDie| {
            Some(Placement::new(die.id, die.solid(), *self.goals.get(&die.id).or(self.poses.get(&die.id))?))
        };
        scene.dice.iter().filter_map(placement).collect()
    }
}

/// Starts the dice gliding to where they gather, once they have been read. Dice that have been moved already stay.
pub fn gather(mut rests: MessageReader<DiceRested>, mut scene: ResMut<Scene>, mut arrangement: ResMut<Arrangement>) {
    if rests.read().count() == 0 || scene.playing.is_none() || !arrangement.poses.is_empty() {
        return;
    }
    for (die, goal) in scene.dice.iter().zip(scene.gathered().unwrap_or_default()) {
        arrangement.poses.insert(die.id, die.pose);
        arrangement.goals.insert(die.id, goal);
    }
    scene.moving |= !arrangement.goals.is_empty();
}

pub fn glide(
    (time, settings, scene): (Res<Time<Real>>, Res<Settings>, Res<Scene>),
    mut throws: MessageReader<DiceThrown>,
    mut arrangement: ResMut<Arrangement>,
) {
    if throws.read().filter(|thrown| thrown.moves_dice).count() > 0 {
        *arrangement = Arrangement::default();
    }
    let share = if settings.skips_animations() { 1.0 } else { 1.0 - (-13.0 * scene.frame_seconds(&time)).exp() };
    let Arrangement { poses, goals } = &mut *arrangement;
    goals.retain(|&id, &mut goal| {
        let pose = poses.get(&id).map_or(goal, |pose| pose.toward(goal, share));
        let has_arrived = pose.position.distance(goal.position) + pose.rotation.angle_between(goal.rotation) < 0.02;
        poses.insert(id, if has_arrived { goal } else { pose });
        !has_arrived
    });
}
