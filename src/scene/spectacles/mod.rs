//! What each spectacle does to the room's light and to the camera. `felt.rs` has what it draws under the dice, and
//! `panels/reveal/particles.rs` what flies above them.
//!
//! All of it follows from a show's age, so it can be drawn at any frame rate and on any screen.

pub(super) mod felt;

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use pipfall_looks::{Rgb, graphics::ramp, moments::Spectacle};
use pipfall_referee::view::reveal::MOMENT_SECONDS;

/// When the bell strikes, and when the blade cuts. The sound has the same times.
pub const TOLLS_AT: [f32; 2] = [0.42, 1.02];
pub const CUTS_AT: [f32; 2] = [0.0, 0.16];

/// When each rocket bursts, where on the screen in heights of the view from the middle of the dice, and its colour.
pub const ROCKETS: [(f32, Vec2, Rgb); 5] = [
    (0.22, Vec2::new(-0.6, -0.16), [0xff, 0xc4, 0x40]),
    (0.39, Vec2::new(0.6, -0.2), [0xff, 0x6e, 0xa8]),
    (0.56, Vec2::new(-0.66, 0.2), [0x5e, 0xdc, 0xff]),
    (0.73, Vec2::new(0.68, 0.18), [0xff, 0xc4, 0x40]),
    (0.85, Vec2::new(0.0, -0.3), [0xff, 0xe6, 0xa0]),
];
/// How long a rocket's sparks last.
pub const SPARK_SECONDS: f32 = 0.95;

/// A spectacle that is on.
#[derive(Clone, Copy)]
pub struct Show {
    pub spectacle: Spectacle,
    /// The side whose dice it plays around.
    pub side: usize,
    /// Seconds since it began.
    pub age: f32,
}

/// How far a show has moved the camera. Angles are in radians, and lengths are shares of the camera's distance.
#[derive(Default)]
struct Sway {
    orbit: f32,
    roll: f32,
    nearer: f32,
    shift: Vec2,
}

impl Show {
    /// Swells from 0 to 1, and dies away by the show's end. It does so once, so nothing that follows it can flash.
    pub fn strength(self) -> f32 {
        ramp(0.0, 0.2, self.age) * ramp(MOMENT_SECONDS, 0.9, self.age)
    }

    /// What the colour of the room's light is multiplied by.
    pub(super) fn light(self) -> Vec3 {
        let at_its_height = match self.spectacle {
            Spectacle::Fireworks => Vec3::new(0.9, 0.5, 0.3),
            Spectacle::Quake => Vec3::new(0.36, 0.05, 0.05),
            Spectacle::Sunburst => Vec3::new(0.2, 0.14, 0.1),
            Spectacle::Coins => Vec3::new(0.3, 1.9, 0.5),
            Spectacle::Bell => Vec3::new(0.3, 0.16, 0.85),
            Spectacle::Slash => Vec3::new(0.16, 0.17, 0.22),
            Spectacle::Off => Vec3::ONE,
        };
        Vec3::ONE.lerp(at_its_height, self.strength())
    }

    fn sway(self) -> Sway {
        let (age, strength) = (self.age, self.strength());
        let there_and_back = (ramp(0.0, MOMENT_SECONDS, age) * PI).sin();
        let still = Sway::default();
        match self.spectacle {
            // It draws back and looks up, to follow the rockets.
            Spectacle::Fireworks => {
                Sway { nearer: -0.1 * there_and_back, shift: Vec2::Y * 0.03 * there_and_back, ..still }
            }
            Spectacle::Quake => {
                let shake = Vec2::new((age * 47.0).sin(), (age * 35.0).sin()) * 0.014 * ramp(0.9, 0.0, age);
                Sway { roll: 0.07 * strength, shift: shake, ..still }
            }
            Spectacle::Sunburst => Sway { orbit: 0.4 * there_and_back, nearer: 0.06 * strength, ..still },
            // It hops for joy, twice.
            Spectacle::Coins => Sway { shift: Vec2::Y * 0.02 * (age * TAU).sin().abs() * ramp(1.1, 0.2, age), ..still },
            // It swings as a pendulum does.
            Spectacle::Bell => {
                Sway { roll: 0.06 * (age * TAU / 1.2).sin() * strength, nearer: -0.1 * strength, ..still }
            }
            Spectacle::Slash => {
                let [first, second] = CUTS_AT.map(|at| ramp(at, at + 0.05, age) * ramp(at + 0.4, at + 0.05, age));
                Sway { nearer: 0.05 * strength, shift: Vec2::X * 0.03 * (second - first), ..still }
            }
            Spectacle::Off => still,
        }
    }

    /// Moves a camera that looks at `centre`.
    pub(super) fn move_camera(self, eye: &mut Transform, centre: Vec3) {
        let (Sway { orbit, roll, nearer, shift }, distance) = (self.sway(), eye.translation.distance(centre));
        eye.rotate_around(centre, Quat::from_rotation_y(orbit));
        eye.rotate_local_z(roll);
        eye.translation += eye.rotation * shift.extend(-nearer) * distance;
    }
}

/// A number from 0 to 1 that looks random, and is always the same for one particle's one `quality`.
pub fn scatter(particle: usize, quality: usize) -> f32 {
    ((particle as f32 * 12.9898 + quality as f32 * 78.233 + 1.0).sin() * 43_758.547).rem_euclid(1.0)
}

/// Goes from 0 to 1, fast at first, as what is thrown does.
pub fn slowing(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn film(spectacle: Spectacle) -> impl Iterator<Item = Show> {
        (0..=180).map(move |frame| Show { spectacle, side: 0, age: MOMENT_SECONDS * frame as f32 / 180.0 })
    }

    #[test]
    fn each_spectacle_changes_the_light_once_and_leaves_it_and_the_camera_as_they_were() {
        for (name, spectacle) in Spectacle::ALL {
            let brightness: Vec<f32> = film(spectacle).map(|show| show.light().element_sum()).collect();
            let changes = brightness.windows(2).map(|pair| pair[1] - pair[0]).filter(|change| change.abs() > 1e-5);
            let mut directions: Vec<bool> = changes.map(f32::is_sign_positive).collect();
            directions.dedup();
            assert_eq!(directions.len(), if spectacle == Spectacle::Off { 0 } else { 2 }, "{name}");

            let (last, start) = (film(spectacle).last().unwrap(), Transform::from_xyz(0.0, 9.0, 3.0));
            let mut eye = start;
            last.move_camera(&mut eye, Vec3::ZERO);
            assert!(
                last.light().distance(Vec3::ONE) < 1e-3 && eye.translation.distance(start.translation) < 1e-3,
                "{name}"
            );
        }
    }
}
