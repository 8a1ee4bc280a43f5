//! Finds the files in a user's folder, and notices when they change.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use notify::{RecursiveMode, Watcher};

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

/// Watches for as long as it is kept.
pub type FolderWatcher = notify::RecommendedWatcher;

/// What a watch of some folders reports.
pub enum FileChange<'a> {
    /// Something was written, made, moved or removed there.
    At(&'a Path),
    /// Changes went unseen, because too many came at once or the watch failed. Any file may be different now.
    Missed { error: Option<String> },
}

/// Calls `changed` from another thread for as long as the watcher lives.
///
/// Folders are watched rather than files, because many editors save by replacing the file.
pub fn watch_folders(
    folders: &[PathBuf],
    depth: RecursiveMode,
    changed: impl Fn(FileChange<'_>) + Send + 'static,
) -> notify::Result<FolderWatcher> {
    let mut watcher = notify::recommended_watcher(move |event| report(event, &changed))?;
    for folder in folders {
        watcher.watch(folder, depth)?;
    }
    Ok(watcher)
}

fn report(event: notify::Result<notify::Event>, changed: impl Fn(FileChange<'_>)) {
    match event {
        Err(error) => changed(FileChange::Missed { error: Some(error.to_string()) }),
        Ok(event) if event.need_rescan() => changed(FileChange::Missed { error: None }),
        Ok(event) if event.kind.is_access() => {}
        Ok(event) => event.paths.iter().for_each(|path| changed(FileChange::At(path))),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use notify::{Error, ErrorKind, Event, EventKind, event::Flag};

    use super::*;

    #[test]
    fn an_overflow_and_an_error_are_reported_though_they_name_no_file() {
        let has_error = RefCell::new(Vec::new());
        for event in
            [Ok(Event::new(EventKind::Other).set_flag(Flag::Rescan)), Err(Error::new(ErrorKind::MaxFilesWatch))]
        {
            report(event, |change| {
                if let FileChange::Missed { error } = change {
                    has_error.borrow_mut().push(error.is_some());
                }
            });
        }
        assert_eq!(has_error.into_inner(), [false, true]);
    }
}
