//! Random tables, read from the files that players already have. Nothing here throws a die.
//!
//! A [`TableFile`] holds the [`RandomTable`]s of one file. The [`Shelf`] holds those of every file in the player's
//! [`TableFolders`], and finds one by name. A [`ShelfWatcher`] reads the shelf again whenever a file changes.

mod as_markdown;
mod cell;
mod coverage;
mod dice;
mod file;
mod finding;
mod folders;
mod formats;
mod grid;
mod index;
mod links;
mod loops;
mod markup;
mod names;
mod origins;
mod own_files;
mod ranges;
mod scan;
mod shelf;
mod table;
#[cfg(test)]
mod tests;
mod watcher;

pub use cell::{CellPart, TableCell, TableLink};
pub use file::{TableFile, is_table_file, read_pasted};
pub use folders::TableFolders;
pub use own_files::{Added, OpenedFile, SetAside};
pub use shelf::{Shelf, ShelvedTable};
pub use table::{Drawing, RandomTable, TableMessage, TableRow};
pub use watcher::{ShelfUpdate, ShelfWatcher};
