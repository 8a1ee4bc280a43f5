//! The short expressions in a ruleset: parsed and checked at load, evaluated with checked integers.
//!
//! A formula sees the dice only through tallies, which is what lets the odds be exact without visiting every throw.

mod expr;
mod parse;

pub use expr::{
    Dependencies, EqualFaces, Expr, Formula, FormulaType, MOST_INPUTS, MOST_TALLIES, MOST_VALUES, Op, Tally, TallyKind,
    set_bits,
};
pub use parse::{Syntax, SyntaxKind, parse};
