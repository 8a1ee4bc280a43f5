//! The latest result as one-line files, for a text source in OBS.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pipfall_common::{
    files::write_whole_without_waiting,
    text::{number, printable},
};
use pipfall_referee::Ruling;

/// What each holds, its name, and its words for a result.
const FILES: [(&str, &str, fn(&Ruling) -> String); 4] = [
    ("Whole result", "latest-roll.txt", |ruling| ruling.summary.line()),
    ("Headline", "latest-headline.txt", |ruling| ruling.summary.title.clone()),
    ("Total", "latest-total.txt", totals),
    ("Name", "latest-name.txt", names),
];

fn totals(ruling: &Ruling) -> String {
    let totals: Vec<String> = ruling.scored.verdict.sides.iter().map(|side| number(side.total)).collect();
    totals.join(joiner(ruling))
}

fn names(ruling: &Ruling) -> String {
    let sides = ruling.resolution.check.sides.iter();
    sides.filter_map(|side| side.shown_name().cloned()).collect::<Vec<_>>().join(joiner(ruling))
}

fn joiner(ruling: &Ruling) -> &'static str {
    if ruling.resolution.check.is_contest() { " vs " } else { ", " }
}

/// What each holds, and where it is.
pub fn paths(home: &Path) -> Vec<(&'static str, PathBuf)> {
    FILES.iter().map(|&(holds, name, _)| (holds, home.join(name))).collect()
}

/// OBS can pick only a file that exists. One that cannot be made is reported at the first result.
pub fn make_missing(home: &Path) {
    let _ = fs::create_dir_all(home);
    for (_, path) in paths(home) {
        let _ = fs::File::create_new(path);
    }
}

/// One that cannot be written does not hold up the others.
pub fn write(home: &Path, ruling: &Ruling) -> Result<(), String> {
    let written = FILES.map(|(_, name, words)| {
        let (path, text) = (home.join(name), printable(&words(ruling)));
        write_whole_without_waiting(&path, &text)
            // Windows lets nothing take the place of a file that OBS has open, but does let it be written.
            .or_else(|error| if cfg!(windows) { fs::write(&path, &text) } else { Err(error) })
            .map_err(|error| format!("{name} could not be written: {error}"))
    });
    written.into_iter().collect()
}
