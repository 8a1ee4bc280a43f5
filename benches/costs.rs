//! The figures in `docs/measurements.md`. Run it with `scripts/bench`.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use pipfall::measure;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    // Odds go first, so that the peak memory is theirs.
    let sections: [(&str, fn()); 4] = [("odds", odds), ("throws", throws), ("frames", frames), ("window", window)];
    for (name, section) in
        sections.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n{name}");
        section();
    }
}

fn ms(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1000.0)
}

fn percentile<T: PartialOrd + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
    values[values.len() * percent / 100]
}

fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    percentile((0..runs).map(time), 50)
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok());
    kib.map_or("unknown here".to_owned(), |kib| format!("{} MiB", kib / 1024))
}

fn odds() {
    let eight = |joiner: &str| {
        (0..8).map(|side| format!("attribute={} talent=1 luck=3 doom=3", 3 + side)).collect::<Vec<_>>().join(joiner)
    };
    for (name, check) in [
        ("Frontiers, 10 dice", "frontiers attribute=8 talent=2 dc=3"),
        ("Frontiers, 8 sides opposed", &format!("frontiers {}", eight(" vs "))),
        ("Frontiers, 8 sides together", &format!("frontiers dc=3 {}", eight(" and "))),
        ("Traits, opposed", "traits trait=3 vs trait=2"),
        ("Midnight", "midnight stat=3 luck=2 dc=9"),
        ("poker hands", "poker-dice"),
        ("100d6", "100d6"),
        ("30d6kh10", "30d6kh10"),
    ] {
        println!("  {name:<30}{}", ms(median_time(41, measure::odds(check))));
    }
    println!("  {:<30}{}", "peak memory so far", peak_memory());
    println!("  {:<30}{}", "refusing 100d6!r1r2r3r4kh50", ms(median_time(3, measure::odds("100d6!r1r2r3r4kh50"))));
}

fn throws() {
    for (check, count) in [("1d6", 5000), ("10d6", 5000), ("100d6", 200)] {
        let start = Instant::now();
        let throws: Vec<(f64, u32)> = (0..u64::from(count)).map(measure::throw(check)).collect();
        let cpu = ms(start.elapsed() / count);
        let [median, slow] = [50, 99].map(|percent| percentile(throws.iter().map(|throw| throw.0), percent));
        let nudged = 100.0 * throws.iter().filter(|throw| throw.1 > 0).count() as f64 / f64::from(count);
        println!(
            "  {check:<6} {count} throws: rest in {median:.2} s (median), {slow:.2} s (99th); {nudged:.1}% nudged; {cpu} each"
        );
    }
}

fn frames() {
    let frames = measure::frames("frontiers attribute=8 talent=2 dc=3", 30);
    let parts: [(&str, fn(&(Duration, Duration)) -> Duration); 3] =
        [("systems and physics", |frame| frame.0), ("panels", |frame| frame.1), ("both", |frame| frame.0 + frame.1)];
    for (name, part) in parts {
        let [median, slow] = [50, 99].map(|percent| ms(percentile(frames.iter().map(part), percent)));
        println!("  {name:<22}{median} (median), {slow} (99th)");
    }
}

fn window() {
    for (index, (longest, shaders)) in
        measure::first_throws("frontiers attribute=8 talent=2 dc=3", 4).into_iter().enumerate()
    {
        println!("  throw {}: longest frame {}, {shaders} shaders compiled", index + 1, ms(longest));
    }
}
