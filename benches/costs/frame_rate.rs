//! Frames a second while ten dice fly. `PIPFALL_EARLIER_BUILD` names another build of the program, to take turns with.

use std::{env, process::Command, thread, time::Duration};

use crate::{
    display::Display,
    tools::{PIPFALL, Running, command, output, percentile},
};

const LAUNCHES: usize = 3;
const THROWS: usize = 4;
/// Ten dice nearly always move for longer.
const IN_THE_AIR: Duration = Duration::from_millis(1300);

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let mut display = Display::new(folder.path());
    let earlier = env::var("PIPFALL_EARLIER_BUILD").ok();
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..LAUNCHES {
        ours.extend(throws(PIPFALL, &mut display));
        theirs.extend(earlier.iter().flat_map(|program| throws(program, &mut display)));
    }
    println!("  {:.1} frames a second", percentile(ours.into_iter(), 50));
    if let Some(program) = earlier {
        println!("  {:.1} for {program}", percentile(theirs.into_iter(), 50));
    }
}

/// Opens the window, and gives the frame rate of each of some throws.
fn throws(program: &str, display: &mut Display) -> Vec<f64> {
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
