//! `pipfall adventure play --choose`: whole runs with the window's dice, and no window.

use indexmap::IndexMap;
use pipfall_adventures::{Run, Solution};
use pipfall_common::text::{counted, quoted};
use pipfall_referee::play::fresh_seed;
use pipfall_rules::{CheckError, refuse};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;

use super::{
    args::Chooser,
    bulk,
    output::{Failure, Output},
    roll,
};

/// An adventure that is too large to be checked may go round for ever, so a run is given up after this many choices.
const MOST_STEPS: usize = 100_000;

pub fn play(start: &Run, chooser: Chooser, seed: Option<u64>, count: u64, out: &mut Output) -> Result<(), Failure> {
    let solution = (chooser == Chooser::Best).then(|| Solution::new(&start.adventure, start.hero)).transpose()?;
    let mut tally: IndexMap<String, u64> = IndexMap::new();
    let print = |run: Run, out: &mut Output| {
        let Some(ending) = run.ending() else { return Ok(()) };
        let checks = run.checks_made();
        if out.json {
            let line = json!({"format": 1, "won": ending.won, "ending": ending.title, "ending_id": ending.id, "checks": checks});
            return Ok(out.json_line(&line)?);
        }
        if count == 1 {
            print_story(&run, out)?;
        }
        let result = format!("{}: {}", if ending.won { "Won" } else { "Lost" }, ending.title);
        out.text(&format!("{result}, after {}", counted(checks, "check", "checks")))?;
        *tally.entry(result).or_default() += 1;
        Ok(())
    };
    let one_run = |seed| play_to_the_end(start.clone(), solution.as_ref(), seed);
    bulk::for_each_seed(seed.unwrap_or_else(fresh_seed), count, "runs", out, one_run, print)?;
    if out.json || count == 1 { Ok(()) } else { bulk::print_tally(tally, "runs", out) }
}

/// Plays best if there is a solution, and otherwise at random. The seed gives each throw a seed of its own.
fn play_to_the_end(mut run: Run, solution: Option<&Solution>, seed: u64) -> Result<Run, CheckError> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while run.ending().is_none() {
        let choice = match solution {
            Some(solution) => solution.best_choice(&run),
            None => run.open_choices().choose(&mut rng).copied(),
        };
        let Some(choice) = choice.filter(|_| run.steps_taken() < MOST_STEPS) else {
            refuse!("a run is stuck at the scene {}, or goes round for ever", quoted(run.place()))
        };
        let Some(check) = run.check(choice)? else {
            run.take(choice)?;
            continue;
        };
        let verdict = roll::throw(&check, rng.random())?.verdict;
        match solution {
            Some(solution) => solution.land_with_best_spend(&mut run, choice, &verdict)?,
            None => run.land(choice, &verdict)?,
        }
        if run.offer().is_some() {
            run.settle(0)?;
        }
    }
    Ok(run)
}

fn print_story(run: &Run, out: &mut Output) -> Result<(), Failure> {
    for chapter in run.chapters() {
        let result = chapter.success.map_or("", |success| if success { ": success" } else { ": failure" });
        let changes: Vec<&str> = chapter.changes.iter().map(|change| change.words.as_str()).collect();
        let changes = if changes.is_empty() { String::new() } else { format!(" ({})", changes.join(", ")) };
        out.text(&format!(
            "{}\n  {}\n  > {}{result}{changes}\n  {}",
            chapter.title, chapter.text, chapter.choice, chapter.outcome
        ))?;
        out.text("")?;
    }
    let page = run.page();
    out.text(&format!("{}\n  {}", page.title, page.text))?;
    Ok(out.text("")?)
}
