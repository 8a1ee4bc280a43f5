//! What is kept between runs: characters, saved checks and the journal in SQLite, and settings in a file.

mod amend;
mod characters;
mod database;
mod entry;
mod export;
mod journal;
mod recorder;
mod saved;
mod settings;
pub mod sheet_file;
#[cfg(test)]
mod tests;

pub use database::{DATABASE_FILE, Store, StoreError};
pub use entry::{Entry, Kind};
pub use export::{ExportError, Format};
pub use journal::{Campaign, Filter, Show};
pub use recorder::Recorder;
pub use saved::SavedCheck;
pub use settings::{Quality, SETTINGS_FILE, Settings, SettingsFile};
