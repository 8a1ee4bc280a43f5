//! The next check's dice, which stand in rows until they are thrown. A die that is added drops in, and the others make
//! room.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use pipfall_dice::{Impact, Pose, Surface, Tray, solid};
use pipfall_looks::sound::SeenImpact;
use pipfall_referee::play::Bodies;

use super::{
    contents::Scene,
    hand::Hand,
    rows::{by_side, spacing},
};
use crate::settings::Settings;

/// A new die falls from `HEIGHT` in `FALL_SECONDS`, and then hops once.
const HEIGHT: f32 = 4.0;
const FALL_SECONDS: f32 = 0.22;
const HOP_SECONDS: f32 = 0.13;

#[derive(Resource, Default)]
pub struct WaitingDice {
    /// The dice, in the order of their bodies' ids.
    dice: Vec<UprightDie>,
    has_begun: bool,
}

#[derive(Clone, Copy)]
struct UprightDie {
    /// The die's side, group and shape, and how many such dice come before it. This identifies it when the check
    /// changes.
    role: ((usize, usize, Shape), usize),
    place: Vec2,
    goal: Vec2,
    age: f32,
}

impl WaitingDice {
    pub fn poses(&self) -> Vec<(usize, Pose)> {
        self.dice.iter().map(UprightDie::pose).enumerate().collect()
    }

    pub fn is_moving(&self) -> bool {
        self.dice.iter().any(|die| die.place != die.goal || die.age < FALL_SECONDS + HOP_SECONDS)
    }
}

impl UprightDie {
    /// The die's pose in this frame. The first die of each kind shows its highest face, the next one less, and so on.
    fn pose(&self) -> Pose {
        let ((_, _, shape), earlier) = self.role;
        let upright = solid(shape).resting(shape.sides() - earlier as u8 % shape.sides(), self.place);
        let (fallen, hopped) =
            ((self.age / FALL_SECONDS).min(1.0), ((self.age - FALL_SECONDS) / HOP_SECONDS).clamp(0.0, 1.0));
        Pose {
            position: upright.position + Vec3::Y * (HEIGHT * (1.0 - fallen * fallen) + hopped * (1.0 - hopped)),
            rotation: Quat::from_scaled_axis(Vec3::new(1.6, 0.7, 0.9) * (1.0 - fallen)) * upright.rotation,
        }
    }
}

pub fn follow_the_check(
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    (hand, scene): (Res<Hand>, Res<Scene>),
    mut waiting: ResMut<WaitingDice>,
    mut impacts: MessageWriter<SeenImpact>,
) {
    let Some(next) = &hand.next else { return waiting.dice.clear() };
    let pieces = Bodies::of(next).pieces;
    let kinds: Vec<_> =
        pieces.iter().map(|piece| (next.dice[piece.die].side, next.dice[piece.die].group, piece.body.shape)).collect();
    let sides: Vec<usize> = kinds.iter().map(|kind| kind.0).collect();
    let goals = by_side(&sides, spacing(kinds.iter().map(|kind| kind.2)), Tray::for_dice(pieces.len()));
    // The dice of the first frame do not drop in.
    let at_once = !std::mem::replace(&mut waiting.has_begun, true) || settings.reduced_motion;
    let elapsed = scene.frame_seconds(&time);

    let advance = |(id, goal): (usize, Vec2)| {
        let role = (kinds[id], kinds[..id].iter().filter(|&&kind| kind == kinds[id]).count());
        let Some(&UprightDie { place, age, .. }) =
            waiting.dice.iter().find(|die| die.role == role).filter(|_| !at_once)
        else {
            return UprightDie { role, place: goal, goal, age: if at_once { f32::MAX } else { 0.0 } };
        };
        if (age..age + elapsed).contains(&FALL_SECONDS) && scene.is_waiting {
            let impact = Impact { surface: Surface::Floor, position: Vec3::new(goal.x, 0.5, goal.y), strength: 14.0 };
            impacts.write(scene.sound_of(impact, 0.0));
        }
        let place = goal.lerp(place, (-16.0 * elapsed).exp());
        UprightDie { role, place: if place.distance(goal) < 0.01 { goal } else { place }, goal, age: age + elapsed }
    };
    let dice = goals.into_iter().enumerate().map(advance).collect();
    waiting.dice = dice;
}
