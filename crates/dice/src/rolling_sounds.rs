//! The small sounds that a die makes between its blows: a tick for each edge that it rolls over, and a rattle as it settles.

use crate::{Impact, Pose, STEP_SECONDS, Solid, Surface, footage::Blow};

/// How hard a tick is, for each radian a second of spin.
const TICK: f32 = 0.22;
/// Slower than this, in radians a second, a die has stopped rocking.
const SETTLED_SPIN: f32 = 1.5;
/// The rattle's ticks: how many steps before the die stops, and how hard.
const RATTLE: [(usize, f32); 3] = [(5, 1.6), (2, 1.1), (0, 0.7)];

/// The ticks and the rattle of a die that took this path.
pub fn rolling_sounds(solid: &Solid, path: &[Pose]) -> Vec<Blow> {
    let spin = |step: usize| path[step].rotation.angle_between(path[step - 1].rotation) / STEP_SECONDS;
    let tick = |step: usize, strength: f32| Blow {
        step: step as u32,
        impact: Impact { surface: Surface::Floor, position: path[step].position, strength },
    };
    let rolls_over = |&step: &usize| {
        path[step].position.y < solid.tuning.aloft_height && solid.side_up(path[step]) != solid.side_up(path[step - 1])
    };
    let mut ticks: Vec<Blow> = (1..path.len()).filter(rolls_over).map(|step| tick(step, spin(step) * TICK)).collect();
    if let Some(last) = (1..path.len()).rev().find(|&step| spin(step) > SETTLED_SPIN) {
        ticks.extend(RATTLE.map(|(before, strength)| tick(last.saturating_sub(before), strength)));
    }
    ticks
}
