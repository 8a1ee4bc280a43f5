//! Reads the RON files that users edit, and reports every fault with its place.

mod catalogue;
mod decode;
mod fault;
mod node;
mod watch;

pub use catalogue::{Catalogue, Item, Origin};
pub use decode::{decode, decode_any_size, read_text};
pub use fault::{Fault, FileError};
pub use node::{Node, Record, read};
pub use notify::RecursiveMode;
pub use watch::{FileChange, FolderWatcher, watch_folders};
