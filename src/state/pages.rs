//! The parts of the journal that are in view. Each is asked of the referee once, and again after the store changes.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::Resource;
use pipfall_referee::{
    Command, JournalPage, JournalQuery, Link,
    store::{FaceCounts, Filter, JournalEntry},
};

const MOST_ENTRIES: usize = 500;

/// The last answer stays in view while the next is on its way, so that nothing flickers.
struct Cached<T> {
    answer: Option<T>,
    /// What `answer` is, or is about to be, the answer to. `None` once the store has changed.
    asked: Option<JournalQuery>,
}

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self { answer: None, asked: None }
    }
}

impl<T: Clone> Cached<T> {
    fn get(&mut self, query: JournalQuery, link: &Link, unanswered: &mut usize) -> Option<T> {
        if self.asked.as_ref() != Some(&query) {
            self.asked = Some(query.clone());
            *unanswered += 1;
            link.send(Command::Read(query));
        }
        self.answer.clone()
    }
}

#[derive(Resource, Default)]
pub struct Pages {
    entries: HashMap<i64, Cached<Arc<JournalEntry>>>,
    search: Cached<Arc<[i64]>>,
    faces: Cached<Arc<FaceCounts>>,
    unanswered: usize,
}

impl Pages {
    pub fn entry(&mut self, id: i64, link: &Link) -> Option<Arc<JournalEntry>> {
        if self.entries.len() > MOST_ENTRIES {
            self.entries.retain(|&other, _| other.abs_diff(id) < MOST_ENTRIES as u64 / 4);
        }
        self.entries.entry(id).or_default().get(JournalQuery::Entry(id), link, &mut self.unanswered)
    }

    /// The ids that pass a filter, newest first.
    pub fn search(&mut self, filter: &Filter, link: &Link) -> Option<Arc<[i64]>> {
        self.search.get(JournalQuery::Search(filter.clone()), link, &mut self.unanswered)
    }

    pub fn faces(&mut self, filter: &Filter, link: &Link) -> Option<Arc<FaceCounts>> {
        self.faces.get(JournalQuery::Faces(filter.clone()), link, &mut self.unanswered)
    }

    pub fn is_loading(&self) -> bool {
        self.unanswered > 0
    }

    pub(super) fn take(&mut self, page: JournalPage) {
        self.unanswered = self.unanswered.saturating_sub(1);
        match page {
            JournalPage::Entry(id, entry) => self.entries.entry(id).or_default().answer = entry,
            JournalPage::Search(ids) => self.search.answer = Some(ids),
            JournalPage::Faces(counts) => self.faces.answer = Some(counts),
        }
    }

    pub(super) fn outdate(&mut self) {
        // One that was not asked for again since the last change is out of view.
        self.entries.retain(|_, cached| cached.asked.take().is_some());
        self.search.asked = None;
        self.faces.asked = None;
    }
}
