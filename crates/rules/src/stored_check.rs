//! A check as the journal keeps it: plain data, so that scoring an entry again never depends on how phrases are typed.

use std::sync::Arc;

use indexmap::IndexMap;
use pipfall_common::die_kind::Face;
use serde::{Deserialize, Serialize};

use super::{Check, CheckError, Ruleset, Sheet, Side, notation, refuse};

/// Its JSON is stored: add to it, and never rename. The entry keeps the audience, which can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredCheck {
    sides: Vec<StoredSide>,
    opposed: bool,
    dc: Option<i64>,
    label: Option<String>,
    /// The name of the clock that it ticks.
    clock: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredSide {
    /// Where the dice come from no ruleset.
    notation: Option<String>,
    /// As it was shown at the time.
    name: Option<String>,
    character: Option<i64>,
    /// The inputs that were set, by id.
    inputs: IndexMap<String, i64>,
    /// For each input whose number came from a stat, that stat.
    stats: IndexMap<String, String>,
    faces: Option<Vec<Face>>,
}

impl StoredCheck {
    pub fn new(check: &Check) -> Self {
        let side = |side: &Side| {
            let ids = || side.rules.inputs.iter().map(|input| input.id.clone());
            StoredSide {
                notation: side.rules.notation.clone(),
                name: side.shown_name().cloned(),
                character: side.sheet.as_ref().map(|sheet| sheet.id),
                inputs: ids().zip(&side.inputs).filter_map(|(id, &number)| Some((id, number?))).collect(),
                stats: ids().zip(&side.stats).filter_map(|(id, stat)| Some((id, stat.clone()?))).collect(),
                faces: side.faces.clone(),
            }
        };
        Self {
            sides: check.sides.iter().map(side).collect(),
            opposed: check.opposed,
            dc: check.dc,
            label: check.label.clone(),
            clock: check.clock.as_ref().map(|clock| clock.name.clone()),
        }
    }

    /// The check with the numbers that it had. `rules` are its game's as they were then, and `None` for dice notation.
    pub fn restore(&self, rules: Option<&Arc<Ruleset>>, sheets: &[Arc<Sheet>]) -> Result<Check, CheckError> {
        let sides: Vec<Side> = self.sides.iter().map(|side| side.restore(rules, sheets)).collect::<Result<_, _>>()?;
        let Some(first) = sides.first() else { refuse!("that entry's check has no sides") };
        let blank = Check::new(first.rules.clone());
        let mut check = Check { sides, opposed: self.opposed, dc: self.dc, label: self.label.clone(), ..blank };
        check.name_clock(self.clock.clone(), |_| true);
        Ok(check)
    }
}

impl StoredSide {
    fn restore(&self, rules: Option<&Arc<Ruleset>>, sheets: &[Arc<Sheet>]) -> Result<Side, CheckError> {
        let rules = match (&self.notation, rules) {
            (Some(dice), _) => notation::compile(dice)?.rules,
            (None, Some(rules)) => rules.clone(),
            (None, None) => refuse!("that entry's ruleset is no longer stored"),
        };
        Ok(Side {
            name: self.name.clone(),
            inputs: rules.inputs.iter().map(|input| self.inputs.get(&input.id).copied()).collect(),
            stats: rules.inputs.iter().map(|input| self.stats.get(&input.id).cloned()).collect(),
            sheet: sheets.iter().find(|sheet| Some(sheet.id) == self.character).cloned(),
            faces: self.faces.clone(),
            rules,
        })
    }
}
