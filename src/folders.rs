//! Where the user's files live.

use std::{env, path::PathBuf};

/// `$PIPFALL_HOME`, or the platform's usual data folder. `None` where there is no home at all.
pub fn home() -> Option<PathBuf> {
    match env::var_os("PIPFALL_HOME").filter(|home| !home.is_empty()) {
        Some(home) => std::path::absolute(home).ok(),
        None => Some(directories::ProjectDirs::from("", "", "Pipfall")?.data_dir().to_owned()),
    }
}

pub fn in_home(name: &str) -> Option<PathBuf> {
    Some(home()?.join(name))
}
