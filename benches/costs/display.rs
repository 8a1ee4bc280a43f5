//! A virtual display, watched from outside the programs that draw on it.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use crate::tools::{Running, command};

const WIDTH: u64 = 1280;
const HEIGHT: u64 = 800;

/// A virtual display whose pixels are a file.
pub struct Display {
    pub name: String,
    pixels: File,
    _server: Running,
}

impl Display {
    pub fn new(folder: &Path) -> Self {
        let options = format!("-displayfd 1 -noreset -br -fbdir . -screen 0 {WIDTH}x{HEIGHT}x24");
        let mut server = Running(command("Xvfb", folder, &options).stdout(Stdio::piped()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), pixels: File::open(folder.join("Xvfb_screen0")).unwrap(), _server: server }
    }

    /// Waits until the blue, green and red at a place in the tray are as wanted.
    pub fn await_pixel(&mut self, wanted: fn([u8; 3]) -> bool) {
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

    /// When the picture changed, over a while. Every twentieth row of the middle is watched, which no die can slip between.
    pub fn changes_during(&mut self, span: Duration) -> Vec<Instant> {
        /// One frame may be caught half copied, and so be seen twice.
        const SAME_FRAME: Duration = Duration::from_millis(8);
        let (start, mut last, mut changes) = (Instant::now(), self.middle_rows(), Vec::<Instant>::new());
        while start.elapsed() < span {
            thread::sleep(Duration::from_millis(2));
            let now = self.middle_rows();
            if now != last && changes.last().is_none_or(|change| change.elapsed() > SAME_FRAME) {
                changes.push(Instant::now());
            }
            last = now;
        }
        changes
    }

    fn middle_rows(&mut self) -> Vec<[u8; 4 * 800]> {
        let row = |row: u64| {
            let mut pixels = [0; 4 * 800];
            self.pixels.seek(SeekFrom::End(-4 * (WIDTH * (HEIGHT - row) - 320) as i64)).unwrap();
            self.pixels.read_exact(&mut pixels).unwrap();
            pixels
        };
        (140..660).step_by(20).map(row).collect()
    }
}
