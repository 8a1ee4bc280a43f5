//! Whole processes: one `roll`, and how many throws scale with cores.

use std::{thread, time::Instant};

use crate::tools::{PIPFALL, command, median_time, ms, output};

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let through = |wrapper: &str, options: &str, line: &str| {
        let mut command = command(wrapper, home.path(), options);
        output(command.arg(PIPFALL).args(line.split(' ')))
    };
    for line in ["roll 10d6", "roll frontiers attribute=8 talent=2 dc=3", "--version"] {
        let time = median_time(101, || assert!(command(PIPFALL, home.path(), line).status().unwrap().success()));
        through("time", "--format %M --output peak", line);
        let kib: f64 = std::fs::read_to_string(home.path().join("peak")).unwrap().trim().parse().unwrap();
        println!("  {line:<44}{}, {:.1} MiB", ms(time), kib / 1024.0);
    }
    let cores = thread::available_parallelism().unwrap();
    for line in ["roll 10d6 --count 5000 --seed 1 --json", "audit --dice 50000 --seed 1 --json"] {
        let [one, all] = [("taskset", "--cpu-list 0"), ("env", "")].map(|(wrapper, options)| {
            let start = Instant::now();
            (through(wrapper, options, line), start.elapsed())
        });
        assert!(one.0 == all.0, "{line} depends on the number of cores");
        println!("  {line:<44}{:.2}× as fast on {cores} cores as on one, same output", one.1.div_duration_f64(all.1));
    }
}
