//! Finds a removed character or clock by its name, to bring it back.

use pipfall_common::{
    names::find_named,
    text::{quoted, suggestion},
};

use super::output::Failure;

/// `removed` has the latest first, and of several with one name the latest is meant. `sort` is "character" or "clock".
pub fn find<'a, T>(typed: &str, removed: &'a [T], name_of: fn(&T) -> &str, sort: &str) -> Result<&'a T, Failure> {
    let mut latest: Vec<&T> = Vec::new();
    for item in removed {
        if !latest.iter().any(|later| name_of(later) == name_of(item)) {
            latest.push(item);
        }
    }
    find_named(typed, latest.iter().copied(), name_of)?.ok_or_else(|| {
        let fix = suggestion(typed, latest.iter().map(|item| name_of(item)));
        Failure::BadInput(format!("no removed {sort} is called {}: {fix}", quoted(typed)))
    })
}
