//! The cost of a frame while ten dice fly.

use std::time::Duration;

use pipfall::window_probes;

use crate::tools::{ms, percentile};

pub fn frames() {
    let frames = window_probes::frames("frontiers attribute=8 talent=2 dc=3", 30);
    let parts: [(&str, fn(&(Duration, Duration)) -> Duration); 3] =
        [("systems", |frame| frame.0), ("panels", |frame| frame.1), ("both", |frame| frame.0 + frame.1)];
    for (name, part) in parts {
        let [median, slow] = [50, 99].map(|percent| ms(percentile(frames.iter().map(part), percent)));
        println!("  {name:<22}{median} (median), {slow} (99th)");
    }
}

pub fn first_throws() {
    for (index, (longest, shaders)) in
        window_probes::first_throws("frontiers attribute=8 talent=2 dc=3", 4).into_iter().enumerate()
    {
        println!("  throw {}: longest frame {}, {shaders} shaders compiled", index + 1, ms(longest));
    }
}
