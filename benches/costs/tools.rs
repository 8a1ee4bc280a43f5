//! Timing, memory and other processes.

use std::{
    hint::black_box,
    io::{BufReader, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use pipfall_rules::{Check, Library};

pub const PIPFALL: &str = env!("CARGO_BIN_EXE_pipfall");

pub fn ms(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1000.0)
}

pub fn percentile<T: PartialOrd + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
    values[values.len() * percent / 100]
}

pub fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    percentile((0..runs).map(time), 50)
}

/// In MiB. `field` is `VmHWM` for the peak, or `VmRSS` for now.
pub fn memory(process: u32, field: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
}

/// A program that runs quietly, with `home` as Pipfall's folder. `line` is split at spaces.
pub fn command(program: impl AsRef<Path>, home: &Path, line: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(line.split_whitespace()).current_dir(home).env("PIPFALL_HOME", home);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// What a command that must succeed prints.
pub fn output(command: &mut Command) -> String {
    let output = command.stdout(Stdio::piped()).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

/// Ends its process when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sends a request to Pipfall's server, and leaves its answer unread.
pub fn ask(address: &str) -> BufReader<TcpStream> {
    let (host, route) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut socket = TcpStream::connect(host).unwrap();
    write!(socket, "GET /{route} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    BufReader::new(socket)
}

pub fn presets() -> Library {
    Library::open(None, Vec::new())
}

pub fn read_check(phrase: &str) -> Check {
    presets().read_check(phrase, &[]).unwrap()
}
