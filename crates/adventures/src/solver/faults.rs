//! The faults that show only in play: a dead end, a run that need not end, a scene that no run reaches, and a hero who cannot
//! win.

use std::collections::BTreeSet;

use pipfall_common::{
    ronfile::{Fault, FileError},
    text::quoted,
};

use super::{
    Unsolved,
    graph::{Ordering, StateGraph},
};
use crate::{Adventure, state::Place};

/// Walks every state of every hero's run, up to `most_states` for each, and reports all the faults that this shows.
pub fn examine(adventure: &Adventure, most_states: usize) -> Result<(), Unsolved> {
    let mut faults = check_faults(adventure);
    refuse_if_any(adventure, faults.clone())?;
    let mut reached = BTreeSet::new();
    for (index, hero) in adventure.heroes.iter().enumerate() {
        let graph = StateGraph::explore(adventure, index, most_states)?;
        faults.extend(endless_run_faults(adventure, &graph, &graph.ordering()));
        if !graph.states.iter().any(|state| adventure.ending_at(state).is_some_and(|ending| ending.won)) {
            let fix = "look for a check that cannot be passed, or a condition that never holds, on the way to each won ending";
            faults.push(Fault::new(
                hero.written_at.clone(),
                format!("this adventure cannot be won by {}", hero.sheet.name),
                fix,
            ));
        }
        reached.extend(graph.states.iter().map(|state| state.place));
    }
    for (_, scene) in (0..).zip(&adventure.scenes).filter(|&(index, _)| !reached.contains(&Place::Scene(index))) {
        let fix = "each way to it has a condition that never holds, or needs a throw that cannot come up";
        faults.push(Fault::new(
            scene.written_at.clone(),
            format!("{} cannot be reached in any run", quoted(&scene.id)),
            fix,
        ));
    }
    refuse_if_any(adventure, faults)
}

pub fn refuse_if_any(adventure: &Adventure, faults: Vec<Fault>) -> Result<(), Unsolved> {
    if faults.is_empty() {
        return Ok(());
    }
    Err(Unsolved::Faulty(FileError::new(&adventure.file, &adventure.source, faults)))
}

/// The checks that the game refuses while a meter that they use is at one of its ends.
fn check_faults(adventure: &Adventure) -> Vec<Fault> {
    let mut faults = Vec::new();
    for choice in adventure.scenes.iter().flat_map(|scene| &scene.choices).filter(|choice| choice.when.is_none()) {
        let Some(throw) = &choice.throw else { continue };
        let read = adventure.counters.iter().enumerate().filter(|(index, _)| throw.reads.counters >> index & 1 == 1);
        let ends = read.flat_map(|(index, meter)| {
            let ends = [(meter.min, &meter.when_empty), (meter.max, &meter.when_full)];
            ends.into_iter().filter(|(_, way_out)| way_out.is_none()).map(move |(count, _)| (index, count))
        });
        for (index, count) in ends {
            let mut state = adventure.heroes[0].start;
            state.counts[index] = count;
            if let Err(error) = throw.check_in(adventure, 0, &state).pools() {
                let fix = "narrow the meter, or give the choice a `when`";
                faults.push(Fault::new(
                    choice.written_at.clone(),
                    format!("this check can be refused in play: {error}"),
                    fix,
                ));
            }
        }
    }
    faults
}

/// The scenes in which a run can be stuck, and those that it can go round for ever.
pub fn endless_run_faults(adventure: &Adventure, graph: &StateGraph, ordering: &Ordering) -> Vec<Fault> {
    let stuck = (0..graph.states.len()).filter(|&state| graph.moves_from(state).is_empty()).map(|state| (state, true));
    let repeating = ordering.repeating.iter().map(|&state| (state as usize, false));
    let mut reported = BTreeSet::new();
    let faults = stuck.chain(repeating).filter_map(|(state, is_stuck)| {
        let state = &graph.states[state];
        let scene = adventure.scene_at(state).filter(|_| reported.insert((state.place, is_stuck)))?;
        let (id, at) = (quoted(&scene.id), scene.written_at.clone());
        Some(if is_stuck {
            let message = format!("the scene {id} cannot always be left: a run can come here with no choice open");
            Fault::new(at, message, "add a choice with no `when`")
        } else {
            let message = format!("a run need not end: it can come back to {id} with nothing changed");
            Fault::new(
                at,
                message,
                "on the way round, tick a clock that ends the run, or set a flag that closes the way",
            )
        })
    });
    faults.collect()
}
