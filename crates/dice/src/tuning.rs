//! The tuned numbers that all solids share. A d6 is 1 unit wide, which suits rapier's tolerances, so gravity is scaled up.

/// Raise this with any change that gives a seed other faces: a number here, a solid, the launch, or rapier's version.
pub const PHYSICS_VERSION: u32 = 3;

const STEPS_A_SECOND: u32 = 60;
pub const STEP_SECONDS: f32 = 1.0 / STEPS_A_SECOND as f32;
/// In units a second squared.
pub const GRAVITY: f32 = 125.0;
/// Half of rapier's usual number, which is meant for stacks. Dice are never left stacked.
pub const SOLVER_ITERATIONS: usize = 2;
/// Contacts are found this far ahead, which keeps fast dice from sinking visibly into the floor.
pub const PREDICTION_DISTANCE: f32 = 0.05;

/// How much of its speed a die keeps when it bounces off the floor.
pub const FLOOR_RESTITUTION: f32 = 0.6;
/// The same, off another die or a wall. Dice and walls are lively and slippery, which leaves a die little to lean on.
pub const RESTITUTION: f32 = 0.88;
/// The tray is a closed box. Only a die that is squeezed out of a crowd at full speed flies as high as its lid.
pub const LID_HEIGHT: f32 = 9.0;
/// No die goes faster. It then moves less than its width in a step, so it cannot pass through a wall.
pub const SPEED_LIMIT: f32 = 50.0;

/// Rapier stops simulating a die that has been this slow for this long, until it is struck.
/// A quicker sleep would catch dice as they topple.
pub const SLEEP_SPEED: f32 = 0.05;
pub const SLEEP_SECONDS: f32 = 2.5 * STEP_SECONDS;
/// A die is still below these speeds, in units and radians a second.
pub const STILL_SPEED: f32 = 0.06;
pub const STILL_SPIN: f32 = 0.12;
/// A die has stopped once it has been still for this many steps. One that tips over an edge is still for fewer.
pub const STILL_STEPS: u32 = 5;
/// A die that has been off the floor for this many steps is riding on others. No bounce lasts as long.
pub const RIDING_STEPS: u32 = 75;
/// A die that has moved in this many steps, with or without pauses, is taken to be rattling without end.
pub const RESTLESS_STEPS: u32 = 300;
/// The limit on a flight, in simulated time. Past it the throw is refused, which bounds its CPU time and its footage.
pub const MOST_SECONDS: u32 = 60;
pub const MOST_STEPS: u32 = MOST_SECONDS * STEPS_A_SECOND;

/// After so many nudges, a die that is still stuck is picked up and dropped on open floor.
pub const NUDGES_BEFORE_DROP: u32 = 2;
/// A nudge's speed upward and sideways, in units a second, and its spin, in radians a second.
pub const NUDGE_LIFT: f32 = 14.5;
pub const NUDGE_PUSH: f32 = 6.0;
pub const NUDGE_SPIN: f32 = 9.0;

/// A die's spin about a random axis at its release, in radians a second. Rapier caps spin at π/4 a step, which is 47.
pub const LAUNCH_SPIN: std::ops::Range<f32> = 18.0..30.0;
/// The forward roll that a die also leaves the hand with, in radians for each unit that it travels.
/// Without it, a die more often lands skidding, and stays on the face that it landed on.
pub const TOPSPIN: f32 = 1.2;
/// Up to so many dice leave the hand side by side. More leave in two layers, of which the upper lands on the lower.
pub const MOST_IN_ONE_LAYER: usize = 12;
/// Released dice are this far apart: more than a die's diagonal, so that no orientation makes two overlap.
pub const LAUNCH_SPACING: f32 = 1.78;
pub const LAUNCH_HEIGHT: f32 = 2.0;
