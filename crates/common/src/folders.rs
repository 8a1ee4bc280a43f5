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
    replace_with(path, |draft| {
        let mut options = fs::OpenOptions::new();
        configure(options.write(true).create_new(true));
        options.open(draft)?.write_all(text.as_bytes())
    })
}

/// The same, for a file that `make` creates at the path that it is given.
pub fn replace_with<T, E: From<io::Error>>(path: &Path, make: impl FnOnce(&Path) -> Result<T, E>) -> Result<T, E> {
    let draft = path.with_extension(format!("{:08x}.tmp", rand::random::<u32>()));
    let made = make(&draft).and_then(|made| Ok(put_in_place(&draft, path).map(|()| made)?));
    let _ = fs::remove_file(&draft);
    made
}

fn put_in_place(draft: &Path, path: &Path) -> io::Result<()> {
    match fs::rename(draft, path) {
        // Windows lets nothing take the place of a file that OBS or an editor has open, but does let it be written.
        Err(_) if cfg!(windows) && path.is_file() => {
            io::copy(&mut fs::File::open(draft)?, &mut fs::File::create(path)?).map(drop)
        }
        renamed => renamed,
    }
}

/// The first path, by its number from 1, at which there is nothing yet.
pub fn unused_path(numbered: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    (1..100_000).map(numbered).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists.into())
}
