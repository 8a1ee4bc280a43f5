//! Reads the keys of a choice's `outcomes`, and makes sure that every result of its throw has one.

use pipfall_common::{
    ronfile::Node,
    text::{folded, plain_minus, quoted, suggestion},
};
use pipfall_rules::{odds::odds, ruleset::Tie};

use crate::throw::{Case, Throw, ThrowKind};

/// A result that a check can have.
struct PossibleResult {
    key: String,
    case: Case,
    success: bool,
}

/// Gives the throw a case for each of `entries`, which are those of `list`.
pub fn read_cases(mut throw: Throw, list: Node<'_>, entries: &[(String, Node<'_>)]) -> Option<Throw> {
    let possible = possible_results(&throw);
    let mut is_whole = true;
    for (key, node) in entries {
        let case = if throw.is_check() { named_case(key, *node, &possible) } else { totals_case(key, *node) };
        if case.as_ref().is_some_and(|case| throw.cases.iter().any(|earlier| overlap(earlier, case))) {
            node.fault(format!("an earlier outcome is also for {}", quoted(key)), "give each result one outcome");
        }
        is_whole &= case.is_some();
        throw.cases.extend(case);
    }
    if !is_whole {
        return None;
    }
    let possible = if throw.is_check() { possible } else { possible_totals(&throw, list)? };
    if let Some(result) = possible.iter().find(|result| throw.outcome_for(&result.case, result.success).is_none()) {
        let general = if result.success { "success" } else { "failure" };
        let key = if throw.is_check() { general } else { &result.key };
        list.fault(
            format!("there is no outcome for {}", quoted(&result.key)),
            format!("add \"{key}\": (text: …, next: …)"),
        );
    }
    Some(throw)
}

fn possible_results(throw: &Throw) -> Vec<PossibleResult> {
    let (check, rules) = (&throw.checks[0], throw.checks[0].rules());
    let result = |key: &str, case, success| PossibleResult { key: key.to_owned(), case, success };
    match throw.kind {
        ThrowKind::Alone => {
            let outcomes = rules.outcomes.iter().enumerate();
            outcomes.map(|(index, outcome)| result(&outcome.id, Case::Outcome(index), outcome.success)).collect()
        }
        ThrowKind::Group { .. } => vec![
            result("success", Case::Success, true),
            result("failure", Case::Failure, false),
            result("all", Case::AllPass, true),
            result("none", Case::NonePass, false),
        ],
        ThrowKind::Contest => {
            let victories = rules.contest.outcomes.iter().enumerate();
            let victories = victories.map(|(index, outcome)| result(&outcome.id, Case::Outcome(index), true));
            let rivals = (0..check.sides.len()).filter(|&side| side != throw.hero_side);
            let defeats =
                rivals.map(|side| result(&format!("won by {}", check.side_name(side)), Case::WonBy(side), false));
            let stalemate = (rules.contest.tie == Tie::Stalemate).then(|| result("stalemate", Case::Stalemate, false));
            victories.chain(defeats).chain(stalemate).collect()
        }
        ThrowKind::Draw => Vec::new(),
    }
}

fn possible_totals(throw: &Throw, list: Node<'_>) -> Option<Vec<PossibleResult>> {
    let odds = odds(&throw.checks[0]).map_err(|error| list.fault(error.to_string(), "draw with plain dice")).ok()?;
    let result =
        |total: i64| PossibleResult { key: total.to_string(), case: Case::Totals(total..=total), success: true };
    Some(odds.sides[0].totals().map(|(total, _)| result(total)).collect())
}

fn named_case(key: &str, node: Node<'_>, possible: &[PossibleResult]) -> Option<Case> {
    let general = [("success", &Case::Success), ("failure", &Case::Failure)];
    let own = possible.iter().map(|result| (result.key.as_str(), &result.case));
    let known: Vec<(&str, &Case)> =
        general.into_iter().chain(own.filter(|(key, _)| !matches!(*key, "success" | "failure"))).collect();
    let found = known.iter().find(|(name, _)| folded(name) == folded(key));
    if found.is_none() {
        node.fault(
            format!("this check has no result {}", quoted(key)),
            suggestion(key, known.iter().map(|&(name, _)| name)),
        );
    }
    found.map(|&(_, case)| case.clone())
}

/// Reads `4` or `1-3`.
fn totals_case(key: &str, node: Node<'_>) -> Option<Case> {
    let plain: String = key.chars().filter(|c| !c.is_whitespace()).map(plain_minus).collect();
    // A dash at the very start is a minus sign.
    let dash = plain.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
    let (lowest, highest) = dash.map_or((&plain[..], &plain[..]), |at| (&plain[..at], &plain[at + 1..]));
    let totals = lowest.parse::<i64>().ok().zip(highest.parse().ok()).filter(|(lowest, highest)| lowest <= highest);
    if totals.is_none() {
        node.fault(format!("{} is not a total or a range of totals", quoted(key)), "write it like \"4\" or \"1-3\"");
    }
    totals.map(|(lowest, highest)| Case::Totals(lowest..=highest))
}

fn overlap(one: &Case, other: &Case) -> bool {
    match (one, other) {
        (Case::Totals(one), Case::Totals(other)) => one.start() <= other.end() && other.start() <= one.end(),
        _ => one == other,
    }
}
