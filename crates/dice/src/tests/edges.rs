//! Throws in which each side's dice start from its own edge.

use bevy::math::Vec3Swizzles;

use super::{d6s, film};
use crate::{DiceApp, Edge, Throw, tuning::LAUNCH_SPACING};

fn of_sides(seed: u64, sides: usize, dice_each: usize) -> Throw {
    let edges = (0..sides * dice_each).map(|die| Edge { side: die / dice_each, sides }).collect();
    Throw { edges, ..d6s(seed, sides * dice_each, None) }
}

#[test]
fn every_die_starts_clear_of_the_others_by_its_own_edge_and_comes_to_rest() {
    let mut dice = DiceApp::filming();
    for (sides, dice_each) in [(2, 1), (2, 6), (3, 4), (4, 1), (12, 1), (20, 1), (2, 15), (20, 5)] {
        let throw = of_sides(1, sides, dice_each);
        let footage = film(&mut dice, throw.clone());
        let starts: Vec<_> = footage.poses(0.0).map(|(_, pose)| pose.position.xz()).collect();
        for (die, (start, edge)) in starts.iter().zip(&throw.edges).enumerate() {
            let hand = edge.place(footage.tray);
            assert!(start.distance(hand) < start.distance(-hand) / 2.0, "die {die} of {sides} sides");
            assert!(starts[..die].iter().all(|other| other.distance(*start) > LAUNCH_SPACING - 0.01));
        }
    }
}

#[test]
fn no_edge_favours_a_face() {
    const THROWS: u64 = 600;
    let (mut dice, mut counts) = (DiceApp::default(), [[0.0_f64; 6]; 3]);
    for seed in 0..THROWS {
        for (side, face) in dice.throw(of_sides(seed, 3, 1)).unwrap().faces.into_iter().enumerate() {
            counts[side][usize::from(face) - 1] += 1.0;
        }
    }
    let expected = THROWS as f64 / 6.0;
    let chi_squared: f64 = counts.as_flattened().iter().map(|count| (count - expected).powi(2) / expected).sum();
    // With 15 degrees of freedom, fair dice pass this once in a thousand times.
    assert!(chi_squared < 37.7, "{counts:?}");
}
