//! What viewers read about a check, while its dice fly and once they rest. The overlay and the stage both draw this.

use std::cmp::Reverse;

use pipfall_common::{
    die_kind::{Face, Kind},
    text::number,
};
use pipfall_rules::{
    Resolution, ScoredDie, SideVerdict, Verdict, pool_line,
    ruleset::{Mark, Tone},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    play::{Summary, subject_with_thrower},
    seat::Thrower,
};

/// More dice than this are sorted, and those that are alike are shown once, with their number.
const MOST_DICE_LISTED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Card {
    /// Who throws, and for what.
    pub subject: String,
    /// What is needed, and then the outcome.
    pub title: String,
    pub tone: Option<Tone>,
    /// Where there is one side, and its total says something.
    pub total: Option<String>,
    pub sides: Vec<CardSide>,
    /// What it does to a clock.
    pub clock: Option<String>,
    /// What the thrower is deciding.
    pub pending: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct CardSide {
    /// Where there are several sides.
    pub name: Option<String>,
    pub faces: Vec<CardFace>,
    pub line: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CardFace {
    #[ts(type = "number")]
    pub kind: Kind,
    pub face: Face,
    /// What the die shows in place of its number.
    pub symbol: Option<String>,
    /// Its group among its side's, which decides its colour.
    pub group: usize,
    pub kept: bool,
    pub mark: Option<Mark>,
    /// How many dice show it.
    pub times: usize,
}

impl Card {
    pub(super) fn in_flight(resolution: &Resolution, by: &Thrower, shows_dc: bool) -> Self {
        let check = &resolution.check;
        let side = |index: usize| {
            // The subject of a table or of dice notation has said what is thrown.
            let pool = check.sides[index].rules.is_game().then(|| pool_line(&resolution.pools[index]));
            let words: Vec<String> = pool.into_iter().chain(resolution.wagers(index)).collect();
            let name = (check.sides.len() > 1).then(|| check.side_name(index));
            CardSide { name, faces: Vec::new(), line: words.join(" · ") }
        };
        let stakes = if shows_dc { resolution.stakes() } else { "The DC is hidden".to_owned() };
        Self {
            subject: subject_with_thrower(check, by),
            title: if stakes.is_empty() { "Rolling…".to_owned() } else { stakes },
            sides: (0..check.sides.len()).map(side).collect(),
            ..Self::default()
        }
    }

    pub(super) fn of_result(verdict: &Verdict, summary: &Summary, pending: Option<String>) -> Self {
        let is_alone = verdict.sides.len() == 1;
        let side = |(index, own): (usize, &SideVerdict)| {
            let outcome = own.outcome().filter(|_| !is_alone).map(|outcome| format!("{}: ", outcome.name));
            // A bare sum would only say the total again.
            let is_bare = is_alone && own.says_only_its_total();
            CardSide {
                name: (!is_alone).then(|| verdict.check.side_name(index)),
                faces: faces(own),
                line: if is_bare { String::new() } else { outcome.unwrap_or_default() + &summary.reasons[index] },
            }
        };
        let first = &verdict.sides[0];
        Self {
            subject: summary.caption(),
            title: summary.title.clone(),
            tone: summary.tone,
            total: (is_alone && first.outcome().is_some()).then(|| number(first.total)),
            sides: verdict.sides.iter().enumerate().map(side).collect(),
            clock: summary.clock.clone(),
            pending,
        }
    }

    /// For a journal entry, which keeps its faces only among its words.
    pub(super) fn of_words(summary: &Summary) -> Self {
        Self {
            subject: summary.caption(),
            title: summary.title.clone(),
            tone: summary.tone,
            sides: summary.sides.iter().map(|line| CardSide { line: line.clone(), ..CardSide::default() }).collect(),
            clock: summary.clock.clone(),
            ..Self::default()
        }
    }
}

fn faces(side: &SideVerdict) -> Vec<CardFace> {
    let face = |&ScoredDie { die, kept, mark, .. }: &ScoredDie| {
        let symbol = side.scope.rules.groups[die.group].symbol(die.kind, die.face).map(str::to_owned);
        CardFace { kind: die.kind, face: die.face, symbol, group: die.group, kept, mark, times: 1 }
    };
    let mut in_the_tray: Vec<&ScoredDie> = side.dice.iter().filter(|scored| !scored.die.replaced).collect();
    if in_the_tray.len() <= MOST_DICE_LISTED {
        return in_the_tray.into_iter().map(face).collect();
    }
    let order = |scored: &ScoredDie| (!scored.kept, scored.die.group, Reverse(scored.die.face));
    in_the_tray.sort_by_key(|scored| order(scored));
    let alike = in_the_tray.chunk_by(|one, other| order(one) == order(other));
    alike.map(|alike| CardFace { times: alike.len(), ..face(alike[0]) }).collect()
}
