//! The camera as plain geometry: fitting a box into view, and going between the scene and the window's pixels.

use bevy::{math::bounding::Aabb3d, prelude::*};

/// The vertical field of view, in radians. It is narrow, so that far dice look as large as near ones.
pub const FIELD_OF_VIEW: f32 = 0.48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub eye: Transform,
    /// The part of the window that the panels leave free, in logical pixels.
    pub viewport: Rect,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            eye: Transform::from_xyz(0.0, 30.0, 12.0).looking_at(Vec3::ZERO, Vec3::Y),
            viewport: Rect::new(0.0, 0.0, 800.0, 600.0),
        }
    }
}

impl Viewpoint {
    /// The nearest viewpoint that shows all of `subject`, brought `zoom` times as near.
    pub fn framing(subject: Aabb3d, rotation: Quat, zoom: f32, viewport: Rect) -> Self {
        let (centre, half) = (Vec3::from(subject.min + subject.max) / 2.0, Vec3::from(subject.max - subject.min) / 2.0);
        let slope = (FIELD_OF_VIEW / 2.0).tan() * viewport.size() / viewport.height();
        let distance_for = |corner: i32| {
            let signs = IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2).as_vec3() * 2.0 - 1.0;
            let seen = rotation.inverse() * (half * signs);
            seen.z + (seen.xy().abs() / slope).max_element()
        };
        let distance = (0..8).map(distance_for).fold(0.0, f32::max) / zoom;
        Self {
            eye: Transform::from_translation(centre + rotation * Vec3::Z * distance).with_rotation(rotation),
            viewport,
        }
    }

    fn focal_length(&self) -> f32 {
        self.viewport.height() / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let seen = self.eye.rotation.inverse() * (point - self.eye.translation);
        self.viewport.center() + Vec2::new(seen.x, -seen.y) * self.focal_length() / (-seen.z).max(0.1)
    }

    /// How many pixels a die's width takes at a point.
    pub fn scale_at(&self, point: Vec3) -> f32 {
        self.focal_length() / (point - self.eye.translation).dot(*self.eye.forward()).max(0.1)
    }

    /// Where a pixel's line of sight meets the level plane at `height`, as `x` and `z`.
    pub fn on_plane(&self, pixel: Vec2, height: f32) -> Vec2 {
        let offset = pixel - self.viewport.center();
        let sight = self.eye.rotation * Vec3::new(offset.x, -offset.y, -self.focal_length());
        (self.eye.translation + sight * (self.eye.translation.y - height) / (-sight.y).max(1.0)).xz()
    }

    pub fn right(&self) -> Vec3 {
        *self.eye.right()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_subject_fills_any_shape_of_window_from_any_side() {
        let half = Vec3::new(8.0, 1.0, 6.0);
        for (width, height, yaw) in [(500.0, 300.0, 0.0), (300.0, 1200.0, 1.0), (3000.0, 400.0, 2.5)] {
            let viewport = Rect::new(300.0, 50.0, 300.0 + width, 50.0 + height);
            let viewpoint = Viewpoint::framing(
                Aabb3d::new(Vec3::X, half),
                Quat::from_euler(EulerRot::YXZ, yaw, -1.1, 0.0),
                1.0,
                viewport,
            );
            let corners = (0..8).map(|bits: i32| {
                Vec3::X + half * (IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2).as_vec3() * 2.0 - 1.0)
            });
            let reach = corners.map(|corner| {
                ((viewpoint.project(corner) - viewport.center()).abs() / viewport.half_size()).max_element()
            });
            assert!((reach.fold(0.0, f32::max) - 1.0).abs() < 1e-3);
            assert!(
                viewpoint.on_plane(viewpoint.project(Vec3::new(3.0, 2.0, -4.0)), 2.0).distance(Vec2::new(3.0, -4.0))
                    < 1e-2
            );
        }
    }
}
