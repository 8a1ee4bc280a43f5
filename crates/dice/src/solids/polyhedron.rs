//! Works out a solid's faces, numbering and symmetries from its corners.
//!
//! It uses only arithmetic, square roots and `libm`, which are the same on every platform.

use bevy::math::{Mat3, Quat, Vec2, Vec3};

use super::solid::{Solid, Tuning};

pub const GOLDEN: f32 = 1.618_034;
const SAME: f32 = 1e-3;

/// How one solid is thrown. The rest of its tuning follows from its size.
pub struct Feel {
    pub grip: f32,
    pub spin_drag: f32,
    /// Well under half the angle between two faces.
    pub leaning_degrees: f32,
    pub is_gyroscopic: bool,
}

/// A point, with every choice of signs, and its coordinates taken round in turn.
pub fn all_ways(point: Vec3) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = Vec::new();
    for turned in [point, Vec3::new(point.y, point.z, point.x), Vec3::new(point.z, point.x, point.y)] {
        for signs in 0..8 {
            let sign = |bit: u8| if signs >> bit & 1 == 1 { -1.0 } else { 1.0 };
            let signed = turned * Vec3::new(sign(0), sign(1), sign(2));
            if !points.contains(&signed) {
                points.push(signed);
            }
        }
    }
    points
}

/// `radius` is from the centre to the farthest corner.
pub fn from_corners(corners: &[Vec3], radius: f32, feel: Feel) -> Solid {
    let scale = radius / corners.iter().map(|corner| corner.length()).fold(0.0, f32::max);
    let corners: Vec<Vec3> = corners.iter().map(|&corner| corner * scale).collect();
    let normals = numbered(&face_normals(&corners));
    let inradius = height(&corners, normals[0]);
    let on_face = |normal: Vec3| corners.iter().copied().filter(move |corner| corner.dot(normal) > inradius - SAME);

    // A face stands toward its sharpest corner, which is the one farthest from the others.
    let stance = |normal: Vec3| {
        let apart = |corner: &Vec3| on_face(normal).map(|other| other.distance_squared(*corner)).sum::<f32>();
        let sharpest = on_face(normal).max_by(|one, other| apart(one).total_cmp(&apart(other)));
        frame(normal, sharpest.unwrap_or(Vec3::Y))
    };
    let faces: Vec<Quat> = normals.iter().map(|&normal| stance(normal)).collect();
    let mut outline: Vec<Vec2> = on_face(normals[0]).map(|corner| (faces[0].inverse() * corner).truncate()).collect();
    outline.sort_by(|one, other| libm::atan2f(one.y, one.x).total_cmp(&libm::atan2f(other.y, other.x)));

    let onto_each_corner = normals.iter().flat_map(|&normal| on_face(normal).map(move |corner| frame(normal, corner)));
    let is_symmetry =
        |turn: &Quat| corners.iter().all(|&corner| corners.iter().any(|other| other.distance(*turn * corner) < SAME));
    let symmetries = onto_each_corner.map(|onto| (onto * faces[0].inverse()).normalize()).filter(is_symmetry).collect();

    let is_read_at_a_corner = !normals.iter().any(|normal| normal.distance(-normals[0]) < SAME);
    let (sine, cosine) = libm::sincosf(feel.leaning_degrees.to_radians());
    let tuning = Tuning {
        grip: feel.grip,
        spin_drag: feel.spin_drag,
        is_gyroscopic: feel.is_gyroscopic,
        flat: cosine,
        on_floor_height: inradius + radius * sine,
        aloft_height: radius + 0.035,
    };
    let ups = normals.iter().map(|&normal| if is_read_at_a_corner { -normal } else { normal }).collect();
    Solid { corners, ups, faces, outline, inradius, symmetries, is_read_at_a_corner, tuning }
}

/// The rotation that takes Z to `out`, and Y toward `toward`.
pub fn frame(out: Vec3, toward: Vec3) -> Quat {
    let up = toward.reject_from(out).normalize();
    Quat::from_mat3(&Mat3::from_cols(up.cross(out), up, out)).normalize()
}

fn height(corners: &[Vec3], direction: Vec3) -> f32 {
    corners.iter().map(|corner| corner.dot(direction)).fold(f32::MIN, f32::max)
}

/// A face lies in a plane through three corners that has no corner beyond it.
fn face_normals(corners: &[Vec3]) -> Vec<Vec3> {
    let mut normals: Vec<Vec3> = Vec::new();
    for (place, &first) in corners.iter().enumerate() {
        for (later, &second) in corners.iter().enumerate().skip(place + 1) {
            for &third in &corners[later + 1..] {
                let normal = (second - first).cross(third - first).normalize();
                let normal = normal * normal.dot(first).signum();
                let is_new = normals.iter().all(|known| known.distance(normal) > SAME);
                if is_new && height(corners, normal) < normal.dot(first) + SAME {
                    normals.push(normal);
                }
            }
        }
    }
    normals
}

/// In the order of their numbers. The odd ones are on one half, high and low mixed, and opposite faces add up to N + 1.
fn numbered(normals: &[Vec3]) -> Vec<Vec3> {
    /// No face of any solid is level with this.
    const NORTH: Vec3 = Vec3::new(0.03, 1.0, 0.07);
    let count = normals.len();
    if !normals.iter().any(|normal| normal.distance(-normals[0]) < SAME) {
        return normals.to_vec();
    }
    let mut half: Vec<Vec3> = normals.iter().copied().filter(|normal| normal.dot(NORTH) > 0.0).collect();
    half.sort_by(|one, other| libm::atan2f(one.z, one.x).total_cmp(&libm::atan2f(other.z, other.x)));
    let mut numbered = normals.to_vec();
    for (place, normal) in half.into_iter().enumerate() {
        // Counted from 0: 1, N − 1, 3, N − 3 and so on, around the solid.
        let odd = if place.is_multiple_of(2) { place } else { count - 1 - place };
        numbered[odd] = normal;
        numbered[count - 1 - odd] = -normal;
    }
    numbered
}
