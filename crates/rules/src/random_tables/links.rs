//! Which table a link inside a result means.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    file::TableFile,
    names::{key, spelling},
    pieces::Link,
    shelf::{Shelf, Shelved, Way},
};

fn shared_folders(one: &[String], other: &[String]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl Shelf {
    /// The tables that a link in the table at `from` may mean: those that are nearest to it.
    ///
    /// A link to a note means that note, so it never throws a table of the same name in some third file.
    pub fn linked(&self, from: usize, link: &Link) -> Vec<usize> {
        let Some(target) = &link.target else { return vec![from] };
        let from = &self.tables[from];
        if !link.may_name_a_file {
            return self.nearest(from, target, |_| true);
        }
        let is_beside = |table: &Shelved| Arc::ptr_eq(&table.file, &from.file);
        let (note, inside) = target.split_at(target.find(['#', '^']).unwrap_or(target.len()));
        // Of `#Chapter#Loot`, only the last heading is in a table's name.
        let inside = inside.rsplit('#').next().unwrap_or_default();
        if note.trim().is_empty() {
            return self.nearest(from, inside, is_beside);
        }
        let files = self.files_named(note, from);
        if files.is_empty() {
            return self.nearest(from, target, |_| true);
        }
        let is_in_the_note = |table: &Shelved| files.contains(&Arc::as_ptr(&table.file));
        if inside.is_empty() {
            // Another table in the link's own file is nearer still.
            let name = note.rsplit('/').next().unwrap_or(note);
            let is_a_neighbour = |table: &Shelved| name == note && is_beside(table) && !std::ptr::eq(table, from);
            return self.nearest(from, name, |table| is_in_the_note(table) || is_a_neighbour(table));
        }
        self.nearest(from, inside, is_in_the_note)
    }

    fn nearest(&self, from: &Shelved, name: &str, may_be: impl Fn(&Shelved) -> bool) -> Vec<usize> {
        let spelled = spelling(name);
        self.best(name, |lead, table| {
            may_be(table).then(|| {
                let is_elsewhere = !Arc::ptr_eq(&table.file, &from.file);
                (
                    table.is_shipped != from.is_shipped,
                    lead.spelling != spelled,
                    is_elsewhere,
                    lead.way.max(Way::EndOfPath),
                    usize::MAX - shared_folders(&table.path, &from.path),
                )
            })
        })
    }

    /// The nearest of the player's files whose path ends in `note`, with tables or without.
    fn files_named(&self, note: &str, from: &Shelved) -> FxHashSet<*const TableFile> {
        // The shipped tables link to each other, whatever the player's notes are called.
        if from.is_shipped {
            return FxHashSet::default();
        }
        let by_name = self.files_by_name.get_or_init(|| {
            let mut by_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
            for (place, found) in self.scan.files.iter().enumerate() {
                let name = found.path.file_stem().unwrap_or_default().to_string_lossy();
                by_name.entry(spelling(&name)).or_default().push(place);
            }
            by_name
        });
        // Without the `..` of a relative link.
        let wanted: Vec<String> = note.split('/').filter(|name| !key(name).is_empty()).map(spelling).collect();
        let spelled = |path: &[String]| path.iter().map(|name| spelling(name)).collect::<Vec<_>>();
        let here = spelled(&from.path);
        let mut files = Vec::new();
        for &place in wanted.last().and_then(|name| by_name.get(name)).into_iter().flatten() {
            let found = &self.scan.files[place];
            let path = spelled(&found.names());
            if path.ends_with(&wanted) {
                files.push((shared_folders(&path[..path.len() - 1], &here), Arc::as_ptr(&found.file)));
            }
        }
        let most_shared = files.iter().map(|&(shared, _)| shared).max();
        files.into_iter().filter(|&(shared, _)| Some(shared) == most_shared).map(|(_, file)| file).collect()
    }
}
