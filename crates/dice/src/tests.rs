use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{
    Footage, Handful, Landing, Pose, Release, Roller, STEP_SECONDS, Throw, Tray,
    flight::Flight,
    launch::{Launch, launch},
    maths::Maths,
    plugin::{DiceLanded, DicePlugin, Die, ThrowDice},
    solid,
};

const FULL_SET: [Shape; 7] = [
    Shape::Tetrahedron,
    Shape::Cube,
    Shape::Octahedron,
    Shape::Trapezohedron,
    Shape::Trapezohedron,
    Shape::Dodecahedron,
    Shape::Icosahedron,
];

pub fn first_throw(seed: u64, count: usize, release: Option<Release>) -> Throw {
    Throw::first(seed, vec![Shape::Cube; count], release)
}

/// Runs cubes from these launches to their rest.
fn fly(tray: Tray, fixed: &[Pose], launches: &[Launch]) -> (Vec<Pose>, Landing) {
    let fixed: Vec<_> = fixed.iter().map(|&pose| (Shape::Cube, pose)).collect();
    let launches: Vec<_> = launches.iter().map(|&launch| (Shape::Cube, launch)).collect();
    let mut flight = Flight::new(tray, &fixed, &launches, ChaCha8Rng::seed_from_u64(1));
    flight.run(|flight| assert!(flight.steps() < 5000, "the throw should end"));
    let poses: Vec<Pose> = (0..launches.len()).map(|die| flight.pose(die)).collect();
    let landing = flight.landing(flight.faces());
    (poses, landing)
}

fn dice_app() -> App {
    let mut app = App::new();
    app.add_plugins(DicePlugin { schedule: Update, filming: true });
    app
}

fn throw_in(app: &mut App, throw: &Throw) -> DiceLanded {
    app.world_mut().write_message(ThrowDice(throw.clone()));
    app.update();
    app.world_mut().resource_mut::<Messages<DiceLanded>>().drain().next().unwrap()
}

/// A first throw's footage, from the plugin.
pub fn film(throw: &Throw) -> Footage {
    throw_in(&mut dice_app(), throw).footage
}

