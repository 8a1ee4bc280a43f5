//! Says notation back in plain words, since other rollers read some of it otherwise.

use pipfall_common::{die_kind::Kind, text::number};

use super::{
    sum::{DiceExpression, Factor, Operand, Operator, Sum},
    term::{Condition, Pick, Term},
};

const SMALL_NUMBERS: [&str; 13] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// The notation in words: "six d6; a 6 adds a die; count 5 or more".
pub fn read_back(dice: &DiceExpression) -> String {
    match &dice.sum.parts[..] {
        [part]
            if part.lone_term().is_some() && !part.negative && part.first.name.is_none() && dice.sum.constant == 0 =>
        {
            let term = &dice.terms[0];
            [vec![which_dice(term)], clauses(term)].concat().join("; ")
        }
        _ => sum(dice, &dice.sum),
    }
}

fn sum(dice: &DiceExpression, sum: &Sum) -> String {
    let mut said = Vec::new();
    for part in &sum.parts {
        let sign = if part.negative {
            "minus "
        } else if said.is_empty() {
            ""
        } else {
            "plus "
        };
        let mut words = format!("{sign}{}", factor(dice, &part.first));
        for (operator, next) in &part.rest {
            words = match operator {
                Operator::Times => format!("{words} times {}", factor(dice, next)),
                Operator::Divide | Operator::FloorDivide => {
                    format!("{words} divided by {} and rounded down", factor(dice, next))
                }
            };
        }
        said.push(words);
    }
    match sum.constant {
        constant if said.is_empty() => said.push(number(constant)),
        0 => {}
        constant => said.push(format!("{} {}", if constant < 0 { "minus" } else { "plus" }, constant.abs())),
    }
    said.join(", ")
}

fn factor(dice: &DiceExpression, factor: &Factor) -> String {
    let name = factor.name.as_ref().map(|name| format!(" for {name}")).unwrap_or_default();
    match &factor.operand {
        Operand::Number(number) => format!("{number}{name}"),
        Operand::Bracket(inner) => format!("({}){name}", sum(dice, inner)),
        Operand::Term(term) => match (which_dice(&dice.terms[*term]), clauses(&dice.terms[*term]).join("; ")) {
            (which, clauses) if clauses.is_empty() => format!("{which}{name}"),
            (which, clauses) => format!("{which}{name} ({clauses})"),
        },
    }
}

fn which_dice(term: &Term) -> String {
    let count = SMALL_NUMBERS.get(term.count as usize).map_or(term.count.to_string(), |&word| word.to_owned());
    match term.count {
        1 if term.fate => "one Fate die".to_owned(),
        _ if term.fate => format!("{count} Fate dice"),
        _ if has_gaps(term.kind) => format!("{count} {}, read as digits", term.kind),
        _ => format!("{count} {}", term.kind),
    }
}

fn has_gaps(kind: Kind) -> bool {
    kind.face_count() < kind.sides().into()
}

/// A clause for each thing that is done with a term's dice, in the order in which it is done.
fn clauses(term: &Term) -> Vec<String> {
    let mut clauses = Vec::new();
    clauses.extend(any_of(&term.rethrow).map(|faces| format!("{faces} is thrown again until it is gone")));
    clauses.extend(any_of(&term.rethrow_once).map(|faces| format!("{faces} is thrown again once")));
    let joins = if term.compounds { " to itself" } else { "" };
    clauses.extend(any_of(term.adds_die.as_slice()).map(|faces| format!("{faces} adds a die{joins}")));
    clauses.extend(term.at_least.map(|least| format!("anything under {least} counts as {least}")));
    for &(pick, amount) in &term.picks {
        let verb = match pick {
            Pick::DropHighest => "drop the highest",
            Pick::DropLowest => "drop the lowest",
            Pick::KeepHighest => "keep the highest",
            Pick::KeepLowest => "keep the lowest",
        };
        clauses.push(if amount == 1 { verb.to_owned() } else { format!("{verb} {amount}") });
    }
    clauses.extend(term.hits.map(|hits| match hits {
        Condition::Is(face) => format!("count each {face}"),
        _ => format!("count {}", faces(hits)),
    }));
    clauses.extend(any_of(&term.misses).map(|faces| format!("{faces} takes one away")));
    clauses
}

fn any_of(conditions: &[Condition]) -> Option<String> {
    (!conditions.is_empty()).then(|| conditions.iter().copied().map(faces).collect::<Vec<_>>().join(" or "))
}

fn faces(condition: Condition) -> String {
    match condition {
        Condition::Is(face @ (8 | 11 | 18 | 80..=89 | 800..=899)) => format!("an {face}"),
        Condition::Is(face) => format!("a {face}"),
        Condition::AtMost(face) => format!("{face} or less"),
        Condition::AtLeast(face) => format!("{face} or more"),
    }
}
