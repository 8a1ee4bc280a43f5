//! Works out a solid's faces, numbering and symmetries from its corners.
//!
//! It uses only arithmetic, square roots and `libm`, which are the same on every platform.

use bevy::math::{Mat3, Quat, Vec2, Vec3};

use super::solid::{Solid, Tuning};

/// The golden ratio.
pub const GOLDEN: f32 = 1.618_034;
/// Points that are closer than this are taken as the same.
const SAME: f32 = 1e-3;

/// The part of a solid's [`Tuning`] that is chosen for it. The rest follows from its size.
pub struct Feel {
    pub grip: f32,
    pub spin_drag: f32,
    /// The tilt past which it counts as leaning. It must be well under half the angle between two faces.
    pub leaning_degrees: f32,
    pub is_gyroscopic: bool,
}

/// All the points that are made from one by cycling its coordinates and flipping their signs.
pub fn signed_cycles(point: Vec3) -> Vec<Vec3> {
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

/// The solid with these corners, scaled so that the farthest is `radius` from the centre, and numbered as dice usually are.
pub fn from_corners(corners: &[Vec3], radius: f32, feel: Feel) -> Solid {
    let scale = radius / outer_radius(corners);
    let corners: Vec<Vec3> = corners.iter().map(|&corner| corner * scale).collect();
    let normals = numbered(&face_normals(&corners));
    from_numbered_faces(corners, &normals, feel)
}

/// The solid with these corners, given its faces' outward normals in the order of their numbers.
pub fn from_numbered_faces(corners: Vec<Vec3>, normals: &[Vec3], feel: Feel) -> Solid {
    let (radius, inradius) = (outer_radius(&corners), height(&corners, normals[0]));
    let on_face = |normal: Vec3| -> Vec<Vec3> {
        corners.iter().copied().filter(|corner| corner.dot(normal) > inradius - SAME).collect()
    };
    let faces: Vec<Quat> = normals.iter().map(|&normal| frame(normal, top_of_face(&on_face(normal)))).collect();
    let first_face = on_face(normals[0]);
    let mut outline: Vec<Vec2> = first_face.iter().map(|&corner| (faces[0].inverse() * corner).truncate()).collect();
    outline.sort_by(|one, other| libm::atan2f(one.y, one.x).total_cmp(&libm::atan2f(other.y, other.x)));

    // Every symmetry carries one corner of the first face to some corner of some face.
    let from_first = frame(normals[0], first_face[0]).inverse();
    let candidates = normals.iter().flat_map(|&normal| {
        on_face(normal).into_iter().map(move |corner| (frame(normal, corner) * from_first).normalize())
    });
    let is_symmetry =
        |turn: &Quat| corners.iter().all(|&corner| corners.iter().any(|other| other.distance(*turn * corner) < SAME));
    let symmetries = candidates.filter(is_symmetry).collect();

    let is_read_at_a_corner = !has_opposite_faces(normals);
    let (sine, cosine) = libm::sincosf(feel.leaning_degrees.to_radians());
    let tuning = Tuning {
        grip: feel.grip,
        spin_drag: feel.spin_drag,
        is_gyroscopic: feel.is_gyroscopic,
        flat_cosine: cosine,
        on_floor_height: inradius + radius * sine,
        aloft_height: radius + 0.035,
    };
    let ups = normals.iter().map(|&normal| if is_read_at_a_corner { -normal } else { normal }).collect();
    Solid { corners, ups, faces, outline, inradius, symmetries, is_read_at_a_corner, tuning }
}

/// Where the top of a face's number points: at the middle of an edge on a square, and otherwise at the sharpest corner.
fn top_of_face(corners: &[Vec3]) -> Vec3 {
    // The sharpest corner is the one that is farthest from the others. All four of a square's are equally far.
    let apart = |corner: &Vec3| corners.iter().map(|other| other.distance_squared(*corner)).sum::<f32>();
    let sharpest = corners.iter().copied().max_by(|one, other| apart(one).total_cmp(&apart(other))).unwrap_or(Vec3::Y);
    if corners.len() != 4 || corners.iter().any(|corner| apart(&sharpest) - apart(corner) > SAME) {
        return sharpest;
    }
    let others = corners.iter().copied().filter(|&corner| corner != sharpest);
    let neighbour = others.min_by(|one, other| one.distance(sharpest).total_cmp(&other.distance(sharpest)));
    sharpest.midpoint(neighbour.unwrap_or(sharpest))
}

/// False only for the tetrahedron, which has a corner opposite each face.
fn has_opposite_faces(normals: &[Vec3]) -> bool {
    normals.iter().any(|normal| normal.distance(-normals[0]) < SAME)
}

fn outer_radius(corners: &[Vec3]) -> f32 {
    corners.iter().map(|corner| corner.length()).fold(0.0, f32::max)
}

/// The rotation that takes Z to `out`, and Y toward `toward`.
fn frame(out: Vec3, toward: Vec3) -> Quat {
    let up = toward.reject_from(out).normalize();
    Quat::from_mat3(&Mat3::from_cols(up.cross(out), up, out)).normalize()
}

/// How far the solid reaches from its centre in a direction.
fn height(corners: &[Vec3], direction: Vec3) -> f32 {
    corners.iter().map(|corner| corner.dot(direction)).fold(f32::MIN, f32::max)
}

/// Finds the faces' outward normals. A face is a plane through three corners with no corner beyond it.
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

/// Sorts the normals by the numbers that their faces get. The odd numbers share one half of the solid, high and low
/// mixed, and opposite faces add up to N + 1.
fn numbered(normals: &[Vec3]) -> Vec<Vec3> {
    /// Picks the odd half. It is tilted a little, so that no face of any solid lies exactly between the halves.
    const NORTH: Vec3 = Vec3::new(0.03, 1.0, 0.07);
    let count = normals.len();
    if !has_opposite_faces(normals) {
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
