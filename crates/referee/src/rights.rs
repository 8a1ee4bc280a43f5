//! What each role may ask for. `docs/streaming.md` has this as a table, and `tests/rights.rs` tries all of it.

use pipfall_common::text::counted;
use pipfall_rules::{Check, CheckError, refuse};

use super::{
    request::{Refusal, Request},
    seat::Role,
};

/// Of dice notation. A game's pool has its game's limits.
const MOST_DICE_FOR_CHAT: usize = 20;

/// Whether this role may make this kind of request at all.
pub fn allow_request(role: Role, request: &Request) -> Result<(), Refusal> {
    let (is_allowed, what) = match request {
        Request::Throw { .. } => (true, "throw"),
        Request::Choose { .. } | Request::Decline { .. } => (role != Role::Chat, "take or decline an offer"),
        Request::TickClock { .. } => (matches!(role, Role::Host | Role::Deck), "tick a clock"),
        Request::SetPrivate { .. } => (matches!(role, Role::Host | Role::Deck), "switch Private"),
    };
    if is_allowed { Ok(()) } else { Err(Refusal::NotAllowed(format!("the role `{}` may not {what}", role.id()))) }
}

/// Whether this role may throw a check that it typed. What it may name was settled as the check was read.
pub fn allow_check(role: Role, check: &Check) -> Result<(), CheckError> {
    if role != Role::Host && check.has_faces() {
        refuse!("this check is always thrown, so it cannot have `faces`");
    }
    if role != Role::Chat {
        return Ok(());
    }
    if check.audience.is_secret() {
        refuse!("chat's throws are for all to see, so they cannot be `private` or `blind`");
    }
    if check.sides.iter().any(pipfall_rules::Side::spends) {
        refuse!("chat may not spend");
    }
    let dice: usize = check.pools()?.iter().map(pipfall_rules::pool::Pool::dice).sum();
    if check.rules().notation.is_some() && dice > MOST_DICE_FOR_CHAT {
        refuse!("that is {}, past chat's limit of {MOST_DICE_FOR_CHAT}", counted(dice, "die", "dice"));
    }
    Ok(())
}
