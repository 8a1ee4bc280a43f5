//! An adventure, as loaded from its file. `docs/adventures.md` describes each field.

use std::{ops::Range, sync::Arc};

use pipfall_common::{
    names::find_named,
    text::{quoted, suggestion},
};
use pipfall_rules::{CheckError, Ruleset, Sheet, refuse};

use crate::{
    condition::Condition,
    state::{Effects, Place, State},
    throw::Throw,
};

#[derive(Debug)]
pub struct Adventure {
    pub id: String,
    pub name: String,
    pub about: String,
    /// Its place in the menu.
    pub order: i64,
    pub game: Arc<Ruleset>,
    pub heroes: Vec<Hero>,
    /// Those who throw beside the hero or against them. Their numbers never change.
    pub others: Vec<Arc<Sheet>>,
    /// A run starts at the first.
    pub scenes: Vec<Scene>,
    pub endings: Vec<Ending>,
    /// The file's text.
    pub source: String,
    /// The file's name, for reports of its faults.
    pub(crate) file: String,
    /// The meters, and then the clocks.
    pub(crate) counters: Vec<Counter>,
    pub(crate) flags: Vec<Flag>,
}

#[derive(Debug)]
pub struct Hero {
    /// The sheet as a run begins, with the adventure's meters on it.
    pub sheet: Arc<Sheet>,
    pub about: String,
    pub(crate) start: State,
    pub(crate) written_at: Range<usize>,
}

/// A number that goes up and down in a run: a meter of the hero's sheet, or a clock.
#[derive(Debug)]
pub(crate) struct Counter {
    pub id: String,
    pub name: String,
    pub is_clock: bool,
    pub min: i8,
    pub max: i8,
    /// Where the run goes when this falls to `min`, and when it rises to `max`.
    pub when_empty: Option<Next>,
    pub when_full: Option<Next>,
}

/// Something that is so or is not: a thing carried, or a deed remembered.
#[derive(Debug)]
pub(crate) struct Flag {
    pub id: String,
    /// A flag with a name is shown among what the hero has.
    pub name: Option<String>,
}

#[derive(Debug)]
pub struct Scene {
    pub id: String,
    pub title: String,
    pub(crate) text: Text,
    /// A line about the rules, outside the story.
    pub(crate) tip: Option<String>,
    pub(crate) choices: Vec<SceneChoice>,
    pub(crate) written_at: Range<usize>,
}

#[derive(Debug)]
pub struct Ending {
    pub id: String,
    pub title: String,
    pub won: bool,
    pub(crate) text: Text,
    pub(crate) written_at: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct SceneChoice {
    pub text: String,
    pub when: Option<Condition>,
    /// What the player is told that it needs, while it is closed. With none, a closed choice is not shown.
    pub needs: Option<String>,
    /// What a failure brings that no meter, clock or item shows.
    pub risks: Option<String>,
    pub throw: Option<Throw>,
    /// With no throw, there is exactly one.
    pub outcomes: Vec<Outcome>,
    /// The adventure's, then the scene's, then its own.
    pub extras: Vec<Arc<Extra>>,
    pub written_at: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub text: Text,
    pub effects: Effects,
    pub next: Next,
}

/// What is added to any outcome when the hero's dice raise one of the game's flags, such as double sixes.
#[derive(Debug)]
pub(crate) struct Extra {
    /// The index of the flag among the ruleset's.
    pub game_flag: usize,
    pub text: Text,
    pub effects: Effects,
}

/// Sentences, of which some are told only under a condition.
#[derive(Clone, Debug, Default)]
pub(crate) struct Text(pub Vec<(Option<Condition>, String)>);

/// Where a run goes: to the first fork whose condition holds, or else to `otherwise`.
#[derive(Clone, Debug)]
pub(crate) struct Next {
    pub forks: Vec<(Condition, Place)>,
    pub otherwise: Place,
}

impl Adventure {
    /// The index of the hero that a typed name means. One word of a longer name is enough.
    pub fn hero_named(&self, name: &str) -> Result<usize, CheckError> {
        let mut spellings: Vec<(usize, &str)> = Vec::new();
        for (index, hero) in self.heroes.iter().enumerate() {
            let whole = hero.sheet.name.as_str();
            spellings.push((index, whole));
            spellings.extend(whole.split(' ').filter(|&word| word != whole).map(|word| (index, word)));
        }
        if let Ok(Some(&(index, _))) = find_named(name, &spellings, |(_, spelling)| *spelling) {
            return Ok(index);
        }
        let fix = suggestion(name, self.heroes.iter().map(|hero| hero.sheet.name.as_str()));
        refuse!("{} has no hero called {}: {fix}", self.name, quoted(name))
    }

