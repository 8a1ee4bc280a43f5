//! Plays the referee's footage in real time, whatever the frame rate.

use bevy::prelude::*;
use pipfall_dice::{Pose, STEP_SECONDS};
use pipfall_looks::{graphics::ramp, sound::SeenImpact};
use pipfall_referee::Round;

use super::contents::{REVEAL_SECONDS, Scene};
use crate::{
    settings::Settings,
    state::{Current, DiceThrown, ResultShown},
};

/// How long the dice take to turn from their pose in the hand to the throw's. This hides that each gets a fresh
/// orientation.
const RELEASE_SECONDS: f32 = 0.1;
/// The impacts of a frame that took more seconds than this are not played, since they would sound too late.
const LONGEST_HEARD: f32 = 0.3;

#[derive(Resource, Default)]
pub struct Playback {
    pub since_result: f32,
    since_throw: f32,
    /// Where the thrown dice were as they were picked up.
    picked_up_from: Vec<Pose>,
}

impl Playback {
    /// The step of the footage that is now due. It is negative while the dice are gathered up.
    fn step(&self, round: &Round) -> f32 {
        (self.since_throw - round.motion.lead) * round.motion.speed / STEP_SECONDS
    }

    pub fn poses_in_flight(&self, round: &Round) -> Vec<(usize, Pose)> {
        let mut poses: Vec<_> = round.motion.footage.poses(self.step(round)).collect();
        let gathering = if round.by_hand { RELEASE_SECONDS } else { round.motion.lead };
        if self.since_throw < gathering {
            for ((_, pose), from) in poses.iter_mut().skip(round.motion.footage.lying.len()).zip(&self.picked_up_from) {
                *pose = from.toward(*pose, ramp(0.0, gathering, self.since_throw));
            }
        }
        poses
    }
}

pub fn advance(
    (time, current, settings): (Res<Time<Real>>, Res<Current>, Res<Settings>),
    (mut throws, mut results): (MessageReader<DiceThrown>, MessageReader<ResultShown>),
    (mut playback, mut scene): (ResMut<Playback>, ResMut<Scene>),
    mut impacts: MessageWriter<SeenImpact>,
) {
    scene.was_moving = scene.moving;
    let elapsed = scene.frame_seconds(&time);
    playback.since_result += elapsed;
    if results.read().count() > 0 {
        playback.since_result = if settings.reduced_motion || settings.instant { REVEAL_SECONDS } else { 0.0 };
    }

    let just_thrown = throws.read().count() > 0;
    let Some(round) = current.round.as_ref().filter(|_| current.is_flying()) else { return };
    if just_thrown {
        let picked_up = scene.dice.iter().filter(|die| !round.motion.footage.lying.iter().any(|&(id, _)| id == die.id));
        playback.picked_up_from = picked_up.map(|die| die.pose).collect();
        playback.since_throw = 0.0;
        return;
    }
    let from = playback.step(round);
    playback.since_throw += elapsed;
    let to = playback.step(round);
    if elapsed <= LONGEST_HEARD {
        for blow in round.motion.footage.blows.iter().filter(|blow| (from..to).contains(&(blow.step as f32))) {
            impacts.write(scene.sound_of(blow.impact, (blow.step as f32 - from) * STEP_SECONDS / round.motion.speed));
        }
    }
}
