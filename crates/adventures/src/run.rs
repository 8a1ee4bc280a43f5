//! One play of an adventure. It only ever goes forwards: by a choice, by the verdict of its throw, and by a spend.

use std::sync::Arc;

use pipfall_common::text::quoted;
use pipfall_rules::{Check, CheckError, Choice, ProgressClock, Sheet, Verdict, refuse};
use serde::{Deserialize, Serialize};

use crate::{
    adventure::{Adventure, Ending, SceneChoice},
    state::State,
    throw::{Landing, OtherSides},
};

const RECORD_FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Run {
    pub adventure: Arc<Adventure>,
    /// The index among the adventure's heroes.
    pub hero: usize,
    /// Each finished step, with the state in which it was taken.
    pub(crate) steps: Vec<(State, Step)>,
    pub(crate) state: State,
    /// A throw that has landed, while the player decides whether to spend on it.
    pub(crate) waiting: Option<Step>,
}

/// A run as it is stored, beside the text of its adventure. Add to it, and never rename.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    format: u32,
    /// The adventure's id.
    pub adventure: String,
    /// The hero's name.
    pub hero: String,
    steps: Vec<Step>,
    waiting: Option<Step>,
}

/// One choice, and what its dice did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// The scene's id.
    pub scene: String,
    pub choice: usize,
    /// What the dice would come to with each amount spent, from nothing up.
    pub by_spend: Vec<Landing>,
    pub spent: usize,
}

/// The least spend that betters a throw that has landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ts_rs::TS)]
pub struct SpendOffer {
    pub amount: usize,
    /// "Spend 2 Luck to succeed".
    pub words: String,
    /// The game's warning, if this is all that the hero has.
    pub warning: Option<String>,
}

impl Step {
    pub fn landing(&self) -> Landing {
        self.by_spend[self.spent]
    }
}

impl Run {
    /// `hero` is an index among the adventure's heroes. One past the last means the last.
    pub fn start(adventure: Arc<Adventure>, hero: usize) -> Self {
        let hero = hero.min(adventure.heroes.len() - 1);
        Self { state: adventure.heroes[hero].start, adventure, hero, steps: Vec::new(), waiting: None }
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.adventure.ending_at(&self.state)
    }

    /// The id of the scene or the ending that the run is at.
    pub fn place(&self) -> &str {
        self.adventure.id_of(self.state.place)
    }

    /// How many choices have been taken to their end.
    pub fn steps_taken(&self) -> usize {
        self.steps.len()
    }

    /// How many of those were checks. A throw on a table is not one.
    pub fn checks_made(&self) -> usize {
        self.choices_taken().filter(|(_, choice, _)| choice.is_check()).count()
    }

    /// The indices of the scene's choices that can be taken now.
    pub fn open_choices(&self) -> Vec<usize> {
        let choices = self.adventure.scene_at(&self.state).map_or(0, |scene| scene.choices.len());
        (0..choices).filter(|&index| self.open_choice(index).is_ok()).collect()
    }

    /// The hero's sheet as it stands, and then those of the adventure's other characters.
    pub fn sheets(&self) -> Vec<Arc<Sheet>> {
        let hero = self.adventure.sheet_in(self.hero, &self.state);
        [hero].into_iter().chain(self.adventure.others.iter().cloned()).collect()
    }

    pub fn clocks(&self) -> Vec<ProgressClock> {
        let clocks = self.adventure.counters.iter().zip(self.state.counts).filter(|(counter, _)| counter.is_clock);
        let clocks = clocks.map(|(clock, filled)| ProgressClock {
            name: clock.name.clone(),
            size: clock.max.into(),
            filled: filled.into(),
            ..ProgressClock::default()
        });
        clocks.collect()
    }

    /// What a choice throws, for [`Self::land`]. `None` if it throws nothing, and is for [`Self::take`].
    pub fn check(&self, choice: usize) -> Result<Option<Check>, CheckError> {
        let throw = self.open_choice(choice)?.throw.as_ref();
        Ok(throw.map(|throw| throw.check_in(&self.adventure, self.hero, &self.state)))
    }

