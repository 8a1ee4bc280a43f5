//! Every table in play, and finding one by name.

use std::{
    fmt,
    path::Path,
    sync::{Arc, OnceLock},
};

use pipfall_common::text::{closest, quoted, searchable, title};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    file::TableFile,
    names::{joined, key, spelling, tidy},
    places::Places,
    scan::Scan,
    table::Table,
};

const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
/// The folder that the shipped tables seem to be in.
const SHIPPED_FOLDER: &str = "Pipfall";
const MOST_TABLES: usize = 20_000;

/// A table, with its place among the others.
pub struct Shelved {
    /// What `table NAME` takes to find this one and no other.
    pub name: String,
    /// From the folder that it was found in, down to its own name.
    pub path: Vec<String>,
    pub is_shipped: bool,
    pub file: Arc<TableFile>,
    place_in_file: usize,
    /// From the folder that it was found in, down to its file.
    file_path: Arc<[String]>,
}

/// How a name leads to a table. The first way that finds any is the one that counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    WholePath,
    EndOfPath,
    OtherPath,
    /// By the name of its file, in which it is the only table.
    File,
}

/// One name for a table.
pub(super) struct Lead {
    pub way: Way,
    pub spelling: String,
    place: usize,
}

#[derive(Default)]
pub struct Shelf {
    pub tables: Vec<Shelved>,
    /// What is wrong with the folders as a whole.
    pub problems: Vec<String>,
    /// True while the player's own have yet to be read.
    pub is_partial: bool,
    by_key: FxHashMap<String, Vec<Lead>>,
    pub(super) scan: Scan,
    /// Places in the scan, by the spelling of each file's name. A vault has many, so this waits for the first link.
    pub(super) files_by_name: OnceLock<FxHashMap<String, Vec<usize>>>,
}

impl fmt::Debug for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} tables", self.tables.len())
    }
}

impl Shelved {
    pub fn table(&self) -> &Table {
        &self.file.tables[self.place_in_file]
    }

    /// What a result calls it: "Night encounters", of `Forest/night-encounters`.
    pub fn title(&self) -> String {
        let name = self.path.last().map_or("", String::as_str);
        if name.contains(' ') { name.to_owned() } else { title(name) }
    }

    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.table().faults.iter().map(|fault| self.file.placed(Some(self.table()), fault))
    }
}

impl Shelf {
    /// Only files that have changed since `earlier` are read again.
    pub fn read(places: &Places, earlier: Option<&Self>) -> Self {
        let scan = Scan::new(places, earlier.map_or(&Scan::default(), |shelf| &shelf.scan));
        let mut shelf = Self { problems: scan.problems.clone(), ..Self::default() };
        for found in scan.files.iter().filter(|found| !found.file.tables.is_empty()) {
            shelf.add(&found.names(), &found.file, false);
        }
        Self { scan, ..shelf.finish() }
    }

    /// The shipped tables, to stand in while the player's own are read.
    pub fn partial() -> Self {
        Self { is_partial: true, ..Self::default().finish() }
    }

    /// One file by itself, with the shipped tables.
    pub fn of_file(path: &Path, file: &Arc<TableFile>) -> Self {
        let mut shelf = Self::default();
        shelf.add(&[".".to_owned(), path.file_stem().unwrap_or_default().to_string_lossy().into()], file, false);
        shelf.finish()
    }

    fn finish(mut self) -> Self {
        for (name, text) in SHIPPED {
            let names = [SHIPPED_FOLDER.to_owned(), name.trim_end_matches(".md").replace('-', " ")];
            self.add(&names, &Arc::new(TableFile::of_text(name, "built-in", text)), true);
        }
        self.number_twins();
        for place in 0..self.tables.len() {
            self.index_table(place);
        }
        for place in 0..self.tables.len() {
            let path = &self.tables[place].path;
            let short = path[1..].join("/");
            self.tables[place].name =
                if !key(&short).is_empty() && self.fitting(&short) == [place] { short } else { path.join("/") };
        }
        self
    }

    fn add(&mut self, names: &[String], file: &Arc<TableFile>, is_shipped: bool) {
        let file_path: Arc<[String]> = names.iter().map(|name| tidy(name)).collect();
        for (place_in_file, table) in file.tables.iter().enumerate() {
            if self.tables.len() >= MOST_TABLES && !is_shipped {
                let problem = "there are more tables than the limit of 20,000, and the rest are left out".to_owned();
                return self.problems.extend((!self.problems.contains(&problem)).then_some(problem));
            }
            self.tables.push(Shelved {
                name: String::new(),
                path: joined(&file_path, &table.path),
                is_shipped,
                file: file.clone(),
                place_in_file,
                file_path: file_path.clone(),
            });
        }
    }

