//! Plays the referee's footage and then its reveal, in real time, whatever the frame rate.

use bevy::prelude::*;
use pipfall_dice::{Pose, STEP_SECONDS};
use pipfall_looks::{
    graphics::ramp,
    sound::{Cue, SeenImpact},
};
use pipfall_referee::{Link, Round, view::reveal::MOMENT_SECONDS};

use super::{close_up::CloseUp, contents::Scene, playing::Playing, spectacles::Show};
use crate::{
    settings::Settings,
    state::{Current, DiceRested, DiceThrown},
};

/// How long the dice take to turn from their pose in the hand to the throw's. This hides that each gets a fresh
/// orientation.
const RELEASE_SECONDS: f32 = 0.1;
/// The impacts of a frame that took more seconds than this are not played, since they would sound too late.
const LONGEST_HEARD: f32 = 0.3;

#[derive(Resource, Default)]
pub struct Playback {
    /// The reveal of the dice in the tray, once they rest.
    pub playing: Option<Playing>,
    since_throw: f32,
    /// Where the thrown dice were as they were picked up.
    picked_up_from: Vec<Pose>,
}

impl Playback {
    /// The step of the footage that is now due. It is negative while the dice are gathered up.
    fn step(&self, round: &Round) -> f32 {
        (self.since_throw - round.motion.lead) * round.motion.speed / STEP_SECONDS
    }

    /// How close the camera is to the dice of this round, from 0 to 1.
    pub fn closeness(&self, round: &Round, settings: &Settings) -> f32 {
        /// Dice that were added to others have had no close-up yet when they rest.
        const CLOSING_SECONDS: f32 = 0.4;
        let in_flight = |seconds| CloseUp::closeness_in_flight(&round.motion, seconds);
        match &self.playing {
            Some(playing) => in_flight(f32::MAX).max(ramp(0.0, CLOSING_SECONDS, playing.seconds)),
            None if settings.skips_animations() && !round.only_puts_dice_back() => 0.0,
            None => in_flight(self.since_throw),
        }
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

pub fn advance_throw(
    (time, current): (Res<Time<Real>>, Res<Current>),
    mut throws: MessageReader<DiceThrown>,
    (mut playback, mut scene): (ResMut<Playback>, ResMut<Scene>),
    mut impacts: MessageWriter<SeenImpact>,
) {
    scene.was_moving = scene.moving;
    let elapsed = scene.frame_seconds(&time);
    let just_thrown = throws.read().count() > 0;
    let Some(round) = current.round.as_ref().filter(|_| current.reveal.is_none()) else { return };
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

/// Moves the reveal on, and sounds what it passes. The verdict comes when the referee gives it: never sooner, and at
/// once if the reveal has been hurried.
pub fn advance_reveal(
    (time, current, settings): (Res<Time<Real>>, Res<Current>, Res<Settings>),
    (scene, link): (Res<Scene>, Res<Link>),
    mut rests: MessageReader<DiceRested>,
    mut playback: ResMut<Playback>,
    mut cues: MessageWriter<Cue>,
) {
    let earlier = playback.playing.take().filter(|_| rests.is_empty());
    rests.clear();
    let Some(reveal) = current.reveal.clone() else { return };
    // A result that has been corrected has had its reveal.
    let is_corrected = earlier.as_ref().is_some_and(|earlier| earlier.reveal != reveal);
    let was = earlier.as_ref().map_or(0.0, |earlier| if earlier.is_over() { f32::MAX } else { earlier.seconds });
    let due = earlier.map_or(0.0, |_| was + scene.frame_seconds(&time));
    let seconds = match (&current.ruling, settings.skips_animations()) {
        (None, true) => {
            current.finish_scoring(&link);
            0.0
        }
        (None, false) => due.min(reveal.verdict_at.next_down()),
        (Some(_), false) if !is_corrected => due.max(reveal.verdict_at),
        (Some(_), _) => f32::MAX,
    };
    let playing = Playing::new(reveal, seconds, settings.moments);
    let is_heard = |cue: &Cue| !is_corrected && (!settings.skips_animations() || matches!(cue, Cue::Verdict(_)));
    cues.write_batch(playing.cues_since(was).into_iter().filter(is_heard));
    playback.playing = Some(playing);
}

pub fn advance_preview(time: Res<Time<Real>>, mut scene: ResMut<Scene>) {
    let older = |show: Show| Show { age: show.age + scene.frame_seconds(&time), ..show };
    scene.preview = scene.preview.map(older).filter(|show| show.age < MOMENT_SECONDS);
}
