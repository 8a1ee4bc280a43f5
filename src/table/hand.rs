//! The player's hand: it holds the next check's dice, follows the pointer, and lets go with the pointer's speed.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::tabletop::Tabletop;
use crate::{
    client::Struck,
    dice::{Handful, LAUNCH_HEIGHT, Pose, Release, STEP_SECONDS},
    play::Bodies,
    referee::{Command, Link},
    rules::Resolution,
};

/// A slower frame slows the dice down, rather than making the next frame slower still.
const LONGEST_FRAME: f32 = 0.3;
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
    /// Time that is not yet stepped, and the poses before the last step, to draw between the two.
    owed: f32,
    previous: Vec<(usize, Pose)>,
    /// Where the pointer has been, and when, newest last. In window coordinates, since the camera may be moving.
    trail: VecDeque<(f64, Vec2)>,
}

impl Hand {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub fn grab(&mut self, pointer: Vec2, now: f64, tabletop: &Tabletop) {
        let Some(next) = &self.next else { return };
        let lying: Vec<Pose> = tabletop.dice.iter().map(|die| die.pose).collect();
        let handful =
            Handful::new(&Bodies::of(next).shapes(), tabletop.viewpoint.on_plane(pointer, LAUNCH_HEIGHT), &lying);
        self.grip =
            Some(Grip { previous: handful.poses().collect(), handful, owed: 0.0, trail: [(now, pointer)].into() });
    }

    pub fn move_to(&mut self, pointer: Vec2, now: f64) {
        let Some(Grip { trail, .. }) = &mut self.grip else { return };
        trail.push_back((now, pointer));
        while trail.get(1).is_some_and(|&(time, _)| now - time >= FLICK_SECONDS) {
            trail.pop_front();
        }
    }

    pub fn release(&mut self, tabletop: &Tabletop) -> Option<Release> {
        let trail = self.grip.take()?.trail;
        let [(began, from), (ended, to)] = [trail.front()?, trail.back()?]
            .map(|&(time, pointer)| (time, tabletop.viewpoint.on_plane(pointer, LAUNCH_HEIGHT)));
        Some(Release::new(to, (to - from) / (ended - began).max(FLICK_SECONDS) as f32))
    }

    pub fn put_back(&mut self) {
        self.grip = None;
    }

    pub fn poses(&self) -> Option<Vec<(usize, Pose)>> {
        let Grip { handful, owed, previous, .. } = self.grip.as_ref()?;
        let between =
            |(&(id, before), (_, now)): (&(usize, Pose), (usize, Pose))| (id, before.toward(now, owed / STEP_SECONDS));
        Some(previous.iter().zip(handful.poses()).map(between).collect())
    }
}

pub fn jostle(
    time: Res<Time<Real>>,
    mut hand: ResMut<Hand>,
    tabletop: Res<Tabletop>,
    mut struck: MessageWriter<Struck>,
) {
    let Some(Grip { handful, owed, previous, trail }) = &mut hand.grip else { return };
    let Some(&(_, pointer)) = trail.back() else { return };
    let mut into_frame = -*owed;
    *owed += time.delta_secs().min(LONGEST_FRAME);
    while *owed >= STEP_SECONDS {
        *owed -= STEP_SECONDS;
        into_frame += STEP_SECONDS;
        *previous = handful.poses().collect();
        handful.step(tabletop.viewpoint.on_plane(pointer, LAUNCH_HEIGHT));
        struck.write_batch(handful.impacts().map(|impact| tabletop.struck(impact, into_frame)));
    }
}

/// Remote checks wait while the player has the dice.
pub fn tell_referee(hand: Res<Hand>, link: Res<Link>, mut told: Local<bool>) {
    if std::mem::replace(&mut *told, hand.is_holding()) != hand.is_holding() {
        link.send(Command::SetHolding(hand.is_holding()));
    }
}
