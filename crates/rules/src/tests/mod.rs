//! Tests of the rules.

mod cast;
mod choices;
mod damage;
mod damage_odds;
mod files;
mod fuzz;
mod games;
mod library;
mod notation;
mod phrases;
mod recorded;
mod tables;
mod wording;

use crate::{
    Resolution, SideVerdict,
    testing::{PRESETS, check, ruleset, seeded, source, verdict},
};

fn side(text: &str) -> SideVerdict {
    verdict(text).sides.remove(0)
}

fn outcome(text: &str) -> String {
    side(text).outcome().map_or("none", |outcome| &outcome.id).to_owned()
}

fn flags(text: &str) -> Vec<String> {
    side(text).flags().map(|flag| flag.id.clone()).collect()
}

fn values(side: &SideVerdict) -> Vec<i64> {
    side.values().map(|(_, amount)| amount).collect()
}

/// The message with which a phrase is refused, when it is read or when its faces are scored.
fn refusal(text: &str) -> String {
    let scored =
        PRESETS.with(|presets| presets.read_check(text, &[])).and_then(|check| Resolution::entered(check)?.verdict());
    scored.err().unwrap_or_else(|| panic!("{text} was accepted")).to_string()
}
