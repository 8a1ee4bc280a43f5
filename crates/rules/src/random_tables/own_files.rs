//! Adds, changes and removes the files in the player's own folder of tables.
//!
//! Every write is whole or not at all. A file that is replaced or removed is set aside beside it, as `NAME.old-1`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use pipfall_common::{
    files::{write_whole, write_whole_new},
    folders::unused_path,
    ronfile::read_text,
    text::{free_text, quoted},
};
use rustc_hash::FxHashSet;

use super::{
    file::{TableFile, read_pasted},
    folders::{NO_HOME, TableFolders},
    origins::CopyOrigins,
    table::TableRow,
};

/// A file or a folder that tables are now read from.
#[derive(Debug, PartialEq)]
pub struct Added {
    pub path: PathBuf,
    /// Where the earlier version of the file now is, if this one took its place.
    pub replaced: Option<PathBuf>,
}

/// A file's text as it was when it was opened for editing.
#[derive(Clone)]
pub struct OpenedFile {
    pub path: PathBuf,
    pub text: String,
}

/// A file that has been taken out of play.
#[derive(Clone, Debug)]
pub struct SetAside {
    pub was_at: PathBuf,
    pub now_at: PathBuf,
}

impl TableFolders {
    /// Copies a file in, or adds a folder to those that are read.
    pub fn add(&self, path: &Path) -> Result<Added, String> {
        if path.is_dir() { self.add_folder(path).map(Added::new) } else { self.copy_in(path) }
    }

