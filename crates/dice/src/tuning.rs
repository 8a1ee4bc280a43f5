//! The tuned numbers that all solids share. A d6 is 1 unit wide, which suits rapier's tolerances, so gravity is scaled up.

use bevy::math::Vec2;

/// Raise this with any change that gives a seed other faces: a number here, the launch, or rapier's version.
pub const PHYSICS_VERSION: u32 = 2;
/// Version 2 added the other solids, and left a throw of d6s as it was.
pub const PHYSICS_OF_D6S: u32 = 1;

pub const STEP_SECONDS: f32 = 1.0 / 60.0;
/// Units a second squared.
pub const GRAVITY: f32 = 110.0;
pub const SOLVER_ITERATIONS: usize = 4;
/// Contacts are found this far ahead, which keeps fast dice from sinking visibly into the floor.
pub const PREDICTION_DISTANCE: f32 = 0.05;

// Lively, slippery dice and walls leave nothing to lean on; the floor grips, so that dice tumble.
pub const FLOOR_RESTITUTION: f32 = 0.6;
/// Of a die against a die or a wall.
pub const RESTITUTION: f32 = 0.88;
/// The tray is a closed box. Only a die that is squeezed out of a crowd at full speed flies as high as its lid.
pub const LID_HEIGHT: f32 = 9.0;
/// No die goes faster. A step is then less than its width, so it cannot pass a wall, and no swept test is needed.
pub const SPEED_LIMIT: f32 = 50.0;
/// Also their length and height.
pub const WALL_THICKNESS: f32 = 60.0;

/// A die this slow for this long costs nothing more until it is struck. A quicker sleep would catch dice as they topple.
pub const SLEEP_SPEED: f32 = 0.03;
pub const SLEEP_SECONDS: f32 = 2.5 * STEP_SECONDS;
/// A die is still below these speeds, in units and radians a second.
pub const STILL_SPEED: f32 = 0.06;
pub const STILL_SPIN: f32 = 0.12;
/// A die that tips over an edge is slow only for a moment, so all must be still for this many steps.
pub const STILL_STEPS: u32 = 5;
/// A die that has been aloft for this many steps is riding on others. No bounce lasts as long.
pub const RIDING_STEPS: u32 = 75;

/// Nudges before a die is picked up and thrown again.
pub const NUDGES_BEFORE_RETHROW: u32 = 3;
/// Dice that have not stopped after this many steps are treated like leaning ones.
pub const PATIENCE_STEPS: u32 = 300;
pub const NUDGE_LIFT: f32 = 13.5;
pub const NUDGE_PUSH: f32 = 6.0;
pub const NUDGE_SPIN: f32 = 9.0;

/// Radians a second at release. Rapier caps spin at π/4 a step, which is 47.
pub const LAUNCH_SPIN: std::ops::Range<f32> = 16.0..28.0;
/// Released dice are this far apart: more than a die's diagonal, so that no orientation makes two overlap.
pub const LAUNCH_SPACING: f32 = 1.78;
pub const LAUNCH_HEIGHT: f32 = 2.0;

/// The floor inside the walls, centred on the origin, with `x` across and `y` standing for depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tray {
    pub half: Vec2,
    /// How many dice may lie in it before the others are cleared.
    pub room: usize,
}

impl Default for Tray {
    fn default() -> Self {
        Self::for_dice(0)
    }
}

impl Tray {
    /// Small pools get a small tray, so that their dice are large on screen.
    pub fn for_dice(count: usize) -> Self {
        let (width, depth, room) = match count {
            0..=4 => (10.5, 8.0, 12),
            5..=12 => (15.0, 11.5, 26),
            13..=30 => (21.0, 16.0, 55),
            31..=60 => (29.0, 22.0, 100),
            _ => (37.0, 28.0, 100),
        };
        Self { half: Vec2::new(width, depth) / 2.0, room }
    }

    /// The speed of a button's throw, which carries the dice to the far wall and back to the middle.
    pub fn launch_speed(self) -> f32 {
        6.3 * self.half.x.sqrt()
    }

    /// The fastest that a hand can throw.
    pub fn top_speed(self) -> f32 {
        1.7 * self.launch_speed()
    }
}