    /// Where two tables have one path, as under one heading, the later gets a number that is no other table's.
    fn number_twins(&mut self) {
        let wholes: Vec<String> = self.tables.iter().map(|table| spelling(&table.path.join("/"))).collect();
        let mut taken: FxHashSet<String> = wholes.iter().cloned().collect();
        let mut last_numbers: FxHashMap<&str, usize> = FxHashMap::default();
        for (table, whole) in self.tables.iter_mut().zip(&wholes) {
            let Some(number) = last_numbers.get_mut(whole.as_str()) else {
                last_numbers.insert(whole, 1);
                continue;
            };
            let name = table.path.pop().unwrap_or_default();
            let folders = table.path.join("/");
            *number += 1;
            while !taken.insert(spelling(&format!("{folders}/{name} {number}"))) {
                *number += 1;
            }
            table.path.push(format!("{name} {number}"));
        }
    }

    /// Files a table under every end of each path that leads to it.
    fn index_table(&mut self, place: usize) {
        let shelved = &self.tables[place];
        let mut index = |path: &[String], way: Way| {
            for depth in 0..path.len() {
                let end = path[depth..].join("/");
                let way = if depth == 0 && way == Way::EndOfPath { Way::WholePath } else { way };
                self.by_key.entry(key(&end)).or_default().push(Lead { way, spelling: spelling(&end), place });
            }
        };
        index(&shelved.path, Way::EndOfPath);
        for other in &shelved.table().other_paths {
            index(&joined(&shelved.file_path, other), Way::OtherPath);
        }
        if shelved.file.tables.len() == 1 {
            index(&shelved.file_path, Way::File);
        }
    }

    /// Of the tables that a name leads to, those that rank first. `rank` gives `None` to rule one out.
    pub(super) fn best<R: Ord>(&self, name: &str, rank: impl Fn(&Lead, &Shelved) -> Option<R>) -> Vec<usize> {
        let leads = self.by_key.get(&key(name)).map_or(&[][..], Vec::as_slice);
        let ranked = || leads.iter().filter_map(|lead| Some((rank(lead, &self.tables[lead.place])?, lead.place)));
        let first = ranked().map(|(rank, _)| rank).min();
        let mut places: Vec<usize> =
            ranked().filter(|(rank, _)| Some(rank) == first.as_ref()).map(|(_, place)| place).collect();
        places.dedup();
        places
    }

    /// The player's own tables come before the shipped ones, unless a whole path is given. Then the exact spelling counts.
    fn fitting(&self, name: &str) -> Vec<usize> {
        let spelled = spelling(name);
        self.best(name, |lead, table| {
            let gives_way = table.is_shipped && lead.way != Way::WholePath;
            Some((gives_way, lead.spelling != spelled, lead.way, table.is_shipped))
        })
    }

    /// The place of the one table that a name fits.
    pub fn find(&self, name: &str) -> Result<usize, String> {
        const MOST_LISTED: usize = 12;
        if self.is_partial {
            return Err("your tables are still being read: try again in a moment".to_owned());
        }
        if key(name).is_empty() {
            return Err("`table` needs the name of one: `pipfall tables list` has them all".to_owned());
        }
        let fitting = self.fitting(name);
        if let [only] = fitting[..] {
            return Ok(only);
        }
        let in_that_file = |table: &&Shelved| table.path.iter().rev().nth(1).is_some_and(|file| key(file) == key(name));
        let mut names: Vec<&str> = fitting.iter().map(|&place| self.tables[place].name.as_str()).collect();
        if names.is_empty() {
            names = self.tables.iter().filter(in_that_file).map(|table| table.name.as_str()).collect();
        }
        if names.is_empty() {
            let near = closest(name, self.tables.iter().filter_map(|table| Some(table.path.last()?.as_str())));
            let fix = near.map_or("`pipfall tables list` has them all".to_owned(), |near| {
                format!("did you mean {}?", quoted(near))
            });
            return Err(format!("there is no table called {}: {fix}", quoted(name)));
        }
        let listed: Vec<String> = names.iter().take(MOST_LISTED).map(|name| format!("`{name}`")).collect();
        let more =
            if names.len() > MOST_LISTED { format!(" and {} more", names.len() - MOST_LISTED) } else { String::new() };
        Err(format!("{} could be any of these tables: {}{more}", quoted(name), listed.join(", ")))
    }

    /// The places of the tables that have all these words in their paths.
    pub fn search(&self, words: &str) -> Vec<usize> {
        let words: Vec<String> = words.split_whitespace().map(key).collect();
        let has_all = |table: &Shelved| {
            let paths = table.table().other_paths.iter().flatten().chain(&table.path);
            let text = key(&searchable(&paths.map(String::as_str).collect::<String>()));
            words.iter().all(|word| text.contains(word))
        };
        (0..self.tables.len()).filter(|&place| words.is_empty() || has_all(&self.tables[place])).collect()
    }

    /// Every fault in the player's folders and files.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let files = self.scan.files.iter().map(|found| &found.file);
        let in_files = files.flat_map(|file| file.faults().map(|(table, fault)| file.placed(table, fault)));
        self.problems.iter().cloned().chain(in_files)
    }
}
