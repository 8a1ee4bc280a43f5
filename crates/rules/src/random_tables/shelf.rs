//! Every table in play, each with a name of its own.

use std::{
    fmt,
    path::Path,
    sync::{Arc, OnceLock},
};

use pipfall_common::text::title;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    file::TableFile,
    folders::TableFolders,
    index::{NameIndex, NameMatch},
    names::{joined, key, spelling, tidy},
    scan::Scan,
    table::RandomTable,
};

const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
/// The folder that the shipped tables seem to be in.
const SHIPPED_FOLDER: &str = "Pipfall";
const MOST_TABLES: usize = 20_000;

/// A table, with its names and the file that it is in.
pub struct ShelvedTable {
    /// What `table NAME` takes to find this one and no other. It leaves out the top folder where it can.
    pub name: String,
    /// From the folder that it was found in, down to its own name.
    pub path: Vec<String>,
    pub is_shipped: bool,
    pub file: Arc<TableFile>,
    index_in_file: usize,
    /// The index of its file in the scan. A shipped table has none.
    pub(super) file_index: Option<usize>,
    /// From the folder that it was found in, down to its file.
    file_path: Arc<[String]>,
}

/// A table is known by its place: its index in `tables`. A clone is cheap.
#[derive(Clone, Default)]
pub struct Shelf {
    /// The player's own, in the order of their paths, and then the shipped ones.
    pub tables: Arc<[ShelvedTable]>,
    /// What is wrong with the folders as a whole.
    pub(super) problems: Vec<String>,
    /// True while the player's own have yet to be read.
    pub is_partial: bool,
    /// The places of the only tables that a name may find, if there is such a limit.
    pub(super) findable: Option<FxHashSet<usize>>,
    pub(super) names: Arc<NameIndex>,
    pub(super) scan: Arc<Scan>,
    /// Indexes in the scan, by the spelling of each end of a file's path. A vault has many, so this waits for the first link.
    pub(super) files_by_name: Arc<OnceLock<FxHashMap<String, Vec<usize>>>>,
}

impl fmt::Debug for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} tables", self.tables.len())
    }
}

impl ShelvedTable {
    pub fn table(&self) -> &RandomTable {
        &self.file.tables[self.index_in_file]
    }

    /// Its whole path as one name. Unlike [`Self::name`], this does not change when a namesake is added elsewhere.
    pub fn full_name(&self) -> String {
        self.path.join("/")
    }

    /// What a result calls it: "Night encounters", of `Forest/night-encounters`.
    pub fn title(&self) -> String {
        let name = self.path.last().map_or("", String::as_str);
        if name.contains(' ') { name.to_owned() } else { title(name) }
    }

    pub fn faults(&self) -> impl Iterator<Item = String> {
        self.table().faults.iter().map(|fault| self.file.placed(Some(self.table()), fault))
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.table().notes.iter().map(|note| self.file.placed(Some(self.table()), note))
    }

    /// Whether the name of its file leads to it, since the file has no other table that stands apart from this one.
    fn stands_for_its_file(&self) -> bool {
        let (table, mut listed) = (self.table(), self.file.listed_tables());
        let is_in_the_same_grid = |other: &RandomTable| other.line.is_some() && other.line == table.line;
        self.file.tables.len() == 1
            || (table.is_listed()
                && listed.next().is_some_and(|first| std::ptr::eq(first, table))
                && listed.all(is_in_the_same_grid))
    }
}

impl Shelf {
    /// Reads the player's folders. Only files that have changed since `earlier` are read again.
    pub fn read(folders: &TableFolders, earlier: Option<&Self>) -> Self {
        Self::of_scan(Scan::of_folders(folders, earlier.map_or(&Scan::default(), |shelf| &shelf.scan)))
    }

    /// The shipped tables, to stand in while the player's own are read.
    pub fn partial() -> Self {
        Self { is_partial: true, ..Self::of_scan(Scan::default()) }
    }

    /// One file by itself, with the shipped tables.
    pub fn of_file(path: &Path, file: &Arc<TableFile>) -> Self {
        Self::of_scan(Scan::of_file(path, file))
    }

    /// One folder by itself, with the shipped tables.
    pub fn of_folder(folder: &Path) -> Self {
        Self::of_scan(Scan::of_folder(folder))
    }

