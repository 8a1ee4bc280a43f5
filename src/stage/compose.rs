//! Works out what the stage holds in this frame, from the public view and the time.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use pipfall_dice::{Pose, STEP_SECONDS};
use pipfall_looks::{Looks, side_looks};
use pipfall_referee::view::{Card, ThrowMotion};

use crate::{
    scene::{Playing, Scene, Screen, ShownDie},
    settings::Settings,
    state::{PublicView, StageSwitch},
};

/// The card is designed for a window of this size, in logical pixels, and is scaled to any other.
const DESIGN_SIZE: Vec2 = Vec2::new(800.0, 720.0);

#[derive(Resource)]
pub struct StageScene {
    pub scene: Scene,
    pub card: Option<Card>,
    /// How long the result on show has left. `None` while nothing is counting down.
    pub clears_in: Option<Duration>,
    /// The window's size, in logical pixels.
    pub size: Vec2,
    /// Whether the background is see-through, and not the key colour.
    pub is_transparent: bool,
    /// Whether a result stays past its time on show, as it must for `--screenshot`.
    pub never_clears: bool,
}

impl Default for StageScene {
    fn default() -> Self {
        Self {
            scene: Scene::empty(Screen::Stage),
            card: None,
            clears_in: None,
            size: DESIGN_SIZE,
            is_transparent: false,
            never_clears: false,
        }
    }
}

impl AsRef<Scene> for StageScene {
    fn as_ref(&self) -> &Scene {
        &self.scene
    }
}

impl StageScene {
    /// Logical pixels for each of the card's points. A viewer sees the whole window at one size, so the card grows with it.
    pub(super) fn zoom(&self) -> f32 {
        (self.size / DESIGN_SIZE).min_element().max(0.1)
    }
}

pub fn compose(
    (public, switch): (Res<PublicView>, Res<StageSwitch>),
    (looks, settings): (Res<Looks>, Res<Settings>),
    mut stage: ResMut<StageScene>,
) {
    let time_left = time_left(&public, &settings).filter(|_| !stage.never_clears);
    let is_shown = switch.is_on && time_left != Some(Duration::ZERO);
    stage.clears_in = time_left.filter(|_| is_shown);
    stage.card = public.view.card().filter(|_| is_shown).cloned();
    stage.scene = if is_shown { scene(&public, &looks, &settings) } else { Scene::empty(Screen::Stage) };
}

/// What is left of the result's time on show. `None` while dice fly, or while the thrower has a choice to make.
fn time_left(public: &PublicView, settings: &Settings) -> Option<Duration> {
    public.view.result.as_ref().filter(|result| result.card.pending.is_none())?;
    Some(Duration::from_secs(settings.overlay.seconds.into()).saturating_sub(public.since_result_changed()))
}

fn scene(public: &PublicView, looks: &Looks, settings: &Settings) -> Scene {
    let (throw, result) = (public.view.throw.as_ref(), public.view.result.as_ref());
    let mut scene = Scene::empty(Screen::Stage);
    if let Some(appearance) = result.map(|result| &result.appearance).or(throw.map(|throw| &throw.appearance)) {
        scene.sides = side_looks(appearance, looks, &settings.look_preferences());
    }
    // Entered faces and a revealed entry have a card, and no dice.
    let Some(throw) = throw else { return scene };

    let seconds_flown = if result.is_some() { f32::MAX } else { public.since_thrown().as_secs_f32() };
    let show = |(id, pose): (usize, Pose)| {
        let judged = result.and_then(|result| *result.judged.get(id)?);
        Some(ShownDie::new(id, pose, throw.pieces.get(id)?, &throw.appearance, &scene.sides, judged))
    };
    scene.dice = poses(&throw.motion, seconds_flown).into_iter().filter_map(show).collect();
    scene.tray = throw.motion.footage.tray;
    scene.side_names = throw.card.sides.iter().filter_map(|side| side.name.clone()).collect();
    scene.dice_move = seconds_flown < throw.motion.seconds();
    if let Some(reveal) = result.and_then(|result| result.reveal.clone()) {
        let since_verdict = if settings.skips_animations() { f32::MAX } else { public.since_result().as_secs_f32() };
        let seconds = reveal.verdict_at + since_verdict;
        scene.play(Playing::new(Arc::new(reveal), seconds, settings.moments));
    }
    scene.moving = scene.dice_move || scene.is_revealing();
    scene
}

/// Where each body is, some seconds after the throw was announced. The thrown ones appear as they leave the hand.
fn poses(motion: &ThrowMotion, seconds: f32) -> Vec<(usize, Pose)> {
    if seconds < motion.lead {
        return motion.footage.lying.clone();
    }
    motion.footage.poses((seconds - motion.lead) * motion.speed / STEP_SECONDS).collect()
}
