//! What the rules know of a random table: it turns a total into text, and may call for more dice on the way.

use std::fmt::Debug;

use pipfall_common::die_kind::{Face, Kind};

use crate::random_tables::ShelvedTable;

/// The indexes of a table's inputs.
pub const MODIFIER: usize = 0;
pub const EACH: usize = 1;
pub const COLUMN: usize = 2;

/// A trait, because the dice inside a result are scored by the same rules that call this.
pub trait Lookup: Debug + Send + Sync {
    fn shelved(&self) -> &ShelvedTable;

    /// `total` is `None` before the first throw has landed. `further` are the faces of every die beyond the table's own.
    fn read(&self, inputs: &[Option<i64>], total: Option<i64>, further: &[Face]) -> TableResult;
}

#[derive(Clone, Debug, Default)]
pub struct TableResult {
    /// The dice to throw next. Until there are none, the rest is unfinished.
    pub waiting: Vec<Kind>,
    /// With everything inside it filled in.
    pub text: String,
    /// The rows that came up for each throw on the table itself. There are none in a gap.
    pub rows: Vec<Vec<usize>>,
    /// Each further throw, and whatever else the text does not show.
    pub remarks: Vec<String>,
}