    /// A new version of a file takes the place of its copy. Another file of the same name gets a number.
    fn copy_in(&self, path: &Path) -> Result<Added, String> {
        let file = TableFile::read(path);
        if let Some(fault) = file.unreadable.clone().or_else(|| file.why_empty()) {
            return Err(file.placed(None, &fault));
        }
        if self.is_own(path) {
            return Ok(Added::new(path.to_owned()));
        }
        let unreadable = |error| format!("cannot read {}: {error}", file.source);
        let (bytes, origin) = (fs::read(path).map_err(unreadable)?, path.canonicalize().map_err(unreadable)?);
        let [stem, ending] =
            [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        let folder = self.own_folder().ok_or(NO_HOME)?;
        // A name that starts like this would be hidden from the scan.
        let numbered = numbered_paths(&folder, stem.trim_start_matches(['.', '~', '$']), &ending);

        let origins = CopyOrigins::read(&folder)?;
        let namesakes: Vec<PathBuf> = (1..u32::MAX).map(&numbered).take_while(|path| path.exists()).collect();
        let is_the_same = |copy: &PathBuf| fs::read(copy).is_ok_and(|there| there == bytes);
        let earlier = (origins.copy_of(&origin))
            .or_else(|| namesakes.iter().find(|copy| is_the_same(copy)).cloned())
            .or_else(|| namesakes.iter().find(|copy| share_most_rows(&TableFile::read(copy), &file)).cloned());
        let added = match earlier {
            Some(copy) if is_the_same(&copy) => Ok(Added::new(copy)),
            Some(copy) => replace_keeping_the_old(&copy, &bytes),
            None => write_new(numbered, &bytes).map(Added::new),
        };
        let added = added.map_err(|error| cannot_write(&folder, &error))?;
        origins.record(&added.path, Some(&origin)).map(|()| added)
    }

    /// Keeps pasted or typed text as a new file in `tables/`.
    pub fn keep_pasted(&self, name: &str, text: &str) -> Result<Added, String> {
        let (folder, stem) = (self.own_folder().ok_or(NO_HOME)?, file_stem_for(name)?);
        let numbered = numbered_paths(&folder, &stem, read_pasted(text).0);
        let mut namesakes = (1..u32::MAX).map(&numbered).take_while(|path| path.exists());
        if let Some(same) = namesakes.find(|path| fs::read(path).is_ok_and(|there| there == text.as_bytes())) {
            return Ok(Added::new(same));
        }
        let origins = CopyOrigins::read(&folder)?;
        let path = write_new(&numbered, text.as_bytes()).map_err(|error| cannot_write(&folder, &error))?;
        origins.record(&path, None).map(|()| Added::new(path))
    }

    /// Whether a file is in the player's own folder. Pipfall changes no other.
    pub fn is_own(&self, path: &Path) -> bool {
        let own = self.own_folder().and_then(|own| own.canonicalize().ok());
        own.zip(path.canonicalize().ok()).is_some_and(|(own, path)| path.starts_with(own))
    }

    fn refuse_unless_own(&self, path: &Path) -> Result<(), String> {
        self.is_own(path).then_some(()).ok_or_else(|| format!("{} is not in your own folder of tables", path.display()))
    }

    pub fn open_for_editing(&self, path: &Path) -> Result<OpenedFile, String> {
        self.refuse_unless_own(path)?;
        Ok(OpenedFile { path: path.to_owned(), text: read_text(path).map_err(|error| error.summary())? })
    }

    /// Saves a file's new name and text. What another program wrote in it meanwhile is set aside, and not lost.
    pub fn save_edited(&self, opened: &OpenedFile, name: &str, text: &str) -> Result<Added, String> {
        let (old, ending) = (&opened.path, read_pasted(text).0);
        let folder = old.parent().ok_or(NO_HOME)?;
        let stem = if old.file_stem() == Some(name.as_ref()) { name.to_owned() } else { file_stem_for(name)? };
        let numbered = numbered_paths(folder, &stem, ending);
        let is_as_opened = read_text(old).is_ok_and(|now| now == opened.text);
        let save = || {
            if numbered(1) == *old && old.exists() && !is_as_opened {
                return replace_keeping_the_old(old, text.as_bytes());
            }
            if numbered(1) == *old {
                return write_whole(old, text).map(|()| Added::new(old.clone()));
            }
            let path = write_new(&numbered, text.as_bytes())?;
            let replaced = match (is_as_opened, old.exists()) {
                (true, _) => fs::remove_file(old).map(|()| None)?,
                (false, true) => Some(move_aside(old)?),
                (false, false) => None,
            };
            Ok(Added { path, replaced })
        };
        save().map_err(|error| cannot_write(folder, &error))
    }

    /// Takes one of the player's own files out of play.
    pub fn set_aside(&self, path: &Path) -> Result<SetAside, String> {
        self.refuse_unless_own(path)?;
        let now_at = move_aside(path).map_err(|error| format!("cannot remove {}: {error}", path.display()))?;
        Ok(SetAside { was_at: path.to_owned(), now_at })
    }
}

impl Added {
    fn new(path: PathBuf) -> Self {
        Self { path, replaced: None }
    }
}

impl SetAside {
    /// Brings the file back. If its name has been taken since, it gets a number.
    pub fn put_back(&self) -> Result<Added, String> {
        let folder = self.was_at.parent().ok_or(NO_HOME)?;
        let [stem, ending] =
            [self.was_at.file_stem(), self.was_at.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        let path = unused_path(numbered_paths(folder, &stem, &ending));
        let moved = path.and_then(|path| fs::rename(&self.now_at, &path).map(|()| Added::new(path)));
        moved.map_err(|error| format!("cannot put {} back: {error}", self.now_at.display()))
    }
}

/// A table's name, less what a file's name cannot hold.
fn file_stem_for(name: &str) -> Result<String, String> {
    let is_reserved = |letter: char| letter.is_ascii_punctuation() && !"-_',()+&!".contains(letter);
    let stem: String = name.chars().take(60).map(|letter| if is_reserved(letter) { ' ' } else { letter }).collect();
    let stem = free_text(&stem).filter(|stem| stem.contains(char::is_alphanumeric));
    stem.ok_or_else(|| format!("{} cannot name a table: it needs a letter or a digit", quoted(name)))
}

/// Gives `stem.ending` for 1, `stem 2.ending` for 2, and so on.
fn numbered_paths<'a>(folder: &'a Path, stem: &'a str, ending: &'a str) -> impl Fn(u32) -> PathBuf + 'a {
    move |number| {
        folder.join(if number == 1 { format!("{stem}.{ending}") } else { format!("{stem} {number}.{ending}") })
    }
}

fn write_new(numbered: impl Fn(u32) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = unused_path(numbered)?;
    write_whole_new(&path, bytes).map(|()| path)
}

fn path_aside(path: &Path) -> io::Result<PathBuf> {
    unused_path(|number| path.with_added_extension(format!("old-{number}")))
}

fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = path_aside(path)?;
    fs::rename(path, &aside).map(|()| aside)
}

/// The old version is copied and not moved, so that one version or the other is in play at every moment.
fn replace_keeping_the_old(path: &Path, bytes: &[u8]) -> io::Result<Added> {
    let aside = path_aside(path)?;
    write_whole_new(&aside, fs::read(path)?)?;
    write_whole(path, bytes).inspect_err(|_| _ = fs::remove_file(&aside))?;
    Ok(Added { path: path.to_owned(), replaced: Some(aside) })
}

fn cannot_write(folder: &Path, error: &io::Error) -> String {
    format!("cannot write in {}: {error}", folder.display())
}

/// Whether at least half of an old file's results are in a new one, which shows that they are versions of one file.
fn share_most_rows(old: &TableFile, new: &TableFile) -> bool {
    let texts = |file: &TableFile| -> FxHashSet<String> {
        file.tables.iter().flat_map(|table| &table.rows).map(TableRow::text).collect()
    };
    let old = texts(old);
    !old.is_empty() && old.intersection(&texts(new)).count() * 2 >= old.len()
}
