//! Exact odds, beside icepool's.

use std::{
    collections::BTreeMap,
    hint::black_box,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Duration,
};

use indexmap::IndexMap;
use pipfall_rules::odds::{Chance, odds};

use crate::tools::{Running, median_time, memory, ms, percentile, read_check};

/// We and the peer take turns, so that both meet the same machine.
const TURNS: usize = 41;

pub fn run() {
    beside_icepool();
    alone();
}

fn beside_icepool() {
    let mut python = Command::new("python3");
    python.arg("benches/icepool_odds.py").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut peer = Running(python.spawn().unwrap());
    let mut questions = peer.0.stdin.take().unwrap();
    let mut answers = BufReader::new(peer.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let checks: IndexMap<String, BTreeMap<String, String>> = serde_json::from_str(&answers.next().unwrap()).unwrap();
    for (check, fractions) in checks {
        let ours = our_fractions(&check);
        for (name, fraction) in &fractions {
            assert_eq!(ours.get(name), Some(fraction), "{check}: {name}");
        }
        let work = odds_work(&check);
        let turn = |_| {
            writeln!(questions, "{check}").unwrap();
            let peer_ms: f64 = answers.next().unwrap().parse().unwrap();
            [median_time(11, &work), Duration::from_secs_f64(peer_ms / 1000.0)]
        };
        let turns: Vec<_> = (0..TURNS).map(turn).collect();
        let [time, peer_time] = [0, 1].map(|whose| percentile(turns.iter().map(|turn| turn[whose]), 50));
        println!(
            "  {check:<48}{}, icepool {}: {:.0}×, {} fractions equal",
            ms(time),
            ms(peer_time),
            peer_time.div_duration_f64(time),
            fractions.len()
        );
    }
}

fn alone() {
    let eight = |joiner: &str| {
        (0..8).map(|side| format!("attribute={} talent=1 luck=3 doom=3", 3 + side)).collect::<Vec<_>>().join(joiner)
    };
    for (name, check) in [
        ("Frontiers, 8 sides opposed", format!("frontiers {}", eight(" vs ")).as_str()),
        ("Frontiers, 8 sides together", &format!("frontiers dc=3 {}", eight(" and "))),
        ("Traits, opposed", "traits trait=3 vs trait=2"),
        ("Midnight", "midnight stat=3 luck=2 dc=9"),
        ("100d6", "100d6"),
    ] {
        println!("  {name:<48}{}", ms(median_time(41, odds_work(check))));
    }
    println!("  {:<48}{} MiB", "peak memory so far", memory(std::process::id(), "VmHWM").unwrap());
    for check in ["100d6!kh50", "100d20kh50", "33d1000kh16", "50d100!", "30d20!!kh15", "9d100*9d100*9d100"] {
        let work = odds_work(check);
        let verb = if work() == 0 { "refusing" } else { "answering" };
        println!("  {:<48}{}", format!("{verb} {check}"), ms(median_time(3, work)));
    }
}

/// Works out a check's odds afresh on each call, down to every total's fraction in lowest terms.
fn odds_work(text: &str) -> impl Fn() -> usize + use<> {
    let check = read_check(text);
    move || odds(&check).map_or(0, |odds| odds.sides.iter().map(|side| side.totals().map(black_box).count()).sum())
}

/// The first side's totals and outcomes, and who wins, as fractions.
fn our_fractions(text: &str) -> BTreeMap<String, String> {
    let check = read_check(text);
    let odds = odds(&check).unwrap();
    let side = &odds.sides[0];
    let mut chances: Vec<(String, Chance)> =
        side.totals().map(|(total, chance)| (format!("total {total}"), chance)).collect();
    let outcomes = check.rules().outcomes.iter().map(|outcome| format!("outcome {}", outcome.id));
    chances.extend(outcomes.zip(side.outcomes.clone()));
    if let Some(contest) = odds.contest {
        chances.extend((1..=check.sides.len()).map(|side| format!("winner {side}")).zip(contest.wins));
        chances.push(("winner none".to_owned(), contest.stalemate));
    }
    chances.into_iter().map(|(name, chance)| (name, chance.exact())).collect()
}
