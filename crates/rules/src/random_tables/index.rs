//! The names that lead to each table.

use rustc_hash::FxHashMap;

use super::names::{key, spelling};

/// How a name leads to a table. Of the tables that one name leads to, those that match in the earlier way come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMatch {
    WholePath,
    EndOfPath,
    OtherPath,
    /// By the name of its file, in which it is the only table.
    File,
}

/// The tables that one spelling of a name leads to in the same way.
pub struct Namesakes {
    pub how: NameMatch,
    pub spelling: String,
    pub are_listed: bool,
    /// Their places on the shelf, rising.
    pub places: Vec<usize>,
}

#[derive(Default)]
pub struct NameIndex(FxHashMap<String, Vec<Namesakes>>);

impl NameIndex {
    /// Files a table under every end of a path. Tables must be added in the order of their places.
    pub fn add(&mut self, path: &[String], how: NameMatch, place: usize, are_listed: bool) {
        for depth in 0..path.len() {
            let end = path[depth..].join("/");
            let how = if depth == 0 && how == NameMatch::EndOfPath { NameMatch::WholePath } else { how };
            let (groups, spelling) = (self.0.entry(key(&end)).or_default(), spelling(&end));
            let is_alike =
                |group: &&mut Namesakes| (group.how, group.are_listed, &group.spelling) == (how, are_listed, &spelling);
            if let Some(group) = groups.iter_mut().find(is_alike) {
                group.places.extend((group.places.last() != Some(&place)).then_some(place));
            } else {
                groups.reserve_exact(1);
                groups.push(Namesakes { how, spelling, are_listed, places: vec![place] });
            }
        }
    }

    pub fn get(&self, name: &str) -> &[Namesakes] {
        self.0.get(&key(name)).map_or(&[], Vec::as_slice)
    }
}

/// The few of some rising numbers that lie next to `anchor`.
///
/// The shelf is in the order of its paths. So whichever tables or files are nearest to one in the tree of folders are
/// among these, and so is a second that is as near. A link then costs the same however many share its target's name.
pub fn next_to(rising: &[usize], anchor: usize) -> &[usize] {
    const ON_EACH_SIDE: usize = 3;
    let at = rising.partition_point(|&number| number < anchor);
    &rising[at.saturating_sub(ON_EACH_SIDE)..rising.len().min(at + ON_EACH_SIDE)]
}

/// The candidates whose rank is the lowest, in order and each once.
pub fn best_ranked<Rank: Ord>(ranked: impl Iterator<Item = (Rank, usize)>) -> Vec<usize> {
    let ranked: Vec<(Rank, usize)> = ranked.collect();
    let best = ranked.iter().map(|(rank, _)| rank).min();
    let mut found: Vec<usize> = ranked.iter().filter(|(rank, _)| Some(rank) == best).map(|&(_, found)| found).collect();
    found.sort_unstable();
    found.dedup();
    found
}
