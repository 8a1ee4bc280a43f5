//! What each spectacle draws on the felt, under the dice. It is part of the shadows' mesh, so it costs no extra pass.

use std::f32::consts::TAU;

use bevy::prelude::*;
use pipfall_looks::{
    graphics::{linear, ramp, shadows::ShadowMesh},
    moments::Spectacle,
};

use super::{CUTS_AT, ROCKETS, SPARK_SECONDS, Show, TOLLS_AT, scatter, slowing};
use crate::scene::Scene;

const GOLD: Vec3 = Vec3::new(1.0, 0.56, 0.1);
const GREEN: Vec3 = Vec3::new(0.16, 0.8, 0.26);
const VIOLET: Vec3 = Vec3::new(0.55, 0.36, 1.0);

/// Draws round a point of the felt. A length of 1 is the depth of the felt that is in view.
struct FeltPainter<'a> {
    mesh: &'a mut ShadowMesh,
    centre: Vec2,
    unit: f32,
    age: f32,
    strength: f32,
}

pub fn draw(show: Show, scene: &Scene, mesh: &mut ShadowMesh) {
    let centre = scene.middle_of(show.side);
    let unit = scene.viewpoint.viewport.height() / scene.viewpoint.scale_at(centre);
    let mut felt = FeltPainter { mesh, centre: centre.xz(), unit, age: show.age, strength: show.strength() };
    match show.spectacle {
        Spectacle::Fireworks => felt.glare_of_rockets(),
        Spectacle::Quake => felt.cracks(),
        Spectacle::Sunburst => felt.rays(),
        Spectacle::Coins => {
            felt.pool(0.7, GREEN * 0.3);
            felt.ripples(&[0.0, 0.35, 0.7], 0.3, GREEN);
        }
        Spectacle::Bell => felt.dial(),
        Spectacle::Slash => felt.scars(),
        Spectacle::Off => {}
    }
}

/// The direction that is so many turns clockwise from the far wall.
fn toward(turns: f32) -> Vec2 {
    Vec2::from_angle((turns - 0.25) * TAU)
}

