//! How dice fly, tumble and come to rest.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{FULL_SET, d6s, film};
use crate::{DiceApp, Handful, Pose, Release, STEP_SECONDS, Throw, Tray, launch::launch, solid, trial::trial};

/// Runs a throw, checking that every die stays in the tray. Gives its length, and each die's changes of top face and bounces.
fn watch(throw: &Throw) -> (f32, f32, f32) {
    let footage = film(&mut DiceApp::filming(), throw.clone());
    let (mut turns, mut bounces) = (0.0, 0.0);
    for (id, path) in &footage.paths {
        let solid = solid(throw.shapes[*id]);
        let mut falling = false;
        for &[earlier, pose] in path.array_windows() {
            let inside = pose.position.xz().abs().cmplt(footage.tray.half + 0.25).all();
            assert!(inside && (-0.1..9.0).contains(&pose.position.y), "{throw:?}: {pose:?}");
            let rise = pose.position.y - earlier.position.y;
            turns += f32::from(solid.side_up(pose) != solid.side_up(earlier));
            bounces += f32::from(falling && rise > 0.01);
            falling = rise < -0.01 || (falling && rise <= 0.01);
        }
        assert!(solid.lies_flat(*path.last().unwrap()));
    }
    let count = throw.dice.len() as f32;
    (footage.seconds(), turns / count, bounces / count)
}

#[test]
fn ten_dice_tumble_and_rest_in_time() {
    let mut throws: Vec<_> = (0..500).map(|seed| watch(&d6s(seed, 10, None))).collect();
    throws.sort_by(|one, other| one.0.total_cmp(&other.0));
    assert!(
        throws[250].0 <= 1.5 && throws[495].0 <= 3.0,
        "median {}, 99th percentile {}",
        throws[250].0,
        throws[495].0
    );
    assert!(throws.iter().all(|&(_, turns, bounces)| turns >= 2.0 && bounces >= 2.0));
}

#[test]
fn a_full_set_rests_in_time() {
    let mut dice = DiceApp::default();
    let landings: Vec<_> =
        (0..1000).map(|seed| dice.throw(Throw::first(seed, FULL_SET.into(), None)).unwrap()).collect();
    let mut seconds: Vec<f32> = landings.iter().map(|landing| landing.steps as f32 * STEP_SECONDS).collect();
    seconds.sort_by(f32::total_cmp);
    let nudged = landings.iter().filter(|landing| landing.nudges > 0).count();
    assert!(seconds[500] <= 1.6 && seconds[990] <= 2.6 && nudged <= 30, "{} {} {nudged}", seconds[500], seconds[990]);
}

#[test]
fn each_solid_tumbles_after_it_lands_and_then_stops() {
    for shape in Shape::ALL {
        let (mut degrees, mut longest) = (0.0, 0.0_f32);
        for seed in 0..100 {
            let footage = film(&mut DiceApp::filming(), Throw::first(seed, vec![shape], None));
            let on_the_felt = footage.paths[0].1.iter().skip(footage.blows[0].step as usize);
            let up = |&pose: &Pose| solid(shape).ups[usize::from(solid(shape).side_up(pose)) - 1];
            let ups: Vec<Vec3> = on_the_felt.map(up).collect();
            let turns = ups.array_windows().filter(|[one, next]| one != next);
            degrees += turns.map(|[one, next]| one.angle_between(*next).to_degrees()).sum::<f32>() / 100.0;
            longest = longest.max(footage.seconds());
        }
        // In degrees, since one turn of a d4 is 109° and one of a d20 is 42°. A d4 often lands and stays, as a real one does.
        let least = if shape == Shape::Tetrahedron { 75.0 } else { 90.0 };
        assert!(degrees >= least && longest < 2.5, "{shape:?}: turns over by {degrees}°, and takes up to {longest} s");
    }
}

#[test]
fn few_d6s_stay_on_the_face_that_they_land_on() {
    let (mut dice, d6) = (DiceApp::filming(), solid(Shape::Cube));
    for count in [1, 2, 10] {
        let paths = (0..1000 / count as u64).flat_map(|seed| film(&mut dice, d6s(seed, count, None)).paths);
        let never_turns = |(_, path): &(usize, Vec<Pose>)| {
            let is_airborne = |pose: &&Pose| d6.corners.iter().all(|&at| (pose.position + pose.rotation * at).y > 0.05);
            let sides: Vec<u8> = path.iter().skip_while(is_airborne).map(|&pose| d6.side_up(pose)).collect();
            sides.iter().all(|&side| side == sides[0])
        };
        let stayed = paths.filter(never_turns).count();
        assert!(stayed <= 110, "{stayed} in 1,000 of {count}d6");
    }
}

