//! A throw from release to faces, beside the same in two other engines.

use std::{ops::Range, process::Command, time::Instant};

use bevy::math::Vec3;
use pipfall_dice::solid;
use pipfall_referee::play::Play;
use serde_json::json;

use crate::tools::{output, percentile, read_check};

/// We and the peers take turns, so that all meet the same machine.
const TURNS: u64 = 5;
const PEERS: [&str; 2] = ["cannon-es", "rapier3d-compat"];

/// Milliseconds of CPU, simulated seconds, and whether a die was left leaning or stacked.
type TimedThrow = (f64, f64, bool);

/// A d100 is two dice, of which one is the set's d10.
const FULL_SET: &str = "d4+d6+d8+d100+d12+d20";

pub fn run() {
    for check in ["d4", "d6", "d8", "d10", "d12", "d20"] {
        report(check, &ours(check, 0..5000));
    }
    report("100d6", &ours("100d6", 0..200));
    report("100d20", &ours("100d20", 0..100));
    beside_peers("10d6", &PEERS);
    beside_peers(FULL_SET, &PEERS[..1]);
}

fn beside_peers(check: &str, engines: &[&str]) {
    let (mut own, mut peers) = (Vec::new(), vec![Vec::new(); engines.len()]);
    for turn in 0..TURNS {
        own.extend(ours(check, turn * 2000..(turn + 1) * 2000));
        for (engine, throws) in engines.iter().zip(&mut peers) {
            let arguments = [engine, "200", &(turn + 1).to_string(), &solids(check)];
            let printed = output(Command::new("node").args(["--single-threaded", "web/peers/dice.js"]).args(arguments));
            throws.extend(serde_json::from_str::<Vec<TimedThrow>>(&printed).unwrap());
        }
    }
    let cpu = report(check, &own);
    for (engine, throws) in engines.iter().zip(peers) {
        println!("  {:<23}{:.1}× our CPU", "", report(engine, &throws) / cpu);
    }
}

fn ours(check: &str, seeds: Range<u64>) -> Vec<TimedThrow> {
    let throw = thrower(check);
    let timed = |seed| {
        let start = Instant::now();
        let (seconds, nudges) = throw(seed);
        (start.elapsed().as_secs_f64() * 1000.0, seconds, nudges > 0)
    };
    seeds.map(timed).collect()
}

/// Prints a row, and gives the mean CPU.
fn report(name: &str, throws: &[TimedThrow]) -> f64 {
    let count = throws.len() as f64;
    let cpu = throws.iter().map(|throw| throw.0).sum::<f64>() / count;
    let [median, slow] = [50, 99].map(|percent| percentile(throws.iter().map(|throw| throw.1), percent));
    let leaning = 100.0 * throws.iter().filter(|throw| throw.2).count() as f64 / count;
    println!(
        "  {name:<23}{count} throws: {cpu:.2} ms each; rest in {median:.2} s (median), {slow:.2} s (99th); {leaning:.2}% leaning"
    );
    cpu
}

/// The solids of a check's first throw, as JSON for `web/peers/dice.js`.
fn solids(text: &str) -> String {
    let describe = |shape| {
        let solid = solid(shape);
        let place = |corner: Vec3| solid.corners.iter().position(|known| known.distance(corner) < 0.01);
        let faces: Vec<Vec<_>> =
            (0..solid.faces.len()).map(|face| solid.corners_of(face).map(place).collect()).collect();
        let [corners, ups] =
            [&solid.corners, &solid.ups].map(|points| points.iter().map(Vec3::to_array).collect::<Vec<_>>());
        json!({"corners": corners, "faces": faces, "ups": ups, "flat": solid.tuning.flat_cosine, "height": solid.tuning.on_floor_height})
    };
    let shapes = Play::new(read_check(text), 0, None).unwrap().bodies.shapes();
    json!(shapes.into_iter().map(describe).collect::<Vec<_>>()).to_string()
}

/// Throws a check with a seed, and gives the simulated seconds and the nudges.
pub fn thrower(text: &str) -> impl Fn(u64) -> (f64, u32) + use<> {
    let check = read_check(text);
    move |seed| {
        let mut play = Play::new(check.clone(), seed, None).unwrap();
        play.run().unwrap();
        play.scored().unwrap().throw.map(|throw| (throw.seconds, throw.nudges)).unwrap()
    }
}
