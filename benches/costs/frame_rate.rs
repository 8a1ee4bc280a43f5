//! Frames a second while ten dice fly, beside the earlier build that `PIPFALL_BASELINE` names. They take turns.

use std::{path::Path, process::Command, thread, time::Duration};

use crate::{
    baseline::earlier_build,
    display::Display,
    tools::{PIPFALL, Running, command, output, percentile},
};

const TURNS: usize = 3;
const THROWS: usize = 4;
/// Ten dice nearly always move for longer.
const IN_THE_AIR: Duration = Duration::from_millis(1300);

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (mut display, earlier) = (Display::new(folder.path()), earlier_build());
    let mut rates: [Vec<f64>; 2] = Default::default();
    for _ in 0..TURNS {
        for (program, rates) in [&*earlier, PIPFALL].into_iter().zip(&mut rates) {
            rates.extend(throws(Path::new(program), &mut display));
        }
    }
    let [then, now] = rates.map(|rates| percentile(rates.into_iter(), 50));
    println!("  {now:.1} frames a second against {then:.1}: {:.2}×", now / then);
}

fn throws(program: &Path, display: &mut Display) -> Vec<f64> {
    let home = tempfile::tempdir().unwrap();
    let mut window = command(program, home.path(), "frontiers attribute=8 talent=2 dc=3 --seed 1");
    let _window = Running(window.env("DISPLAY", &display.name).spawn().unwrap());
    let throw = |_| {
        thread::sleep(Duration::from_secs(6));
        for line in ["search --name ^Pipfall$ windowfocus --sync sleep 1.5", "key space"] {
            output(Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &display.name));
        }
        let changes = display.changes_during(IN_THE_AIR);
        assert!(changes.len() > 1, "the dice were not seen to move");
        (changes.len() - 1) as f64 / (changes[changes.len() - 1] - changes[0]).as_secs_f64()
    };
    (0..THROWS).map(throw).collect()
}
