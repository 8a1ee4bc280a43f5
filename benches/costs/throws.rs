//! A throw from release to faces, beside the same in two other engines.

use std::{ops::Range, process::Command, time::Instant};

use pipfall::measure;

use crate::tools::{output, percentile};

/// We and the peers take turns, so that all meet the same machine.
const TURNS: u64 = 5;
const PEERS: [&str; 2] = ["cannon-es", "rapier3d-compat"];

/// Milliseconds of CPU, simulated seconds, and whether a die was left leaning or stacked.
type Throw = (f64, f64, bool);

pub fn run() {
    let (mut ten, mut peers) = (Vec::new(), PEERS.map(|_| Vec::new()));
    for turn in 0..TURNS {
        ten.extend(ours("10d6", turn * 2000..(turn + 1) * 2000));
        for (engine, throws) in PEERS.into_iter().zip(&mut peers) {
            let seed = (turn + 1).to_string();
            let printed =
                output(Command::new("node").args(["--single-threaded", "web/peers/dice.js", engine, "200", &seed]));
            throws.extend(serde_json::from_str::<Vec<Throw>>(&printed).unwrap());
        }
    }
    report("1d6", &ours("1d6", 0..5000));
    let cpu = report("10d6", &ten);
    report("100d6", &ours("100d6", 0..200));
    for (engine, throws) in PEERS.into_iter().zip(peers) {
        println!("  {:<17}{:.1}× our CPU for ten dice", "", report(engine, &throws) / cpu);
    }
}

fn ours(check: &str, seeds: Range<u64>) -> Vec<Throw> {
    let throw = measure::throw(check);
    let timed = |seed| {
        let start = Instant::now();
        let (seconds, nudges) = throw(seed);
        (start.elapsed().as_secs_f64() * 1000.0, seconds, nudges > 0)
    };
    seeds.map(timed).collect()
}

/// Prints a row, and gives the mean CPU.
fn report(name: &str, throws: &[Throw]) -> f64 {
    let count = throws.len() as f64;
    let cpu = throws.iter().map(|throw| throw.0).sum::<f64>() / count;
    let [median, slow] = [50, 99].map(|percent| percentile(throws.iter().map(|throw| throw.1), percent));
    let leaning = 100.0 * throws.iter().filter(|throw| throw.2).count() as f64 / count;
    println!(
        "  {name:<17}{count} throws: {cpu:.2} ms each; rest in {median:.2} s (median), {slow:.2} s (99th); {leaning:.2}% leaning"
    );
    cpu
}
