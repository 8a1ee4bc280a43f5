//! From starting the process to pixels on the screen, beside an empty Bevy window. Both are watched from outside.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use crate::tools::{PIPFALL, Running, command, memory, ms, percentile};

const RUNS: usize = 9;
const WIDTH: u64 = 1280;
const HEIGHT: u64 = 800;

/// A virtual display whose pixels are a file.
struct Display {
    name: String,
    pixels: File,
    _server: Running,
}

impl Display {
    fn new(folder: &Path) -> Self {
        let options = format!("-displayfd 1 -noreset -br -fbdir . -screen 0 {WIDTH}x{HEIGHT}x24");
        let mut server = Running(command("Xvfb", folder, &options).stdout(Stdio::piped()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), pixels: File::open(folder.join("Xvfb_screen0")).unwrap(), _server: server }
    }

    /// Waits until the blue, green and red at a place in the tray are as wanted.
    fn await_pixel(&mut self, wanted: fn([u8; 3]) -> bool) {
        let (start, mut pixel) = (Instant::now(), [0; 3]);
        let from_end = 4 * (WIDTH * HEIGHT - (240 * WIDTH + 520));
        loop {
            self.pixels.seek(SeekFrom::End(-(from_end as i64))).unwrap();
            self.pixels.read_exact(&mut pixel).unwrap();
            if wanted(pixel) {
                return;
            }
            assert!(start.elapsed() < Duration::from_mins(1), "the screen still shows {pixel:?}");
            thread::sleep(Duration::from_millis(2));
        }
    }
}

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    let mut display = Display::new(home.path());
    let empty = Path::new(PIPFALL).with_file_name("examples").join("empty_window");
    let mut launch = |(program, has_tray): (&Path, bool)| {
        display.await_pixel(|pixel| pixel == [0; 3]);
        let start = Instant::now();
        let process = Running(command(program, home.path(), "").env("DISPLAY", &display.name).spawn().unwrap());
        display.await_pixel(|pixel| pixel != [0; 3]);
        let first_frame = start.elapsed();
        if has_tray {
            display.await_pixel(|[_, green, red]| green > red.saturating_add(30));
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
