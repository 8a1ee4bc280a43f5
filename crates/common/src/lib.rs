//! What Pipfall's other crates share: users' text, their files and folders, their RON files, and the kinds of die.

pub mod die_kind;
pub mod files;
pub mod folders;
pub mod names;
pub mod ronfile;
pub mod shares;
pub mod text;
