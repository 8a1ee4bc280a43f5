use bevy::math::{Quat, Vec2, Vec3};
use pipfall_common::die_kind::Shape;

use super::solid;
use crate::Pose;

#[test]
fn however_a_collider_lands_each_side_is_up_equally_often() {
    for (shape, rotations) in Shape::ALL.into_iter().zip([12, 24, 24, 10, 60, 60]) {
        let solid = solid(shape);
        assert_eq!((solid.symmetries.len(), solid.ups.len()), (rotations, shape.sides().into()), "{shape:?}");
        for landed in 1..=shape.sides() {
            let collider = solid.resting(landed, Vec2::ZERO);
            assert_eq!(solid.side_up(collider), landed);
            let numbered =
                || solid.symmetries.iter().map(|&turn| Pose { rotation: collider.rotation * turn, ..collider });
            assert!(numbered().all(|pose| solid.lies_flat(pose)));
            for side in 1..=shape.sides() {
                assert_eq!(numbered().filter(|&pose| solid.side_up(pose) == side).count(), rotations / solid.ups.len());
            }
        }
    }
}

#[test]
fn opposite_faces_add_up_to_one_more_than_the_sides() {
    for shape in Shape::ALL.into_iter().filter(|&shape| shape != Shape::Tetrahedron) {
        let ups = &solid(shape).ups;
        assert!(ups.iter().zip(ups.iter().rev()).all(|(one, opposite)| one.dot(*opposite) < -0.9999), "{shape:?}");
    }
}

#[test]
fn every_face_has_the_solids_own_corners_and_a_resting_solid_touches_the_floor() {
    for solid in Shape::ALL.map(solid) {
        let is_a_corner = |point: Vec3| solid.corners.iter().any(|corner| corner.distance(point) < 1e-4);
        assert!((0..solid.faces.len()).all(|face| solid.corners_of(face).all(is_a_corner)));
        let pose = solid.resting(1, Vec2::ZERO);
        let on_floor = solid.corners.iter().filter(|&&corner| (pose.position + pose.rotation * corner).y.abs() < 1e-4);
        assert_eq!(on_floor.count(), solid.outline.len());
    }
}

#[test]
fn a_tilt_that_a_cube_may_have_is_too_much_for_a_d20() {
    let lies_flat = |shape| {
        let pose = solid(shape).resting(1, Vec2::ZERO);
        solid(shape).lies_flat(Pose { rotation: Quat::from_rotation_z(7_f32.to_radians()) * pose.rotation, ..pose })
    };
    assert_eq!([Shape::Cube, Shape::Icosahedron].map(lies_flat), [true, false]);
}
