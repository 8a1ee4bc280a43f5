//! Decides, each frame, which dice are seen, where, and in what state. The 3D view and the panels' overlay both draw this.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Hand, Looks, Rgb, View, art::ramp, lens::Lens, palette::side_colours, skin::Skin};
use crate::{
    dice::{
        FACE_NORMALS, Pose, Tray,
        plugin::{GATHER_SECONDS, LiveDice},
    },
    play::Referee,
    rules::{Resolution, Ruleset, ruleset::Mark},
    store::Settings,
};

/// From the dice resting until the last has been counted in.
const COUNT_SECONDS: f32 = 0.55;
/// From the dice resting until nothing moves, flourish included.
const REVEAL_SECONDS: f32 = 1.3;
/// The hand opening, which hides that each die is given a fresh orientation.
const RELEASE_SECONDS: f32 = 0.1;

#[derive(Clone)]
pub struct ShownDie {
    pub id: usize,
    pub side: usize,
    pub group: usize,
    pub pose: Pose,
    /// Once the result is in: whether the die counts, and its mark.
    pub scored: Option<(bool, Option<Mark>)>,
    /// From 0 to 1 as the tally reaches this die.
    pub counted: f32,
}

#[derive(Clone)]
pub struct SideLook {
    pub rules: Arc<Ruleset>,
    pub skin: Arc<Skin>,
    pub colour: Rgb,
}

impl SideLook {
    /// A die's body colour, and among several sides an edge that shows whose it is, if its group has a colour of its own.
    pub fn colours(&self, group: usize, sides: usize) -> (Rgb, Option<Rgb>) {
        self.rules.groups[group].colour.map_or((self.colour, None), |body| (body, (sides > 1).then_some(self.colour)))
    }
}

#[derive(Resource)]
pub struct Scene {
    pub tray: Tray,
    pub lens: Lens,
    pub dice: Vec<ShownDie>,
    pub sides: Vec<SideLook>,
    /// Seconds since the result that lies on the table came in.
    pub revealing: Option<f32>,
    /// Whether the next frame will differ from this one.
    pub moving: bool,
    was_moving: bool,
    results_seen: u64,
    since_result: f32,
    launches_seen: u64,
    /// Where dice were as they were picked up, and the seconds gone and allowed for getting from there.
    pickup: (Vec<Pose>, f32, f32),
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            tray: Tray::for_dice(0),
            lens: Lens::default(),
            dice: Vec::new(),
            sides: Vec::new(),
            revealing: None,
            moving: false,
            was_moving: false,
            results_seen: 0,
            since_result: REVEAL_SECONDS,
            launches_seen: 0,
            pickup: (Vec::new(), 0.0, 0.0),
        }
    }
}

impl Scene {
    /// How far animations advance. The first frame after a rest may have followed a long sleep.
    pub fn frame_seconds(&self, time: &Time<Real>) -> f32 {
        if self.was_moving { time.delta_secs() } else { 0.0 }
    }

    /// From 0 to 1 as the result's total is counted in.
    pub fn tally_share(&self) -> f32 {
        (self.since_result / COUNT_SECONDS).min(1.0)
    }

    /// From 0 to 1 through a flourish; `None` once it is over.
    pub fn flourish_share(&self) -> Option<f32> {
        self.revealing.map(|seconds| seconds / REVEAL_SECONDS).filter(|&share| share < 1.0)
    }
}

/// The colours and skins of a check's sides.
pub fn side_looks(resolution: &Resolution, looks: &Looks, settings: &Settings) -> Vec<SideLook> {
    let own_skin = |side: usize| looks.skins.find(resolution.check.sides[side].sheet.as_ref()?.skin.as_ref()?);
    let skin =
        |side: usize| own_skin(side).map_or_else(|| looks.skins.find_or_first(&settings.skin), |entry| &entry.item);
    let colours = side_colours(
        &resolution.check,
        |side| skin(side).colour,
        resolution.dice.iter().map(|die| (die.side, die.group)),
    );
    resolution
        .check
        .sides
        .iter()
        .zip(colours)
        .enumerate()
        .map(|(index, (side, colour))| SideLook { rules: side.rules.clone(), skin: skin(index).clone(), colour })
        .collect()
}

