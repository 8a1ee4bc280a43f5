//! What viewers read about a check, while its dice fly and once they rest. The overlay and the stage both draw this.

use std::cmp::Reverse;

use pipfall_common::{
    die_kind::{Face, Kind},
    text::number,
};
use pipfall_looks::{Rgb, SideLook};
use pipfall_referee::Ruling;
use pipfall_rules::{
    Resolution, ScoredDie, SideVerdict, pool_line,
    ruleset::{Mark, Tone},
};

/// More dice than this are sorted, and those that are alike are shown once, with their number.
const MOST_DICE_LISTED: usize = 12;

#[derive(Clone, Debug, Default)]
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
    /// What the player is deciding.
    pub pending: Option<String>,
}

#[derive(Clone, Debug)]
pub struct CardSide {
    /// Where there are several sides.
    pub name: Option<String>,
    pub colour: Rgb,
    pub faces: Vec<CardFace>,
    pub line: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardFace {
    pub kind: Kind,
    pub face: Face,
    pub symbol: Option<String>,
    pub colour: Rgb,
    pub kept: bool,
    pub mark: Option<Mark>,
    /// How many dice show it.
    pub times: usize,
}

impl Card {
    pub fn in_flight(resolution: &Resolution, looks: &[SideLook]) -> Self {
        let check = &resolution.check;
        let side = |(index, look): (usize, &SideLook)| {
            // The subject of a table or of dice notation has said what is thrown.
            let pool = look.rules.is_game().then(|| pool_line(&resolution.pools[index]));
            let words: Vec<String> = pool.into_iter().chain(resolution.wagers(index)).collect();
            let name = (check.sides.len() > 1).then(|| check.side_name(index));
            CardSide { name, colour: look.colour, faces: Vec::new(), line: words.join(" · ") }
        };
        let stakes = resolution.stakes();
        Self {
            subject: check.subject(),
            title: if stakes.is_empty() { "Rolling…".to_owned() } else { stakes },
            sides: looks.iter().enumerate().map(side).collect(),
            ..Self::default()
        }
    }

    pub fn of(ruling: &Ruling, looks: &[SideLook]) -> Self {
        let (summary, verdict) = (&ruling.summary, &ruling.scored.verdict);
        let is_alone = verdict.sides.len() == 1;
        let side = |(index, (own, look)): (usize, (&SideVerdict, &SideLook))| {
            let outcome = own.outcome().filter(|_| !is_alone).map(|outcome| format!("{}: ", outcome.name));
            let reasons = &summary.reasons[index];
            // A bare sum would only say the total again.
            let is_bare = is_alone && *reasons == format!("{} rolled", own.total);
            CardSide {
                name: (!is_alone).then(|| verdict.check.side_name(index)),
                colour: look.colour,
                faces: faces(own, look),
                line: if is_bare { String::new() } else { outcome.unwrap_or_default() + reasons },
            }
        };
        let first = &verdict.sides[0];
        Self {
            subject: summary.caption(),
            title: summary.title.clone(),
            tone: summary.tone,
            total: (is_alone && first.outcome().is_some()).then(|| number(first.total)),
            sides: verdict.sides.iter().zip(looks).enumerate().map(side).collect(),
            clock: summary.clock.clone(),
            pending: ruling.pending_words(),
        }
    }
}

fn faces(side: &SideVerdict, look: &SideLook) -> Vec<CardFace> {
    let face = |scored: &ScoredDie| {
        let (die, group) = (scored.die, &look.rules.groups[scored.die.group]);
        let symbol = group.symbol(die.kind, die.face).map(str::to_owned);
        let colour = group.colour.unwrap_or(look.colour);
        CardFace { kind: die.kind, face: die.face, symbol, colour, kept: scored.kept, mark: scored.mark, times: 1 }
    };
    let mut on_the_table: Vec<&ScoredDie> = side.dice.iter().filter(|scored| !scored.die.replaced).collect();
    if on_the_table.len() <= MOST_DICE_LISTED {
        return on_the_table.into_iter().map(face).collect();
    }
    let order = |scored: &ScoredDie| (!scored.kept, scored.die.group, Reverse(scored.die.face));
    on_the_table.sort_by_key(|scored| order(scored));
    let alike = on_the_table.chunk_by(|one, other| order(one) == order(other));
    alike.map(|alike| CardFace { times: alike.len(), ..face(alike[0]) }).collect()
}
