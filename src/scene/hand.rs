//! The player's hand. It holds the next check's dice, or those that are to be thrown again. It follows the pointer, and
//! lets go with the pointer's speed.

use std::collections::VecDeque;

use bevy::prelude::*;
use pipfall_dice::{Handful, LAUNCH_HEIGHT, Pose, Release, STEP_SECONDS, Tray};
use pipfall_looks::sound::SeenImpact;
use pipfall_referee::{Command, Link, play::Bodies};
use pipfall_rules::{Choice, Resolution};

use super::contents::Scene;
use crate::state::{DiceRested, DiceThrown};

/// The most seconds that one frame simulates. After a longer frame the dice slow down, so that the next is not slower
/// still.
const LONGEST_FRAME: f32 = 0.3;
/// The throw takes the pointer's speed over this many seconds before the release.
const FLICK_SECONDS: f64 = 0.07;

const STIRRED_PIXELS: f32 = 7.0;
/// How long dice that were let go may wait in the air for the referee.
const LET_GO_SECONDS: f32 = 0.3;

#[derive(Resource, Default)]
pub struct Hand {
    /// The check that would be thrown next, if it can be.
    pub next: Option<Resolution>,
    /// Whether the player has changed the next check since the last result. If so, the tray shows its dice in place of
    /// the result's.
    pub is_setting_up: bool,
    grip: Option<Grip>,
    let_go_for: f32,
}

/// The dice that are picked up, and the check that they belong to.
pub struct HeldDice {
    pub(super) resolution: Resolution,
    pub(super) bodies: Bodies,
    pub(super) tray: Tray,
    /// Earlier dice that stay on the felt.
    staying: Vec<(usize, Pose)>,
    /// The choice that letting go takes; `None` for a new check.
    choice: Option<Choice>,
}

impl HeldDice {
    pub fn new_check(resolution: &Resolution) -> Self {
        let bodies = Bodies::of(resolution);
        Self {
            resolution: resolution.clone(),
            tray: Tray::for_dice(bodies.pieces.len()),
            bodies,
            staying: Vec::new(),
            choice: None,
        }
    }

    /// The dice that a choice, such as a push, picks up from the tray.
    pub fn chosen(choice: Choice, now: &Resolution, bodies: &Bodies, scene: &Scene) -> Option<Self> {
        let resolution = now.after(&choice).ok()?;
        if let Choice::Damage { .. } = choice {
            // Damage is thrown into an emptied tray.
            let damage = resolution.throws_damage_dice().then(|| Self::new_check(resolution.in_tray()))?;
            return Some(Self { choice: Some(choice), ..damage });
        }
        let staying = scene.dice.iter().filter(|die| !resolution.dice[die.die].replaced).map(|die| (die.id, die.pose));
        Some(Self {
            bodies: bodies.after(&resolution),
            tray: scene.tray,
            staying: staying.collect(),
            resolution,
            choice: Some(choice),
        })
    }
}

struct Grip {
    held: HeldDice,
    /// Where the pointer picked the dice up. `None` once it has moved `STIRRED_PIXELS` from there.
    taken_at: Option<Vec2>,
    handful: Handful,
    /// Seconds that the physics has yet to step, and the poses before its last step. A frame is drawn between two
    /// steps.
    owed: f32,
    previous: Vec<(usize, Pose)>,
    /// Where the pointer has been, and when, newest last. In window coordinates, since the camera may be moving.
    trail: VecDeque<(f64, Vec2)>,
}

impl Hand {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub(super) fn has_just_let_go(&self) -> bool {
        self.let_go_for > 0.0
    }

    pub fn grab(&mut self, held: HeldDice, pointer: Vec2, now: f64, scene: &Scene) {
        let picked_up = scene.dice.iter().filter(|die| !held.staying.iter().any(|&(id, _)| id == die.id));
        let lying: Vec<Pose> = picked_up.map(|die| die.pose).collect();
        let shapes = &held.bodies.shapes()[held.bodies.in_the_air()];
        let handful = Handful::new(held.tray, shapes, scene.viewpoint.on_plane(pointer, LAUNCH_HEIGHT), &lying);
        let previous = handful.poses().collect();
        self.grip =
            Some(Grip { held, taken_at: Some(pointer), previous, handful, owed: 0.0, trail: [(now, pointer)].into() });
    }

