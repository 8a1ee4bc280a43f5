//! The short expressions in a ruleset: parsed and checked at load, evaluated with checked integers.
//!
//! A formula sees the dice only through tallies, which is what lets the odds be exact without visiting every throw.

mod expr;
mod parse;

pub use expr::{Expr, Formula, Kind, MOST_INPUTS, MOST_TALLIES, MOST_VALUES, Op, Set, Tally, TallyKind, Uses, members};
pub use parse::{Form, Syntax, parse};
