//! What is kept between runs.

mod settings;

pub use settings::{Quality, Settings, SettingsFile};
