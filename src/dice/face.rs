//! Where a die is, and which face that puts on top.

use bevy::math::{Quat, Vec3};

use super::tuning::{FLAT, ON_FLOOR_HEIGHT};

/// The direction of each face, 1 to 6, in the die's own frame. Opposite faces add to 7.
pub const FACE_NORMALS: [Vec3; 6] = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    /// The face that lies up; `None` for a die that leans or lies on another.
    pub fn face(self) -> Option<u8> {
        let up = self.rotation.inverse() * Vec3::Y;
        let index = FACE_NORMALS.iter().position(|normal| normal.dot(up) >= FLAT)?;
        (self.position.y <= ON_FLOOR_HEIGHT).then_some(index as u8 + 1)
    }

    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.slerp(other.rotation, share),
        }
    }
}
