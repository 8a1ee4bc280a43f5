//! Tests of the whole crate, through what it exports.

mod built_in;
mod faults;
mod fuzz;
mod library;
mod runs;
mod solver;
mod stored;

use std::sync::Arc;

use pipfall_common::{die_kind::Face, ronfile::FileError};
use pipfall_rules::{
    Check, Resolution, Verdict,
    testing::{PRESETS, landed_at_random},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::{Adventure, Run, Solution, load};

const MIDNIGHT: &str = r#"game: "midnight", heroes: [(name: "Ana", stats: (mind: 2, luck: 2))],
    meters: [(id: "luck", max: 3), (id: "health", max: 3, empty: "lost")], clocks: [(id: "night", size: 3, full: "lost")],
    flags: [(id: "key", name: "Key"), "seen"],"#;

/// The text of a file with these fields and scenes, and the endings `won` and `lost`.
fn source(fields: &str, scenes: &str) -> String {
    format!(
        r#"(format: 1, id: "test", {fields}
        scenes: [{scenes}],
        endings: [(id: "won", text: "Won.", won: true), (id: "lost", text: "Lost.", won: false)])"#
    )
}

fn try_loading(source: &str) -> Result<Arc<Adventure>, FileError> {
    PRESETS.with(|games| load("test.ron", source, games))
}

fn adventure(fields: &str, scenes: &str) -> Arc<Adventure> {
    try_loading(&source(fields, scenes)).unwrap_or_else(|error| panic!("{error}"))
}

fn landed_on(check: Check, faces: &[Face]) -> Resolution {
    let mut resolution = Resolution::new(check).unwrap();
    resolution.land(faces);
    resolution
}

/// Takes a choice whose dice show these faces.
fn throw(run: &mut Run, choice: usize, faces: &[Face]) -> Verdict {
    let verdict = landed_on(run.check(choice).unwrap().unwrap(), faces).verdict().unwrap();
    run.land(choice, &verdict).unwrap();
    verdict
}

/// Plays to an ending with faces that are drawn at random: by the best play if there is a solution, and otherwise at random.
fn played(adventure: &Arc<Adventure>, hero: usize, best: Option<&Solution>, seed: u64) -> Run {
    let (mut run, mut rng) = (Run::start(adventure.clone(), hero), ChaCha8Rng::seed_from_u64(seed));
    while run.ending().is_none() {
        let any = *run.open_choices().choose(&mut rng).unwrap();
        let choice = best.map_or(any, |solution| solution.best_choice(&run).unwrap());
        let Some(check) = run.check(choice).unwrap() else {
            run.take(choice).unwrap();
            continue;
        };
        check.ready_to_throw().unwrap();
        let verdict = landed_at_random(check, rng.random()).verdict().unwrap();
        match best {
            Some(solution) => solution.land_with_best_spend(&mut run, choice, &verdict).unwrap(),
            None => run.land(choice, &verdict).unwrap(),
        }
        if run.offer().is_some() {
            run.settle(0).unwrap();
        }
    }
    run
}
