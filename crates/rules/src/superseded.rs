//! Earlier revisions of the built-in games, by which old replay codes keep their results.
//!
//! Before a change to a built-in game that scores some throw differently, copy its file to
//! `assets/superseded-rulesets/ID-REVISION.ron`, and then raise its `revision`.

use std::sync::Arc;

use crate::{Examples, Ruleset, load};

const SUPERSEDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/superseded-rulesets.rs"));

/// A built-in game as it was at an earlier revision. `None` if it never had that one, or still has it.
pub fn superseded(id: &str, revision: u32) -> Option<Arc<Ruleset>> {
    let wanted = format!("{id}-{revision}.ron");
    let (file, source) = SUPERSEDED.iter().find(|(file, _)| *file == wanted)?;
    load(file, source, Examples::Skip).ok().map(|loaded| loaded.rules)
}
