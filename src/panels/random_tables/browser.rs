//! What the parts of the Tables drawer share.

use bevy::prelude::Resource;

#[derive(Resource, Default)]
pub struct Browser {
    /// The name of the table whose rows are shown.
    pub(super) selected: Option<String>,
    pub(super) is_adding: bool,
    pub(super) search: String,
}

impl Browser {
    pub fn select(&mut self, name: &str) {
        (self.selected, self.is_adding) = (Some(name.to_owned()), false);
    }

    /// Lists the tables of a file or a folder that has just been added.
    pub fn look_for(&mut self, added: &std::path::Path) {
        let name = if added.is_dir() { added.file_name() } else { added.file_stem() };
        *self = Self { search: name.unwrap_or_default().to_string_lossy().into(), ..Self::default() };
    }
}
