//! From starting the process to pixels on the screen, beside an empty Bevy window. Both are watched from outside.

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::{
    display::Display,
    tools::{PIPFALL, Running, command, memory, ms, percentile},
};

const RUNS: usize = 9;

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let mut display = Display::new(home.path());
    let empty = Path::new(PIPFALL).with_file_name("examples").join("empty_window");
    let mut launch = |(program, has_tray): (&Path, bool)| {
        display.await_pixel(|pixel| pixel == [0; 3]);
        let start = Instant::now();
        let process = Running(
            command(program, home.path(), if has_tray { "frontiers" } else { "" })
                .env("DISPLAY", &display.name)
                .spawn()
                .unwrap(),
        );
        display.await_pixel(|pixel| pixel != [0; 3]);
        let first_frame = start.elapsed();
        if has_tray {
            display.await_pixel(|[blue, _, red]| blue > red.saturating_add(8));
        }
        let tray = start.elapsed();
        thread::sleep(Duration::from_secs(3));
        (first_frame, tray, memory(process.0.id(), "VmHWM").unwrap())
    };
    // Turn about, so that both meet the same machine.
    let runs: Vec<_> =
        (0..RUNS).map(|_| [(empty.as_path(), false), (Path::new(PIPFALL), true)].map(&mut launch)).collect();
    let [empty, ours] = [0, 1].map(|program| {
        let runs = || runs.iter().map(|pair| pair[program]);
        (
            percentile(runs().map(|run| run.0), 50),
            percentile(runs().map(|run| run.1), 50),
            percentile(runs().map(|run| run.2), 50),
        )
    });
    for (name, time) in [("first frame", ours.0), ("the tray", ours.1)] {
        println!("  {name:<14}{}, empty window {}: {:.2}×", ms(time), ms(empty.0), time.div_duration_f64(empty.0));
    }
    println!(
        "  {:<14}{} MiB, empty window {} MiB: {:.2}×",
        "peak memory",
        ours.2,
        empty.2,
        ours.2 as f64 / empty.2 as f64
    );
}
