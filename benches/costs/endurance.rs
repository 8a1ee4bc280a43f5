//! Long runs that fail if anything goes wrong or grows.

use std::{
    env, fs,
    io::BufRead,
    path::Path,
    process::{self, Command},
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use pipfall::window_probes::{self, Driver};
use pipfall_dice::{
    DiceApp,
    trial::{Trial, trial},
};

use crate::tools::{Running, ask, command, memory, output};

/// Runs so many trials on every core: of d6s alone or, if `mixed`, of all the solids.
pub fn many_throws(throws: u64, mixed: bool) {
    let next = AtomicU64::new(0);
    let work = || {
        let mut dice = DiceApp::filming();
        let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < throws);
        seeds
            .map(|seed| trial(&mut dice, seed, mixed).inspect_err(|fault| println!("  {fault}")).ok())
            .collect::<Vec<_>>()
    };
    let trials: Vec<Trial> = thread::scope(|scope| {
        let workers: Vec<_> = (0..thread::available_parallelism().unwrap().get()).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).flatten().collect()
    });
    let most = |part: fn(&Trial) -> f32| trials.iter().map(part).fold(0.0, f32::max);
    println!(
        "  {} sound throws of {} dice; the longest took {:.1} s, and the least level die was tilted by {:.1}°",
        trials.len(),
        trials.iter().map(|trial| trial.dice).sum::<usize>(),
        most(|trial| trial.seconds),
        most(|trial| trial.degrees_of_tilt)
    );
    assert_eq!(trials.len() as u64, throws);
}

/// All five trays, several sides, added dice, dice with symbols, other solids, a choice, and the game that is reloaded.
const CHECKS: [&str; 8] = [
    "2d6+1",
    "frontiers attribute=4 talent=2 luck=1 doom=1 vs attribute=4",
    "4dF",
    "20d6!kh5",
    "poker-dice",
    "20d6+10d20+4d100+2d4",
    "100d6",
    "edited",
];

/// Plays the same round again and again, and compares what the window holds after each.
pub fn one_window(rounds: u64, throws_a_round: u64) {
    let home = env::var("PIPFALL_HOME").unwrap();
    // Only a window manager can minimise.
    let _manager = Running(command("openbox", Path::new(&home), "--sm-disable").spawn().unwrap());
    window_probes::drive(move |driver| {
        let remote = driver.listen("5d6");
        let mut first = None;
        for round in 1..=rounds {
            let name = format!("Edit {round}");
            let game = format!(
                r#"(format: 1, id: "edited", name: "{name}", dice: [(id: "d", count: 3)], total: "sum() + {round}", outcomes: [(id: "done", success: true)])"#
            );
            fs::write(Path::new(&home).join("rulesets/edited.ron"), game).unwrap();
            driver.await_game(name);
            play_round(driver, throws_a_round, &remote);

            let (results, census) = driver.rest();
            let held = |what: &str| fs::read_dir(format!("/proc/self/{what}")).unwrap().count();
            let resident = memory(process::id(), "VmRSS").unwrap();
            println!(
                "  {results:>5} results: {resident} MiB, {} threads, {} files, {census:?}",
                held("task"),
                held("fd")
            );
            assert_eq!(results, round * (throws_a_round + 2), "each throw gives one result");
            assert_eq!(census, *first.get_or_insert(census));
        }
    });
}

fn play_round(driver: &Driver, throws: u64, remote: &str) {
    let xdotool = |line: &str| output(Command::new("xdotool").args(line.split(' ')));
    let window = xdotool("search --sync --name ^Pipfall$");
    let to_window = |action: &str, more: &str| xdotool(format!("{action} --sync {} {more}", window.trim()).trim_end());
    let resize = |width: u32, height: u32| {
        to_window("windowsize", &format!("{width} {height}"));
        driver.await_width(width);
    };
    let roll_remotely = || assert!(ask(remote).lines().next().unwrap().unwrap().contains("200"));
    // Most are thrown over the last one's dice, which is as fast as a player can go.
    let throw = |check: &str| driver.throw(check.to_owned());

    resize(1200, 700);
    CHECKS.into_iter().for_each(throw);
    _ = driver.rest();
    roll_remotely();
    resize(800, 600);
    to_window("windowminimize", "");
    roll_remotely();
    xdotool(&format!("windowactivate {}", window.trim()));
    xdotool("search --sync --onlyvisible --name ^Pipfall$");
    _ = driver.rest();
    CHECKS.into_iter().rev().cycle().take(throws as usize - CHECKS.len()).for_each(throw);
}
