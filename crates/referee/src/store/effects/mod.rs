//! Effects: all that an entry does to characters and clocks, whether a throw or the host's hand did it.
//!
//! Each is one number that has moved, and has one row. `making.rs` makes a result's effects, and `undoing.rs` takes any
//! entry's back. Both move numbers with `numbers.rs`, which stops each at its ends.

mod making;
mod numbers;
mod table;
mod undoing;
mod words;

pub(super) use making::{IfShort, foresee, make_effects, make_waiting_ticks};
pub(super) use numbers::{condition_name, set_condition};
use serde::{Deserialize, Serialize};
pub(super) use table::{effects_of, paid};
pub use undoing::Undoable;
pub(super) use undoing::undo;

/// An effect as the journal keeps it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MadeEffect {
    pub kind: EffectKind,
    /// The id of the character or the clock.
    pub owner: i64,
    /// Its name at the time.
    pub name: String,
    /// The stat or the condition. It is empty for a clock.
    pub field: String,
    /// The change that was asked for. A number stops at its ends, so it may have moved less.
    pub owed: i64,
    /// A condition counts 1 while it holds, and so does a clock's removal.
    pub was: i64,
    pub now: i64,
    /// The number's upper end, if it has one.
    pub most: Option<i64>,
    pub state: EffectState,
    pub knock_on: KnockOn,
    /// Whose spend it is.
    pub(super) side: usize,
    /// Of its row.
    pub(super) id: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    Spend,
    /// A fall of a character's harm meter.
    Damage,
    /// A rise of it.
    Healing,
    /// A change of the count of failed tries at getting back up.
    Tries,
    /// A change of any other stat.
    #[default]
    Meter,
    Condition,
    Ticks,
    /// Of a clock.
    Size,
    /// Of a clock. A new one counts as brought back.
    Removal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectState {
    #[default]
    Made,
    /// Ticks, which wait until no choice can change the result.
    Waiting,
    Undone,
    /// Made in order to undo another entry's.
    Undoing,
}

/// What the character's game made of a meter's change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnockOn {
    /// The conditions that began and ended, such as "down".
    pub began: Vec<String>,
    pub ended: Vec<String>,
    /// The other stats that moved with it, and how far.
    pub(super) moved: Vec<(String, i64)>,
}

impl EffectKind {
    pub fn is_of_harm(self) -> bool {
        matches!(self, Self::Damage | Self::Healing)
    }

    pub fn is_of_a_clock(self) -> bool {
        matches!(self, Self::Ticks | Self::Size | Self::Removal)
    }
}

impl MadeEffect {
    pub fn moved(&self) -> i64 {
        self.now - self.was
    }

    /// Whether it has changed something that is still so.
    pub fn can_be_undone(&self) -> bool {
        matches!(self.state, EffectState::Made | EffectState::Undoing) && self.moved() != 0
    }
}
