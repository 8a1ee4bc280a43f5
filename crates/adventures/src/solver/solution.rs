//! The chance of winning from each state, and the play that earns it.

use std::{ops::RangeInclusive, sync::Arc};

use pipfall_rules::{CheckError, Verdict};

use super::{
    MOST_STATES, Unsolved,
    faults::{endless_run_faults, refuse_if_any},
    graph::{Move, StateGraph},
};
use crate::{Adventure, Run, adventure::SceneChoice, state::State, throw::Landing};

/// Chances that differ by less than this are equal but for rounding.
pub(super) const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strategy {
    /// The choices and the spends that win most often.
    Best,
    /// Any open choice, evenly, and never a spend.
    Random,
    /// Of the checks in a scene, only the one with the highest chance on show. In all else it plays as well as it can: in its
    /// spends, between equal chances, and in taking or leaving a choice that is no check.
    Greedy,
}

/// One hero's chances in one adventure. Making it can take seconds, so keep that off the frame loop.
pub struct Solution {
    adventure: Arc<Adventure>,
    hero: usize,
    graph: StateGraph,
    /// The states, each after all that it leads to.
    last_first: Vec<u32>,
    /// The chance of winning from each state under the best play.
    best: Vec<f64>,
}

impl Solution {
    pub fn new(adventure: &Arc<Adventure>, hero: usize) -> Result<Self, Unsolved> {
        let graph = StateGraph::explore(adventure, hero, MOST_STATES)?;
        let ordering = graph.ordering();
        refuse_if_any(adventure, endless_run_faults(adventure, &graph, &ordering))?;
        let unvalued =
            Self { adventure: adventure.clone(), hero, graph, last_first: ordering.last_first, best: Vec::new() };
        Ok(Self { best: unvalued.values(Strategy::Best), ..unvalued })
    }

    /// How many states a run can be in, counting as one those that differ only in what no longer matters.
    pub fn states(&self) -> usize {
        self.graph.states.len()
    }

    /// The chance of winning from the start.
    pub fn chance(&self, strategy: Strategy) -> f64 {
        let chance = if strategy == Strategy::Best { self.best[0] } else { self.values(strategy)[0] };
        chance.min(1.0)
    }

    /// The fewest and the most checks that any run makes.
    pub fn checks_in_a_run(&self) -> RangeInclusive<u32> {
        let mut from_here = vec![(0, 0); self.states()];
        for state in self.last_first.iter().map(|&state| state as usize) {
            let ways = self.graph.moves_from(state).iter().flat_map(|&taken| {
                let own = u32::from(self.is_check(state, taken));
                let onwards = self.graph.targets(taken).iter().map(|&next| from_here[next as usize]);
                onwards.map(move |(fewest, most)| (fewest + own, most + own))
            });
            let widest = ways.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
            from_here[state] = widest.unwrap_or_default();
        }
        from_here[0].0..=from_here[0].1
    }

    /// The choice that wins most often from where a run stands. Of equal ones, it is the first.
    pub fn best_choice(&self, run: &Run) -> Option<usize> {
        first_best(self.chances_of_choices(run.state)?)
    }

    /// Lands a throw as [`Run::land`] does, and makes the spend that wins most often. Of equal ones, it is the least.
    pub fn land_with_best_spend(&self, run: &mut Run, choice: usize, verdict: &Verdict) -> Result<(), CheckError> {
        run.land_and_wait(choice, verdict)?;
        let best = run.waiting.as_ref().zip(run.adventure.scene_at(&run.state)).and_then(|(step, scene)| {
            let chance =
                |&landing: &Landing| self.chance_after(&run.state, &scene.choices[choice], landing).unwrap_or(0.0);
            first_best(step.by_spend[step.spent..].iter().map(chance).enumerate())
        });
        run.settle(best.unwrap_or(0))
    }

    /// Whether this is the solution for that run's hero, in its version of the adventure.
    pub fn is_for(&self, run: &Run) -> bool {
        let (own, other) = (&self.adventure, &run.adventure);
        self.hero == run.hero && own.source == other.source && own.game.source == other.game.source
    }

    /// Each open choice, with the chance of winning for one who takes it and then plays best.
    pub(super) fn chances_of_choices(&self, state: State) -> Option<impl Iterator<Item = (usize, f64)>> {
        let moves = self.graph.moves_from(self.graph.find(state)?).iter();
        Some(moves.map(|&taken| (taken.choice.into(), self.value_of(taken, &self.best, Strategy::Best))))
    }

    pub(super) fn chance_after(&self, before: &State, choice: &SceneChoice, landing: Landing) -> Option<f64> {
        Some(self.best[self.graph.find(self.adventure.after(self.hero, before, choice, landing))?])
    }

    fn values(&self, strategy: Strategy) -> Vec<f64> {
        let mut values = vec![0.0; self.states()];
        for state in self.last_first.iter().map(|&state| state as usize) {
            let moves = self.graph.moves_from(state);
            let value_of = |&taken: &Move| self.value_of(taken, &values, strategy);
            let value = match (self.adventure.ending_at(&self.graph.states[state]), strategy) {
                (Some(ending), _) => u8::from(ending.won).into(),
                (None, Strategy::Best) => moves.iter().map(value_of).fold(0.0, f64::max),
                (None, Strategy::Random) => moves.iter().map(value_of).sum::<f64>() / moves.len() as f64,
                (None, Strategy::Greedy) => {
                    let shown = |&taken: &Move| self.is_check(state, taken).then(|| self.graph.table(taken).success());
                    let highest = moves.iter().filter_map(shown).fold(0.0, f64::max);
                    let allowed =
                        moves.iter().filter(|taken| shown(taken).is_none_or(|chance| chance > highest - ROUNDING));
                    allowed.map(value_of).fold(0.0, f64::max)
                }
            };
            values[state] = value;
        }
        values
    }

    /// The chance of winning after a move, given the `values` of the states that it leads to.
    fn value_of(&self, taken: Move, values: &[f64], strategy: Strategy) -> f64 {
        let targets = self.graph.targets(taken);
        let spends_tried = if strategy == Strategy::Random { 1 } else { usize::MAX };
        let rows = self.graph.table(taken).rows.iter().map(|row| {
            let options = row.by_spend.iter().take(spends_tried).map(|&landing| values[targets[landing] as usize]);
            row.chance * options.fold(0.0, f64::max)
        });
        rows.sum()
    }

    fn is_check(&self, state: usize, taken: Move) -> bool {
        let scene = self.adventure.scene_at(&self.graph.states[state]);
        scene.is_some_and(|scene| scene.choices[usize::from(taken.choice)].is_check())
    }
}

/// The first of the options with the highest chance.
pub(super) fn first_best(options: impl Iterator<Item = (usize, f64)>) -> Option<usize> {
    options.reduce(|best, other| if other.1 > best.1 + ROUNDING { other } else { best }).map(|(option, _)| option)
}
