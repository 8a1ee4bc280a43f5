//! Random tables, read from the files that players already have. Nothing here throws a die or changes those files.

mod coverage;
mod dice;
mod file;
mod formats;
mod grid;
mod links;
mod loops;
mod names;
mod pieces;
mod places;
mod ranges;
mod scan;
mod shelf;
mod table;
#[cfg(test)]
mod tests;
mod writing;

pub use file::{TableFile, is_table_file, read_pasted};
pub use pieces::{Link, Piece};
pub use places::Places;
pub use shelf::{Shelf, Shelved};
pub use table::{Row, Table};
