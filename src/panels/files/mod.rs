//! Files that come in, by a dialog or a drop, and files that go out.

mod backups;
mod content;
mod dialogs;
mod exports;
mod importing;
mod typed_path;

pub use backups::{confirm_restoring, offer_lost_journal, show};
use bevy::prelude::*;
pub use content::Content;
pub use dialogs::Dialogs;
#[cfg(test)]
pub use dialogs::{Chooser, DialogRequest};
pub use importing::{NameClash, take_files};
pub use typed_path::show as ask_for_a_path;

pub fn plugin(app: &mut App) {
    app.init_resource::<dialogs::Chooser>().init_resource::<dialogs::OpenDialog>();
    app.init_resource::<NameClash>().init_resource::<backups::ToRestore>().init_resource::<typed_path::TypedPath>();
}
