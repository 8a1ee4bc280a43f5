//! Which table a link inside a result means.

use rustc_hash::FxHashMap;

use super::{
    cell::TableLink,
    index::{NameMatch, best_ranked, next_to},
    names::{key, spelling},
    shelf::{Shelf, ShelvedTable},
};

/// The tables that one link can reach.
#[derive(Clone, Copy)]
struct LinkScope<'a> {
    /// The place of the table that the link is in.
    from: usize,
    /// Whether unlisted tables count.
    with_unlisted: bool,
    /// The files that the link names, by their indexes in the scan.
    files: &'a [usize],
}

fn shared_folders(one: &[String], other: &[String]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

impl Shelf {
    /// The tables nearest to the one at `from` that a link in it may mean. If several are as near, it gives at least two.
    ///
    /// A link to a note means that note, so it never throws a table of the same name in some third file.
    pub fn linked(&self, from: usize, link: &TableLink) -> Vec<usize> {
        let Some(target) = &link.target else { return vec![from] };
        let scope = LinkScope { from, with_unlisted: link.must_be_thrown || target.contains('^'), files: &[] };
        if !link.may_name_a_file {
            let by_id = self.nearest(target, scope, |_| true);
            let fallback = link.fallback_name.as_ref().filter(|_| by_id.is_empty());
            return fallback.map_or(by_id, |name| self.nearest(name, scope, |table| !table.is_shipped));
        }
        let own = &self.tables[from];
        let is_beside = |table: &ShelvedTable| is_in_the_same_file(table, own);
        let (note, inside) = target.split_at(target.find(['#', '^']).unwrap_or(target.len()));
        // Of `#Chapter#Loot`, only the last heading is in a table's name.
        let inside = inside.rsplit('#').next().unwrap_or_default();
        if note.trim().is_empty() {
            return self.nearest(inside, scope, is_beside);
        }
        let files = self.files_named(note, own);
        if files.is_empty() {
            return self.nearest(target, scope, |_| true);
        }
        let scope = LinkScope { files: &files, ..scope };
        let is_in_the_note = |table: &ShelvedTable| table.file_index.is_some_and(|file| files.contains(&file));
        if inside.is_empty() {
            // Another table in the link's own file is nearer still.
            let name = note.rsplit('/').next().unwrap_or(note);
            let is_a_neighbour = |table: &ShelvedTable| name == note && is_beside(table) && !std::ptr::eq(table, own);
            return self.nearest(name, scope, |table| is_in_the_note(table) || is_a_neighbour(table));
        }
        self.nearest(inside, scope, is_in_the_note)
    }

    fn nearest(&self, name: &str, scope: LinkScope<'_>, may_be: impl Fn(&ShelvedTable) -> bool) -> Vec<usize> {
        let (own, spelled) = (&self.tables[scope.from], spelling(name));
        let first_place_in =
            |&file: &usize| self.tables.partition_point(|table| table.file_index.is_some_and(|index| index < file));
        let anchors: Vec<usize> = scope.files.iter().map(first_place_in).chain([scope.from]).collect();
        let mut ranked = Vec::new();
        for group in self.names.get(name).iter().filter(|group| group.are_listed || scope.with_unlisted) {
            for &place in anchors.iter().flat_map(|&anchor| next_to(&group.places, anchor)) {
                let table = &self.tables[place];
                let rank = (
                    table.is_shipped != own.is_shipped,
                    group.spelling != spelled,
                    !is_in_the_same_file(table, own),
                    group.how.max(NameMatch::EndOfPath),
                    usize::MAX - shared_folders(&table.path, &own.path),
                );
                ranked.extend(may_be(table).then_some((rank, place)));
            }
        }
        best_ranked(ranked.into_iter())
    }

    /// The nearest of the player's files whose path ends in `note`, with tables or without.
    fn files_named(&self, note: &str, from: &ShelvedTable) -> Vec<usize> {
        // The shipped tables link to each other, whatever the player's notes are called.
        let Some(own_file) = from.file_index else { return Vec::new() };
        let spelled_path =
            |file: usize| self.scan.files[file].names().iter().map(|name| spelling(name)).collect::<Vec<_>>();
        let by_name = self.files_by_name.get_or_init(|| {
            let mut by_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
            for (file, path) in (0..self.scan.files.len()).map(spelled_path).enumerate() {
                (0..path.len()).for_each(|depth| by_name.entry(path[depth..].join("/")).or_default().push(file));
            }
            by_name
        });
        // Without the `..` of a relative link.
        let wanted: Vec<String> = note.split('/').filter(|name| !key(name).is_empty()).map(spelling).collect();
        let namesakes = next_to(by_name.get(&wanted.join("/")).map_or(&[], Vec::as_slice), own_file);
        if namesakes.len() < 2 {
            return namesakes.to_vec();
        }
        let own_path = spelled_path(own_file);
        best_ranked(namesakes.iter().map(|&file| {
            let path = spelled_path(file);
            (usize::MAX - shared_folders(&path[..path.len() - 1], &own_path), file)
        }))
    }
}

fn is_in_the_same_file(one: &ShelvedTable, other: &ShelvedTable) -> bool {
    std::sync::Arc::ptr_eq(&one.file, &other.file)
}
