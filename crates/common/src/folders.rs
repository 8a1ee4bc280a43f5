//! Where the user's files live.

use std::{env, io, path::PathBuf};

/// `$PIPFALL_HOME`, or the platform's usual data folder. `None` where there is no home at all.
pub fn home() -> Option<PathBuf> {
    match env::var_os("PIPFALL_HOME").filter(|home| !home.is_empty()) {
        Some(home) => std::path::absolute(home).ok(),
        None => Some(directories::ProjectDirs::from("", "", "Pipfall")?.data_dir().to_owned()),
    }
}

/// The path of a file or folder in [`home`].
pub fn in_home(name: &str) -> Option<PathBuf> {
    Some(home()?.join(name))
}

/// Counts up from 1, and gives the first of the numbered paths at which there is nothing yet.
pub fn unused_path(numbered: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    (1..100_000).map(numbered).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists.into())
}
