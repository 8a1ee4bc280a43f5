//! This build beside an earlier one, which `PIPFALL_BASELINE` names. They take turns, so that both meet the same machine.

use std::{path::Path, time::Duration};

use crate::tools::{PIPFALL, command, median_time, ms, output, percentile};

pub fn earlier_build() -> String {
    let earlier = std::env::var("PIPFALL_BASELINE").unwrap_or_default();
    assert!(Path::new(&earlier).is_file(), "set PIPFALL_BASELINE to an earlier release's binary");
    earlier
}

pub fn run() {
    let earlier = earlier_build();
    let builds = [&*earlier, PIPFALL].map(|program| (program, tempfile::tempdir().unwrap()));
    for (line, turns) in
        [("roll 10d6", 301), ("roll frontiers attribute=8 talent=2 dc=3", 301), ("roll 10d6 --count 1000 --seed 1", 9)]
    {
        let mut times: [Vec<Duration>; 2] = Default::default();
        for _ in 0..turns {
            for ((program, home), times) in builds.iter().zip(&mut times) {
                times.push(median_time(1, || assert!(command(program, home.path(), line).status().unwrap().success())));
            }
        }
        let [then, now] = times.map(|times| percentile(times.into_iter(), 50));
        println!("  {line:<44}{} against {}: {:.2}×", ms(now), ms(then), now.div_duration_f64(then));
    }
    for check in ["d6", "10d6", "6d6!r1", "40d6"] {
        let [then, now] = builds.each_ref().map(|(program, home)| {
            let printed =
                output(&mut command(program, home.path(), &format!("roll {check} --count 500 --seed 1 --json")));
            let code = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["throw"]["replay"].clone();
            printed.lines().map(code).collect::<Vec<_>>()
        });
        assert!(then == now && now.len() == 500, "{check} has other faces or replay codes");
        println!("  {check:<44}the same faces and replay codes for 500 seeds");
    }
}
