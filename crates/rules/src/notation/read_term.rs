//! Reads one term's die, and all that is done with it.

use pipfall_common::{die_kind::Kind, text::quoted};

use super::{
    cursor::Cursor,
    term::{Condition, Pick, Term},
};
use crate::{CheckError, refuse};

/// Reads a term from just after its `d`. A `>=N` that no face can meet is left unread, since it may be a DC.
pub fn read_term(text: &mut Cursor<'_>, count: i64) -> Result<Term, CheckError> {
    let mut term = die(text, count)?;
    while modifier(text, &mut term)? {}
    for faces in [&mut term.rethrow, &mut term.rethrow_once, &mut term.misses] {
        faces.sort_unstable();
        faces.dedup();
    }
    term.picks.sort_unstable();
    let whole = quoted(text.whole);
    if !matches!(term.picks[..], [] | [_] | [(Pick::DropHighest, _), (Pick::DropLowest, _)]) {
        refuse!("{whole} has more than one keep on the same dice: use one, or dh with dl");
    }
    if !term.misses.is_empty() && term.hits.is_none() {
        refuse!("`f` takes hits away, so {whole} must count hits too, as in 6d6>=5f1");
    }
    let throws_more = term.adds_die.is_some() || !term.rethrow.is_empty() || !term.rethrow_once.is_empty();
    if term.fate && (throws_more || term.hits.is_some() || term.at_least.is_some()) {
        refuse!("Fate dice show no numbers, so in {whole} they can only be kept or dropped");
    }
    Ok(term)
}

fn die(text: &mut Cursor<'_>, count: i64) -> Result<Term, CheckError> {
    if text.take("f") {
        return Ok(Term::plain(count, Kind::D6, true));
    }
    if text.sees("(") || text.sees("{") || text.sees("[") {
        return Err(text.unsupported("d(…)", "sides that are worked out or listed"));
    }
    let sides = if text.take("%") { Some(100) } else { text.number()? };
    match sides.and_then(Kind::new) {
        Some(kind) => Ok(Term::plain(count, kind, false)),
        None => refuse!("a `d` in {} needs 1 to 10,000 sides after it, or % or F", quoted(text.whole)),
    }
}

