//! Every adventure that can be played: the built-in ones, and those in the player's `adventures/` folder.

use std::{path::PathBuf, sync::Arc};

use pipfall_common::{
    ronfile::{Catalogue, FileError, Item, Origin},
    text::{folded, quoted, suggestion},
};
use pipfall_rules::{CheckError, Library, refuse};

use crate::{
    Adventure,
    load::{load, read_only_id},
    solver::{Unsolved, examine},
};

const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/adventures.rs"));

/// The most states that are walked, for each hero, to find a saved file's deeper faults. They take some milliseconds.
const MOST_STATES_ON_LOADING: usize = 20_000;

#[derive(Clone)]
pub struct Adventures {
    files: Catalogue<AdventureFile>,
    listed: Vec<Listed>,
    /// What was wrong with the files when they were last read.
    pub problems: Vec<FileError>,
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub adventure: Arc<Adventure>,
    pub origin: Origin,
}

/// A file that is known only by its id so far. The rest of it needs its game, which a catalogue does not know.
struct AdventureFile {
    id: String,
}

impl Item for AdventureFile {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError> {
        Ok(Arc::new(Self { id: read_only_id(file, source)? }))
    }

    fn id(&self) -> &str {
        &self.id
    }
}

impl Adventures {
    /// Loads the built-in adventures, and those in the user's folder `home`.
    pub fn open(home: Option<PathBuf>, games: &Library) -> Self {
        let files = Catalogue::new(PRESETS, home.map(|home| home.join("adventures")), Vec::new());
        let mut adventures = Self { files, listed: Vec::new(), problems: Vec::new() };
        adventures.load_files(games);
        adventures
    }

    /// Reads the files again. One that no longer loads keeps its last good version, and one that has not changed keeps
    /// its `Arc`.
    pub fn reload(&mut self, games: &Library) {
        self.files.reload();
        self.load_files(games);
    }

    fn load_files(&mut self, games: &Library) {
        self.problems = self.files.problems.iter().map(|(_, problem)| problem.clone()).collect();
        let earlier = std::mem::take(&mut self.listed);
        for entry in self.files.list() {
            let earlier = earlier.iter().find(|listed| folded(&listed.adventure.id) == folded(&entry.item.id));
            let is_current = |adventure: &&Arc<Adventure>| {
                let game = games.find(&adventure.game.id);
                adventure.source == entry.source && game.is_some_and(|game| Arc::ptr_eq(&game.item, &adventure.game))
            };
            let loaded = match (earlier.map(|listed| &listed.adventure).filter(is_current), entry.origin.path()) {
                (Some(unchanged), _) => Ok(unchanged.clone()),
                (None, Some(path)) => load_and_examine(&path.display().to_string(), &entry.source, games),
                (None, None) => load(&format!("{}.ron", entry.item.id), &entry.source, games),
            };
            match loaded {
                Ok(adventure) => self.listed.push(Listed { adventure, origin: entry.origin.clone() }),
                Err(problem) => {
                    self.problems.push(problem);
                    self.listed.extend(earlier.cloned());
                }
            }
        }
        self.listed.sort_by_key(|listed| listed.adventure.order);
    }

    /// In menu order.
    pub fn list(&self) -> &[Listed] {
        &self.listed
    }

    /// The adventure with this id or name.
    pub fn find(&self, typed: &str) -> Result<&Listed, CheckError> {
        let with = |word: fn(&Adventure) -> &str| {
            self.listed.iter().find(|listed| folded(word(&listed.adventure)) == folded(typed))
        };
        if let Some(listed) = with(|adventure| &adventure.id).or_else(|| with(|adventure| &adventure.name)) {
            return Ok(listed);
        }
        if self.files.find(typed).is_some() {
            refuse!("the adventure {} has faults: `pipfall adventure check` lists them all", quoted(typed));
        }
        let ids = self.listed.iter().map(|listed| listed.adventure.id.as_str());
        refuse!("unknown adventure {}: {}", quoted(typed), suggestion(typed, ids))
    }

    /// The folders in which a change calls for a reload. The user's is made if it is missing.
    pub fn folders_to_watch(&self) -> Vec<PathBuf> {
        self.files.folders_to_watch()
    }
}

fn load_and_examine(file: &str, source: &str, games: &Library) -> Result<Arc<Adventure>, FileError> {
    let adventure = load(file, source, games)?;
    match examine(&adventure, MOST_STATES_ON_LOADING) {
        Err(Unsolved::Faulty(faults)) => Err(faults),
        Ok(()) | Err(Unsolved::Refused(_)) => Ok(adventure),
    }
}