    pub fn move_to(&mut self, pointer: Vec2, now: f64) {
        let Some(Grip { trail, taken_at, .. }) = &mut self.grip else { return };
        taken_at.take_if(|at| at.distance(pointer) >= STIRRED_PIXELS);
        trail.push_back((now, pointer));
        while trail.get(1).is_some_and(|&(time, _)| now - time >= FLICK_SECONDS) {
            trail.pop_front();
        }
    }

    /// Lets go, and gives the throw and the choice that it takes. A hand that never moved puts the dice back, so that a
    /// slow click cannot throw.
    pub fn release(&mut self, scene: &Scene) -> Option<(Release, Option<Choice>)> {
        let Grip { held, trail, .. } = self.grip.take().filter(|grip| grip.taken_at.is_none())?;
        self.let_go_for = LET_GO_SECONDS;
        let [(began, from), (ended, to)] = [trail.front()?, trail.back()?]
            .map(|&(time, pointer)| (time, scene.viewpoint.on_plane(pointer, LAUNCH_HEIGHT)));
        Some((Release::new(to, (to - from) / (ended - began).max(FLICK_SECONDS) as f32), held.choice))
    }

    pub fn put_back(&mut self) {
        self.grip = None;
    }

    /// The dice in the hand, and the pose of every body of their check, held or lying.
    pub(super) fn held(&self) -> Option<(&HeldDice, Vec<(usize, Pose)>)> {
        let Grip { held, handful, owed, previous, .. } = self.grip.as_ref()?;
        let between = |(&(place, before), (_, now)): (&(usize, Pose), (usize, Pose))| {
            (held.bodies.in_the_air().start + place, before.toward(now, owed / STEP_SECONDS))
        };
        Some((held, held.staying.iter().copied().chain(previous.iter().zip(handful.poses()).map(between)).collect()))
    }
}

/// Gives the tray to the referee's dice whenever it announces a throw or a result.
pub fn follow_referee(
    time: Res<Time<Real>>,
    (mut throws, mut results): (MessageReader<DiceThrown>, MessageReader<DiceRested>),
    mut hand: ResMut<Hand>,
) {
    hand.let_go_for -= time.delta_secs().min(LET_GO_SECONDS / 2.0);
    if throws.read().count() + results.read().count() > 0 {
        (hand.is_setting_up, hand.let_go_for) = (false, 0.0);
        // Dice that were picked up for a choice are put back, since their check no longer has the tray.
        hand.grip.take_if(|grip| grip.held.choice.is_some());
    }
}

pub fn jostle(
    time: Res<Time<Real>>,
    mut hand: ResMut<Hand>,
    scene: Res<Scene>,
    mut impacts: MessageWriter<SeenImpact>,
) {
    let Some(Grip { handful, owed, previous, trail, .. }) = &mut hand.grip else { return };
    let Some(&(_, pointer)) = trail.back() else { return };
    let mut into_frame = -*owed;
    *owed += time.delta_secs().min(LONGEST_FRAME);
    while *owed >= STEP_SECONDS {
        *owed -= STEP_SECONDS;
        into_frame += STEP_SECONDS;
        *previous = handful.poses().collect();
        handful.step(scene.viewpoint.on_plane(pointer, LAUNCH_HEIGHT));
        impacts.write_batch(handful.impacts().map(|impact| scene.sound_of(impact, into_frame)));
    }
}

/// Tells the referee whether the player holds the dice, so that other seats' checks wait for them.
pub fn tell_referee(hand: Res<Hand>, link: Res<Link>, mut told: Local<bool>) {
    if std::mem::replace(&mut *told, hand.is_holding()) != hand.is_holding() {
        link.send(Command::SetHolding(hand.is_holding()));
    }
}
