//! Finds the files in a user's folder, and notices when they change.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::FileError;

/// The `.ron` files in a folder, by name. A folder that is not there has none.
pub fn ron_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => {
            return Err(FileError::whole_file(
                &folder.display().to_string(),
                &format!("cannot read the folder: {error}"),
            ));
        }
    };
    // Editors and macOS leave hidden lock and metadata files with the same ending.
    let hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<PathBuf> = entries
        .filter_map(|entry| Some(entry.ok()?.path()))
        .filter(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) && !hidden(path) && path.is_file()
        })
        .collect();
    files.sort();
    Ok(files)
}

/// Calls `changed` from another thread for as long as the watcher lives.
///
/// Folders are watched rather than files, because many editors save by replacing the file.
pub fn watch_folders(
    folders: &[PathBuf],
    depth: RecursiveMode,
    changed: impl Fn(&Path) + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        for path in event.iter().filter(|event| !event.kind.is_access()).flat_map(|event| &event.paths) {
            changed(path);
        }
    })?;
    for folder in folders {
        watcher.watch(folder, depth)?;
    }
    Ok(watcher)
}
