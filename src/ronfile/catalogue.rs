//! All the files of one kind: the presets, the user's folder, and files named for one run.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{FileError, read_text, watch::ron_files};
use crate::text::folded;

/// Something that a file defines.
pub trait Item {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError>;
    fn id(&self) -> &str;
    fn aliases(&self) -> &[String] {
        &[]
    }
    /// Its place in menus; equal places go by id.
    fn order(&self) -> i64 {
        0
    }
}

/// In order of precedence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Named(PathBuf),
    User(PathBuf),
    Preset,
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Named(path) | Self::User(path) => Some(path),
            Self::Preset => None,
        }
    }
}

pub struct Entry<T> {
    pub item: Arc<T>,
    pub source: String,
    pub origin: Origin,
}

pub struct Catalogue<T> {
    /// By precedence, with overridden ones still in place.
    entries: Vec<Entry<T>>,
    folder: Option<PathBuf>,
    named: Vec<PathBuf>,
    /// What was wrong with the files when they were last read.
    pub problems: Vec<(Origin, FileError)>,
}

// Derived, this would ask that the items be cloned too.
impl<T> Clone for Catalogue<T> {
    fn clone(&self) -> Self {
        let entry = |entry: &Entry<T>| Entry {
            item: entry.item.clone(),
            source: entry.source.clone(),
            origin: entry.origin.clone(),
        };
        Self {
            entries: self.entries.iter().map(entry).collect(),
            folder: self.folder.clone(),
            named: self.named.clone(),
            problems: self.problems.clone(),
        }
    }
}

impl<T: Item> Catalogue<T> {
    /// `presets` holds each built-in file's name and text.
    pub fn new(presets: &[(&str, &str)], folder: Option<PathBuf>, named: Vec<PathBuf>) -> Self {
        let mut catalogue = Self { entries: Vec::new(), folder, named, problems: Vec::new() };
        for (file, source) in presets {
            match T::load(file, source) {
                Ok(item) => {
                    catalogue.entries.push(Entry { item, source: (*source).to_owned(), origin: Origin::Preset })
                }
                Err(error) => catalogue.problems.push((Origin::Preset, error)),
            }
        }
        catalogue.reload();
        catalogue
    }

    /// Reads the files again. One that no longer loads keeps its last good version.
    pub fn reload(&mut self) {
        self.problems.retain(|(origin, _)| *origin == Origin::Preset);
        let mut origins: Vec<Origin> = self.named.iter().cloned().map(Origin::Named).collect();
        if let Some(folder) = &self.folder {
            match ron_files(folder) {
                Ok(files) => origins.extend(files.into_iter().map(Origin::User)),
                Err(error) => self.problems.push((Origin::User(folder.clone()), error)),
            }
        }
        let (presets, mut earlier): (Vec<_>, Vec<_>) =
            self.entries.drain(..).partition(|entry| entry.origin == Origin::Preset);
        for origin in origins {
            let Some(path) = origin.path() else { continue };
            let earlier =
                earlier.iter().position(|entry| entry.origin == origin).map(|index| earlier.swap_remove(index));
            let loaded = read_text(path).and_then(|source| match &earlier {
                Some(entry) if entry.source == source => Ok((entry.item.clone(), source)),
                _ => Ok((T::load(&path.display().to_string(), &source)?, source)),
            });
            match loaded {
                Ok((item, source)) => self.add(Entry { item, source, origin }),
                Err(error) => {
                    self.problems.push((origin, error));
                    self.entries.extend(earlier);
                }
            }
        }
        self.entries.extend(presets);
    }

    fn add(&mut self, entry: Entry<T>) {
        let same_rank =
            |other: &&Entry<T>| std::mem::discriminant(&other.origin) == std::mem::discriminant(&entry.origin);
        let twin = self.entries.iter().filter(same_rank).find(|other| same_id(&*other.item, &*entry.item));
        if let Some((first, second)) = twin.and_then(|twin| twin.origin.path()).zip(entry.origin.path()) {
            let message = format!(
                "its id `{}` is also the id of {}, which is used instead; change one id, or remove one file",
                entry.item.id(),
                first.display()
            );
            self.problems.push((entry.origin.clone(), FileError::whole_file(&second.display().to_string(), &message)));
        }
        self.entries.push(entry);
    }

