//! What the physics, the reading and the drawing need to know of a solid.

use bevy::math::{Quat, Vec2, Vec3};

use crate::pose::Pose;

/// The geometry of one shape of die. All its faces are alike, and its rotations carry any one to any other.
pub struct Solid {
    pub corners: Vec<Vec3>,
    /// For each side, from 1: the direction that is up when it is read.
    pub ups: Vec<Vec3>,
    /// For each face, the rotation that carries the model face onto it. The model faces +Z, with its number's top at +Y.
    pub faces: Vec<Quat>,
    /// The model face's corners, anticlockwise.
    pub outline: Vec<Vec2>,
    /// From the centre to a face.
    pub inradius: f32,
    /// Every rotation that leaves it looking the same.
    ///
    /// A solver takes corners in a fixed order, and so could favour one face by a hair. So the numbers are laid on the
    /// collider by a random one of these, which the solver never sees.
    pub symmetries: Vec<Quat>,
    /// Whether it lands with a corner up, and is read there.
    pub is_read_at_a_corner: bool,
    pub tuning: Tuning,
}

/// How one solid moves, and when it counts as lying flat.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// Its friction on the floor, which makes it tumble. With more, a round solid wedges against others.
    pub grip: f32,
    /// The share of its spin that it loses in a second: the felt's resistance to rolling.
    pub spin_drag: f32,
    /// Whether its inertia differs between axes, so that a spin wobbles.
    pub is_gyroscopic: bool,
    /// The cosine of the tilt past which it leans.
    pub flat_cosine: f32,
    /// With its centre any higher, it lies on something other than the floor.
    pub on_floor_height: f32,
    /// With its centre any higher, no corner can touch the floor.
    pub aloft_height: f32,
}

impl Solid {
    /// The side that is most nearly up, from 1, and the cosine of its tilt.
    fn uppermost(&self, pose: Pose) -> (u8, f32) {
        let up = pose.rotation.inverse() * Vec3::Y;
        let sides = (1..).zip(&self.ups).map(|(side, direction)| (side, direction.dot(up)));
        sides.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((1, 0.0))
    }

    pub fn side_up(&self, pose: Pose) -> u8 {
        self.uppermost(pose).0
    }

    /// False for a die that leans, or lies on another.
    pub fn lies_flat(&self, pose: Pose) -> bool {
        pose.position.y <= self.tuning.on_floor_height && self.uppermost(pose).1 >= self.tuning.flat_cosine
    }

    /// The pose of a die that is set down at `place` with this side up, and its number upright to someone who looks from +Z.
    pub fn resting(&self, side: u8, place: Vec2) -> Pose {
        let up = self.ups[usize::from(side) - 1];
        let away = if self.is_read_at_a_corner {
            -(self.faces[usize::from(side) % self.faces.len()] * Vec3::Z)
        } else {
            self.faces[usize::from(side) - 1] * Vec3::Y
        };
        let toward_viewer = -away.reject_from(up).normalize();
        let rotation = Quat::from_mat3(&bevy::math::Mat3::from_cols(up.cross(toward_viewer), up, toward_viewer));
        Pose { position: Vec3::new(place.x, self.inradius, place.y), rotation: rotation.inverse() }
    }

    /// How far a point of a face's plane is inside its outline; negative outside it.
    pub fn distance_to_edge(&self, on_face: Vec2) -> f32 {
        let edges = self.outline.iter().zip(self.outline.iter().cycle().skip(1));
        edges.map(|(&from, &to)| (to - from).normalize().perp_dot(on_face - from)).fold(f32::MAX, f32::min)
    }

    /// A face's corners, in the solid's own frame.
    pub fn corners_of(&self, face: usize) -> impl Iterator<Item = Vec3> {
        self.outline.iter().map(move |corner| self.faces[face] * corner.extend(self.inradius))
    }
}
