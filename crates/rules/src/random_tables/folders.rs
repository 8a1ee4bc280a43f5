//! Where tables are kept: `tables/` in the user's folder, and further folders that are only read.

use std::path::{Path, PathBuf};

use pipfall_common::{
    files::write_whole,
    ronfile::{self, Node, read_text},
};

const OWN_FOLDER: &str = "tables";
const FOLDERS_FILE: &str = "table-folders.ron";
const FORMAT: i64 = 1;
const MOST_FOLDERS: usize = 64;
pub(super) const NO_HOME: &str = "there is no folder to save in: set PIPFALL_HOME";

/// The folders that tables are read from. With no home, there are only the tables that come with Pipfall.
#[derive(Clone, Debug, Default)]
pub struct TableFolders {
    pub home: Option<PathBuf>,
}

impl TableFolders {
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

    /// Adds a folder to those that are read, and gives its full path.
    pub(super) fn add_folder(&self, folder: &Path) -> Result<PathBuf, String> {
        let full = std::path::absolute(folder).ok().filter(|full| full.is_dir());
        let full: PathBuf = full.ok_or_else(|| format!("{} is not a folder", folder.display()))?.components().collect();
        let mut folders = self.further_folders()?;
        if folders.len() == MOST_FOLDERS && !folders.contains(&full) {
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
        let line = |folder: &PathBuf| Some(format!("        {},\n", ron_string(folder.to_str()?)));
        let lines: String =
            folders.iter().map(line).collect::<Option<_>>().ok_or("that folder's name is not Unicode")?;
        let text = format!("(\n    format: {FORMAT},\n    folders: [\n{lines}    ],\n)\n");
        write_whole(&file, text).map_err(|error| format!("cannot write {}: {error}", file.display()))
    }
}

/// A path as a RON string. The escapes keep its accents exactly as the disk has them.
pub(super) fn ron_string(path: &str) -> String {
    format!("\"{}\"", path.escape_default())
}