    /// Takes a choice that has no dice.
    pub fn take(&mut self, choice: usize) -> Result<(), CheckError> {
        if self.open_choice(choice)?.throw.is_some() {
            refuse!("that choice needs a throw");
        }
        self.finish(Step { scene: self.place().to_owned(), choice, by_spend: vec![Landing::default()], spent: 0 });
        Ok(())
    }

    /// Takes a choice whose dice have landed. If there is then an [offer](Self::offer), the run waits for
    /// [`Self::settle`]. Otherwise it has moved on.
    pub fn land(&mut self, choice: usize, verdict: &Verdict) -> Result<(), CheckError> {
        self.land_and_wait(choice, verdict)?;
        if self.offer().is_none() { self.settle(0) } else { Ok(()) }
    }

    pub(crate) fn land_and_wait(&mut self, index: usize, verdict: &Verdict) -> Result<(), CheckError> {
        let choice = self.open_choice(index)?;
        let Some(throw) = &choice.throw else { refuse!("that choice has no throw") };
        let spends = throw.possible_spends(&throw.check_in(&self.adventure, self.hero, &self.state))?;
        let Some(spent) = spends.iter().position(|spend| has_same_numbers(&spend.check, &verdict.check)) else {
            refuse!("that throw is not the check of {}", quoted(&choice.text))
        };
        let mut others = OtherSides::default();
        for (side, scored) in verdict.sides.iter().enumerate().filter(|&(side, _)| side != throw.hero_side) {
            others = others.with(throw.kind, side, &scored.scope)?;
        }
        let tallies = &verdict.sides[throw.hero_side].scope.tallies;
        let by_spend = spends.iter().map(|spend| throw.landing(choice, spend, tallies, &others));
        let by_spend = by_spend.collect::<Result<_, _>>()?;
        self.waiting = Some(Step { scene: self.place().to_owned(), choice: index, by_spend, spent });
        Ok(())
    }

    /// The spend that the run is waiting to hear about.
    pub fn offer(&self) -> Option<SpendOffer> {
        let (step, game) = (self.waiting.as_ref()?, &self.adventure.game);
        let (rule, now) = (game.spend.as_ref()?, step.landing());
        let is_better = |landing: &Landing| {
            (landing.success && !now.success) || (rule.betters && landing.outcome != now.outcome && landing.success)
        };
        let amount = step.by_spend[step.spent..].iter().position(is_better)?;
        let act = rule.label.clone().unwrap_or_else(|| format!("Spend {amount} {}", game.inputs[rule.from].label));
        let is_everything = step.spent + amount + 1 == step.by_spend.len();
        Some(SpendOffer {
            amount,
            words: format!("{act} to {}", if now.success { "do better" } else { "succeed" }),
            warning: (is_everything && !rule.last_point.is_empty()).then(|| rule.last_point.clone()),
        })
    }

    /// Whether a choice after the throw may be made in this run. Only the hero's spend may, since a throw stands.
    pub fn allows(&self, after_the_throw: &Choice) -> bool {
        let waiting = self.waiting.as_ref().zip(self.adventure.scene_at(&self.state));
        let throw = waiting.and_then(|(step, scene)| scene.choices[step.choice].throw.as_ref());
        matches!(after_the_throw, Choice::Spend { side, .. } if throw.is_some_and(|throw| throw.hero_side == *side))
    }

    /// Spends this much more on the throw that has landed, and moves on. With 0, the throw stands as it fell.
    pub fn settle(&mut self, amount: usize) -> Result<(), CheckError> {
        let Some(mut step) = self.waiting.take_if(|step| amount < step.by_spend.len() - step.spent) else {
            refuse!("there is no throw on which to spend {amount}")
        };
        step.spent += amount;
        self.finish(step);
        Ok(())
    }

    pub fn record(&self) -> RunRecord {
        RunRecord {
            format: RECORD_FORMAT,
            adventure: self.adventure.id.clone(),
            hero: self.adventure.heroes[self.hero].sheet.name.clone(),
            steps: self.steps.iter().map(|(_, step)| step.clone()).collect(),
            waiting: self.waiting.clone(),
        }
    }

