//! The solids as rapier colliders.
//!
//! Parry, rapier's geometry library, makes contacts from only the first four corners of a polyhedron's face, so a
//! pentagon's fifth would sink into the floor. [`Hull`] offers the four that reach farthest, and leaves the rest to parry.

use std::sync::OnceLock;

use bevy::math::{Mat3A, Vec3, Vec3A};
use bevy_rapier3d::parry::{
    bounding_volume::{Aabb, BoundingSphere},
    mass_properties::MassProperties,
    math::Pose,
    query::{PointProjection, PointQuery, Ray, RayCast, RayIntersection},
    shape::{
        ConvexPolyhedron, FeatureId, PackedFeatureId, PolygonalFeature, PolygonalFeatureMap, Shape, ShapeType,
        SharedShape, SupportMap, TypedShape,
    },
};
use pipfall_common::die_kind;

use crate::solids::{Solid, solid};

/// A face is level against a surface if they are within 1° of each other.
const LEVEL_COSINE: f32 = 0.999_85;

#[derive(Clone)]
struct Hull {
    polyhedron: ConvexPolyhedron,
    corners: &'static [Vec3],
    faces_at_corner: Vec<Vec<HullFace>>,
    mass_at_density_one: MassProperties,
}

pub fn collider_shape(shape: die_kind::Shape) -> SharedShape {
    static SHAPES: [OnceLock<SharedShape>; die_kind::Shape::ALL.len()] =
        [const { OnceLock::new() }; die_kind::Shape::ALL.len()];
    let solid = solid(shape);
    let build = || match shape {
        // Parry has quicker tests for a box than for any other polyhedron.
        die_kind::Shape::Cube => SharedShape::cuboid(solid.inradius, solid.inradius, solid.inradius),
        _ => SharedShape::new(Hull::new(solid)),
    };
    SHAPES[shape as usize].get_or_init(build).clone()
}

impl Hull {
    fn new(solid: &'static Solid) -> Self {
        #[expect(clippy::expect_used, reason = "the solids are fixed, and the tests throw each")]
        let polyhedron = ConvexPolyhedron::from_convex_hull(&solid.corners).expect("a solid has a volume");
        let faces: Vec<HullFace> = (0..solid.faces.len()).map(|face| HullFace::new(solid, face)).collect();
        let meeting_at = |corner: u32| faces.iter().filter(|face| face.corners.contains(&corner)).cloned().collect();
        let faces_at_corner = (0..solid.corners.len() as u32).map(meeting_at).collect();
        Self {
            mass_at_density_one: polyhedron.mass_properties(1.0),
            polyhedron,
            corners: &solid.corners,
            faces_at_corner,
        }
    }
}

#[derive(Clone)]
struct HullFace {
    normal: Vec3,
    /// The indexes of its corners among the solid's, in order around the face.
    corners: Vec<u32>,
    /// The face as parry takes it. A pentagon has five: one without each corner.
    features: Vec<PolygonalFeature>,
}

impl HullFace {
    fn new(solid: &Solid, face: usize) -> Self {
        let corners: Vec<u32> = solid.corners_of(face).map(|corner| farthest(&solid.corners, corner)).collect();
        let without = |left_out: Option<u32>| {
            let mut feature =
                PolygonalFeature { fid: PackedFeatureId::face(face as u32), ..PolygonalFeature::default() };
            for (place, &corner) in corners.iter().filter(|&&corner| Some(corner) != left_out).enumerate() {
                feature.vertices[place] = solid.corners[corner as usize];
                feature.vids[place] = PackedFeatureId::vertex(corner);
                feature.eids[place] = PackedFeatureId::edge((face * solid.corners.len()) as u32 + corner);
                feature.num_vertices = place + 1;
            }
            feature
        };
        let fits = corners.len() <= PolygonalFeature::default().vertices.len();
        let features =
            if fits { vec![without(None)] } else { corners.iter().map(|&corner| without(Some(corner))).collect() };
        Self { normal: solid.faces[face] * Vec3::Z, corners, features }
    }
}

