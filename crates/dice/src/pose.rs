//! Where a die is, and how it is turned.

use bevy::{
    ecs::component::Component,
    math::{Quat, Vec3},
};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Pose {
    /// The pose that is `share` of the way from this one to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.slerp(other.rotation, share),
        }
    }
}
