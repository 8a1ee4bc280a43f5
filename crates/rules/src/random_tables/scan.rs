//! Walks the folders of tables, and reads the files that are new or have changed.

use std::{
    collections::{HashMap, HashSet},
    num::NonZero,
    panic::resume_unwind,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::SystemTime,
};

use pipfall_common::text::printable;
use walkdir::WalkDir;

use super::{
    file::{TableFile, is_table_file},
    folders::TableFolders,
};

#[derive(Clone, Debug)]
pub struct ScannedFile {
    path: PathBuf,
    /// How many parts at the end of `path` name it: its own, its folders', and that of the folder that was walked.
    depth: usize,
    /// When it was written, and its size.
    stamp: Option<(SystemTime, u64)>,
    pub file: Arc<TableFile>,
}

impl ScannedFile {
    /// The names on the way from the folder that was walked down to the file, without its ending.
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
    pub files: Vec<ScannedFile>,
    /// Folders that could not be read.
    pub problems: Vec<String>,
}

impl Scan {
    /// A file that has not changed since `earlier` is taken from there.
    pub fn of_folders(folders: &TableFolders, earlier: &Self) -> Self {
        let mut problems = Vec::new();
        let further = folders.further_folders().map_err(|problem| problems.push(problem)).unwrap_or_default();
        let roots: Vec<PathBuf> =
            folders.own_folder().filter(|folder| folder.exists()).into_iter().chain(further).collect();
        Self::walking(&roots, problems, earlier)
    }

    pub fn of_folder(folder: &Path) -> Self {
        Self::walking(&[folder.to_owned()], Vec::new(), &Self::default())
    }

    pub fn of_file(path: &Path, file: &Arc<TableFile>) -> Self {
        let path = Path::new(".").join(path.file_name().unwrap_or_default());
        Self { files: vec![ScannedFile { path, depth: 2, stamp: None, file: file.clone() }], problems: Vec::new() }
    }

    fn walking(roots: &[PathBuf], problems: Vec<String>, earlier: &Self) -> Self {
        let (mut scan, mut paths) = (Self { files: Vec::new(), problems }, Vec::new());
        for folder in roots {
            walk(folder, &mut paths, &mut scan.problems);
        }
        if roots.len() > 1 {
            // One folder may lie inside another.
            let mut seen = HashSet::new();
            paths.retain(|(path, _)| seen.insert(path.clone().into_os_string()));
        }

        let earlier: HashMap<_, &ScannedFile> =
            earlier.files.iter().map(|found| (found.path.as_os_str(), found)).collect();
        let read = |(path, depth): &(PathBuf, usize)| {
            let stamp = path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
            let unchanged = earlier.get(path.as_os_str()).filter(|found| stamp.is_some() && found.stamp == stamp);
            let file = unchanged.map_or_else(|| Arc::new(TableFile::read(path)), |found| found.file.clone());
            ScannedFile { path: path.clone(), depth: *depth, stamp, file }
        };
        let share = paths.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get)).max(64);
        thread::scope(|scope| {
            let readers: Vec<_> =
                paths.chunks(share).map(|share| scope.spawn(|| share.iter().map(read).collect::<Vec<_>>())).collect();
            scan.files = readers
                .into_iter()
                .flat_map(|reader| reader.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .collect();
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
