use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    Handful, Landing, Pose, Release, STEP_SECONDS, Table, Throw, Tray,
    face::Numbering,
    flight::Flight,
    launch::{Launch, launch},
    plugin::{DiceLanded, DiceOrder, LiveDice},
};

fn first_throw(seed: u64, count: usize, release: Option<Release>) -> Throw {
    Throw { seed, dice: 0..count, picked_up: Vec::new(), release }
}

fn land(table: &mut Table, throw: &Throw) -> Landing {
    table.throw(throw);
    table.finish().unwrap()
}

fn flight(tray: Tray, fixed: &[Pose], launches: &[Launch]) -> Flight {
    Flight::new(tray, fixed, launches, ChaCha8Rng::seed_from_u64(1))
}

fn finish(flight: &mut Flight) -> Vec<u8> {
    (0..5000).find_map(|_| flight.step()).expect("the throw should end")
}

/// Pearson's statistic for the faces of 600 throws, each launch passed through `tamper`.
fn chi_squared(count: usize, release: Option<Release>, tamper: impl Fn(&mut Launch)) -> f64 {
    let tray = Tray::for_dice(count);
    let mut seen = [0.0; 6];
    for seed in 0..600 {
        let mut launches = launch(tray, count, release, &mut ChaCha8Rng::seed_from_u64(seed));
        launches.iter_mut().for_each(&tamper);
        for face in finish(&mut flight(tray, &[], &launches)) {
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
        if launch.spin.normalize().x > 0.8 {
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
fn whichever_side_of_a_collider_lands_up_each_face_is_on_it_equally_often() {
    let numberings = || (0..Numbering::WAYS).map(Numbering::new);
    for (side, normal) in (1..=6).zip(super::FACE_NORMALS) {
        let collider = Pose { position: Vec3::Y * 0.5, rotation: Quat::from_rotation_arc(normal, Vec3::Y) };
        assert!(numberings().all(|numbering| numbering.pose(collider).face() == Some(numbering.face(side))));
        assert!((1..=6).all(|face| numberings().filter(|numbering| numbering.face(side) == face).count() == 4));
    }
}

#[test]
fn the_same_lazy_drop_every_time_is_still_uniform() {
    let drop = Some(Release::new(Vec2::ZERO, Vec2::ZERO));
    assert!(chi_squared(1, drop, |_| {}) < FAIR);
    assert!(chi_squared(4, drop, |_| {}) < FAIR);
    // Fairness comes from the orientation alone, and not from the tumbling.
    assert!(chi_squared(4, drop, |launch| (launch.velocity, launch.spin) = (Vec3::ZERO, Vec3::ZERO)) < FAIR);
}

/// Runs a throw, checking that every die stays in the tray. Gives its length, and each die's changes of top face and bounces.
fn watch(throw: &Throw) -> (f32, f32, f32) {
    let mut table = Table::default();
    table.throw(throw);
    let top = |pose: Pose| (pose.rotation.inverse() * Vec3::Y).abs().max_position();
    let mut before: Vec<(Pose, bool)> = table.poses().map(|(_, pose)| (pose, false)).collect();
    let (mut turns, mut bounces) = (0.0, 0.0);
    for _ in 0..3000 {
        let landing = table.step();
        for ((_, pose), (earlier, falling)) in table.poses().zip(&mut before) {
            assert!(
                pose.position.xz().abs().cmplt(table.tray.half + 0.25).all() && (-0.1..9.0).contains(&pose.position.y),
                "{throw:?}: {pose:?}"
            );
            let rise = pose.position.y - earlier.position.y;
            turns += f32::from(top(pose) != top(*earlier));
            bounces += f32::from(*falling && rise > 0.01);
            (*earlier, *falling) = (pose, rise < -0.01 || (*falling && rise <= 0.01));
        }
        if let Some(landing) = landing {
            assert_eq!(table.poses().map(|(_, pose)| pose.face().unwrap()).collect::<Vec<_>>(), landing.faces);
            let count = throw.dice.len() as f32;
            return (landing.steps as f32 * STEP_SECONDS, turns / count, bounces / count);
        }
    }
    panic!("{throw:?} did not end");
}

#[test]
fn ten_dice_tumble_and_rest_in_time() {
    let mut throws: Vec<_> = (0..500).map(|seed| watch(&first_throw(seed, 10, None))).collect();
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
fn a_hundred_dice_work() {
    for seed in 0..10 {
        assert!(watch(&first_throw(seed, 100, None)).1 >= 3.0);
    }
}

#[test]
fn a_gentle_release_tumbles_and_a_wild_one_stays_in() {
    for seed in 0..40 {
        let count = [2, 10, 30][seed as usize % 3];
        let gentle = watch(&first_throw(seed, count.max(10), Some(Release::new(Vec2::ZERO, Vec2::ZERO))));
        assert!(gentle.1 >= 1.0, "{gentle:?}");
        let direction = Vec2::from_angle(seed as f32);
        watch(&first_throw(seed, count, Some(Release::new(direction.perp() * 1e4, direction * 1e6))));
    }
}

#[test]
fn in_mixed_throws_no_die_escapes_hangs_or_is_read_leaning_or_moving() {
    let dice: usize = (0..2000).map(|seed| super::trial::trial(seed).unwrap().dice).sum();
    assert!(dice > 12_000, "{dice}");
    // One in a hundred thousand: a die that is still rising out of the floor, and one that is flung deep into a wall.
    for seed in [267_418, 574_775, 780_219, 589_775, 783_280] {
        super::trial::trial(seed).unwrap();
    }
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
fn leaning_and_stacked_dice_are_put_right_before_they_are_read() {
    let tray = Tray::for_dice(2);
    let flat = |x: f32, y: f32| Pose { position: Vec3::new(x, y, 0.0), rotation: Quat::IDENTITY };
    // Balanced on an edge with a corner against what is at `x`. Friction holds it there.
    let leaning_on = |x: f32| {
        let tilt = 0.72_f32;
        let reach = f32::midpoint(tilt.sin(), tilt.cos());
        Pose { position: Vec3::new(x - reach, reach, 0.0), rotation: Quat::from_rotation_z(tilt) }
    };
    for (name, fixed, poses) in [
        ("on a wall", vec![], vec![leaning_on(tray.half.x)]),
        ("on a kept die", vec![flat(0.5, 0.5)], vec![leaning_on(0.0)]),
        ("on another die", vec![], vec![leaning_on(0.0), flat(0.5, 0.5)]),
        ("on top of another", vec![], vec![flat(0.0, 1.5), flat(0.0, 0.5)]),
    ] {
        assert_eq!(poses[0].face(), None, "{name}");
        let launches: Vec<Launch> =
            poses.iter().map(|&pose| Launch { pose, velocity: Vec3::ZERO, spin: Vec3::ZERO }).collect();
        let mut flight = flight(tray, &fixed, &launches);
        let faces = finish(&mut flight);
        assert!(flight.nudges >= 1, "{name}");
        for (die, face) in faces.into_iter().enumerate() {
            let pose = flight.world.pose(die);
            assert!(
                (pose.position.y - 0.5).abs() < 0.02
                    && (pose.rotation * super::FACE_NORMALS[usize::from(face) - 1]).y > 0.999,
                "{name}"
            );
        }
    }
}

#[test]
fn a_die_that_nudges_cannot_free_is_picked_up_and_thrown_again() {
    // Kept dice cover the floor, all but a strip at the far end.
    let kept: Vec<Pose> = (-18..12)
        .flat_map(|x| {
            (-14..=14).map(move |z| Pose { position: Vec3::new(x as f32, 0.5, z as f32), rotation: Quat::IDENTITY })
        })
        .collect();
    let start = Launch {
        pose: Pose { position: Vec3::new(-15.0, 1.5, 0.0), rotation: Quat::IDENTITY },
        velocity: Vec3::ZERO,
        spin: Vec3::ZERO,
    };
    let mut flight = flight(Tray::for_dice(100), &kept, &[start]);
    finish(&mut flight);
    assert!(flight.nudges >= 1 && flight.world.pose(0).position.x > 11.0);
}

#[test]
fn kept_dice_never_move_and_are_cleared_only_past_the_limit() {
    let mut table = Table::default();
    land(&mut table, &first_throw(4, 10, None));
    let kept: Vec<_> = table.poses().skip(5).collect();
    table.throw(&Throw { dice: 10..15, picked_up: (0..5).collect(), ..first_throw(4, 0, None) });
    while table.step().is_none() {
        assert_eq!(table.poses().take(5).collect::<Vec<_>>(), kept);
    }
    land(&mut table, &first_throw(4, 95, None));
    land(&mut table, &Throw { dice: 95..100, ..first_throw(4, 0, None) });
    assert_eq!(table.poses().count(), 100);
    land(&mut table, &Throw { dice: 100..101, ..first_throw(4, 0, None) });
    assert_eq!(table.poses().count(), 1);
}

#[test]
fn held_dice_follow_the_hand_and_rattle_only_when_shaken() {
    let mut handful = Handful::new(7, Vec2::ZERO, &[]);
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

/// Plays throws through the plugin at a frame rate, giving the last one's faces and its first die's path.
fn live(frames_a_second: f64, instant: bool, throws: &[Throw]) -> (Vec<u8>, Vec<Vec3>) {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, super::plugin::plugin));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / frames_a_second)));
    app.world_mut().resource_mut::<LiveDice>().instant = instant;
    let mut last = (Vec::new(), Vec::new());
    for throw in throws {
        app.world_mut().write_message(DiceOrder::Throw(throw.clone()));
        let mut path = Vec::new();
        last = loop {
            app.update();
            path.push(app.world().resource::<LiveDice>().poses()[0].1.position);
            if let Some(DiceLanded(landing)) = app.world_mut().resource_mut::<Messages<DiceLanded>>().drain().next() {
                break (landing.faces, path);
            }
        };
    }
    last
}

#[test]
fn a_seed_gives_the_same_faces_at_any_frame_rate_whatever_came_before() {
    let throws = [first_throw(1, 40, None), first_throw(7, 10, None)];
    let expected = land(&mut Table::default(), &throws[1]).faces;
    for rate in [2.0, 30.0, 60.0, 165.0] {
        assert_eq!(live(rate, false, &throws).0, expected, "{rate}");
    }
    let (faces, path) = live(60.0, true, &throws);
    assert_eq!((faces, path.len()), (expected, 1));
}

#[test]
fn motion_is_even_from_frame_to_frame() {
    for rate in [30.0, 60.0, 165.0] {
        // A lone die keeps its level speed until it first lands, which takes over 0.1 s.
        let path = live(rate, false, &[first_throw(3, 1, None)]).1;
        let strides = path.windows(2).map(|pair| pair[1].x - pair[0].x).skip_while(|&stride| stride == 0.0).skip(1);
        let strides: Vec<f32> = strides.take((rate * 0.09) as usize).collect();
        assert!(
            strides.len() >= 2 && strides.iter().all(|stride| (stride / strides[0] - 1.0).abs() < 0.02),
            "{rate}: {strides:?}"
        );
    }
}

/// If this fails, seeds and replay codes have changed their meaning: raise `PHYSICS_VERSION`, and say so in the docs.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn this_physics_version_keeps_its_faces() {
    assert_eq!(
        (super::PHYSICS_VERSION, land(&mut Table::default(), &first_throw(1, 10, None)).faces),
        (1, vec![3, 6, 1, 2, 2, 6, 1, 6, 6, 2])
    );
}