    fn overriding(&self, item: &T) -> Option<&Entry<T>> {
        self.entries.iter().find(|entry| same_id(&*entry.item, item))
    }

    /// The entry with this id or alias. An overridden entry's aliases lead to the one that overrides it.
    pub fn find(&self, name: &str) -> Option<&Entry<T>> {
        let name = folded(name);
        let answers = |item: &T| folded(item.id()) == name || item.aliases().iter().any(|alias| folded(alias) == name);
        self.overriding(&self.entries.iter().find(|entry| answers(&entry.item))?.item)
    }

    /// For a choice that may outlive its file. There are always presets to fall back on.
    pub fn find_or_first(&self, name: &str) -> &Arc<T> {
        &self.find(name).unwrap_or_else(|| self.list()[0]).item
    }

    /// The entries that are not overridden, in menu order.
    pub fn list(&self) -> Vec<&Entry<T>> {
        let in_play =
            |entry: &&Entry<T>| self.overriding(&entry.item).is_some_and(|winner| std::ptr::eq(winner, *entry));
        let mut list: Vec<&Entry<T>> = self.entries.iter().filter(in_play).collect();
        list.sort_by_key(|entry| (entry.item.order(), entry.item.id()));
        list
    }

    /// The folders in which a change calls for a reload. The user's is made if it is missing.
    pub fn folders_to_watch(&self) -> Vec<PathBuf> {
        let beside = self.named.iter().filter_map(|file| Some(file.canonicalize().ok()?.parent()?.to_owned()));
        self.folder.iter().filter(|folder| fs::create_dir_all(folder).is_ok()).cloned().chain(beside).collect()
    }

    /// Where the user can edit an entry: its own file, or a new copy of the preset.
    pub fn copy_to_edit(&mut self, id: &str) -> Result<PathBuf, FileError> {
        let Some(entry) = self.find(id) else { return Err(FileError::whole_file(id, "it is no longer there")) };
        match entry.origin.path() {
            Some(path) => Ok(path.to_owned()),
            None => self.save_new(id, &entry.source.clone()),
        }
    }

    /// Copies a file into the user's folder, and returns what it defines. Nothing there is ever overwritten.
    pub fn import(&mut self, path: &Path) -> Result<Arc<T>, FileError> {
        let file = path.display().to_string();
        let source = read_text(path)?;
        let item = T::load(&file, &source)?;
        let own =
            self.entries.iter().find(|entry| matches!(entry.origin, Origin::User(_)) && same_id(&*entry.item, &*item));
        match own.and_then(|entry| Some((entry.origin.path()?, entry.source == source))) {
            Some((_, true)) => {}
            Some((other, false)) => {
                let message = format!(
                    "its id `{}` is already taken by {}; remove that file first, or change this one's id",
                    item.id(),
                    other.display()
                );
                return Err(FileError::whole_file(&file, &message));
            }
            None => drop(self.save_new(item.id(), &source)?),
        }
        Ok(item)
    }

    fn save_new(&mut self, id: &str, source: &str) -> Result<PathBuf, FileError> {
        let Some(folder) = &self.folder else {
            return Err(FileError::whole_file(id, "there is no folder to save in; set PIPFALL_HOME"));
        };
        let write = || -> io::Result<PathBuf> {
            fs::create_dir_all(folder)?;
            let names =
                (1..1000).map(|attempt| if attempt == 1 { format!("{id}.ron") } else { format!("{id}-{attempt}.ron") });
            let path =
                names.map(|name| folder.join(name)).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            fs::File::create_new(&path)?.write_all(source.as_bytes())?;
            Ok(path)
        };
        let path = write().map_err(|error| {
            FileError::whole_file(&folder.display().to_string(), &format!("cannot save here: {error}"))
        })?;
        self.reload();
        Ok(path)
    }
}

fn same_id<T: Item>(one: &T, other: &T) -> bool {
    folded(one.id()) == folded(other.id())
}
