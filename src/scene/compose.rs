//! Decides, each frame, which dice are seen, where, and in what state.

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_dice::{Pose, Tray};
use pipfall_looks::{Looks, PieceLook, SideLook, palette::felt_under, side_looks};
use pipfall_referee::play::Bodies;
use pipfall_rules::{Check, Resolution, Verdict};

use super::{
    arrangement::Arrangement,
    contents::{REVEAL_SECONDS, Scene, ShownDie},
    hand::Hand,
    piles::piles,
    playback::Playback,
    slide::Slide,
    waiting::WaitingDice,
};
use crate::{
    settings::Settings,
    state::{Current, Mode, Privacy},
};

/// The dice of one check, as they are to be seen.
struct DiceToShow<'a> {
    resolution: &'a Resolution,
    bodies: Bodies,
    tray: Tray,
    poses: Vec<(usize, Pose)>,
    verdict: Option<&'a Verdict>,
}

/// All that has a say in where dice are.
#[derive(SystemParam)]
pub struct DiceSources<'w> {
    current: Res<'w, Current>,
    hand: Res<'w, Hand>,
    playback: Res<'w, Playback>,
    waiting: Res<'w, WaitingDice>,
    arrangement: Res<'w, Arrangement>,
    slide: Res<'w, Slide>,
}

pub fn compose(
    dice: DiceSources,
    (looks, settings): (Res<Looks>, Res<Settings>),
    (mode, privacy): (Res<State<Mode>>, Res<Privacy>),
    mut scene: ResMut<Scene>,
) {
    let DiceSources { current, hand, playback, .. } = &dice;
    // The dice stay as they are for the moment that the referee takes to throw them.
    if current.is_expecting() || hand.has_just_let_go() {
        scene.moving = true;
        return;
    }
    let on_stage = *mode == Mode::Stage;
    let subject =
        dice.in_hand().or_else(|| dice.thrown().filter(|_| !hand.is_setting_up || current.is_flying() || on_stage));
    // The stage shows only dice that are in play or in hand, and never private ones.
    let is_private =
        |subject: &DiceToShow<'_>| subject.resolution.check.audience.is_secret() || (privacy.0 && hand.is_holding());
    let is_over = |subject: &DiceToShow<'_>| scene.is_cleared && subject.verdict.is_some();
    let is_hidden = on_stage && subject.as_ref().is_none_or(|subject| is_private(subject) || is_over(subject));
    scene.is_waiting = subject.is_none();
    let subject = subject.or_else(|| dice.still_to_throw());

    let verdict = subject.as_ref().and_then(|subject| subject.verdict);
    scene.revealing = verdict.map(|_| playback.since_result);
    scene.flourish = verdict.and_then(|verdict| (0..verdict.sides.len()).find_map(|side| verdict.flourish(side)));
    scene.dice_move = current.is_flying() || hand.is_holding() || dice.slide.is_live();
    scene.moving = scene.dice_move
        || dice.waiting.is_moving()
        || !dice.arrangement.goals.is_empty()
        || scene.revealing.is_some_and(|seconds| seconds < REVEAL_SECONDS);

    scene.dice.clear();
    scene.piles.clear();
    if let Some(subject) = &subject {
        scene.tray = subject.tray;
        scene.sides = side_looks(&subject.resolution.appearance(), &looks, &settings.look_preferences());
        if !is_hidden {
            scene.dice = shown_dice(subject, &scene.sides);
            scene.count_in();
        }
        if !on_stage {
            let nearest_row = subject.poses.iter().map(|(_, pose)| pose.position.z).fold(0.0, f32::max);
            let on_felt =
                Some(nearest_row + 1.6).filter(|&depth| scene.is_waiting && depth < subject.tray.half.y - 1.0);
            scene.piles = piles(subject.resolution, subject.tray, on_felt);
        }
    }
    dress_the_tray(&mut scene, subject.map(|subject| &subject.resolution.check), &looks, &settings);
}

fn dress_the_tray(scene: &mut Scene, check: Option<&Check>, looks: &Looks, settings: &Settings) {
    let suggested = check.map(|check| looks.tray_for(check.game_for_looks(), &settings.look_preferences()));
    let look = suggested.unwrap_or_else(|| looks.trays.find_or_first(&settings.tray));
    let mut colours: Vec<_> = scene.dice.iter().map(|die| die.look.colour).collect();
    colours.sort_unstable();
    colours.dedup();
    scene.felt = felt_under(look.felt, &colours);
    scene.look = Some(look.clone());
}

impl DiceSources<'_> {
    fn in_hand(&self) -> Option<DiceToShow<'_>> {
        let (held, poses) = self.hand.held()?;
        Some(DiceToShow {
            resolution: &held.resolution,
            bodies: held.bodies.clone(),
            tray: held.tray,
            poses,
            verdict: None,
        })
    }

    fn thrown(&self) -> Option<DiceToShow<'_>> {
        let current = &*self.current;
        let as_arranged = |(id, pose)| (id, self.arrangement.poses.get(&id).copied().unwrap_or(pose));
        let poses = match &current.round {
            Some(round) if current.is_flying() => self.playback.poses_in_flight(round),
            Some(round) => round.motion.footage.poses(f32::MAX).map(as_arranged).collect(),
            None => Vec::new(),
        };
        Some(DiceToShow {
            resolution: current.resolution()?,
            bodies: current.round.as_ref().map(|round| round.bodies.clone()).unwrap_or_default(),
            tray: current.round.as_ref().map(|round| round.motion.footage.tray).unwrap_or_default(),
            poses,
            verdict: current.ruling.as_ref().map(|ruling| &ruling.scored.verdict),
        })
    }

    fn still_to_throw(&self) -> Option<DiceToShow<'_>> {
        let resolution = self.hand.next.as_ref()?;
        let (bodies, poses) = (Bodies::of(resolution), self.waiting.poses());
        Some(DiceToShow { resolution, tray: Tray::for_dice(bodies.pieces.len()), bodies, poses, verdict: None })
    }
}

fn shown_dice(subject: &DiceToShow<'_>, sides: &[SideLook]) -> Vec<ShownDie> {
    let show = |&(id, pose): &(usize, Pose)| {
        let piece = subject.bodies.pieces.get(id)?;
        let die = &subject.resolution.dice[piece.die];
        let judged = subject.verdict.and_then(|verdict| piece.judged(verdict));
        Some(ShownDie {
            id,
            die: piece.die,
            face: die.face,
            side: die.side,
            look: PieceLook::new(sides, die, piece.part),
            pose,
            kept: judged.map(|judged| judged.kept),
            mark: judged.and_then(|judged| judged.mark),
            counts: judged.is_some_and(|judged| judged.counts),
            counted: 1.0,
        })
    };
    subject.poses.iter().filter_map(show).collect()
}
