//! Where a body is.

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
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            rotation: self.rotation.slerp(other.rotation, share),
        }
    }
}