#[test]
fn d12s_do_not_rock_on_their_five_corners() {
    let mut dice = DiceApp::default();
    for seed in 0..300 {
        let landing = dice.throw(Throw::first(seed, vec![Shape::Dodecahedron; 10], None)).unwrap();
        assert!(landing.steps < 240, "seed {seed}: {landing:?}");
    }
}

#[test]
fn a_hundred_dice_work() {
    for seed in 0..10 {
        assert!(watch(&d6s(seed, 100, None)).1 >= 3.0);
    }
}

#[test]
fn a_gentle_release_tumbles_and_a_wild_one_stays_in() {
    for seed in 0..40 {
        let count = [2, 10, 30][seed as usize % 3];
        let gentle = watch(&d6s(seed, count.max(10), Some(Release::new(Vec2::ZERO, Vec2::ZERO))));
        assert!(gentle.1 >= 1.0, "{gentle:?}");
        let direction = Vec2::from_angle(seed as f32);
        watch(&d6s(seed, count, Some(Release::new(direction.perp() * 1e4, direction * 1e6))));
    }
}

#[test]
fn in_mixed_throws_no_die_escapes_hangs_or_is_read_leaning_or_moving() {
    let mut dice = DiceApp::filming();
    let thrown: usize = (0..2000).map(|seed| trial(&mut dice, seed, seed >= 1000).unwrap().dice).sum();
    assert!(thrown > 12_000, "{thrown}");
}

#[test]
fn dice_fly_the_way_that_the_hand_moved() {
    for velocity in [Vec2::new(15.0, 0.0), Vec2::new(0.0, -8.0)] {
        let launches =
            launch(Tray::for_dice(30), 30, Some(Release::new(Vec2::ZERO, velocity)), &mut ChaCha8Rng::seed_from_u64(2));
        assert!((launches.iter().map(|launch| launch.velocity.xz()).sum::<Vec2>() / 30.0).distance(velocity) < 2.0);
    }
}

#[test]
fn held_dice_follow_the_hand_and_rattle_only_when_shaken() {
    let mut handful = Handful::new(Tray::for_dice(FULL_SET.len()), &FULL_SET, Vec2::ZERO, &[]);
    let mut knocks = |path: &dyn Fn(f32) -> Vec2| -> usize {
        let step = |step: u8| {
            handful.step(path(f32::from(step) * STEP_SECONDS));
            handful.impacts().count()
        };
        (0..90).map(step).sum()
    };
    assert!(knocks(&|time| Vec2::X * 3.0 * (time * 25.0).sin()) > 20);
    knocks(&|_| Vec2::new(3.0, -2.0));
    assert_eq!(knocks(&|_| Vec2::new(3.0, -2.0)), 0);
    assert!(handful.poses().all(|(_, pose)| pose.position.xz().distance(Vec2::new(3.0, -2.0)) < 2.0));
}

#[test]
fn motion_is_even_from_frame_to_frame() {
    let footage = film(&mut DiceApp::filming(), d6s(3, 1, None));
    for rate in [30.0, 60.0, 165.0] {
        // A lone die keeps its level speed until it first lands, which takes over 0.1 s.
        let at = |frame: usize| footage.poses(frame as f32 / rate / STEP_SECONDS).next().unwrap().1.position.x;
        let strides: Vec<f32> = (0..(rate * 0.09) as usize).map(|frame| at(frame + 1) - at(frame)).collect();
        assert!(
            strides.len() >= 2 && strides.iter().all(|stride| (stride / strides[0] - 1.0).abs() < 0.02),
            "{rate}: {strides:?}"
        );
    }
}

/// If this fails, seeds have changed their meaning: raise `PHYSICS_VERSION`, and say so in the docs.
/// Other processors add in another order, so their faces differ.
#[cfg(target_arch = "x86_64")]
#[test]
fn this_physics_version_keeps_its_faces() {
    let mut dice = DiceApp::default();
    let throws = [Throw::first(1, FULL_SET.into(), None), d6s(1, 10, None)];
    let faces = throws.map(|throw| dice.throw(throw).unwrap().faces);
    assert_eq!((crate::PHYSICS_VERSION, faces), (3, [vec![2, 1, 8, 5, 10, 6, 1], vec![6, 4, 1, 5, 6, 6, 2, 4, 3, 4]]));
}