/// The index of the corner that reaches farthest in a direction.
fn farthest(corners: &[Vec3], direction: Vec3) -> u32 {
    index_of_greatest(corners.iter().map(|corner| corner.dot(direction))) as u32
}

fn index_of_greatest(reaches: impl Iterator<Item = f32>) -> usize {
    reaches.enumerate().fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
}

impl SupportMap for Hull {
    fn local_support_point(&self, direction: Vec3) -> Vec3 {
        self.corners[farthest(self.corners, direction) as usize]
    }
}

impl PolygonalFeatureMap for Hull {
    fn local_support_feature(&self, direction: Vec3, feature: &mut PolygonalFeature) {
        let around_tip = &self.faces_at_corner[farthest(self.corners, direction) as usize];
        let face = &around_tip[index_of_greatest(around_tip.iter().map(|face| face.normal.dot(direction)))];
        // A pentagon that lies level always leaves out the same corner. Otherwise the corner that is left out would sag,
        // swap with another, and rock the die for ever.
        let left_out = if face.features.len() == 1 || face.normal.dot(direction) > LEVEL_COSINE {
            0
        } else {
            index_of_greatest(face.corners.iter().map(|&corner| -self.corners[corner as usize].dot(direction)))
        };
        feature.clone_from(&face.features[left_out]);
    }

    fn is_convex_polyhedron(&self) -> bool {
        true
    }
}

impl Shape for Hull {
    fn compute_local_aabb(&self) -> Aabb {
        self.polyhedron.compute_local_aabb()
    }

    fn compute_aabb(&self, position: &Pose) -> Aabb {
        let turn = Mat3A::from_quat(position.rotation);
        let corners = self.corners.iter().map(|&corner| turn * Vec3A::from(corner));
        let (low, high) = corners.fold((Vec3A::MAX, Vec3A::MIN), |(low, high), at| (low.min(at), high.max(at)));
        Aabb::new(position.translation + Vec3::from(low), position.translation + Vec3::from(high))
    }

    fn compute_local_bounding_sphere(&self) -> BoundingSphere {
        self.polyhedron.compute_local_bounding_sphere()
    }

    fn clone_dyn(&self) -> Box<dyn Shape> {
        Box::new(self.clone())
    }

    fn scale_dyn(&self, scale: Vec3, subdivisions: u32) -> Option<Box<dyn Shape>> {
        self.polyhedron.scale_dyn(scale, subdivisions)
    }

    fn mass_properties(&self, density: f32) -> MassProperties {
        let mut properties = self.mass_at_density_one;
        properties.set_mass(properties.mass() * density, true);
        properties
    }

    fn shape_type(&self) -> ShapeType {
        ShapeType::Custom
    }

    fn as_typed_shape(&self) -> TypedShape<'_> {
        TypedShape::Custom(self)
    }

    fn ccd_thickness(&self) -> f32 {
        self.polyhedron.ccd_thickness()
    }

    fn ccd_angular_thickness(&self) -> f32 {
        self.polyhedron.ccd_angular_thickness()
    }

    fn is_convex(&self) -> bool {
        true
    }

    fn as_support_map(&self) -> Option<&dyn SupportMap> {
        Some(self)
    }

    fn as_polygonal_feature_map(&self) -> Option<(&dyn PolygonalFeatureMap, f32)> {
        Some((self, 0.0))
    }
}

impl PointQuery for Hull {
    fn project_local_point(&self, point: Vec3, solid: bool) -> PointProjection {
        self.polyhedron.project_local_point(point, solid)
    }

    fn project_local_point_and_get_feature(&self, point: Vec3) -> (PointProjection, FeatureId) {
        self.polyhedron.project_local_point_and_get_feature(point)
    }
}

impl RayCast for Hull {
    fn cast_local_ray_and_get_normal(&self, ray: &Ray, most_time: f32, solid: bool) -> Option<RayIntersection> {
        self.polyhedron.cast_local_ray_and_get_normal(ray, most_time, solid)
    }
}
