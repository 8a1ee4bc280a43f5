//! Ten d6s through `bevy_rapier3d`'s own components, and through the referee, each beside a throw in bulk.

use std::time::{Duration, Instant};

use pipfall_dice::{
    DiceApp,
    rapier_components::{RapierComponentsApp, steps_with_the_plugin},
};
use pipfall_referee::{Command, Hosting, Preferences, Randomness, Referee, Setup, Ticket};

use crate::{
    throws::thrower,
    tools::{ms, presets, read_check},
};

const THROWS: u32 = 2000;

pub fn run() {
    beside_components();
    beside_the_referee();
}

fn beside_components() {
    let (mut dice, mut components) = (DiceApp::default(), RapierComponentsApp::default());
    let [mut our_time, mut their_time] = [Duration::ZERO; 2];
    let mut compared = 0;
    for seed in 0..THROWS.into() {
        let mut this_throw = Duration::ZERO;
        let Some(steps) = timed(&mut this_throw, || steps_with_the_plugin(&mut dice, 10, seed)) else { continue };
        let places = timed(&mut their_time, || components.throw(10, seed, steps));
        assert!(places.iter().any(|place| (place.y - 0.5).abs() < 0.05), "no die fell to the floor");
        our_time += this_throw;
        compared += 1;
    }
    let ratio = their_time.div_duration_f64(our_time);
    println!("  components      {}, {ratio:.2}× the direct stepping", ms(their_time / compared));
}

fn beside_the_referee() {
    let (in_bulk, mut through_referee) = (thrower("10d6"), refereed_throws("10d6"));
    let [mut bulk_time, mut referee_time] = [Duration::ZERO; 2];
    for seed in 0..THROWS.into() {
        timed(&mut bulk_time, || in_bulk(seed));
        timed(&mut referee_time, &mut through_referee);
    }
    let ratio = referee_time.div_duration_f64(bulk_time);
    println!("  the referee     {} with footage, {ratio:.2}× a throw in bulk", ms(referee_time / THROWS));
}

/// Does the work, and adds its time to `total`.
fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let value = work();
    *total += start.elapsed();
    value
}

/// Throws a check as the window's referee does: with an entity for each die, and footage. Nothing is stored.
fn refereed_throws(text: &str) -> impl FnMut() + use<> {
    let (check, preferences) = (read_check(text), Preferences { instant: true, ..Default::default() });
    let (mut referee, link) = Referee::new(Setup {
        randomness: Randomness::new(Some(0)),
        preferences,
        ..Setup::new(Hosting::Window, None, presets())
    });
    move || {
        link.send(Command::Throw { ticket: Ticket::default(), check: check.clone(), release: None });
        referee.catch_up();
    }
}
