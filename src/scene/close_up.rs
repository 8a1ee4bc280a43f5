//! What the camera closes on: the dice as they settle, with their coins and tokens.

use bevy::{math::bounding::Aabb3d, prelude::*};
use pipfall_looks::graphics::ramp;
use pipfall_referee::view::ThrowMotion;

use super::contents::Scene;

/// The room that is kept round the middle of a die, in d6 widths. It holds the die and its mark.
pub(super) const MARGIN: f32 = 1.1;
/// The camera comes no nearer than shows a die this many pixels wide. Its markings have about as many, and would blur.
const MOST_PIXELS: f32 = 200.0;
/// The camera closes during this much of the end of a throw.
const CLOSING_SECONDS: f32 = 0.85;

/// The part of the felt that the camera closes on, and how far it has.
#[derive(Clone, Copy, Default)]
pub struct CloseUp {
    pub subject: Rect,
    /// From 0, with the whole tray in view, to 1.
    pub closeness: f32,
}

/// The smallest rectangle that holds these places, if there are any.
pub(super) fn bounds(places: impl Iterator<Item = Vec2>) -> Option<Rect> {
    places.map(|place| Rect::from_corners(place, place)).reduce(|all, one| all.union(one))
}

impl CloseUp {
    /// Closes on a scene's dice, and on the places where they are going.
    pub fn on(scene: &Scene, going_to: impl Iterator<Item = Vec3>, closeness: f32) -> Self {
        let places = scene.dice.iter().map(|die| die.pose.position).chain(going_to).map(Vec3::xz);
        let Some(mut subject) = bounds(places).map(|dice| dice.inflate(MARGIN)) else { return Self::default() };
        if !scene.side_names.is_empty() {
            // A side's name goes under its dice, and may be wider than they are.
            subject = Rect::from_corners(subject.min - Vec2::X * 0.3, subject.max + Vec2::new(0.3, 0.5));
        }
        Self { subject, closeness }
    }

    /// How close the camera is, so many seconds into a throw. It stays back from dice that are added to others.
    pub fn closeness_in_flight(motion: &ThrowMotion, seconds: f32) -> f32 {
        let footage = &motion.footage;
        match (footage.paths.is_empty(), footage.lying.is_empty()) {
            (true, _) => 1.0,
            (false, true) => {
                let ends = motion.seconds();
                ramp((ends - CLOSING_SECONDS).max(ends * 0.4), ends * 0.92, seconds)
            }
            (false, false) => 0.0,
        }
    }

    /// The box to keep in view, on the way from `whole` to the subject.
    pub fn framed(self, whole: Aabb3d, viewport: Rect) -> Aabb3d {
        /// About the height of a die's top face.
        const HEIGHT: f32 = 0.6;
        let half = self.subject.half_size().max(viewport.half_size() / MOST_PIXELS);
        let centre = self.subject.center();
        let near = Aabb3d::new(Vec3::new(centre.x, HEIGHT, centre.y), Vec3::new(half.x, 0.0, half.y));
        Aabb3d::from_min_max(whole.min.lerp(near.min, self.closeness), whole.max.lerp(near.max, self.closeness))
    }
}
