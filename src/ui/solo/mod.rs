//! Solo play: characters, saved checks, the oracle and the journal.

mod campaigns;
pub mod characters;
mod entry_view;
pub mod journal;
mod note_box;
pub mod oracle;
pub mod quick_bar;
pub mod recent;
mod saved_list;
mod sheet_editor;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.init_resource::<entry_view::OpenedEntry>().init_resource::<sheet_editor::SheetEditor>();
}
