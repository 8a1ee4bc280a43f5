//! All the files of one kind: the presets, the user's folder, and files named for one run.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{FileError, read_text, watch::ron_files};
use crate::{
    files::{write_whole, write_whole_new},
    folders::unused_path,
    text::folded,
};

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

/// Where a file came from. Of two files with one id, the one whose origin is listed first is used.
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

pub struct CatalogueEntry<T> {
    pub item: Arc<T>,
    pub source: String,
    pub origin: Origin,
}

/// A built-in file. It is parsed when first wanted, since parsing all would be half the time of a `roll`.
struct Preset<T> {
    file: &'static str,
    source: &'static str,
    /// Its id and aliases, folded.
    names: Vec<String>,
    entry: OnceLock<Option<CatalogueEntry<T>>>,
}

impl<T: Item> Preset<T> {
    fn new(&(file, source): &(&'static str, &'static str)) -> Self {
        // Our own files give these fields a line each, and a test holds them to it.
        let naming = source.lines().filter(|line| line.starts_with("    id: ") || line.starts_with("    aliases: "));
        let names = naming.flat_map(|line| line.split('"').skip(1).step_by(2)).map(folded).collect();
        Self { file, source, names, entry: OnceLock::new() }
    }

    fn entry(&self) -> Option<&CatalogueEntry<T>> {
        let entry = |item| CatalogueEntry { item, source: self.source.to_owned(), origin: Origin::Preset };
        self.entry.get_or_init(|| T::load(self.file, self.source).ok().map(entry)).as_ref()
    }
}

pub struct Catalogue<T> {
    /// The user's and the named files, by precedence, with overridden ones still in place.
    entries: Vec<CatalogueEntry<T>>,
    presets: Arc<[Preset<T>]>,
    folder: Option<PathBuf>,
    named: Vec<PathBuf>,
    /// What was wrong with the files when they were last read.
    pub problems: Vec<(Origin, FileError)>,
}

// A derived `Clone` would require the items to be `Clone`, though only their `Arc`s are copied.
impl<T> Clone for Catalogue<T> {
    fn clone(&self) -> Self {
        let entry = |entry: &CatalogueEntry<T>| CatalogueEntry {
            item: entry.item.clone(),
            source: entry.source.clone(),
            origin: entry.origin.clone(),
        };
        Self {
            entries: self.entries.iter().map(entry).collect(),
            presets: self.presets.clone(),
            folder: self.folder.clone(),
            named: self.named.clone(),
            problems: self.problems.clone(),
        }
    }
}

impl<T: Item> Catalogue<T> {
    /// `presets` holds each built-in file's name and text.
    pub fn new(presets: &[(&'static str, &'static str)], folder: Option<PathBuf>, named: Vec<PathBuf>) -> Self {
        let presets = presets.iter().map(Preset::new).collect();
        let mut catalogue = Self { entries: Vec::new(), presets, folder, named, problems: Vec::new() };
        catalogue.reload();
        catalogue
    }

    /// Reads the files again. One that no longer loads keeps its last good version.
    pub fn reload(&mut self) {
        self.problems.clear();
        let mut origins: Vec<Origin> = self.named.iter().cloned().map(Origin::Named).collect();
        if let Some(folder) = &self.folder {
            match ron_files(folder) {
                Ok(files) => origins.extend(files.into_iter().map(Origin::User)),
                Err(error) => self.problems.push((Origin::User(folder.clone()), error)),
            }
        }
        let mut earlier = std::mem::take(&mut self.entries);
        for origin in origins {
            let Some(path) = origin.path() else { continue };
            let earlier =
                earlier.iter().position(|entry| entry.origin == origin).map(|index| earlier.swap_remove(index));
            let loaded = read_text(path).and_then(|source| match &earlier {
                Some(entry) if entry.source == source => Ok((entry.item.clone(), source)),
                _ => Ok((T::load(&path.display().to_string(), &source)?, source)),
            });
            match loaded {
                Ok((item, source)) => self.add(CatalogueEntry { item, source, origin }),
                Err(error) => {
                    self.problems.push((origin, error));
                    self.entries.extend(earlier);
                }
            }
        }
    }

