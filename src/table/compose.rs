//! Decides, each frame, which dice are seen, where, and in what state.

use bevy::prelude::*;

use super::{
    art::ramp,
    hand::Hand,
    playback::Playback,
    tabletop::{REVEAL_SECONDS, ShownDie, Tabletop},
};
use crate::{
    client::{Current, Mode, Privacy},
    dice::{Pose, Tray, solid},
    kind::Shape,
    looks::{Looks, PieceLook, SideLook, side_looks},
    play::Bodies,
    rules::{Resolution, Verdict},
    store::Settings,
};

/// The dice of one check, as they are to be seen.
struct Subject<'a> {
    resolution: &'a Resolution,
    bodies: Bodies,
    tray: Tray,
    poses: Vec<(usize, Pose)>,
    verdict: Option<&'a Verdict>,
}

pub fn compose(
    (current, hand, playback): (Res<Current>, Res<Hand>, Res<Playback>),
    (looks, settings): (Res<Looks>, Res<Settings>),
    (mode, privacy): (Res<State<Mode>>, Res<Privacy>),
    mut tabletop: ResMut<Tabletop>,
) {
    // The dice stay as they are for the moment that the referee takes to throw them.
    if current.is_expecting() {
        tabletop.moving = true;
        return;
    }
    let in_play = thrown(&current, &playback).filter(|_| !hand.is_holding());
    // The stage shows only dice that are in play or in hand, and never private ones.
    let off_stage =
        in_play.as_ref().map_or(privacy.0 || !hand.is_holding(), |subject| subject.resolution.check.private);
    let subject = in_play.or_else(|| still_to_throw(&hand));

    tabletop.revealing = subject.as_ref().and_then(|subject| subject.verdict).map(|_| playback.since_result);
    tabletop.moving =
        current.is_flying() || hand.is_holding() || tabletop.revealing.is_some_and(|seconds| seconds < REVEAL_SECONDS);
    tabletop.dice.clear();
    let Some(subject) = subject else { return };
    tabletop.tray = subject.tray;
    tabletop.sides = side_looks(subject.resolution, &looks, &settings.skin);
    if !(off_stage && *mode == Mode::Stage) {
        tabletop.dice = shown_dice(&subject, &tabletop.sides, tabletop.tally_share());
    }
}

fn thrown<'a>(current: &'a Current, playback: &Playback) -> Option<Subject<'a>> {
    let poses = match &current.round {
        Some(round) if current.is_flying() => playback.poses_in_flight(round),
        Some(round) => round.footage.poses(f32::MAX).collect(),
        None => Vec::new(),
    };
    Some(Subject {
        resolution: current.resolution()?,
        bodies: current.round.as_ref().map(|round| round.bodies.clone()).unwrap_or_default(),
        tray: current.round.as_ref().map(|round| round.footage.tray).unwrap_or_default(),
        poses,
        verdict: current.ruling.as_ref().map(|ruling| &ruling.scored.verdict),
    })
}

fn still_to_throw(hand: &Hand) -> Option<Subject<'_>> {
    let resolution = hand.next.as_ref()?;
    let bodies = Bodies::of(resolution);
    let poses = hand.poses().unwrap_or_else(|| laid_out(&bodies.shapes()));
    Some(Subject { resolution, tray: Tray::for_dice(bodies.pieces.len()), bodies, poses, verdict: None })
}

fn shown_dice(subject: &Subject<'_>, sides: &[SideLook], tally_share: f32) -> Vec<ShownDie> {
    let mut shown = Vec::new();
    for (place, &(id, pose)) in subject.poses.iter().enumerate() {
        let Some(piece) = subject.bodies.pieces.get(id) else { continue };
        let die = &subject.resolution.dice[piece.die];
        let scored = subject
            .verdict
            .and_then(|verdict| verdict.sides[die.side].dice.iter().find(|scored| scored.id == piece.die));
        let turn = 0.7 * place as f32 / subject.poses.len() as f32;
        shown.push(ShownDie {
            id,
            die: piece.die,
            side: die.side,
            look: PieceLook::new(sides, die, piece.part),
            pose,
            kept: scored.map(|scored| scored.kept || piece.is_shared),
            // A die has one mark, however many bodies it is.
            mark: scored.and_then(|scored| scored.mark).filter(|_| piece.part == 0),
            counted: ramp(turn, turn + 0.3, tally_share),
        });
    }
    shown
}

/// Dice set out in rows, as they wait for the first throw. The first of each shape shows its highest side.
fn laid_out(shapes: &[Shape]) -> Vec<(usize, Pose)> {
    let spacing = if shapes.iter().all(|&shape| shape == Shape::Cube) { 1.6 } else { 1.9 };
    let count = shapes.len();
    let rows = (count as f32 / 2.5).sqrt().ceil().max(1.0) as usize;
    let columns = count.div_ceil(rows);
    let centred = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * spacing;
    let pose = |id: usize| {
        let (shape, row, column) = (shapes[id], id / columns, id % columns);
        let place = Vec2::new(centred(column, columns.min(count - row * columns)), centred(row, rows));
        let earlier = shapes[..id].iter().filter(|&&other| other == shape).count() as u8;
        let pose = solid(shape).resting(shape.sides() - earlier % shape.sides(), place);
        let askew = Quat::from_rotation_y((id as f32 * 2.4 + 1.0).sin() * 0.2);
        Pose { rotation: askew * pose.rotation, ..pose }
    };
    (0..count).map(|id| (id, pose(id))).collect()
}
