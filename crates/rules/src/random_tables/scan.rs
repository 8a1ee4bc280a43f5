//! Walks the folders of tables, and reads the files that are new or have changed.

use std::{
    collections::{HashMap, HashSet},
    num::NonZero,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::SystemTime,
};

use pipfall_common::text::printable;
use walkdir::WalkDir;

use super::{
    file::{TableFile, is_table_file},
    places::Places,
};

#[derive(Clone, Debug)]
pub struct Found {
    pub path: PathBuf,
    /// How many parts at the end of `path` name it: its own, its folders', and that of the folder that was walked.
    depth: usize,
    /// When it was written, and its size.
    stamp: Option<(SystemTime, u64)>,
    pub file: Arc<TableFile>,
}

impl Found {
    /// From the folder that was walked down to the file, without its ending.
    pub fn names(&self) -> Vec<String> {
        let whole = self.path.with_extension("");
        let mut names: Vec<String> =
            whole.iter().rev().take(self.depth).map(|name| name.to_string_lossy().into()).collect();
        names.reverse();
        names
    }
}

#[derive(Debug, Default)]
pub struct Scan {
    pub files: Vec<Found>,
    /// Folders that could not be read.
    pub problems: Vec<String>,
}

impl Scan {
    pub fn new(places: &Places, earlier: &Self) -> Self {
        let mut scan = Self::default();
        let further = places.further_folders().map_err(|problem| scan.problems.push(problem)).unwrap_or_default();
        let mut paths = Vec::new();
        for folder in places.own_folder().filter(|folder| folder.exists()).iter().chain(&further) {
            walk(folder, &mut paths, &mut scan.problems);
        }
        if !further.is_empty() {
            // One folder may lie inside another.
            let mut seen = HashSet::new();
            paths.retain(|(path, _)| seen.insert(path.clone().into_os_string()));
        }

        let earlier: HashMap<_, &Found> = earlier.files.iter().map(|found| (found.path.as_os_str(), found)).collect();
        let read = |(path, depth): &(PathBuf, usize)| {
            let stamp = path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
            let unchanged = earlier.get(path.as_os_str()).filter(|found| stamp.is_some() && found.stamp == stamp);
            let file = unchanged.map_or_else(|| Arc::new(TableFile::read(path)), |found| found.file.clone());
            Found { path: path.clone(), depth: *depth, stamp, file }
        };
        let share = paths.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get)).max(64);
        thread::scope(|scope| {
            let readers: Vec<_> =
                paths.chunks(share).map(|share| scope.spawn(|| share.iter().map(read).collect::<Vec<_>>())).collect();
            scan.files = readers.into_iter().flat_map(|reader| reader.join().unwrap_or_default()).collect();
        });
        scan
    }
}

/// Adds each file of tables with its depth, in the order of their names.
fn walk(folder: &Path, paths: &mut Vec<(PathBuf, usize)>, problems: &mut Vec<String>) {
    // A vault keeps its settings, its history and its bin in hidden folders, and an office suite its locks in `~$` files.
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !matches!(entry.file_name().as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..])
    };
    let first = paths.len();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_shown) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_table_file(entry.path()) => {
                let depth = entry.depth() + 1;
                paths.push((entry.into_path(), depth));
            }
            Err(error) if error.loop_ancestor().is_none() => problems.push(printable(&error.to_string())),
            _ => {}
        }
    }
    paths[first..].sort_unstable_by(|(one, _), (other, _)| one.as_os_str().cmp(other.as_os_str()));
}
