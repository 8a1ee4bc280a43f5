//! Finds a table on the shelf by the name that somebody typed.

use pipfall_common::text::{closest, quoted, searchable};

use super::{
    index::{NameIndex, NameMatch, best_ranked},
    names::{key, spelling},
    shelf::{Shelf, ShelvedTable},
};

const MOST_NAMES_IN_A_MESSAGE: usize = 12;

impl NameIndex {
    /// The places of the tables that a name fits best, among those that are allowed.
    ///
    /// Listed tables come before unlisted ones, and the player's own before the shipped ones, unless a whole path is
    /// given. Then the exact spelling counts.
    pub(super) fn fitting(
        &self,
        name: &str,
        tables: &[ShelvedTable],
        is_allowed: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let spelled = spelling(name);
        let candidates = self.get(name).iter().flat_map(|group| group.places.iter().map(move |&place| (group, place)));
        best_ranked(candidates.filter(|&(_, place)| is_allowed(place)).map(|(group, place)| {
            let (is_part_of_a_path, is_shipped) = (group.how != NameMatch::WholePath, tables[place].is_shipped);
            let gives_way = [!group.are_listed, is_shipped].map(|is_lesser| is_lesser && is_part_of_a_path);
            ((gives_way, group.spelling != spelled, group.how, is_shipped), place)
        }))
    }
}

impl Shelf {
    /// The same shelf, on which a name finds only the tables with exactly these names or [full
    /// names](ShelvedTable::full_name).
    ///
    /// Its errors, hints and searches mention no other table or file. Links in a result still reach every table, and
    /// places stay the same. It costs a lookup for each name, and copies no table.
    pub fn only(&self, names: &[String]) -> Self {
        let named = names.iter().flat_map(|name| {
            let is_called_that =
                |&place: &usize| self.tables[place].name == *name || self.tables[place].full_name() == *name;
            self.fitting(name).into_iter().filter(is_called_that)
        });
        Self { findable: Some(named.collect()), problems: Vec::new(), ..self.clone() }
    }

    fn is_findable(&self, place: usize) -> bool {
        self.findable.as_ref().is_none_or(|findable| findable.contains(&place))
    }

    fn fitting(&self, name: &str) -> Vec<usize> {
        self.names.fitting(name, &self.tables, |place| self.is_findable(place))
    }

    /// The tables that lists and hints show, each with its place.
    fn listed(&self) -> impl Iterator<Item = (usize, &ShelvedTable)> {
        let is_shown =
            |(place, shelved): &(usize, &ShelvedTable)| self.is_findable(*place) && shelved.table().is_listed();
        self.tables.iter().enumerate().filter(is_shown)
    }

    /// The place of the one table that a name fits.
    pub fn find(&self, name: &str) -> Result<usize, String> {
        if self.is_partial {
            return Err("the tables are still being read: try again in a moment".to_owned());
        }
        let wanted = key(name);
        if wanted.is_empty() {
            return Err(format!("`table` needs the name of one{}", self.where_to_look()));
        }
        let mut candidates = self.fitting(name);
        if let [only] = candidates[..] {
            return Ok(only);
        }
        if candidates.is_empty() {
            let is_in_that_file =
                |table: &ShelvedTable| table.path.iter().rev().nth(1).is_some_and(|file| key(file) == wanted);
            candidates = self.listed().filter(|(_, table)| is_in_that_file(table)).map(|(place, _)| place).collect();
        }
        if candidates.is_empty() {
            return Err(format!("there is no table called {}{}", quoted(name), self.hint_for(name)));
        }
        let shown =
            candidates.iter().take(MOST_NAMES_IN_A_MESSAGE).map(|&place| format!("`{}`", self.tables[place].name));
        let more = match candidates.len().saturating_sub(MOST_NAMES_IN_A_MESSAGE) {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        Err(format!("{} could be any of these tables: {}{more}", quoted(name), shown.collect::<Vec<_>>().join(", ")))
    }

    /// What follows the error for a name that fits no table.
    fn hint_for(&self, name: &str) -> String {
        let wanted = key(name);
        for file in self.files() {
            let is_that_file = || {
                file.tables.is_empty() && key(&file.path.file_stem().unwrap_or_default().to_string_lossy()) == wanted
            };
            let is_meant = |own_name: Option<&str>| own_name.is_some_and(|own| key(own) == wanted) || is_that_file();
            if let Some(skipped) = file.skipped.iter().find(|skipped| is_meant(skipped.name.as_deref())) {
                return format!(": {}", file.placed(None, &skipped.message()));
            }
        }
        let near = closest(name, self.listed().filter_map(|(_, table)| Some(table.path.last()?.as_str())));
        near.map_or_else(|| self.where_to_look().to_owned(), |near| format!(": did you mean {}?", quoted(near)))
    }

    fn where_to_look(&self) -> &'static str {
        if self.findable.is_none() { ": `pipfall tables list` has them all" } else { "" }
    }

    /// The places of the listed tables that have all these words in their paths.
    pub fn search(&self, words: &str) -> Vec<usize> {
        let words: Vec<String> = searchable(words).split_whitespace().map(key).collect();
        let has_all = |table: &ShelvedTable| {
            let paths = table.table().other_paths.iter().flatten().chain(&table.path);
            let text = key(&searchable(&paths.map(String::as_str).collect::<String>()));
            words.iter().all(|word| text.contains(word))
        };
        self.listed().filter(|(_, table)| words.is_empty() || has_all(table)).map(|(place, _)| place).collect()
    }
}
