//! What a choice can win and cost, worked out from its outcomes, so that an author never has to say it twice.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    adventure::{Adventure, SceneChoice},
    fall_table::FallTable,
    page::{item_change_in_words, signed},
    state::State,
    throw::Landing,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Stake {
    pub on: StakeOn,
    /// "Health −1 to −2, lose Lantern".
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StakeOn {
    /// Whatever the dice do.
    Always,
    Success,
    Failure,
}

impl Stake {
    /// "Failure: Health −1".
    pub fn line(&self) -> String {
        match self.on {
            StakeOn::Always => pipfall_common::text::sentence(&self.words),
            StakeOn::Success => format!("Success: {}", self.words),
            StakeOn::Failure => format!("Failure: {}", self.words),
        }
    }
}

/// One thing that a success or a failure brings, for certain or only with some throws.
#[derive(Clone, PartialEq)]
struct Prospect {
    is_certain: bool,
    words: String,
}

/// A choice's stakes, if nothing is spent. The extras of rare throws are left as a surprise, unless they can end the run.
pub fn stakes(
    adventure: &Adventure,
    hero: usize,
    state: &State,
    choice: &SceneChoice,
    table: &FallTable,
) -> Vec<Stake> {
    // `None` if the dice cannot go that way. For a choice that is no check, both ways are the same.
    let prospects_on = |success: bool| -> Option<Vec<Prospect>> {
        let landings = || {
            let landings = table.unspent().map(|(landing, _)| landing);
            landings.filter(move |landing| !choice.is_check() || landing.success == success)
        };
        let after = |landing: Landing| adventure.after(hero, state, choice, landing);
        let plainly: Vec<State> = landings().map(|landing| after(Landing { extras: 0, ..landing })).collect();
        let with_extras: Vec<State> = landings().map(after).collect();
        let risk =
            choice.risks.iter().filter(|_| !success).map(|risk| Prospect { is_certain: true, words: risk.clone() });
        let (changes, turns) = (changes(adventure, state, &plainly), ends_reached(adventure, state, &plainly));
        (!plainly.is_empty()).then(|| [changes, risk.collect(), turns, endings(adventure, &with_extras)].concat())
    };
    let (success, failure) = (prospects_on(true), prospects_on(false));
    let is_always = |prospect: &Prospect| {
        success.as_ref().is_some_and(|success| success.contains(prospect))
            && failure.as_ref().is_none_or(|failure| failure.contains(prospect))
    };
    let (always, on_success) = success.iter().flatten().partition(|prospect| is_always(prospect));
    let on_failure = failure.iter().flatten().filter(|prospect| !is_always(prospect)).collect();
    let stakes: [(StakeOn, Vec<&Prospect>); 3] =
        [(StakeOn::Always, always), (StakeOn::Success, on_success), (StakeOn::Failure, on_failure)];
    let stakes = stakes.into_iter().filter(|(_, prospects)| !prospects.is_empty());
    stakes.map(|(on, prospects)| Stake { on, words: in_words(&prospects) }).collect()
}

/// "Health −1, lose Lantern; perhaps Luck −1".
fn in_words(prospects: &[&Prospect]) -> String {
    let [certain, possible] = [true, false].map(|is_certain| {
        let alike = prospects.iter().filter(|prospect| prospect.is_certain == is_certain);
        alike.map(|prospect| prospect.words.as_str()).collect::<Vec<_>>().join(", ")
    });
    match (certain.is_empty(), possible.is_empty()) {
        (_, true) => certain,
        (true, false) => format!("perhaps {possible}"),
        (false, false) => format!("{certain}; perhaps {possible}"),
    }
}

/// How the meters, clocks and items can differ, in any of the states `after`.
fn changes(adventure: &Adventure, before: &State, after: &[State]) -> Vec<Prospect> {
    let counters = adventure.counters.iter().enumerate().filter_map(|(index, counter)| {
        let amounts = || after.iter().map(|state| i32::from(state.counts[index]) - i32::from(before.counts[index]));
        let changes = || amounts().filter(|&amount| amount != 0);
        let amount = match (changes().min()?, changes().max()?) {
            (least, most) if least == most => signed(least),
            (least, most) if most < 0 => format!("{} to {}", signed(most), signed(least)),
            (least, most) => format!("{} to {}", signed(least), signed(most)),
        };
        Some(Prospect { is_certain: amounts().all(|amount| amount != 0), words: format!("{} {amount}", counter.name) })
    });
    let items = adventure.flags.iter().enumerate().filter_map(|(index, flag)| {
        let words = item_change_in_words(flag.name.as_ref()?, !before.has(index));
        prospect(after, |state| state.has(index) != before.has(index), words)
    });
    counters.chain(items).collect()
}

/// The meters and clocks that can reach an end at which the story takes a turn.
fn ends_reached(adventure: &Adventure, before: &State, after: &[State]) -> Vec<Prospect> {
    let ends = adventure.counters.iter().enumerate().flat_map(|(index, counter)| {
        let ends = [(counter.min, &counter.when_empty, "runs out"), (counter.max, &counter.when_full, "fills")];
        ends.into_iter().filter(|(_, way_out, _)| way_out.is_some()).filter_map(move |(end, _, verb)| {
            let reaches = |state: &State| state.counts[index] == end && before.counts[index] != end;
            let goes_on = |state: &State| adventure.ending_at(state).is_none();
            prospect(after, |state| reaches(state) && goes_on(state), format!("{} {verb}", counter.name))
        })
    });
    ends.collect()
}

fn endings(adventure: &Adventure, after: &[State]) -> Vec<Prospect> {
    let endings =
        [(true, "win the adventure"), (false, "lose the adventure")].into_iter().filter_map(|(won, words)| {
            prospect(
                after,
                |state| adventure.ending_at(state).is_some_and(|ending| ending.won == won),
                words.to_owned(),
            )
        });
    endings.collect()
}

/// `None` if the words are true of none of the states.
fn prospect(states: &[State], is_true: impl Fn(&State) -> bool, words: String) -> Option<Prospect> {
    states.iter().any(&is_true).then(|| Prospect { is_certain: states.iter().all(&is_true), words })
}
