//! The latest public result as one-line files, for a text source in OBS.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pipfall_common::{files::write_whole_without_waiting, text::printable};
use pipfall_referee::view::ResultView;

/// What each holds, its name, and its words for a result.
const FILES: [(&str, &str, fn(&ResultView) -> &str); 4] = [
    ("Whole result", "latest-roll.txt", |result| &result.line),
    ("Headline", "latest-headline.txt", |result| &result.headline),
    ("Total", "latest-total.txt", |result| &result.totals),
    ("Name", "latest-name.txt", |result| &result.names),
];

/// What each file holds, and where it is.
pub fn paths(home: &Path) -> Vec<(&'static str, PathBuf)> {
    FILES.iter().map(|&(holds, name, _)| (holds, home.join(name))).collect()
}

/// With no result the files are empty, since OBS can pick only a file that exists. One that cannot be written does
/// not hold up the others.
pub fn write(home: &Path, latest: Option<&ResultView>) -> Result<(), String> {
    let written = FILES.map(|(_, name, words)| {
        let (path, text) = (home.join(name), printable(latest.map(words).unwrap_or_default()));
        write_whole_without_waiting(&path, &text)
            // Windows lets nothing take the place of a file that OBS has open, but does let it be written.
            .or_else(|error| if cfg!(windows) { fs::write(&path, &text) } else { Err(error) })
            .map_err(|error| format!("{name} could not be written: {error}"))
    });
    written.into_iter().collect()
}
