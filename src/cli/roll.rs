//! `pipfall roll`: the window's dice, with no window.

use std::{io::Write, num::NonZero, sync::mpsc::sync_channel, thread};

use indexmap::IndexMap;

use super::{Failure, Output, output::progress_bar, result, tell};
use crate::{
    dice::Table,
    play::{Play, Report, Ruling, Scored, fresh_id, fresh_seed},
    rules::{Check, CheckError},
    store::{Store, StoreError},
};

/// Throws for each thread between two printings.
const BATCH: usize = 32;

fn throw(check: &Check, seed: u64) -> Result<Scored, CheckError> {
    let mut play = Play::new(check.clone(), seed, None)?;
    play.run(&mut Table::default())?;
    play.scored()
}

/// One throw that counts: it is in the journal, and its spend is off the sheet, before it is printed.
pub fn for_real(
    read_check: impl Fn() -> Result<Check, StoreError>,
    store: &Store,
    out: &mut Output,
) -> Result<(), Failure> {
    let (seed, id) = (fresh_seed(), fresh_id());
    let rule = || Ok::<_, StoreError>(Ruling { id: id.clone(), scored: throw(&read_check()?, seed)?, pending: false });
    let mut ruling = rule()?;
    let recorded = store.exclusively(|| {
        // Another process may have changed a sheet since it was read. The seed is the same, so nothing is thrown twice.
        if read_check()?.to_string() != ruling.scored.verdict.check.to_string() {
            ruling = rule()?;
        }
        store.record(&ruling)
    });
    let id = match recorded {
        Ok(()) => Some(ruling.id.as_str()),
        Err(StoreError::Unavailable(why)) => {
            tell(&format!("warning: this throw is not being recorded, and spends nothing: {why}"));
            None
        }
        Err(refusal) => return Err(refusal.into()),
    };
    if let Some(warning) = ruling.scored.verdict.check.last_point_warning().filter(|_| id.is_some()) {
        tell(&format!("warning: {warning}"));
    }
    Ok(result::print(&ruling.scored, id, out)?)
}

/// Throws that are seeded or counted leave no trace.
pub fn experiment(check: &Check, seed: Option<u64>, count: Option<u64>, out: &mut Output) -> Result<(), Failure> {
    let first_seed = seed.unwrap_or_else(fresh_seed);
    let Some(count) = count.filter(|&count| count > 1) else {
        return Ok(result::print(&throw(check, first_seed)?, None, out)?);
    };

    let progress = progress_bar(count, "throws");
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let mut tally: IndexMap<String, u64> = IndexMap::new();
    thread::scope(|scope| {
        // The threads take the seeds in turn, so reading from each in turn gives the throws in order.
        let worker = |first: u64| {
            let (results, inbox) = sync_channel(BATCH);
            let mut indexes = (first..count).step_by(threads);
            scope.spawn(move || {
                indexes.try_for_each(|index| results.send(throw(check, first_seed.wrapping_add(index))).ok())
            });
            inbox
        };
        let inboxes: Vec<_> = (0..threads as u64).map(worker).collect();
        let mut results = inboxes.iter().cycle().map_while(|inbox| inbox.recv().ok()).fuse();
        loop {
            let batch: Vec<_> = results.by_ref().take(BATCH * threads).inspect(|_| progress.inc(1)).collect();
            if batch.is_empty() {
                return Ok::<_, Failure>(());
            }
            progress.suspend(|| -> Result<(), Failure> {
                for scored in batch {
                    let scored = scored?;
                    if out.json {
                        out.json_line(&Report::new(&scored, None, false))?;
                    } else {
                        out.text(&scored.line())?;
                        *tally.entry(scored.verdict.headline().title).or_default() += 1;
                    }
                }
                Ok(out.writer.flush()?)
            })?;
        }
    })?;
    progress.finish_and_clear();
    if !out.json {
        out.text(&format!("\nOf {count} throws:"))?;
        for (title, times) in tally.sorted_by(|_, one, _, other| other.cmp(one)) {
            out.text(&format!("  {times:>7}  {:>5.1}%  {title}", 100.0 * times as f64 / count as f64))?;
        }
    }
    Ok(())
}
