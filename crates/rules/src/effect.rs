//! What a result changes in the campaign.

use serde::{Deserialize, Serialize};

use crate::{Spend, Verdict};

/// One change to a sheet or a clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Spend(Spend),
    Ticks {
        clock: i64,
        ticks: i64,
    },
    /// Moves a stat by so much, as far as its ends allow. A stat that the sheet lacks counts as 0.
    Meter {
        character: i64,
        stat: String,
        by: i64,
    },
    /// Adds a condition by name, or takes it away.
    Condition {
        character: i64,
        name: String,
        gained: bool,
    },
}

impl Verdict {
    /// All that this result changes, as it stands. After a choice, the new list replaces the old one.
    pub fn effects(&self) -> Vec<Effect> {
        let mut effects: Vec<Effect> = self.check.costs().map(Effect::Spend).collect();
        effects.extend(self.check.clock_to_tick().map(|clock| Effect::Ticks { clock: clock.id, ticks: self.ticks }));
        effects.extend(self.meter_changes().map(|change| Effect::Meter {
            character: change.character,
            stat: change.stat.clone(),
            by: change.by,
        }));
        effects
    }
}