    /// Takes a stored run's steps again. `adventure` is the copy that was stored with it.
    pub fn resume(adventure: Arc<Adventure>, record: RunRecord) -> Result<Self, CheckError> {
        if record.format > RECORD_FORMAT {
            refuse!("this run was stored by a newer Pipfall: update Pipfall");
        }
        let hero = adventure.hero_named(&record.hero)?;
        let mut run = Self::start(adventure, hero);
        for step in record.steps {
            run.refuse_unless_it_fits(&step)?;
            run.finish(step);
        }
        record.waiting.iter().try_for_each(|step| run.refuse_unless_it_fits(step))?;
        Ok(Self { waiting: record.waiting, ..run })
    }

    /// This run in an edited version of its adventure. `None` if the steps so far would not lead to the same scene,
    /// numbers and flags there. The run then goes on in the version that it has.
    pub fn carried_over(&self, edited: Arc<Adventure>) -> Option<Self> {
        let carried = Self::resume(edited, self.record()).ok()?;
        let is_same_game = self.adventure.game.id == carried.adventure.game.id;
        let numbers = carried.named_numbers();
        let keeps_numbers = self.named_numbers().iter().all(|number| numbers.contains(number));
        (is_same_game && self.place() == carried.place() && keeps_numbers).then_some(carried)
    }

    /// Each meter, clock and flag, by its id.
    fn named_numbers(&self) -> Vec<(&str, i8)> {
        let counters = self.adventure.counters.iter().map(|counter| counter.id.as_str()).zip(self.state.counts);
        let flags = self.adventure.flags.iter().enumerate();
        counters.chain(flags.map(|(index, flag)| (flag.id.as_str(), self.state.has(index).into()))).collect()
    }

    fn refuse_unless_it_fits(&self, step: &Step) -> Result<(), CheckError> {
        let has_outcomes = |choice: &SceneChoice| {
            step.by_spend.iter().all(|landing| usize::from(landing.outcome) < choice.outcomes.len())
        };
        let fits = step.scene == self.place() && step.spent < step.by_spend.len();
        if !fits || !self.open_choice(step.choice).is_ok_and(has_outcomes) {
            refuse!("the stored run does not fit {} at the scene {}", self.adventure.name, quoted(&step.scene));
        }
        Ok(())
    }

    fn open_choice(&self, index: usize) -> Result<&SceneChoice, CheckError> {
        let Some(scene) = self.adventure.scene_at(&self.state) else { refuse!("this run has ended") };
        if self.waiting.is_some() {
            refuse!("the last throw is not settled: spend on it, or let it stand");
        }
        match scene.choices.get(index) {
            Some(choice) if choice.is_open(self.hero, &self.state) => Ok(choice),
            _ => refuse!("that choice is not open"),
        }
    }

    fn finish(&mut self, step: Step) {
        let Some(scene) = self.adventure.scene_at(&self.state) else { return };
        let after = self.adventure.after(self.hero, &self.state, &scene.choices[step.choice], step.landing());
        self.steps.push((std::mem::replace(&mut self.state, after), step));
    }

    /// Each finished step, with the state before it and its choice.
    pub(crate) fn choices_taken(&self) -> impl Iterator<Item = (&State, &SceneChoice, &Step)> {
        self.steps
            .iter()
            .filter_map(|(state, step)| Some((state, &self.adventure.scene_at(state)?.choices[step.choice], step)))
    }
}

/// Whether two checks throw the same dice against the same thing.
fn has_same_numbers(one: &Check, other: &Check) -> bool {
    let numbers = |check: &Check| -> Vec<_> {
        let sides = check.sides.iter().map(|side| {
            let inputs: Vec<i64> = (0..side.inputs.len()).map(|input| side.input(input)).collect();
            (side.rules.id.clone(), side.rules.notation.clone(), side.rules.tallies.len(), inputs)
        });
        sides.collect()
    };
    (numbers(one), one.effective_dc(), one.opposed) == (numbers(other), other.effective_dc(), other.opposed)
}
