//! Where a die is, and which face that puts on top.

use std::f32::consts::FRAC_PI_2;

use bevy::{
    ecs::component::Component,
    math::{Quat, Vec3},
};

use super::tuning::{FLAT, ON_FLOOR_HEIGHT};

/// The direction of each face, 1 to 6, in the die's own frame. Opposite faces add to 7.
pub const FACE_NORMALS: [Vec3; 6] = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::NEG_Z, Vec3::NEG_Y];

/// One of the 24 ways that a die's faces can lie on its collider.
///
/// A solver takes a cube's corners in a fixed order, and so could favour one face by a hair. It never sees this.
#[derive(Clone, Copy)]
pub struct Numbering(Quat);

impl Numbering {
    pub const WAYS: usize = 24;

    pub fn new(way: usize) -> Self {
        let about_one = Quat::from_rotation_y(FRAC_PI_2 * (way / 6) as f32);
        Self(Quat::from_rotation_arc(Vec3::Y, FACE_NORMALS[way % 6]) * about_one)
    }

    /// The die's pose, from its collider's.
    pub fn pose(self, collider: Pose) -> Pose {
        Pose { rotation: collider.rotation * self.0, ..collider }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    /// The face that points most nearly up.
    pub fn top_face(self) -> u8 {
        let up = self.rotation.inverse() * Vec3::Y;
        let upness = |face: &u8| FACE_NORMALS[usize::from(*face) - 1].dot(up);
        (1..=6).max_by(|one, other| upness(one).total_cmp(&upness(other))).unwrap_or(1)
    }

    /// False for a die that leans, or lies on another.
    pub fn lies_flat(self) -> bool {
        let up = self.rotation.inverse() * Vec3::Y;
        self.position.y <= ON_FLOOR_HEIGHT && FACE_NORMALS.iter().any(|normal| normal.dot(up) >= FLAT)
    }

    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.slerp(other.rotation, share),
        }
    }
}
