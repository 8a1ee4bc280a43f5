//! A clock of the story: a countdown, a long task, a wound track, a vow.

use std::ops::RangeInclusive;

use pipfall_common::{names::find_named, text::quoted};

use super::CheckError;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgressClock {
    /// The clock's id in the store.
    pub id: i64,
    pub name: String,
    pub size: i64,
    pub filled: i64,
    /// Whether it is drawn as boxes, and not as a pie.
    pub boxes: bool,
}

/// The clock that a check names.
#[derive(Clone, Debug)]
pub struct NamedClock {
    pub name: String,
    /// The clock as it stood before the check. `None` until it is looked up, and for a throw that ticks nothing.
    pub state: Option<ProgressClock>,
    /// The index of the input that takes the clock's count, if any.
    pub fills: Option<usize>,
}

impl ProgressClock {
    pub const SIZES: RangeInclusive<i64> = 2..=40;

    pub fn find<'a>(clocks: &'a [Self], name: &str) -> Result<&'a Self, CheckError> {
        let missing = || format!("there is no clock called {} in this campaign", quoted(name));
        let found = find_named(name, clocks, |clock| &clock.name);
        found.map_err(|several| CheckError::new(several.to_string()).with_public_message(missing()))?.ok_or_else(|| {
            let stored: Vec<&str> = clocks.iter().map(|clock| clock.name.as_str()).collect();
            CheckError::not_stored(missing(), name, &stored, "make one with `pipfall clock set`")
        })
    }

    /// The count after so many ticks. It stops at empty and at full.
    pub fn after(&self, ticks: i64) -> i64 {
        self.filled.saturating_add(ticks).clamp(0, self.size)
    }

    /// The clock's count, scaled down if the clock is larger than `most`. So a clock of 40 ticks fills an input of 10
    /// boxes.
    pub fn count_out_of(&self, most: i64) -> i64 {
        if self.size > most { self.filled * most / self.size } else { self.filled }
    }

    /// Words a change of a clock's count: "2 → 3 of 6".
    pub fn change_in_words(was: i64, filled: i64, size: i64) -> String {
        let full = if filled == size { ": full" } else { "" };
        if was == filled { format!("{filled} of {size}{full}") } else { format!("{was} → {filled} of {size}{full}") }
    }
}
