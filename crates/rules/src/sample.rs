//! A game's ready-made characters, for trying it.

use pipfall_common::text::phrase_value;

use crate::{Ruleset, Sheet};

#[derive(Debug)]
pub struct SampleCharacter {
    /// With no id and no game yet.
    pub(crate) sheet: Sheet,
    pub(crate) checks: Vec<SampleCheck>,
}

#[derive(Debug)]
pub(crate) struct SampleCheck {
    pub name: String,
    pub words: String,
    /// Whether its words are plain dice, and do not follow the game's id.
    pub is_plain_dice: bool,
}

impl SampleCharacter {
    pub fn name(&self) -> &str {
        &self.sheet.name
    }

    pub fn is_foe(&self) -> bool {
        self.sheet.foe
    }

    /// Its sheet, ready to be stored. Each stat has the kind that the game suggests, unless the sample gives it one.
    pub fn sheet(&self, rules: &Ruleset) -> Sheet {
        let kind = |stat: &String| Some((stat.clone(), rules.kind_of(&self.sheet, stat)?.id.clone()));
        let kinds = self.sheet.stats.keys().filter_map(kind).collect();
        Sheet { ruleset: rules.id.clone(), kinds, in_cast: true, ..self.sheet.clone() }
    }

    /// The name and the whole phrase of each of its saved checks, for the character who was stored as `stored_name`.
    pub fn saved_checks(&self, rules: &Ruleset, stored_name: &str) -> Vec<(String, String)> {
        let who = phrase_value(stored_name);
        let phrase = |SampleCheck { words, is_plain_dice, .. }: &SampleCheck| {
            if *is_plain_dice { format!("{words} as={who}") } else { format!("{} as={who} {words}", rules.id) }
        };
        self.checks.iter().map(|check| (check.name.clone(), phrase(check))).collect()
    }
}
