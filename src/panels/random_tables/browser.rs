//! What the parts of the Tables drawer share.

use bevy::prelude::Resource;
use pipfall_rules::random_tables::{Added, SetAside};

use super::editor::TableEditor;

#[derive(Resource, Default)]
pub struct Browser {
    /// The name of the table whose rows are shown.
    pub(super) selected: Option<String>,
    /// Which page of its rows is shown, from 0.
    pub(super) page: usize,
    pub(super) is_adding: bool,
    /// The table that is being edited.
    pub(super) editing: Option<TableEditor>,
    pub(super) search: String,
    /// What the drawer says of the last thing that was done to a file.
    pub(super) last_change: Option<FileOutcome>,
}

pub(super) enum FileOutcome {
    Removed(SetAside),
    /// With where the earlier version now is.
    Replaced(std::path::PathBuf),
    Failed(String),
}

impl Browser {
    pub fn select(&mut self, name: &str) {
        if self.selected.as_deref() != Some(name) {
            self.page = 0;
        }
        (self.selected, self.is_adding) = (Some(name.to_owned()), false);
    }

    /// Lists the tables of a file or a folder that has just been added.
    pub fn look_for(&mut self, Added { path, replaced }: &Added) {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        *self = Self {
            search: name.unwrap_or_default().to_string_lossy().into(),
            last_change: replaced.clone().map(FileOutcome::Replaced),
            editing: self.editing.take(),
            ..Self::default()
        };
    }
}
