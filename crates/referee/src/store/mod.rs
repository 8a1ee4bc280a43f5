//! What is kept between runs: characters, clocks, saved checks and the journal in SQLite.
//!
//! Anyone may read a [`Store`]. It is changed only by [`Store::apply`], which only the referee calls.

mod amend;
mod backups;
mod characters;
mod clocks;
mod database;
mod edit;
mod entry;
mod error;
mod evening;
mod export;
mod faces;
mod history;
mod journal;
mod log_mode;
mod loss;
mod meters;
mod notes;
mod open_spends;
mod own_files;
mod public_values;
mod record;
mod recorded;
mod restore;
mod saved;
mod schema;
mod sheet_changes;
pub mod sheet_file;
mod soundness;
mod sql;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod unstored;
mod waiting;
mod waiting_file;

pub use amend::Amendment;
pub use clocks::ClockEdit;
pub use database::Store;
pub use edit::{Applied, Edit, JournalEdit};
pub use entry::{EntryKind, JournalEntry, OpenSpend};
pub use error::StoreError;
pub use evening::Evening;
pub use export::{ExportError, ExportFormat, StoryOptions};
pub use faces::FaceCounts;
pub use journal::{Campaign, Filter, Show};
pub use loss::LostJournal;
pub use own_files::{IfExists, is_store_file};
pub use record::{CheckRecord, WindowLock};
pub use restore::{Restored, restore};
pub use saved::SavedCheck;
pub use unstored::deduct;
pub use waiting::WaitingEdits;
