//! Every state that one hero's run can be in, and the moves between them.

use std::{collections::hash_map::Entry, ops::Range};

use indexmap::IndexSet;
use pipfall_common::text::quoted;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Unsolved, relevance::Relevance};
use crate::{
    Adventure, Scene,
    fall_table::FallTable,
    state::{Parts, State},
};

/// The most work for each state that is allowed, in landings that are followed or valued. With the usual limit of states it
/// is a few seconds. It counts steps and not time, so that an adventure is either always refused or never.
const WORK_PER_STATE: usize = 25;
/// The work of judging one throw for a table.
const WORK_OF_JUDGING: usize = 5;

pub struct StateGraph {
    /// The start comes first. Each state holds only what still matters in it.
    pub states: IndexSet<State, FxBuildHasher>,
    /// Where each state's moves start in `moves`, and then where the last one's end.
    first_moves: Vec<u32>,
    moves: Vec<Move>,
    /// For each move in turn, the state that each landing of its table leads to.
    targets: Vec<u32>,
    tables: Vec<FallTable>,
    relevance: Relevance,
}

/// One open choice in one state.
#[derive(Clone, Copy)]
pub struct Move {
    pub choice: u8,
    table: u32,
    first_target: u32,
}

/// What the graph's states look like when each is put after all that it leads to.
pub struct Ordering {
    pub last_first: Vec<u32>,
    /// The states that a run can come back to. If there are any, no such order exists.
    pub repeating: Vec<u32>,
}

impl StateGraph {
    pub fn explore(adventure: &Adventure, hero: usize, most_states: usize) -> Result<Self, Unsolved> {
        let relevance = Relevance::new(adventure);
        let states = [relevance.essence(adventure.heroes[hero].start)].into_iter().collect();
        let graph = Self {
            states,
            first_moves: vec![0],
            moves: Vec::new(),
            targets: Vec::new(),
            tables: Vec::new(),
            relevance,
        };
        let mut explorer = Explorer { adventure, hero, graph, known_tables: FxHashMap::default(), work: 0 };
        while let Some(&state) = explorer.graph.states.get_index(explorer.graph.first_moves.len() - 1) {
            if let Some(scene) = adventure.scene_at(&state) {
                explorer.add_moves(scene, &state)?;
            }
            explorer.graph.first_moves.push(explorer.graph.moves.len() as u32);
            if explorer.graph.states.len() > most_states {
                return Err(Unsolved::Refused(format!("it has more than {} states", with_commas(most_states))));
            }
            if explorer.work > most_states * WORK_PER_STATE {
                return Err(Unsolved::Refused("its states have too many throws and spends among them".to_owned()));
            }
        }
        Ok(explorer.graph)
    }

    /// The index of a run's state.
    pub fn find(&self, state: State) -> Option<usize> {
        self.states.get_index_of(&self.relevance.essence(state))
    }

    pub fn moves_from(&self, state: usize) -> &[Move] {
        &self.moves[self.first_moves[state] as usize..self.first_moves[state + 1] as usize]
    }

    pub fn table(&self, taken: Move) -> &FallTable {
        &self.tables[taken.table as usize]
    }

    /// The state that each landing of the move's table leads to.
    pub fn targets(&self, taken: Move) -> &[u32] {
        &self.targets[taken.first_target as usize..][..self.table(taken).landings.len()]
    }

    /// The part of `targets` that belongs to all of a state's moves.
    fn targets_from(&self, state: u32) -> Range<u32> {
        let start_of = |state: u32| {
            let first_move = self.moves.get(self.first_moves[state as usize] as usize);
            first_move.map_or(self.targets.len() as u32, |first| first.first_target)
        };
        start_of(state)..start_of(state + 1)
    }

    /// A depth-first walk, on a stack of its own since a run can be very long.
    pub fn ordering(&self) -> Ordering {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            NotYet,
            UnderWay,
            /// It is under way, and has been reached again from itself.
            Repeating,
            Done,
        }
        let mut visits = vec![Visit::NotYet; self.states.len()];
        let mut ordering = Ordering { last_first: Vec::with_capacity(visits.len()), repeating: Vec::new() };
        let mut path = vec![(0, self.targets_from(0))];
        visits[0] = Visit::UnderWay;
        while let Some((state, targets)) = path.last_mut() {
            let Some(next) = targets.next().map(|index| self.targets[index as usize]) else {
                visits[*state as usize] = Visit::Done;
                ordering.last_first.push(*state);
                path.pop();
                continue;
            };
            match visits[next as usize] {
                Visit::NotYet => {
                    visits[next as usize] = Visit::UnderWay;
                    path.push((next, self.targets_from(next)));
                }
                Visit::UnderWay => {
                    visits[next as usize] = Visit::Repeating;
                    ordering.repeating.push(next);
                }
                Visit::Repeating | Visit::Done => {}
            }
        }
        ordering
    }
}

struct Explorer<'a> {
    adventure: &'a Adventure,
    hero: usize,
    graph: StateGraph,
    /// The index of each table, by its choice and by the part of a state that its check reads.
    known_tables: FxHashMap<(u8, State), u32>,
    work: usize,
}

impl Explorer<'_> {
    fn add_moves(&mut self, scene: &Scene, state: &State) -> Result<(), Unsolved> {
        let (adventure, hero, graph) = (self.adventure, self.hero, &mut self.graph);
        for (index, choice) in scene.choices.iter().enumerate().filter(|(_, choice)| choice.is_open(hero, state)) {
            let reads = choice.throw.as_ref().map_or(Parts::default(), |throw| throw.reads);
            let table = match self.known_tables.entry((index as u8, state.only(reads))) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unknown) => {
                    let refuse = |error| Unsolved::Refused(format!("at {}, {error}", quoted(&choice.text)));
                    let table = FallTable::new(adventure, hero, state, choice).map_err(refuse)?;
                    self.work += table.judged * WORK_OF_JUDGING;
                    graph.tables.push(table);
                    *unknown.insert(graph.tables.len() as u32 - 1)
                }
            };
            graph.moves.push(Move { choice: index as u8, table, first_target: graph.targets.len() as u32 });
            let table = &graph.tables[table as usize];
            for &landing in &table.landings {
                let next = graph.relevance.essence(adventure.after(hero, state, choice, landing));
                graph.targets.push(graph.states.insert_full(next).0 as u32);
            }
            // Valuing an option is only a look into an array, which is far quicker than following a landing.
            self.work += table.landings.len() + table.rows.len() * table.rows[0].by_spend.len() / 16;
        }
        Ok(())
    }
}

fn with_commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
