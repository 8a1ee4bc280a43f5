//! What a check is called, before it has a result.

use pipfall_common::text::{number, sentence};

use crate::{Check, Consequence, Target};

impl Check {
    /// A title for the check: its label, or else its game's name or its dice. With one side, that side's name comes
    /// first, and its target comes last.
    pub fn subject(&self) -> String {
        let notations: Option<Vec<&str>> = self.sides.iter().map(|side| side.rules.notation.as_deref()).collect();
        let game = match notations.as_deref() {
            _ if self.order => "Turn order".to_owned(),
            None => self.rules().name.clone(),
            Some(_) if self.is_only_damage() => {
                let named = |own: &Consequence| format!("{} {}", sentence(own.noun()), own.dice.replace('@', ""));
                self.sides[0].consequence.as_ref().map(named).unwrap_or_default()
            }
            Some(sides @ [first, _, _, ..]) if !self.opposed && sides.iter().all(|side| side == first) => {
                format!("{}x {first}", sides.len())
            }
            Some(sides) => sides.join(if self.opposed { " vs " } else { " and " }),
        };
        let mut subject = self.label.clone().unwrap_or(game);
        if let Some(target) = self.target.as_ref().and_then(Target::name) {
            subject = format!("{subject} → {target}");
        }
        let is_one_sides_act = self.sides.len() == 1 || self.defender().is_some();
        match self.sides[0].shown_name().filter(|_| is_one_sides_act) {
            Some(name) => format!("{name} · {subject}"),
            None => subject,
        }
    }

    /// Dice notation read back in plain words, since other rollers read some of it otherwise. `None` for a game.
    pub fn read_back(&self) -> Option<String> {
        self.rules().notation.as_ref().filter(|_| !self.is_only_damage())?;
        let sides: Vec<&str> = self.sides.iter().map(|side| side.rules.about.as_str()).collect();
        let dice = match &sides[..] {
            [first, _, ..] if !self.opposed && sides.iter().all(|side| side == first) => {
                format!("{} times: {first}", sides.len())
            }
            _ => sides.join(if self.opposed { " — against — " } else { " — and — " }),
        };
        Some(
            self.effective_dc()
                .map_or(dice.clone(), |dc| format!("{dice}; a total of {} or more succeeds", number(dc))),
        )
    }
}
