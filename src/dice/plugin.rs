//! Runs the dice in real time: a fixed step whatever the frame rate, and poses interpolated for drawing.

use bevy::prelude::*;

use super::{Impact, Landing, Pose, STEP_SECONDS, Table, Throw};

/// A slower frame slows the dice down, rather than making the next frame slower still.
const LONGEST_FRAME: f32 = 0.3;
/// Before a throw from the button, while the dice are gathered up.
pub const GATHER_SECONDS: f32 = 0.16;
/// Before added or rethrown dice, so that the faces which called for them can be seen.
const PAUSE_SECONDS: f32 = 0.35;

/// From a throw being ordered until its dice move.
pub fn lead_seconds(throw: &Throw) -> f32 {
    pause_seconds(throw) + gather_seconds(throw)
}

fn pause_seconds(throw: &Throw) -> f32 {
    if throw.dice.start == 0 { 0.0 } else { PAUSE_SECONDS }
}

fn gather_seconds(throw: &Throw) -> f32 {
    if throw.release.is_some() { 0.0 } else { GATHER_SECONDS }
}

pub fn plugin(app: &mut App) {
    app.add_message::<DiceOrder>().add_message::<DiceLanded>().add_message::<Struck>().init_resource::<LiveDice>();
    app.add_systems(Update, (take_orders, advance).chain().in_set(DiceSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiceSystems;

#[derive(Message, Clone, Debug)]
pub enum DiceOrder {
    Throw(Throw),
    /// Run the dice in the air to their rest now, unseen.
    Hurry,
    Clear,
}

#[derive(Message)]
pub struct DiceLanded(pub Landing);

/// A blow, and how many seconds into the frame it fell.
#[derive(Message, Clone, Copy)]
pub struct Struck(pub Impact, pub f32);

/// Turns frames of any length into whole steps, and remembers the poses before the last one.
#[derive(Default)]
pub struct Stepper {
    /// Time that is not yet stepped. Negative during a wait.
    owed: f32,
    previous: Vec<(usize, Pose)>,
}

impl Stepper {
    /// When, within a frame of this length, each step falls.
    pub fn steps(&mut self, frame_seconds: f32) -> impl Iterator<Item = f32> + use<> {
        let first = STEP_SECONDS - self.owed;
        self.owed += frame_seconds.min(LONGEST_FRAME);
        let count = (self.owed / STEP_SECONDS).max(0.0) as u32;
        self.owed -= count as f32 * STEP_SECONDS;
        (0..count).map(move |step| first + step as f32 * STEP_SECONDS)
    }

    pub fn remember(&mut self, poses: impl Iterator<Item = (usize, Pose)>) {
        self.previous.clear();
        self.previous.extend(poses);
    }

    pub fn interpolate(&self, poses: impl Iterator<Item = (usize, Pose)>) -> Vec<(usize, Pose)> {
        let share = (self.owed / STEP_SECONDS).clamp(0.0, 1.0);
        let between = |(index, (id, pose)): (usize, (usize, Pose))| match self.previous.get(index) {
            Some(&(_, before)) if before != pose => (id, before.toward(pose, share)),
            _ => (id, pose),
        };
        poses.enumerate().map(between).collect()
    }
}

#[derive(Resource, Default)]
pub struct LiveDice {
    pub table: Table,
    /// Whether to run every throw unseen.
    pub instant: bool,
    /// How many throws have left the hand, and whether the last was by hand.
    pub launched: (u64, bool),
    stepper: Stepper,
    /// A throw that waits, and for how many more seconds.
    next: Option<(Throw, f32)>,
    hurry: bool,
}

impl LiveDice {
    pub fn is_busy(&self) -> bool {
        self.table.is_flying() || self.next.is_some()
    }

    pub fn poses(&self) -> Vec<(usize, Pose)> {
        self.stepper.interpolate(self.table.poses())
    }
}

fn take_orders(mut orders: MessageReader<DiceOrder>, mut dice: ResMut<LiveDice>) {
    for order in orders.read() {
        match order {
            DiceOrder::Throw(throw) => dice.next = Some((throw.clone(), pause_seconds(throw))),
            DiceOrder::Hurry => dice.hurry = dice.is_busy(),
            DiceOrder::Clear => (dice.table, dice.stepper) = default(),
        }
    }
}

fn advance(
    time: Res<Time<Real>>,
    mut dice: ResMut<LiveDice>,
    mut landed: MessageWriter<DiceLanded>,
    mut struck: MessageWriter<Struck>,
) {
    let dice = &mut *dice;
    let unseen = std::mem::take(&mut dice.hurry) || dice.instant;
    let mut elapsed = time.delta_secs();
    if let Some((throw, _)) = dice.next.take_if(|(_, wait)| unseen || *wait <= 0.0) {
        dice.table.throw(&throw);
        dice.launched = (dice.launched.0 + 1, throw.release.is_some());
        dice.stepper = Stepper { owed: -gather_seconds(&throw), previous: Vec::new() };
        // This frame may have followed a long sleep.
        elapsed = 0.0;
    } else if let Some((_, wait)) = &mut dice.next {
        *wait -= elapsed;
    }
    if !dice.table.is_flying() {
        return;
    }
    let landing = if unseen {
        dice.table.finish()
    } else {
        dice.stepper.steps(elapsed).find_map(|into_frame| {
            dice.stepper.remember(dice.table.poses());
            let landing = dice.table.step();
            struck.write_batch(dice.table.impacts().map(|impact| Struck(impact, into_frame)));
            landing
        })
    };
    if let Some(landing) = landing {
        dice.stepper = Stepper::default();
        landed.write(DiceLanded(landing));
    }
}
