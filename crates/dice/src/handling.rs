//! What the player's hand did before a throw: where it let go, and where it had slid the dice that stay.

use bevy::math::{EulerRot, Quat, Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::{Pose, Release, Solid, Tray};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct Handling {
    pub release: Option<Release>,
    pub slid: Vec<Placement>,
}

/// Where a die was slid to: its id, then its `x`, `z` and turn in thousandths, so that a replay code holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct Placement(pub usize, [i16; 3]);

impl Placement {
    pub fn new(id: usize, solid: &Solid, pose: Pose) -> Self {
        let upright = solid.resting(solid.side_up(pose), Vec2::ZERO);
        let (turn, ..) = (pose.rotation * upright.rotation.inverse()).to_euler(EulerRot::YXZ);
        Self(id, pose.position.xz().extend(turn).to_array().map(|amount| (amount * 1000.0).round() as i16))
    }

    /// The new pose of a die that lay as `before`. It keeps the same side up, so no placement can change a result.
    pub fn apply(self, solid: &Solid, before: Pose, tray: Tray) -> Pose {
        let [x, z, turn] = self.1.map(|amount| f32::from(amount) / 1000.0);
        let upright = solid.resting(solid.side_up(before), Vec2::new(x, z).clamp(-tray.half, tray.half));
        // `Quat::from_rotation_y` would use the platform's own sine.
        let (sine, cosine) = libm::sincosf(turn / 2.0);
        Pose { rotation: Quat::from_xyzw(0.0, sine, 0.0, cosine) * upright.rotation, ..upright }
    }
}