pub fn compose(
    time: Res<Time<Real>>,
    (referee, live, hand): (Res<Referee>, Res<LiveDice>, Res<Hand>),
    (looks, settings, view): (Res<Looks>, Res<Settings>, Res<View>),
    mut scene: ResMut<Scene>,
) {
    scene.was_moving = scene.moving;
    let elapsed = scene.frame_seconds(&time);
    let calm = settings.reduced_motion || settings.instant;
    scene.since_result += elapsed;
    if std::mem::replace(&mut scene.results_seen, referee.results) != referee.results {
        scene.since_result = if calm { REVEAL_SECONDS } else { 0.0 };
    }

    let current = referee.current.as_ref().filter(|_| !hand.is_holding());
    let (resolution, tray, mut poses) = match (current, &hand.next) {
        (Some(current), _) => (Some(&current.play.resolution), live.table.tray, live.poses()),
        (None, Some(next)) => {
            (Some(next), Tray::for_dice(next.dice.len()), hand.poses().unwrap_or_else(|| laid_out(next.dice.len())))
        }
        (None, None) => (None, scene.tray, Vec::new()),
    };
    let dice = resolution.map_or(&[][..], |resolution| &resolution.dice);
    // The stage shows only dice that are in play, and never private ones.
    let off_stage = view.stage
        && ((current.is_none() && !hand.is_holding()) || resolution.is_some_and(|resolution| resolution.check.private));
    poses.retain(|&(id, _)| id < dice.len() && !off_stage);

    scene.pickup.1 += elapsed;
    if std::mem::replace(&mut scene.launches_seen, live.launched.0) != live.launched.0 {
        // Dice that stay where they lie are not picked up.
        let stays = |shown: &&ShownDie| poses.contains(&(shown.id, shown.pose));
        let from = scene.dice.iter().filter(|shown| !stays(shown)).map(|shown| shown.pose).collect();
        scene.pickup = (from, 0.0, if live.launched.1 { RELEASE_SECONDS } else { GATHER_SECONDS });
    }
    let (from, gone, allowed) = &scene.pickup;
    if gone < allowed && live.table.is_flying() && current.is_some() {
        for ((_, pose), from) in poses.iter_mut().filter(|(id, _)| dice[*id].face == 0).zip(from) {
            *pose = from.toward(*pose, ramp(0.0, *allowed, *gone));
        }
    }

    let verdict = current.and_then(|current| current.scored.as_ref()).map(|scored| &scored.verdict);
    let (progress, count) = (scene.tally_share(), poses.len() as f32);
    let show = |(place, (id, pose)): (usize, (usize, Pose))| {
        let scored =
            verdict.and_then(|verdict| verdict.sides[dice[id].side].dice.iter().find(|scored| scored.id == id));
        let turn = 0.7 * place as f32 / count;
        ShownDie {
            id,
            side: dice[id].side,
            group: dice[id].group,
            pose,
            scored: scored.map(|scored| (scored.kept, scored.mark)),
            counted: ramp(turn, turn + 0.3, progress),
        }
    };
    scene.dice = poses.into_iter().enumerate().map(show).collect();
    scene.sides = resolution.map(|resolution| side_looks(resolution, &looks, &settings)).unwrap_or_default();
    scene.tray = tray;
    scene.revealing = verdict.map(|_| scene.since_result);
    scene.moving = live.is_busy()
        || hand.is_holding()
        || scene.since_result < REVEAL_SECONDS
        || referee.current.as_ref().is_some_and(|current| current.scored.is_none());
}

/// Dice set out in rows, as they wait for the first throw.
fn laid_out(count: usize) -> Vec<(usize, Pose)> {
    const SPACING: f32 = 1.6;
    let rows = (count as f32 / 2.5).sqrt().ceil().max(1.0) as usize;
    let columns = count.div_ceil(rows);
    let place = |id: usize| {
        let (row, column) = (id / columns, id % columns);
        let in_row = columns.min(count - row * columns);
        let [x, z] =
            [(column, in_row), (row, rows)].map(|(index, of)| (index as f32 - (of - 1) as f32 / 2.0) * SPACING);
        let askew = Quat::from_rotation_y((id as f32 * 2.4 + 1.0).sin() * 0.2);
        (
            id,
            Pose {
                position: Vec3::new(x, 0.5, z),
                rotation: askew * Quat::from_rotation_arc(FACE_NORMALS[5 - id % 6], Vec3::Y),
            },
        )
    };
    (0..count).map(place).collect()
}