    fn add(&mut self, entry: CatalogueEntry<T>) {
        let same_rank =
            |other: &&CatalogueEntry<T>| std::mem::discriminant(&other.origin) == std::mem::discriminant(&entry.origin);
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

    /// The entry that is in play in place of this one, which may be itself.
    fn overriding<'a>(&'a self, entry: &'a CatalogueEntry<T>) -> &'a CatalogueEntry<T> {
        self.entries.iter().find(|other| same_id(&*other.item, &*entry.item)).unwrap_or(entry)
    }

    /// The entry with this id or alias. An overridden entry's aliases lead to the one that overrides it.
    pub fn find(&self, name: &str) -> Option<&CatalogueEntry<T>> {
        let name = folded(name);
        let answers = |item: &T| folded(item.id()) == name || item.aliases().iter().any(|alias| folded(alias) == name);
        let preset = || self.presets.iter().find(|preset| preset.names.contains(&name))?.entry();
        Some(self.overriding(self.entries.iter().find(|entry| answers(&entry.item)).or_else(preset)?))
    }

    /// Like [`Self::find`], but falls back on the first in the menu. It is for a stored choice, whose file may be gone.
    pub fn find_or_first(&self, name: &str) -> &Arc<T> {
        &self.find(name).unwrap_or_else(|| self.list()[0]).item
    }

    /// The entries that are not overridden, in menu order.
    pub fn list(&self) -> Vec<&CatalogueEntry<T>> {
        let all = self.entries.iter().chain(self.presets.iter().filter_map(Preset::entry));
        let mut list: Vec<&CatalogueEntry<T>> =
            all.filter(|&entry| std::ptr::eq(self.overriding(entry), entry)).collect();
        list.sort_by_key(|entry| (entry.item.order(), entry.item.id()));
        list
    }

    /// The folders in which a change calls for a reload. The user's is made if it is missing.
    pub fn folders_to_watch(&self) -> Vec<PathBuf> {
        let beside = self.named.iter().filter_map(|file| Some(file.canonicalize().ok()?.parent()?.to_owned()));
        self.folder.iter().filter(|folder| fs::create_dir_all(folder).is_ok()).cloned().chain(beside).collect()
    }

    /// The built-in file that a user's own is standing in for, if one is.
    pub fn overridden(&self, id: &str) -> Option<&'static str> {
        let entry = self.find(id).filter(|entry| entry.origin != Origin::Preset)?;
        let preset = self.presets.iter().find(|preset| preset.names.first() == Some(&folded(entry.item.id())))?;
        Some(preset.source)
    }

    /// Gives an entry a new source: in its own file, or in a new one that overrides the preset.
    pub fn rewrite(&mut self, id: &str, source: &str) -> Result<(), FileError> {
        let Some(entry) = self.find(id) else { return Err(FileError::whole_file(id, "it is no longer there")) };
        if !same_id(&*T::load(&format!("{id}.ron"), source)?, &*entry.item) {
            return Err(FileError::whole_file(id, "its id cannot change here: save a copy, and change that"));
        }
        let written = match &entry.origin {
            Origin::Preset => return self.save_new(id, source).map(drop),
            Origin::User(path) if self.overridden(id) == Some(source) => fs::remove_file(path),
            Origin::User(path) | Origin::Named(path) => write_whole(path, source),
        };
        self.reload();
        written.map_err(|error| FileError::whole_file(id, &format!("cannot be saved: {error}")))
    }

    /// Takes a user's file out of play under another ending, and gives where it now is.
    pub fn set_aside(&mut self, id: &str) -> Result<PathBuf, FileError> {
        let Some(Origin::User(path)) = self.find(id).map(|entry| &entry.origin) else {
            return Err(FileError::whole_file(id, "it was named with --rules: start Pipfall without that"));
        };
        let aside = unused_path(|number| path.with_extension(format!("ron.old-{number}")));
        let aside = aside.and_then(|aside| fs::rename(path, &aside).map(|()| aside));
        self.reload();
        aside.map_err(|error| FileError::whole_file(id, &format!("cannot be set aside: {error}")))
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
            let name = |number| if number == 1 { format!("{id}.ron") } else { format!("{id}-{number}.ron") };
            let path = unused_path(|number| folder.join(name(number)))?;
            write_whole_new(&path, source)?;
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

#[cfg(feature = "testing")]
impl<T: Item> Catalogue<T> {
    /// Presets are found by names that are picked out of their text, which must be the names that they load with.
    pub fn assert_presets_load_under_their_own_names(&self) {
        assert!(self.presets.len() >= 3);
        for preset in &*self.presets {
            let loaded = T::load(preset.file, preset.source).map(|item| {
                let names = [item.id()].into_iter().chain(item.aliases().iter().map(String::as_str));
                names.map(folded).collect::<Vec<_>>()
            });
            assert_eq!(loaded.map_err(|error| error.to_string()), Ok(preset.names.clone()), "{}", preset.file);
        }
    }

    /// How many presets have been parsed so far.
    pub fn parsed_presets(&self) -> usize {
        self.presets.iter().filter(|preset| preset.entry.get().is_some()).count()
    }
}
