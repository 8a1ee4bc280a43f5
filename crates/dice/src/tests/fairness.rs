//! The launch alone makes the faces fair. The audit's tests add the random numbering, and the other solids.

use bevy::prelude::*;

use super::{d6s, tampered};
use crate::{Pose, Release, launch::Launch};

/// Pearson's statistic for the faces of 600 throws of d6s, each launch passed through `tamper`.
fn chi_squared(count: usize, release: Option<Release>, tamper: fn(&mut Launch)) -> f64 {
    let mut dice = tampered(move |_, launch| tamper(launch));
    let mut seen = [0.0; 6];
    for seed in 0..600 {
        for face in dice.throw(d6s(seed, count, release)).unwrap().faces {
            seen[usize::from(face) - 1] += 1.0;
        }
    }
    let expected = 100.0 * count as f64;
    seen.iter().map(|count: &f64| (count - expected).powi(2) / expected).sum()
}

/// Fair dice stay under this 999 times in 1,000.
const FAIR: f64 = 20.5;

#[test]
fn throws_are_fair_and_a_biased_launch_is_caught() {
    assert!(chi_squared(10, None, |_| {}) < FAIR);
    let one_in_ten_is_set_down = |launch: &mut Launch| {
        if (launch.pose.rotation * Vec3::Y).x > 0.8 {
            *launch = Launch {
                pose: Pose { rotation: Quat::IDENTITY, ..launch.pose },
                velocity: Vec3::ZERO,
                spin: Vec3::ZERO,
            };
        }
    };
    assert!(chi_squared(10, None, one_in_ten_is_set_down) > FAIR);
}

#[test]
fn the_same_lazy_drop_every_time_is_still_uniform() {
    let drop = Some(Release::new(Vec2::ZERO, Vec2::ZERO));
    assert!(chi_squared(1, drop, |_| {}) < FAIR);
    assert!(chi_squared(4, drop, |_| {}) < FAIR);
    // Fairness comes from the orientation alone, and not from the tumbling.
    assert!(chi_squared(4, drop, |launch| (launch.velocity, launch.spin) = (Vec3::ZERO, Vec3::ZERO)) < FAIR);
}
