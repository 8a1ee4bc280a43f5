//! Tells an entry as a story would: who tried what, how it went, and what came of it.
//!
//! Faces, sums, corrections and bookkeeping are left to the other exports.

use pipfall_common::text::{number, sentence};
use serde::Deserialize;

use crate::store::{
    effects::MadeEffect,
    entry::{EntryKind, JournalEntry},
};

/// The parts of a result's JSON that a story tells.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ToldResult {
    label: Option<String>,
    dc: Option<i64>,
    sides: Vec<ToldSide>,
    contest: Option<ToldContest>,
    order: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct ToldSide {
    name: Option<String>,
    total: i64,
    success: Option<bool>,
    faces: Vec<i64>,
}

#[derive(Deserialize)]
struct ToldContest {
    winner: Option<usize>,
}

/// `None` if the entry is no part of the story. A hidden DC is told only `with_secrets`.
pub fn tell(entry: &JournalEntry, with_secrets: bool) -> Option<String> {
    let mut sentences = match entry.kind {
        EntryKind::Check => tell_check(entry, with_secrets),
        EntryKind::Order if entry.result["ended"] != true => vec![entry.title.clone()],
        _ => Vec::new(),
    };
    sentences.extend(entry.effects.iter().filter_map(MadeEffect::told));
    let ended = |words: &String| if ends_a_sentence(words) { words.clone() } else { format!("{words}.") };
    let told = sentences.iter().map(ended).collect::<Vec<_>>().join(" ");
    let mark = if entry.audience.is_secret() { format!(" ({})", entry.audience.seen_by.id()) } else { String::new() };
    (!told.is_empty()).then(|| told + &mark)
}

fn ends_a_sentence(words: &str) -> bool {
    words.ends_with(['.', '…', '!', '?'])
}

fn tell_check(entry: &JournalEntry, with_secrets: bool) -> Vec<String> {
    let mut result = ToldResult::deserialize(&entry.result).unwrap_or_default();
    result.dc = result.dc.filter(|_| with_secrets || !entry.audience.hides_dc);
    let is_only_damage = entry.result["damage"].is_object()
        && matches!(&result.sides[..], [only] if only.faces.is_empty() && only.success.is_none());
    let outcome = result.outcome(&entry.title);
    let first = match result.opening() {
        opening if is_only_damage => opening.filter(|_| result.label.is_some()),
        None if result.order.is_some() => Some(format!("The order of turns: {outcome}")),
        None => Some(sentence(&outcome)),
        Some(opening) if ends_a_sentence(&opening) => Some(format!("{opening} {}", sentence(&outcome))),
        Some(opening) => Some(format!("{opening}: {outcome}")),
    };
    first.into_iter().chain(entry.damage_to_no_sheet()).collect()
}

impl ToldResult {
    /// Who tried what: "Ana · Pick the lock". A game's name or its dice would say nothing to a reader.
    fn opening(&self) -> Option<String> {
        let who = if let [only] = &self.sides[..] { only.name.clone() } else { None };
        who.into_iter().chain(self.label.clone()).reduce(|who, what| format!("{who} · {what}"))
    }

    fn name(&self, side: usize) -> String {
        self.sides.get(side).and_then(|side| side.name.clone()).unwrap_or_else(|| format!("Side {}", side + 1))
    }

    /// How it went. `title` is the game's own word for that.
    fn outcome(&self, title: &str) -> String {
        if let Some(order) = &self.order {
            return order.iter().map(|&side| self.name(side)).collect::<Vec<_>>().join(", then ");
        }
        match (&self.sides[..], &self.contest, self.dc) {
            (_, Some(contest), _) => self.contest_outcome(contest, title),
            ([only], None, _) if only.success.is_none() => format!("the dice give {}", number(only.total)),
            ([only], None, Some(dc)) if !only.faces.is_empty() => {
                format!("{title}, with {} against {}", number(only.total), number(dc))
            }
            ([] | [_], None, _) => title.to_owned(),
            (_, None, _) => self.group_outcome(title),
        }
    }

    fn contest_outcome(&self, contest: &ToldContest, title: &str) -> String {
        let others = (0..self.sides.len()).filter(|&side| Some(side) != contest.winner);
        let named: Option<Vec<String>> = others.map(|side| self.sides[side].name.clone()).collect();
        match (named, contest.winner) {
            (Some(names), Some(_)) => format!("{title} against {}", listed(&names)),
            (Some(names), None) => format!("{title} between {}", listed(&names)),
            (None, _) => title.to_owned(),
        }
    }

    fn group_outcome(&self, title: &str) -> String {
        if self.sides.iter().all(|side| side.success.is_none()) {
            let total = |side: &ToldSide| {
                side.name.as_ref().map_or_else(|| number(side.total), |name| format!("{name} {}", number(side.total)))
            };
            return format!("the dice give {}", listed(&self.sides.iter().map(total).collect::<Vec<_>>()));
        }
        let those_who = |success: bool, verb: &str| {
            let sides = self.sides.iter().filter(|side| side.success == Some(success));
            let names: Vec<String> = sides.map(|side| side.name.clone()).collect::<Option<_>>()?;
            let ending = if names.len() == 1 { "s" } else { "" };
            Some((!names.is_empty()).then(|| format!("{} {verb}{ending}", listed(&names))))
        };
        match those_who(true, "succeed").zip(those_who(false, "fail")) {
            Some((passed, failed)) => passed.into_iter().chain(failed).collect::<Vec<_>>().join("; "),
            None => title.to_owned(),
        }
    }
}

/// "Ana, Bo and Cy".
fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
