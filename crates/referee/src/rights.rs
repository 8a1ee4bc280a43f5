//! What each role may ask for. `docs/streaming.md` has this as a table, and `tests/rights.rs` tries all of it.

use pipfall_common::text::counted;
use pipfall_rules::{Check, CheckError, DamageRule, pool::Pool, refuse};

use super::{
    request::{Refusal, Request},
    seat::Role,
};

/// Of dice notation, with damage counted as a critical would throw it. A game's pool has its game's limits.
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
    if check.target.is_some() || check.recovers {
        refuse!("chat's throws change nobody, so they cannot have a `target` or `recover`");
    }
    if check.sides.iter().filter_map(|side| side.consequence.as_ref()).any(|consequence| consequence.heals) {
        refuse!("chat may not heal");
    }
    let count = |check: &Check| Ok::<usize, CheckError>(check.pools()?.iter().map(Pool::dice).sum());
    let mut dice = if check.rules().notation.is_some() { count(check)? } else { 0 };
    for side in &check.sides {
        dice += side.damage_dice(DamageRule::DiceTwice)?.map_or(Ok(0), |damage| count(&Check::new(damage)))?;
    }
    if dice > MOST_DICE_FOR_CHAT {
        refuse!("that is {}, past chat's limit of {MOST_DICE_FOR_CHAT}", counted(dice, "die", "dice"));
    }
    Ok(())
}
