//! Finds the meters, clocks and flags that can still decide something, from each scene on.
//!
//! States that differ only in the rest are one state to the solver. A flag that is used only in texts then costs nothing,
//! and nor does a key once its door is behind the hero.

use std::collections::BTreeSet;

use crate::{
    Adventure, Scene,
    adventure::Next,
    condition::Condition,
    state::{Parts, Place, State},
};

/// The parts that matter, for each scene.
pub struct Relevance(Vec<Parts>);

impl Relevance {
    pub fn new(adventure: &Adventure) -> Self {
        let leads_to = |scene| adventure.ways_out(scene).flat_map(Next::places).collect::<BTreeSet<Place>>();
        let leads_to: Vec<_> = adventure.scenes.iter().map(leads_to).collect();
        let mut relevance = Self(adventure.scenes.iter().map(|scene| read_in(adventure, scene)).collect());
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (scene, places) in leads_to.iter().enumerate().rev() {
                let parts = places.iter().fold(relevance.0[scene], |all, &place| all.and(relevance.at(place)));
                has_grown |= std::mem::replace(&mut relevance.0[scene], parts) != parts;
            }
        }
        relevance
    }

    fn at(&self, place: Place) -> Parts {
        match place {
            Place::Scene(index) => self.0[usize::from(index)],
            Place::Ending(_) => Parts::default(),
        }
    }

    /// The state with all that no longer matters at zero.
    pub fn essence(&self, state: State) -> State {
        state.only(self.at(state.place))
    }
}

/// What one scene looks at: in its conditions, in its checks, and to see whether a counter has reached an end.
fn read_in(adventure: &Adventure, scene: &Scene) -> Parts {
    let forks = adventure.ways_out(scene).flat_map(|next| &next.forks).map(|(when, _)| when);
    let conditions = scene.choices.iter().filter_map(|choice| choice.when.as_ref()).chain(forks).map(Condition::reads);
    let checks = scene.choices.iter().filter_map(|choice| choice.throw.as_ref()).map(|throw| throw.reads);
    let changed = scene.choices.iter().flat_map(|choice| adventure.counters_changed_by(choice));
    let watched =
        changed.filter(|&counter| adventure.counters[counter].ways_out().next().is_some()).map(Parts::counter);
    conditions.chain(checks).chain(watched).fold(Parts::default(), Parts::and)
}
