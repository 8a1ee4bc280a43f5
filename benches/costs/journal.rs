//! A long journal.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use pipfall::window_probes;
use pipfall_referee::{
    play::{Play, Scored, fresh_seed},
    store::{CheckRecord, Edit, Filter, JournalEdit, Store},
};

use crate::tools::{PIPFALL, command, median_time, memory, ms, percentile, read_check};

pub fn run() {
    const SIZES: [usize; 3] = [0, 10_000, 100_000];
    let homes = SIZES.map(|_| tempfile::tempdir().unwrap());
    let [_, _, long] = [0, 1, 2].map(|index| LongJournal::filled(homes[index].path(), SIZES[index]));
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
    let short = tempfile::tempdir().unwrap();
    drop(LongJournal::filled(short.path(), 100));
    for (home, size) in [(&short, 100), (&homes[2], SIZES[2])] {
        let (opening, frames) = window_probes::scroll_journal(home.path());
        let [usual, slow] = [50, 95].map(|percent| ms(percentile(frames.iter().copied(), percent)));
        println!("  reading view of {size:<15}opens in {}; a frame of scrolling {usual}, at worst {slow}", ms(opening));
    }
    for (home, size) in homes.iter().zip(SIZES).skip(1) {
        let (start, mut peak) = (Instant::now(), None);
        let mut export = command(PIPFALL, home.path(), "journal export --format json").spawn().unwrap();
        while export.try_wait().unwrap().is_none() {
            peak = memory(export.id(), "VmHWM").or(peak);
            std::thread::sleep(Duration::from_millis(10));
        }
        println!("  export of {size:<21}{}, {} MiB", ms(start.elapsed()), peak.unwrap());
    }
    for (name, line, runs) in [("window, to a screenshot", "--screenshot table.png", 5), ("roll", "roll 10d6", 41)] {
        // Turn about, so that both meet the same machine.
        let once = |home: usize| {
            median_time(1, || assert!(command(PIPFALL, homes[home].path(), line).status().unwrap().success()))
        };
        let times: Vec<[Duration; 2]> = (0..runs).map(|_| [0, 2].map(once)).collect();
        let [empty, full] = [0, 1].map(|home| ms(percentile(times.iter().map(|pair| pair[home]), 50)));
        println!("  {name:<31}{empty} with no entries, {full} with 100,000");
    }
}

/// A journal in a folder.
pub struct LongJournal(Store);

impl LongJournal {
    /// Holds so many checks: a thousand real throws, over and over.
    pub fn filled(folder: &Path, entries: usize) -> Self {
        let checks =
            ["frontiers attribute=4 talent=2 dc=3 label='Pick the lock'", "midnight name=Ana stat=3 luck=2 dc=9"]
                .map(read_check);
        let scored = |seed: usize| {
            let mut play = Play::new(checks[seed % 2].clone(), seed as u64, None).unwrap();
            play.run().unwrap();
            play.scored().unwrap()
        };
        let throws: Vec<_> = (0..entries.min(1000)).map(scored).collect();
        let store = Store::new(Some(folder.into()));
        let record =
            |scored: &Scored| JournalEdit::Record(Box::new(CheckRecord::new(&fresh_seed().to_string(), scored, false)));
        for start in (0..entries).step_by(throws.len().max(1)) {
            let mut edits = throws.iter().take(entries - start).map(record).map(Edit::Journal);
            store.exclusively(|| edits.try_for_each(|edit| store.apply(&edit).map(drop))).unwrap();
        }
        store.back_up_if_due().unwrap();
        Self(store)
    }

    /// The ids that a search finds.
    fn search(&self, words: &str) -> Vec<i64> {
        self.0.search(&Filter { words: words.to_owned(), ..Default::default() }, None).unwrap()
    }

    /// Reads the rows that scrolling brings into view.
    fn read(&self, ids: &[i64]) -> usize {
        ids.iter().map(|&id| self.0.entry(id).unwrap().title.len()).sum()
    }
}
