//! Where a run stands, and how one landing of the dice moves it on. A run and the solver both step through here.

use std::sync::Arc;

use pipfall_rules::Sheet;

use crate::{
    adventure::{Adventure, SceneChoice},
    throw::Landing,
};

/// The most meters and clocks, together. A state is of one fixed size, since the solver holds millions.
pub const MOST_COUNTERS: usize = 12;
pub const MOST_FLAGS: usize = 64;
/// The largest number that a meter holds, of either sign.
pub const LARGEST_COUNT: i64 = 120;

/// A scene or an ending, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Scene(u16),
    Ending(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub place: Place,
    /// The number on each meter and clock.
    pub counts: [i8; MOST_COUNTERS],
    /// One bit for each flag.
    pub flags: u64,
}

/// Changes to a state's numbers and flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effects {
    /// What is added to each meter and clock.
    pub amounts: [i16; MOST_COUNTERS],
    pub raises: u64,
    pub lowers: u64,
}

/// Some of a state's counters and flags, as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Parts {
    pub counters: u16,
    pub flags: u64,
}

impl State {
    pub const BLANK: Self = Self { place: Place::Scene(0), counts: [0; MOST_COUNTERS], flags: 0 };

    pub fn has(&self, flag: usize) -> bool {
        self.flags >> flag & 1 == 1
    }

    /// This state with everything but these parts at zero.
    pub fn only(mut self, parts: Parts) -> Self {
        for (index, count) in self.counts.iter_mut().enumerate() {
            *count *= (parts.counters >> index & 1) as i8;
        }
        Self { flags: self.flags & parts.flags, ..self }
    }
}

impl Effects {
    /// These effects and then those. Where they disagree about a flag, the later one counts.
    pub fn then(self, later: &Self) -> Self {
        Self {
            amounts: std::array::from_fn(|index| self.amounts[index] + later.amounts[index]),
            raises: (self.raises & !later.lowers) | later.raises,
            lowers: (self.lowers & !later.raises) | later.lowers,
        }
    }
}

impl Parts {
    pub fn counter(index: usize) -> Self {
        Self { counters: 1 << index, flags: 0 }
    }

    pub fn and(self, other: Self) -> Self {
        Self { counters: self.counters | other.counters, flags: self.flags | other.flags }
    }
}

impl Adventure {
    /// The state after a choice whose dice landed so.
    pub(crate) fn after(&self, hero: usize, before: &State, choice: &SceneChoice, landing: Landing) -> State {
        let outcome = &choice.outcomes[usize::from(landing.outcome)];
        let mut effects = choice.extras_in(landing.extras).fold(outcome.effects, |all, extra| all.then(&extra.effects));
        if let Some(meter) = choice.throw.as_ref().and_then(|throw| throw.spends_from) {
            effects.amounts[meter] -= i16::from(landing.cost);
        }
        let mut state = State { flags: (before.flags & !effects.lowers) | effects.raises, ..*before };
        for ((count, counter), amount) in state.counts.iter_mut().zip(&self.counters).zip(effects.amounts) {
            if amount != 0 {
                *count = (i16::from(*count) + amount).clamp(counter.min.into(), counter.max.into()) as i8;
            }
        }
        state.place = outcome.next.place(hero, &state);
        if matches!(state.place, Place::Scene(_)) {
            state.place = self.interruption(hero, before, &state).unwrap_or(state.place);
        }
        state
    }

    /// Where a meter or a clock that has just reached an end sends the run. An ending comes before any scene.
    fn interruption(&self, hero: usize, before: &State, now: &State) -> Option<Place> {
        let changed = self.counters.iter().enumerate().filter(|&(index, _)| before.counts[index] != now.counts[index]);
        let ways_out = changed.filter_map(|(index, counter)| match now.counts[index] {
            count if count == counter.min => counter.when_empty.as_ref(),
            count if count == counter.max => counter.when_full.as_ref(),
            _ => None,
        });
        ways_out.map(|next| next.place(hero, now)).min_by_key(|place| matches!(place, Place::Scene(_)))
    }

    /// The hero's sheet, with the meters as they stand.
    pub(crate) fn sheet_in(&self, hero: usize, state: &State) -> Arc<Sheet> {
        let mut sheet = Sheet::clone(&self.heroes[hero].sheet);
        for (meter, count) in self.counters.iter().zip(state.counts).filter(|(counter, _)| !counter.is_clock) {
            sheet.stats.insert(meter.id.clone(), count.into());
        }
        Arc::new(sheet)
    }
}
