use pipfall_common::die_kind::Shape;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Audit, AuditedThrow, POOL, findings::chi_squared_tail, real_thrower};

/// The groups that fail for dice that are fair until `tamper` has had each throw.
fn failures(dice: u64, tamper: impl Fn(&mut AuditedThrow, &mut ChaCha8Rng, u64) + Sync) -> Vec<&'static str> {
    let throw = |_, seed, by_hand| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut thrown = AuditedThrow {
            faces: (0..POOL).map(|_| rng.random_range(1..=6)).collect(),
            nudged: vec![seed as usize % 200],
            by_hand,
        };
        tamper(&mut thrown, &mut rng, seed);
        Ok(thrown)
    };
    let findings = Audit::of_one(Shape::Cube, dice, 0).run_with(2, || &throw).unwrap();
    let failed: Vec<_> = findings.solids[0].failed().map(|group| group.id).collect();
    assert_eq!(findings.fair, failed.is_empty());
    failed
}

#[test]
fn tails_match_the_published_critical_values() {
    for (statistic, degrees, tail) in [(3.841, 1, 0.05), (11.070, 5, 0.05), (20.515, 5, 0.001), (49.802, 35, 0.05)] {
        assert!((chi_squared_tail(statistic, degrees) / tail - 1.0).abs() < 1e-3, "{statistic} {degrees}");
    }
}

#[test]
fn fair_dice_pass_and_a_six_that_is_two_percent_too_likely_is_caught() {
    assert!(failures(1_000_000, |_, _, _| {}).is_empty());
    // One die in 250 is turned to 6, which takes its chance from 1/6 to 1.02/6.
    let loaded = failures(1_000_000, |thrown, rng, _| {
        thrown.faces.iter_mut().filter(|_| rng.random_bool(0.004)).for_each(|face| *face = 6)
    });
    assert!(loaded.contains(&"faces"), "{loaded:?}");
}

#[test]
fn each_other_kind_of_cheating_is_caught_by_its_own_test() {
    let copies_its_neighbour = failures(100_000, |thrown, rng, _| {
        for place in (1..POOL).filter(|_| rng.random_bool(0.03)) {
            thrown.faces[place] = thrown.faces[place - 1];
        }
    });
    assert_eq!(copies_its_neighbour, ["pairs"]);
    assert!(
        failures(100_000, |thrown, rng, _| thrown.faces[7] = if rng.random_bool(0.04) { 1 } else { thrown.faces[7] })
            .contains(&"positions")
    );
    assert_eq!(failures(100_000, |thrown, _, seed| thrown.faces[0] = (seed / 4 % 6) as u8 + 1), ["successive"]);
    assert!(
        failures(100_000, |thrown, rng, _| thrown.faces[0] =
            if thrown.by_hand && rng.random_bool(0.3) { 6 } else { thrown.faces[0] })
        .contains(&"hand")
    );
    assert_eq!(
        failures(100_000, |thrown, _, _| thrown.nudged.retain(|&place| thrown.faces.get(place) != Some(&3))),
        ["nudged"]
    );
}

#[test]
fn the_real_dice_pass_with_the_same_findings_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| Audit::of_all(5000, 1).run_with(threads, real_thrower).unwrap());
    let thrown: Vec<_> = one.solids.iter().map(|solid| (solid.sides, solid.dice)).collect();
    assert!(one.fair && thrown == [(6, 5000), (4, 1000), (8, 1000), (10, 1000), (12, 1000), (20, 1000)], "{one:?}");
    assert_eq!(one, three);
}

#[test]
fn a_loaded_d20_is_caught_among_fair_dice() {
    let throw = |shape: Shape, seed, by_hand| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        // Its 20 comes up 7% of the time.
        let mut face = || {
            if shape == Shape::Icosahedron && rng.random_bool(0.02) { 20 } else { rng.random_range(1..=shape.sides()) }
        };
        Ok(AuditedThrow { faces: (0..POOL).map(|_| face()).collect(), nudged: Vec::new(), by_hand })
    };
    let findings = Audit::of_all(super::USUAL_DICE, 0).run_with(2, || &throw).unwrap();
    let failing: Vec<_> =
        findings.solids.iter().filter(|solid| solid.failed().count() > 0).map(|solid| solid.sides).collect();
    assert_eq!((findings.fair, failing), (false, vec![20]));
    assert!(findings.verdict().contains("the d20's face counts"), "{}", findings.verdict());
}