/// Reads one modifier, such as `kh3` or `!`, into the term. Returns false if none comes next.
fn modifier(text: &mut Cursor<'_>, term: &mut Term) -> Result<bool, CheckError> {
    text.refuse_unsupported()?;
    let start = text.at;
    if let Some(pick) = pick(text) {
        let amount = text.number()?;
        if amount.is_none() && [">", "<"].iter().any(|sign| text.sees(sign)) && !text.sees(">=") {
            return Err(text.unsupported("k>N", "keeping by a condition"));
        }
        term.picks.push((pick, amount.unwrap_or(1)));
    } else if text.take("!") {
        adding_on_highest(text, term, start)?;
    } else if text.sees("cs") || text.sees("cf") {
        return Err(highlighting(text, term));
    } else if text.take("e") {
        adding_on_condition(text, term, start)?;
    } else if text.take("x") {
        refuse_bare_x(text, start)?;
        adding_on_condition(text, term, start)?;
    } else if text.take("ro") {
        term.rethrow_once.push(condition(text, start, term.sides())?);
    } else if text.take("rr") || text.take("r") {
        term.rethrow.push(condition(text, start, term.sides())?);
    } else if text.take("min") || text.take("mi") {
        let least = face(text, start, term.sides())?;
        set_once(text, start, &mut term.at_least, least)?;
    } else if text.take("f") {
        term.misses.push(condition(text, start, highest_number(term))?);
    } else if [">", "<", "="].iter().any(|sign| text.sees(sign)) && !is_out_of_reach(*text, term) {
        let hits = condition(text, start, highest_number(term))?;
        set_once(text, start, &mut term.hits, hits)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn pick(text: &mut Cursor<'_>) -> Option<Pick> {
    if let Some(&(_, pick)) = Pick::ALL.iter().find(|(token, _)| text.take(token)) {
        return Some(pick);
    }
    if text.take("k") {
        return Some(Pick::KeepHighest);
    }
    // `4d6d1` drops a die. With a space, as in `2d6 d4`, it is more likely a second term that lacks its sign.
    let mut after = *text;
    let drops = text.rest().starts_with(['d', 'D']) && after.take("d") && after.sees_digit();
    drops.then(|| *text = after).map(|()| Pick::DropLowest)
}

fn set_once<T>(text: &Cursor<'_>, start: usize, field: &mut Option<T>, value: T) -> Result<(), CheckError> {
    field.replace(value).map_or(Ok(()), |_| Err(text.fault(start, "says twice what these dice do")))
}

fn highest_number(term: &Term) -> i64 {
    if term.compounds { i64::MAX } else { term.sides() }
}

fn is_out_of_reach(mut text: Cursor<'_>, term: &Term) -> bool {
    let is_floor = text.take(">=") || text.take(">");
    text.skip_space();
    is_floor && text.number().is_ok_and(|number| number > Some(highest_number(term)))
}

/// Reads the rest of a `!` or `!!` modifier, from just after its first `!`.
fn adding_on_highest(text: &mut Cursor<'_>, term: &mut Term, start: usize) -> Result<(), CheckError> {
    if text.sees("!p") {
        return Err(text.unsupported("!!p", "penetrating dice"));
    }
    term.compounds = text.take("!");
    let spelling = if term.compounds { "!!e" } else { "e" };
    if text.sees_digit() {
        let face = face(text, start, term.sides())?;
        let error = text.fault(start, "has a number after its `!`");
        return Err(error
            .suggesting(text.rewritten(start, &format!("{spelling}{face}")), format!("to add a die on a {face}"))
            .suggesting(text.rewritten(start, &format!("{spelling}>={face}")), format!("on {face} or more")));
    }
    refuse_bare_comparison(text, start, spelling)?;
    if term.compounds && text.take("e") {
        return adding_on_condition(text, term, start);
    }
    let highest = Condition::Is(term.sides());
    set_once(text, start, &mut term.adds_die, highest)
}

fn adding_on_condition(text: &mut Cursor<'_>, term: &mut Term, start: usize) -> Result<(), CheckError> {
    let faces = match condition(text, start, term.sides())? {
        Condition::AtLeast(face) if face == term.sides() => Condition::Is(face),
        faces => faces,
    };
    set_once(text, start, &mut term.adds_die, faces)
}

/// Refuses a number straight after an `x`, as in `3d6x5`, which rollers read in two ways.
fn refuse_bare_x(text: &mut Cursor<'_>, start: usize) -> Result<(), CheckError> {
    let mut after = *text;
    after.skip_space();
    let Some(number) = after.number()? else { return Ok(()) };
    Err((after.fault(start, "multiplies in some rollers, and adds dice in others"))
        .suggesting(after.rewritten(start, &format!("*{number}")), "to multiply")
        .suggesting(after.rewritten(start, &format!("x>={number}")), format!("to add a die on {number} or more")))
}

/// The error for `cs` and `cf`, which count dice in some rollers and only colour them in others.
fn highlighting(text: &mut Cursor<'_>, term: &Term) -> CheckError {
    let start = text.at;
    let counting = if !text.take("cs") && text.take("cf") { "f" } else { "" };
    let sign = ["<=", ">=", "<", ">", "="].into_iter().find(|sign| text.take(sign)).unwrap_or("=");
    let face = text.number().ok().flatten().unwrap_or(if counting.is_empty() { term.sides() } else { 1 });
    (text.fault(start, "counts dice in some rollers, and only highlights them in others"))
        .suggesting(text.rewritten(start, &format!("{counting}{sign}{face}")), "to count them")
        .suggesting(text.rewritten(start, ""), "to leave them as they fall")
}

/// Refuses a `>` or `<` with no `=`, which rollers read in two ways. Each suggestion puts `before` in front of its
/// comparison.
fn refuse_bare_comparison(text: &Cursor<'_>, start: usize, before: &str) -> Result<(), CheckError> {
    let mut after = *text;
    let Some((sign, step)) = [(">", 1), ("<", -1)].into_iter().find(|(sign, _)| after.take(sign)) else {
        return Ok(());
    };
    after.skip_space();
    let Some(number) = after.number()? else { return Ok(()) };
    let reading = |number: i64| after.rewritten(start, &format!("{before}{sign}={number}"));
    Err((after.fault(start, &format!("includes {number} in some rollers, and not in others")))
        .suggesting(reading(number + step), format!("to leave {number} out"))
        .suggesting(reading(number), "to include it, as Roll20 does"))
}

fn condition(text: &mut Cursor<'_>, start: usize, highest: i64) -> Result<Condition, CheckError> {
    refuse_bare_comparison(text, start, text.whole[start..text.at].trim())?;
    let signs: [(&str, fn(i64) -> Condition); 4] =
        [(">=", Condition::AtLeast), ("<=", Condition::AtMost), ("==", Condition::Is), ("=", Condition::Is)];
    let sign = signs.into_iter().find(|(sign, _)| text.take(sign));
    if sign.is_some() {
        text.skip_space();
    }
    face(text, start, highest).map(|face| sign.map_or(Condition::Is(face), |(_, condition)| condition(face)))
}

fn face(text: &mut Cursor<'_>, start: usize, highest: i64) -> Result<i64, CheckError> {
    match text.number()? {
        Some(face) if (1..=highest).contains(&face) => Ok(face),
        _ if highest == i64::MAX => Err(text.fault(start, "needs a number from 1 up")),
        _ => Err(text.fault(start, &format!("needs a face from 1 to {highest}"))),
    }
}