    pub(crate) fn id_of(&self, place: Place) -> &str {
        match place {
            Place::Scene(index) => &self.scenes[usize::from(index)].id,
            Place::Ending(index) => &self.endings[usize::from(index)].id,
        }
    }

    pub(crate) fn scene_at(&self, state: &State) -> Option<&Scene> {
        let Place::Scene(index) = state.place else { return None };
        Some(&self.scenes[usize::from(index)])
    }

    pub(crate) fn ending_at(&self, state: &State) -> Option<&Ending> {
        let Place::Ending(index) = state.place else { return None };
        Some(&self.endings[usize::from(index)])
    }

    /// The indices of the meters and clocks that a choice can change.
    pub(crate) fn counters_changed_by(&self, choice: &SceneChoice) -> impl Iterator<Item = usize> {
        (0..self.counters.len()).filter(|&counter| {
            let extras = choice.extras.iter().map(|extra| &extra.effects);
            let mut effects = choice.outcomes.iter().map(|outcome| &outcome.effects).chain(extras);
            effects.any(|effects| effects.amounts[counter] != 0)
                || choice.throw.as_ref().is_some_and(|throw| throw.spends_from == Some(counter))
        })
    }

    /// Every way out of a scene: its outcomes' own, and those of the meters and clocks that it changes.
    pub(crate) fn ways_out<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = &'a Next> {
        scene.choices.iter().flat_map(|choice| {
            let at_ends = self.counters_changed_by(choice).flat_map(|counter| self.counters[counter].ways_out());
            choice.outcomes.iter().map(|outcome| &outcome.next).chain(at_ends)
        })
    }
}

impl Counter {
    pub fn ways_out(&self) -> impl Iterator<Item = &Next> {
        self.when_empty.iter().chain(&self.when_full)
    }
}

impl SceneChoice {
    pub fn is_open(&self, hero: usize, state: &State) -> bool {
        self.when.as_ref().is_none_or(|when| when.holds(hero, state))
    }

    /// Whether it is a check. A throw on a table is not one.
    pub fn is_check(&self) -> bool {
        self.throw.as_ref().is_some_and(Throw::is_check)
    }

    /// The extras that a [`Landing`](crate::throw::Landing) has, given as one bit for each.
    pub fn extras_in(&self, bits: u32) -> impl Iterator<Item = &Extra> {
        self.extras.iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1).map(|(_, extra)| &**extra)
    }
}

impl Text {
    /// The sentences that are told in this state.
    pub fn told<'a>(&'a self, hero: usize, state: &'a State) -> impl Iterator<Item = &'a str> {
        let is_told = move |when: &Option<Condition>| when.as_ref().is_none_or(|when| when.holds(hero, state));
        self.0.iter().filter(move |(when, _)| is_told(when)).map(|(_, words)| words.as_str())
    }
}

impl Next {
    pub fn place(&self, hero: usize, state: &State) -> Place {
        self.forks.iter().find(|(when, _)| when.holds(hero, state)).map_or(self.otherwise, |&(_, place)| place)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.forks.iter().map(|&(_, place)| place).chain([self.otherwise])
    }
}
