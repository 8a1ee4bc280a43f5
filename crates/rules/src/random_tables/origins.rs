//! Remembers which file each copy in `tables/` was made from, so that adding that file again replaces its copy.

use std::path::{Path, PathBuf};

use pipfall_common::{
    files::write_whole,
    ronfile::{self, Node, read_text},
};

use super::folders::ron_string;

/// It is hidden, so that it is not taken for a table.
const ORIGINS_FILE: &str = ".origins.ron";
const FORMAT: i64 = 1;
const MOST_REMEMBERED: usize = 2000;

pub struct CopyOrigins {
    folder: PathBuf,
    /// Each copy's name, and the full path that it was copied from. The oldest is first.
    copies: Vec<(String, String)>,
}

impl CopyOrigins {
    /// Reads the list that is kept in a folder of copies.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let (file, mut copies) = (folder.join(ORIGINS_FILE), Vec::new());
        if file.exists() {
            let copy =
                |node: Node<'_>| node.record(|copy| copy.need("name")?.string().zip(copy.need("from")?.string()));
            let read = read_text(&file).and_then(|text| {
                ronfile::read(&file.display().to_string(), &text, FORMAT, |root| {
                    Some(root.list("copies", MOST_REMEMBERED).into_iter().filter_map(copy).collect())
                })
            });
            copies = read.map_err(|error| format!("{}; that file can be deleted", error.summary()))?;
        }
        Ok(Self { folder: folder.to_owned(), copies })
    }

    /// The copy that was made of a file, if it is still there.
    pub fn copy_of(&self, origin: &Path) -> Option<PathBuf> {
        let (name, _) = self.copies.iter().rfind(|(_, from)| *from == origin.to_string_lossy())?;
        Some(self.folder.join(Path::new(name).file_name()?)).filter(|copy| copy.is_file())
    }

    /// Stores where a copy came from, or with `None` that the file of that name is no copy.
    pub fn record(mut self, copy: &Path, origin: Option<&Path>) -> Result<(), String> {
        let (name, before) = (copy.file_name().unwrap_or_default().to_string_lossy(), self.copies.clone());
        self.copies.retain(|(other, _)| *other != name);
        self.copies.extend(origin.map(|origin| (name.into(), origin.to_string_lossy().into())));
        if self.copies == before {
            return Ok(());
        }
        let line = |(name, from): &(String, String)| {
            format!("        (name: {}, from: {}),\n", ron_string(name), ron_string(from))
        };
        let lines: String = self.copies[self.copies.len().saturating_sub(MOST_REMEMBERED)..].iter().map(line).collect();
        let file = self.folder.join(ORIGINS_FILE);
        write_whole(&file, format!("(\n    format: {FORMAT},\n    copies: [\n{lines}    ],\n)\n"))
            .map_err(|error| format!("cannot write {}: {error}", file.display()))
    }
}
