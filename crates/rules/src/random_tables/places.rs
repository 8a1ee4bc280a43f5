//! Where tables are kept: `tables/` in the user's folder, and further folders that are only read.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use pipfall_common::{
    files::write_whole,
    folders::unused_path,
    ronfile,
    ronfile::{Node, read_text},
    text::{free_text, quoted},
};

use super::file::{TableFile, read_pasted};

const OWN_FOLDER: &str = "tables";
const FOLDERS_FILE: &str = "table-folders.ron";
const FORMAT: i64 = 1;
const MOST_FOLDERS: usize = 64;

/// With no home, there are only the tables that come with Pipfall.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub home: Option<PathBuf>,
}

impl Places {
    pub fn own_folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(OWN_FOLDER))
    }

    /// The folders that the player has added.
    pub fn further_folders(&self) -> Result<Vec<PathBuf>, String> {
        let Some(file) = self.home.as_ref().map(|home| home.join(FOLDERS_FILE)).filter(|file| file.exists()) else {
            return Ok(Vec::new());
        };
        let read = read_text(&file).and_then(|text| {
            ronfile::read(&file.display().to_string(), &text, FORMAT, |root| {
                Some(
                    root.list("folders", MOST_FOLDERS)
                        .into_iter()
                        .filter_map(Node::string)
                        .map(PathBuf::from)
                        .collect(),
                )
            })
        });
        read.map_err(|error| error.summary())
    }

    /// Copies a file in, or adds a folder to those that are read. Gives the path at which it is now read.
    pub fn add(&self, path: &Path) -> Result<PathBuf, String> {
        if path.is_dir() { self.add_folder(path) } else { self.copy_in(path) }
    }

    fn add_folder(&self, folder: &Path) -> Result<PathBuf, String> {
        let full = std::path::absolute(folder).ok().filter(|full| full.is_dir());
        let full: PathBuf = full.ok_or_else(|| format!("{} is not a folder", folder.display()))?.components().collect();
        let mut folders = self.further_folders()?;
        if folders.len() == MOST_FOLDERS {
            return Err(format!("that is past the limit of {MOST_FOLDERS} folders"));
        }
        if !folders.contains(&full) {
            folders.push(full.clone());
        }
        self.save_folders(&folders).map(|()| full)
    }

    pub fn forget_folder(&self, folder: &Path) -> Result<(), String> {
        let (mut folders, full) = (self.further_folders()?, std::path::absolute(folder).unwrap_or_default());
        let place = folders.iter().position(|known| *known == full);
        folders.remove(place.ok_or_else(|| format!("{} is not among the folders of tables", folder.display()))?);
        self.save_folders(&folders)
    }

    fn save_folders(&self, folders: &[PathBuf]) -> Result<(), String> {
        let file = self.home.as_ref().ok_or(NO_HOME)?.join(FOLDERS_FILE);
        // Escapes keep a path's accents exactly as the disk has them.
        let line = |folder: &PathBuf| folder.to_str().map(|path| format!("        \"{}\",\n", path.escape_default()));
        let lines: String =
            folders.iter().map(line).collect::<Option<_>>().ok_or("that folder's name is not Unicode")?;
        let text = format!("(\n    format: {FORMAT},\n    folders: [\n{lines}    ],\n)\n");
        write_whole(&file, text).map_err(|error| format!("cannot write {}: {error}", file.display()))
    }

    fn copy_in(&self, path: &Path) -> Result<PathBuf, String> {
        let file = TableFile::read(path);
        if let Some(fault) = file.unreadable.clone().or_else(|| file.why_empty()) {
            return Err(file.placed(None, &fault));
        }
        let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", file.source))?;
        let [stem, ending] =
            [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        self.write_new(stem.trim_start_matches('.'), &ending, &bytes)
    }

    /// Keeps pasted or typed text as a file in `tables/`, and gives its path.
    pub fn keep_pasted(&self, name: &str, text: &str) -> Result<PathBuf, String> {
        let fits = |letter: char| letter.is_alphanumeric() || " -_',()".contains(letter);
        let stem: String = name.chars().take(60).map(|letter| if fits(letter) { letter } else { ' ' }).collect();
        let stem = free_text(&stem).filter(|stem| stem.contains(char::is_alphanumeric));
        let stem = stem.ok_or_else(|| format!("{} cannot name a table: it needs a letter or a digit", quoted(name)))?;
        self.write_new(&stem, read_pasted(text).0, text.as_bytes())
    }

    /// Nothing is overwritten: a name that another file has gets a number, and the same file is not copied twice.
    fn write_new(&self, stem: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf, String> {
        let folder = self.own_folder().ok_or(NO_HOME)?;
        let numbered = |number| {
            folder.join(if number == 1 { format!("{stem}.{ending}") } else { format!("{stem} {number}.{ending}") })
        };
        let mut taken = (1..).map(numbered).take_while(|path| path.exists());
        if let Some(same) = taken.find(|path| fs::read(path).is_ok_and(|there| there == bytes)) {
            return Ok(same);
        }
        let write = || -> io::Result<PathBuf> {
            fs::create_dir_all(&folder)?;
            let path = unused_path(numbered)?;
            fs::File::create_new(&path)?.write_all(bytes)?;
            Ok(path)
        };
        write().map_err(|error| format!("cannot write in {}: {error}", folder.display()))
    }
}

const NO_HOME: &str = "there is no folder to save in: set PIPFALL_HOME";
