//! Where the user's files live.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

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

/// Writes beside a file and renames over it, so that a reader or a crash finds either the old text or the new.
pub fn replace_file(path: &Path, text: &str, configure: impl FnOnce(&mut fs::OpenOptions)) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_extension(format!("{:08x}.tmp", rand::random::<u32>()));
    let mut options = fs::OpenOptions::new();
    configure(options.write(true).create_new(true));
    let written = options.open(&draft).and_then(|mut file| file.write_all(text.as_bytes()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// The first path, by its number from 1, at which there is nothing yet.
pub fn unused_path(numbered: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    (1..100_000).map(numbered).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists.into())
}
