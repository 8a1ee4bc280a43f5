//! Whom a check is aimed at, and the DC or the defence that comes from them.

use std::sync::Arc;

use pipfall_common::text::{folded, quoted, suggestion};

use crate::{Check, CheckError, Ruleset, Sheet, Side, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// `target=?`: it is still to be chosen.
    Open,
    Character(Arc<Sheet>),
    /// Only a name, as a replay code keeps it.
    Named(String),
}

impl Target {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Open => None,
            Self::Character(sheet) => Some(&sheet.name),
            Self::Named(name) => Some(name),
        }
    }

    pub fn sheet(&self) -> Option<&Arc<Sheet>> {
        if let Self::Character(sheet) = self { Some(sheet) } else { None }
    }
}

impl Check {
    pub fn target_sheet(&self) -> Option<&Arc<Sheet>> {
        self.target.as_ref()?.sheet()
    }

    pub fn has_open_target(&self) -> bool {
        self.target == Some(Target::Open)
    }

    /// Every stored character that it names: its sides', and then its target.
    pub fn sheets(&self) -> impl Iterator<Item = &Arc<Sheet>> {
        self.sides.iter().filter_map(|side| side.sheet.as_ref()).chain(self.target_sheet())
    }

    /// The rules for a character's meters and conditions: their own game's, if this check knows it, or else the check's.
    pub fn game_of(&self, sheet: &Sheet) -> &Arc<Ruleset> {
        let known = std::iter::once(self.rules()).chain(&self.characters_games).chain(&self.surrounding_game);
        known.into_iter().find(|game| game.id == sheet.ruleset).unwrap_or(self.rules())
    }

    /// The side that the target throws, where [`Self::against`] names one of the game's defences.
    pub fn defender(&self) -> Option<usize> {
        let is_defence = self.against.as_ref().is_some_and(|name| self.rules().defences.contains_key(name));
        (is_defence && self.opposed && self.sides.len() == 2).then_some(1)
    }

    /// Aims it at a character. If it is [against](Self::against) a stat of theirs or a defence, that is read from their
    /// sheet. After an error its target is open.
    pub fn aim_at(&mut self, sheet: &Arc<Sheet>) -> Result<(), CheckError> {
        self.open_target();
        if let Some(name) = self.against.clone() {
            let rules = self.rules().clone();
            if let Some(recipe) = rules.defences.get(&name) {
                if self.sides.len() > 1 {
                    refuse!(
                        "`dc={name}` is the target's own throw against one side, and this check has {}",
                        self.sides.len()
                    );
                }
                let mut defender = Side::new(rules.clone());
                defender.play_as(Some(sheet), |_| false);
                defender.follow(recipe);
                defender.copy_switches(&self.sides[0]);
                self.sides.push(defender);
                self.opposed = true;
            } else {
                self.dc = Some(stat_as_dc(sheet, &name, &rules)?);
            }
        }
        self.target = Some(Target::Character(sheet.clone()));
        Ok(())
    }

    /// Leaves its target to be chosen, and drops the DC or the defender that came from the last one.
    pub fn open_target(&mut self) {
        if let Some(defender) = self.defender() {
            self.sides.remove(defender);
            self.opposed = false;
        }
        self.dc = self.dc.filter(|_| self.against.is_none());
        self.target = Some(Target::Open);
    }

    /// Has it thrown against a stat of its target, or against one of the game's defences. `None` frees its DC again.
    pub fn set_against(&mut self, name: Option<&str>) -> Result<(), CheckError> {
        let target = self.target.clone();
        self.open_target();
        let defence = |name: &str| self.rules().defences.keys().find(|own| folded(own) == folded(name)).cloned();
        self.against = name.map(|name| defence(name).map_or_else(|| crate::stat_name(name), Ok)).transpose()?;
        self.dc = self.dc.filter(|_| self.against.is_none());
        match target {
            Some(Target::Character(sheet)) => return self.aim_at(&sheet),
            _ if self.against.is_some() => {}
            other => self.target = other,
        }
        Ok(())
    }

    pub(crate) fn refuse_open_target(&self) -> Result<(), CheckError> {
        if self.has_open_target() {
            refuse!("this check has no target yet: pick one, or add target=NAME");
        }
        Ok(())
    }
}

fn stat_as_dc(sheet: &Sheet, name: &str, rules: &Ruleset) -> Result<i64, CheckError> {
    sheet.stat(name).map(|(_, value)| value).ok_or_else(|| {
        let difficulties: Vec<String> =
            rules.difficulties().iter().map(|difficulty| difficulty.name.to_lowercase().replace(' ', "-")).collect();
        let fix =
            suggestion(name, sheet.stats.keys().chain(rules.defences.keys()).chain(&difficulties).map(String::as_str));
        CheckError::new(format!("{} has no stat {} to be the DC: {fix}", sheet.name, quoted(name)))
            .with_public_message(format!("that target has no stat {}", quoted(name)))
    })
}