/// Pearson's statistic for the faces of 600 throws, each launch passed through `tamper`.
fn chi_squared(count: usize, release: Option<Release>, tamper: impl Fn(&mut Launch)) -> f64 {
    let tray = Tray::for_dice(count);
    let mut seen = [0.0; 6];
    for seed in 0..600 {
        let mut launches = launch(tray, count, release, Maths::Platform, &mut ChaCha8Rng::seed_from_u64(seed));
        launches.iter_mut().for_each(&tamper);
        for face in fly(tray, &[], &launches).1.faces {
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
fn the_same_lazy_drop_every_time_is_still_uniform() {
    let drop = Some(Release::new(Vec2::ZERO, Vec2::ZERO));
    assert!(chi_squared(1, drop, |_| {}) < FAIR);
    assert!(chi_squared(4, drop, |_| {}) < FAIR);
    // Fairness comes from the orientation alone, and not from the tumbling.
    assert!(chi_squared(4, drop, |launch| (launch.velocity, launch.spin) = (Vec3::ZERO, Vec3::ZERO)) < FAIR);
}

/// Runs a throw, checking that every die stays in the tray. Gives its length, and each die's changes of top face and bounces.
fn watch(throw: &Throw) -> (f32, f32, f32) {
    let footage = film(throw);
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
fn a_full_set_rests_in_time() {
    let landings: Vec<_> =
        (0..1000).map(|seed| Roller::default().throw(&Throw::first(seed, FULL_SET.into(), None))).collect();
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
            let footage = film(&Throw::first(seed, vec![shape], None));
            let on_the_felt = footage.paths[0].1.iter().skip(footage.blows[0].step as usize);
            let up = |&pose: &Pose| solid(shape).ups[usize::from(solid(shape).side_up(pose)) - 1];
            let ups: Vec<Vec3> = on_the_felt.map(up).collect();
            let turns = ups.array_windows().filter(|[one, next]| one != next);
            degrees += turns.map(|[one, next]| one.angle_between(*next).to_degrees()).sum::<f32>() / 100.0;
            longest = longest.max(footage.seconds());
        }
        // In degrees, since one turn of a d4 is 109° and one of a d20 is 42°.
        assert!(degrees >= 90.0 && longest < 2.5, "{shape:?}: turns over by {degrees}°, and takes up to {longest} s");
    }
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
    let dice: usize = (0..2000).map(|seed| super::trial::trial(seed, seed >= 1000).unwrap().dice).sum();
    assert!(dice > 12_000, "{dice}");
    // One in a hundred thousand: a die that is still rising out of the floor, and one that is flung deep into a wall.
    for seed in [267_418, 574_775, 780_219, 589_775, 783_280] {
        super::trial::trial(seed, false).unwrap();
    }
}

#[test]
fn dice_fly_the_way_that_the_hand_moved() {
    for velocity in [Vec2::new(15.0, 0.0), Vec2::new(0.0, -8.0)] {
        let launches = launch(
            Tray::for_dice(30),
            30,
            Some(Release::new(Vec2::ZERO, velocity)),
            Maths::Platform,
            &mut ChaCha8Rng::seed_from_u64(2),
        );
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
        assert!(!solid(Shape::Cube).lies_flat(poses[0]), "{name}");
        let launches: Vec<Launch> =
            poses.iter().map(|&pose| Launch { pose, velocity: Vec3::ZERO, spin: Vec3::ZERO }).collect();
        let (poses, landing) = fly(tray, &fixed, &launches);
        assert!(landing.nudges >= 1, "{name}");
        for (pose, face) in poses.into_iter().zip(landing.faces) {
            assert!(
                (pose.position.y - 0.5).abs() < 0.02
                    && (pose.rotation * solid(Shape::Cube).ups[usize::from(face) - 1]).y > 0.999,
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
    let (poses, landing) = fly(Tray::for_dice(100), &kept, &[start]);
    assert!(landing.nudges >= 1 && poses[0].position.x > 11.0);
}

#[test]
fn kept_dice_never_move_and_are_cleared_only_past_the_limit() {
    let mut app = dice_app();
    let mut throw = |throw: Throw| {
        let footage = throw_in(&mut app, &throw).footage;
        let entities = app.world_mut().query::<&Die>().iter(app.world()).count();
        assert_eq!(entities, footage.poses(0.0).count(), "an entity for each die in the tray, and no more");
        footage
    };
    let kept: Vec<_> = throw(first_throw(4, 10, None)).poses(f32::MAX).skip(5).collect();
    assert_eq!(throw(Throw { dice: 10..15, picked_up: (0..5).collect(), ..first_throw(4, 101, None) }).lying, kept);
    throw(first_throw(4, 95, None));
    assert_eq!(throw(Throw { dice: 95..100, ..first_throw(4, 101, None) }).lying.len(), 95);
    assert!(throw(Throw { dice: 100..101, ..first_throw(4, 101, None) }).lying.is_empty());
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
fn the_plugin_and_the_roller_give_the_same_throw_whatever_came_before() {
    let again = Throw { dice: 10..14, picked_up: vec![1, 4, 5, 8], ..first_throw(7, 14, None) };
    let (mut app, mut roller) = (dice_app(), Roller::default());
    throw_in(&mut app, &first_throw(1, 40, None));
    for throw in [first_throw(7, 10, None), again] {
        let DiceLanded { landing, footage } = throw_in(&mut app, &throw);
        assert_eq!((landing.faces, landing.steps), (roller.throw(&throw).faces, footage.steps()));
        assert_eq!(footage.poses(f32::MAX).collect::<Vec<_>>(), roller.lying);
    }
}

#[test]
fn motion_is_even_from_frame_to_frame() {
    let footage = film(&first_throw(3, 1, None));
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

/// If this fails, seeds and replay codes have changed their meaning: raise `PHYSICS_VERSION`, and say so in the docs.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn this_physics_version_keeps_its_faces() {
    assert_eq!(
        (super::PHYSICS_VERSION, Roller::default().throw(&Throw::first(1, FULL_SET.into(), None)).faces),
        (2, vec![2, 6, 1, 4, 1, 1, 10])
    );
    assert_eq!(
        (super::PHYSICS_OF_D6S, Roller::default().throw(&first_throw(1, 10, None)).faces),
        (1, vec![3, 6, 1, 2, 2, 6, 1, 6, 6, 2])
    );
}
