//! What the rules know of a random table: it turns a total into text, and may call for more dice on the way.

use std::fmt::Debug;

use pipfall_common::die_kind::{Face, Kind};

use crate::random_tables::Shelved;

/// The places of a table's two inputs.
pub const MODIFIER: usize = 0;
pub const EACH: usize = 1;

/// A trait, because the dice inside a result are scored by the same rules that call this.
pub trait Lookup: Debug + Send + Sync {
    fn shelved(&self) -> &Shelved;

    /// `total` is `None` before the first throw has landed. `further` are the faces of every die beyond the table's own.
    fn read(&self, inputs: &[Option<i64>], total: Option<i64>, further: &[Face]) -> TableResult;
}

#[derive(Clone, Debug, Default)]
pub struct TableResult {
    /// The dice to throw next. Until there are none, the rest is unfinished.
    pub waiting: Vec<Kind>,
    /// With everything inside it filled in.
    pub text: String,
    /// The row that came up for each throw on the table itself. `None` in a gap.
    pub rows: Vec<Option<usize>>,
    /// Each further throw, and whatever else the text does not show.
    pub remarks: Vec<String>,
}