    fn of_scan(scan: Scan) -> Self {
        let (mut tables, mut problems) = (Vec::new(), scan.problems.clone());
        for (index, scanned) in scan.files.iter().enumerate().filter(|(_, scanned)| !scanned.file.tables.is_empty()) {
            tables.extend(shelve(&scanned.names(), &scanned.file, Some(index)));
        }
        if let Some(first) = tables.get(MOST_TABLES) {
            let (name, source, others) = (first.title(), &first.file.source, tables.len() - MOST_TABLES - 1);
            problems.push(format!(
                "{source}: {name} and the {others} after it are left out, past the limit of 20,000 tables"
            ));
            tables.truncate(MOST_TABLES);
        }
        for (name, text) in SHIPPED {
            let names = [SHIPPED_FOLDER.to_owned(), name.trim_end_matches(".md").replace('-', " ")];
            tables.extend(shelve(&names, &Arc::new(TableFile::of_text(name, "built-in", text)), None));
        }
        number_twins(&mut tables);
        let names = index(&tables);
        for place in 0..tables.len() {
            let short = tables[place].path[1..].join("/");
            let is_enough = !key(&short).is_empty() && names.fitting(&short, &tables, |_| true) == [place];
            tables[place].name = if is_enough { short } else { tables[place].full_name() };
        }
        Self { tables: tables.into(), problems, names: names.into(), scan: scan.into(), ..Self::default() }
    }

    /// The player's files, with tables or without.
    pub fn files(&self) -> impl Iterator<Item = &Arc<TableFile>> {
        self.scan.files.iter().map(|scanned| &scanned.file).filter(|_| self.findable.is_none())
    }

    /// What is wrong with the folders as a whole.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Every fault in the player's folders and files.
    pub fn faults(&self) -> impl Iterator<Item = String> {
        let in_files = self.files().flat_map(|file| file.faults().map(|(table, fault)| file.placed(table, fault)));
        self.problems.iter().cloned().chain(in_files)
    }

    /// Names each table in the player's files that is skipped or unlisted, with the reason.
    pub fn left_out(&self) -> impl Iterator<Item = String> {
        self.files().flat_map(|file| file.left_out().map(|(table, why)| file.placed(table, &why)))
    }
}

/// `names` lead from the folder that was read down to the file.
fn shelve(names: &[String], file: &Arc<TableFile>, file_index: Option<usize>) -> Vec<ShelvedTable> {
    let file_path: Arc<[String]> = names.iter().map(|name| tidy(name)).collect();
    let shelved = |(index_in_file, table): (usize, &RandomTable)| ShelvedTable {
        name: String::new(),
        path: joined(&file_path, &table.path),
        is_shipped: file_index.is_none(),
        file: file.clone(),
        index_in_file,
        file_index,
        file_path: file_path.clone(),
    };
    file.tables.iter().enumerate().map(shelved).collect()
}

/// Where two tables have one path, as under one heading, the later gets a number that is no other table's.
/// An unlisted table gives way to a listed one.
fn number_twins(tables: &mut [ShelvedTable]) {
    let wholes: Vec<String> = tables.iter().map(|table| spelling(&table.full_name())).collect();
    let mut taken: FxHashSet<String> = wholes.iter().cloned().collect();
    let mut last_numbers: FxHashMap<&str, usize> = FxHashMap::default();
    let mut in_order: Vec<(&mut ShelvedTable, &String)> = tables.iter_mut().zip(&wholes).collect();
    in_order.sort_by_key(|(shelved, _)| !shelved.table().is_listed());
    for (table, whole) in in_order {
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

fn index(tables: &[ShelvedTable]) -> NameIndex {
    let mut index = NameIndex::default();
    for (place, shelved) in tables.iter().enumerate() {
        let is_listed = shelved.table().is_listed();
        index.add(&shelved.path, NameMatch::EndOfPath, place, is_listed);
        for other in &shelved.table().other_paths {
            index.add(&joined(&shelved.file_path, other), NameMatch::OtherPath, place, is_listed);
        }
        if shelved.stands_for_its_file() {
            index.add(&shelved.file_path, NameMatch::File, place, is_listed);
        }
    }
    index
}
