//! The results that deserve a show. They are found from a ruleset's tones, flags, dice and spends.

use pipfall_common::die_kind::Kind;
use serde::Serialize;

use super::{ContestScore, Verdict, contest::Contest, ruleset::Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Triumph,
    Disaster,
    /// The only die that counts is a d20, and it shows 20.
    Natural,
    /// A spend, such as Luck, turned a failure into a success.
    Rescue,
    ClockFills,
    FoeFalls,
}

impl Moment {
    pub const ALL: [Self; 6] =
        [Self::Triumph, Self::Disaster, Self::Natural, Self::Rescue, Self::ClockFills, Self::FoeFalls];
}

impl Verdict {
    /// The one moment that the throw itself earns, if any, and the side that earns it. The rarer kinds come first.
    /// A foe's triumph is none for the party, and nor is its disaster theirs.
    pub fn moment(&self) -> Option<(Moment, usize)> {
        let is_foe = |side: usize| self.check.sides[side].is_foe();
        let first =
            |moment, earns: &dyn Fn(usize) -> bool| Some(moment).zip((0..self.sides.len()).find(|&side| earns(side)));
        first(Moment::Rescue, &|side| self.is_rescued(side))
            .or_else(|| first(Moment::Natural, &|side| self.is_natural(side)))
            .or_else(|| first(Moment::Triumph, &|side| !is_foe(side) && self.flourish(side) == Some(Tone::Triumph)))
            .or_else(|| first(Moment::Disaster, &|side| !is_foe(side) && self.flourish(side) == Some(Tone::Disaster)))
    }

    /// A 20 that fails all the same is nothing to cheer, and nor is one on a table or where low is lucky.
    fn is_natural(&self, side: usize) -> bool {
        let own = &self.sides[side];
        let kept: Vec<_> = own.dice.iter().filter(|scored| scored.kept).map(|scored| scored.die).collect();
        matches!(kept[..], [die] if die.kind == Kind::D20 && die.face == 20)
            && own.table.is_none()
            && !own.scope.rules.low_is_lucky
            && self.prevails(side) != Some(false)
    }

    /// With the DC hidden this is never so, since it would tell how close the throw was.
    fn is_rescued(&self, side: usize) -> bool {
        let is_paid_for = self.check.sides[side].spends() && self.prevails(side) == Some(true);
        is_paid_for && self.would_prevail_for_free(side) == Some(false)
    }

    fn would_prevail_for_free(&self, side: usize) -> Option<bool> {
        let mut scope = self.sides[side].scope.clone();
        let input = scope.rules.spend.as_ref()?.input;
        scope.inputs[input] = None;
        scope.refresh_all();
        if self.contest.is_none() {
            return Some(scope.rules.outcomes[scope.outcome().ok()??].success);
        }
        let mut scopes: Vec<_> = self.sides.iter().map(|other| &other.scope).collect();
        scopes[side] = &scope;
        Some(Contest::new(&scopes).ok()?.winner == Some(side))
    }

    /// Each side's place, from 1. Sides that nothing tells apart share one.
    pub fn places(&self) -> Vec<usize> {
        if let Some(order) = &self.order {
            return (0..order.len()).map(|side| 1 + order.iter().take_while(|&&other| other != side).count()).collect();
        }
        let standing = |side: usize| {
            let own = &self.sides[side];
            let score = self.contest.as_ref().and_then(|_| ContestScore::of(&own.scope).ok());
            let luck = if own.scope.rules.low_is_lucky { own.total.saturating_neg() } else { own.total };
            let tone = own.outcome().map(|outcome| std::cmp::Reverse(outcome.tone));
            (self.prevails(side), score, self.contest.is_none().then_some((tone, luck)))
        };
        let standings: Vec<_> = (0..self.sides.len()).map(standing).collect();
        standings.iter().map(|own| 1 + standings.iter().filter(|&other| other > own).count()).collect()
    }
}
