//! The figures in `docs/measurements.md`. Run it with `scripts/bench`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    hint::black_box,
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use pipfall::measure;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let [command, check, seed, folder] = &wanted[..]
        && command == "film"
    {
        return measure::film(check, seed.parse().unwrap(), Path::new(folder));
    }
    // Odds go first, so that the peak memory is theirs.
    let sections: [(&str, fn()); 6] = [
        ("odds", odds),
        ("throws", throws),
        ("frames", frames),
        ("journal", journal),
        ("stream", stream),
        ("window", window),
    ];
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

fn peak_memory(process: &str) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok());
    kib.map(|kib| format!("{} MiB", kib / 1024))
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
    println!("  {:<30}{}", "peak memory so far", peak_memory("self").unwrap_or_default());
    println!("  {:<30}{}", "refusing 100d6!kh50", ms(median_time(3, measure::odds("100d6!kh50"))));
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

fn pipfall(home: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipfall"));
    command
        .args(line.split(' '))
        .current_dir(home)
        .env("PIPFALL_HOME", home)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

fn journal() {
    const SIZES: [usize; 3] = [0, 10_000, 100_000];
    let homes = SIZES.map(|_| tempfile::tempdir().unwrap());
    let [_, _, long] = [0, 1, 2].map(|index| measure::Journal::filled(homes[index].path(), SIZES[index]));
    for words in ["", "lock significant", "nowhere"] {
        println!(
            "  search for {:<20}{}, {} found",
            format!("{words:?}"),
            ms(median_time(11, || long.search(words))),
            long.search(words).len()
        );
    }
    let ids = long.search("");
    let mut screens = ids.chunks(20).step_by(97);
    println!("  {:<31}{}", "scroll to 20 new rows", ms(median_time(41, || long.read(screens.next().unwrap()))));
    for (home, size) in homes.iter().zip(SIZES).skip(1) {
        let (start, mut peak) = (Instant::now(), None);
        let mut export = pipfall(home.path(), "journal export --format json").spawn().unwrap();
        while export.try_wait().unwrap().is_none() {
            peak = peak_memory(&export.id().to_string()).or(peak);
            std::thread::sleep(Duration::from_millis(10));
        }
        println!("  export of {size:<21}{}, {}", ms(start.elapsed()), peak.unwrap_or_default());
    }
    for (name, line, runs) in [("window, to a screenshot", "--screenshot table.png", 5), ("roll", "roll 10d6", 41)] {
        // Turn about, so that both meet the same machine.
        let once =
            |home: usize| median_time(1, || assert!(pipfall(homes[home].path(), line).status().unwrap().success()));
        let times: Vec<[Duration; 2]> = (0..runs).map(|_| [0, 2].map(once)).collect();
        let [empty, full] = [0, 1].map(|home| ms(percentile(times.iter().map(|pair| pair[home]), 50)));
        println!("  {name:<31}{empty} with no entries, {full} with 100,000");
    }
}

/// Twenty viewers, of whom one never reads, while bursts of the largest throws overfill the queue.
fn stream() {
    let home = tempfile::tempdir().unwrap();
    let mut server = pipfall(home.path(), "serve --listen 0").stderr(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let (host, token) = address.split_once("http://").unwrap().1.split_once("/overlay?").unwrap();
    let ask = |route: &str| {
        let mut socket = TcpStream::connect(host).unwrap();
        write!(socket, "GET {route}{token} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        BufReader::new(socket)
    };
    let _stalled = ask("/events?");
    let count = |events: BufReader<TcpStream>| {
        events.lines().map_while(Result::ok).filter(|line| line == "event: result").count()
    };
    let viewers: Vec<_> =
        (0..19).map(|_| ask("/events?")).map(|events| std::thread::spawn(move || count(events))).collect();
    for burst in 1..=4 {
        let _waiting: Vec<_> = (0..50).map(|_| ask("/roll?check=100d6&")).collect();
        std::thread::sleep(Duration::from_secs(25));
        let answer = median_time(21, || ask("/last?").lines().count());
        println!(
            "  after burst {burst}: peak memory {}, /last answers in {}",
            peak_memory(&server.id().to_string()).unwrap_or_default(),
            ms(answer)
        );
    }
    server.kill().unwrap();
    server.wait().unwrap();
    println!(
        "  results seen by each reading viewer: {:?}",
        viewers.into_iter().map(|viewer| viewer.join().unwrap()).collect::<Vec<_>>()
    );
}