impl FeltPainter<'_> {
    fn pool(&mut self, radius: f32, light: Vec3) {
        self.mesh.add(&[self.centre], radius * self.unit, (light * self.strength).extend(0.0));
    }

    /// Each point has its place, half its width, and the light that it adds with the darkness that it casts.
    fn streak(&mut self, points: impl IntoIterator<Item = (Vec2, f32, Vec4)>) {
        let placed = |(at, half_width, colour): (Vec2, f32, Vec4)| {
            (self.centre + at * self.unit, half_width * self.unit, colour * self.strength)
        };
        let points: Vec<_> = points.into_iter().map(placed).collect();
        self.mesh.add_streak(&points);
    }

    fn arc(&mut self, radius: f32, turns: f32, half_width: f32, light: Vec3) {
        self.streak((0..=64).map(|step| (toward(turns * step as f32 / 64.0) * radius, half_width, light.extend(0.0))));
    }

    /// Rings that spread from `radius`, one at each of these times.
    fn ripples(&mut self, times: &[f32], radius: f32, light: Vec3) {
        let age = self.age;
        for share in times.iter().map(|at| (age - at) / 0.75).filter(|share| (0.0..1.0).contains(share)) {
            self.arc(radius + slowing(share) * 0.9, 1.0, 0.015 + 0.04 * share, light * (1.0 - share).powi(2));
        }
    }

    /// Each rocket lights the felt under it once, in its own colour.
    fn glare_of_rockets(&mut self) {
        for (bursts_at, place, colour) in ROCKETS {
            let share = (self.age - bursts_at) / SPARK_SECONDS;
            let light = linear(colour) * 0.24 * ramp(0.0, 0.2, share) * ramp(1.0, 0.3, share);
            if light != Vec3::ZERO {
                self.mesh.add(&[self.centre + place * self.unit], 0.42 * self.unit, light.extend(0.0));
            }
        }
    }

    fn rays(&mut self) {
        const RAYS: usize = 20;
        self.pool(0.6, GOLD * 0.7);
        for ray in 0..RAYS {
            let outward = toward(ray as f32 / RAYS as f32 + self.age * 0.05);
            let (length, light) = if ray % 2 == 0 { (2.2, Vec3::new(1.0, 0.8, 0.4)) } else { (1.3, GOLD * 0.8) };
            let length = length * slowing(self.age / 0.6);
            self.streak((0..=8).map(|step| {
                let share = step as f32 / 8.0;
                (outward * length * share, 0.01 + 0.085 * length * share, (light * (1.0 - share).powi(2)).extend(0.0))
            }));
        }
        self.ripples(&[0.0, 0.55], 0.3, Vec3::new(1.0, 0.9, 0.6));
    }

    /// The felt splits, and embers glow in the cracks.
    fn cracks(&mut self) {
        const CRACKS: usize = 11;
        const JOINTS: usize = 12;
        for crack in 0..CRACKS {
            let turns = (crack as f32 + 0.7 * scatter(crack, 0)) / CRACKS as f32;
            let stride = (0.8 + scatter(crack, 1)) / JOINTS as f32;
            let joints = (0..=JOINTS).scan(Vec2::ZERO, |at, joint| {
                let next = *at + toward(turns + 0.3 * (scatter(crack, joint + 2) - 0.5)) * stride;
                Some((std::mem::replace(at, next), joint as f32 / JOINTS as f32))
            });
            let reached = slowing(self.age / 0.8);
            let joints: Vec<(Vec2, f32)> = joints.map(|(at, share)| (at, (reached - share).max(0.0))).collect();
            let layers = [(0.11, Vec4::new(0.2, 0.008, 0.0, 0.8)), (0.026, Vec4::new(2.4, 0.3, 0.02, 0.0))];
            for (half_width, colour) in layers {
                self.streak(joints.iter().map(|&(at, open)| (at, half_width * open, colour)));
            }
        }
    }

    /// A clock's face, whose hand sweeps round to the top.
    fn dial(&mut self) {
        const RADIUS: f32 = 0.5;
        let swept = ramp(0.0, TOLLS_AT[0], self.age);
        self.pool(RADIUS * 1.1, VIOLET * 0.22);
        self.arc(RADIUS, 1.0, 0.008, VIOLET);
        self.arc(RADIUS * 0.8, 1.0, 0.005, VIOLET * 0.7);
        self.arc(RADIUS * 0.9, swept, 0.06, VIOLET * 0.6);
        for mark in 0..60 {
            let (outward, is_hour) = (toward(mark as f32 / 60.0), mark % 5 == 0);
            let (inner, half_width) = if is_hour { (0.8, 0.016) } else { (0.95, 0.006) };
            self.streak(
                [inner, 1.0].map(|share| (outward * RADIUS * share, half_width, Vec4::new(1.0, 0.9, 1.2, 0.0))),
            );
        }
        let hand = [(0.0, 0.04), (0.7, 0.03), (1.1, 0.0)];
        self.streak(
            hand.map(|(share, half_width)| (toward(swept) * RADIUS * share, half_width, Vec4::new(1.5, 1.4, 1.8, 0.0))),
        );
        self.ripples(&TOLLS_AT, RADIUS, VIOLET);
    }

    /// The red marks that the two cuts leave.
    fn scars(&mut self) {
        for (at, along) in CUTS_AT.into_iter().zip([Vec2::new(1.0, 0.5), Vec2::new(-1.0, 0.5)]) {
            let colour = Vec4::new(0.9, 0.012, 0.02, 0.5) * ramp(at, at + 0.2, self.age);
            self.streak((-4..=4).map(|step| {
                let share = step as f32 / 4.0;
                (along * share, 0.06 * (1.0 - share * share), colour)
            }));
        }
    }
}
