//! Solo play: characters, saved checks, the oracle and the journal.

mod campaigns;
pub mod characters;
mod entry_view;
mod input_row;
pub mod journal;
mod note_box;
pub mod oracle;
mod passage;
mod prose;
pub mod recent;
mod saved_list;
mod scroller;
pub mod sheet_editor;
mod sheet_looks;

use bevy::prelude::{App, Last, Startup};

pub fn plugin(app: &mut App) {
    app.init_resource::<entry_view::OpenedEntry>().init_resource::<sheet_editor::SheetEditor>();
    app.init_resource::<note_box::NoteBox>();
    app.add_systems(Startup, note_box::load_unfinished)
        .add_systems(Last, (note_box::follow_the_campaign, note_box::save_unfinished));
}
