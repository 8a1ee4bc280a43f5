//! The player's hand: it holds the next check's dice, follows the pointer, and lets go with the pointer's speed.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Scene;
use crate::{
    dice::{
        Handful, LAUNCH_HEIGHT, Pose, Release,
        plugin::{Stepper, Struck},
    },
    rules::Resolution,
};

/// The throw takes the pointer's speed over this many seconds before the release.
const FLICK_SECONDS: f64 = 0.07;

#[derive(Resource, Default)]
pub struct Hand {
    /// The check that would be thrown next, if it can be.
    pub next: Option<Resolution>,
    grip: Option<Grip>,
}

struct Grip {
    handful: Handful,
    stepper: Stepper,
    /// Where the pointer has been, and when, newest last. In window coordinates, since the camera may be moving.
    trail: VecDeque<(f64, Vec2)>,
}

impl Hand {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub fn grab(&mut self, pointer: Vec2, now: f64, scene: &Scene) {
        let Some(next) = &self.next else { return };
        let lying: Vec<Pose> = scene.dice.iter().map(|die| die.pose).collect();
        let handful = Handful::new(next.dice.len(), scene.lens.on_plane(pointer, LAUNCH_HEIGHT), &lying);
        self.grip = Some(Grip { handful, stepper: Stepper::default(), trail: [(now, pointer)].into() });
    }

    pub fn move_to(&mut self, pointer: Vec2, now: f64) {
        let Some(Grip { trail, .. }) = &mut self.grip else { return };
        trail.push_back((now, pointer));
        while trail.get(1).is_some_and(|&(time, _)| now - time >= FLICK_SECONDS) {
            trail.pop_front();
        }
    }

    pub fn release(&mut self, scene: &Scene) -> Option<Release> {
        let trail = self.grip.take()?.trail;
        let [(began, from), (ended, to)] =
            [trail.front()?, trail.back()?].map(|&(time, pointer)| (time, scene.lens.on_plane(pointer, LAUNCH_HEIGHT)));
        Some(Release::new(to, (to - from) / (ended - began).max(FLICK_SECONDS) as f32))
    }

    pub fn put_back(&mut self) {
        self.grip = None;
    }

    pub fn poses(&self) -> Option<Vec<(usize, Pose)>> {
        self.grip.as_ref().map(|grip| grip.stepper.interpolate(grip.handful.poses()))
    }
}

pub fn jostle(time: Res<Time<Real>>, mut hand: ResMut<Hand>, scene: Res<Scene>, mut struck: MessageWriter<Struck>) {
    let Some(Grip { handful, stepper, trail }) = &mut hand.grip else { return };
    let Some(&(_, pointer)) = trail.back() else { return };
    for into_frame in stepper.steps(time.delta_secs()) {
        stepper.remember(handful.poses());
        handful.step(scene.lens.on_plane(pointer, LAUNCH_HEIGHT));
        struck.write_batch(handful.impacts().map(|impact| Struck(impact, into_frame)));
    }
}
