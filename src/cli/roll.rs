//! `pipfall roll`: the window's dice, with no window.

use std::{io::Write, num::NonZero, sync::mpsc::sync_channel, thread};

use indexmap::IndexMap;
use pipfall_common::text::tell;
use pipfall_referee::{
    Storage,
    play::{Play, Report, Scored, Summary, fresh_seed},
};
use pipfall_rules::{Check, CheckError, Library};

use super::{
    one_shot,
    output::{Failure, Output, progress_bar},
    result,
};

/// Throws for each thread between two printings.
const BATCH: usize = 32;

fn throw(check: &Check, seed: u64) -> Result<Scored, CheckError> {
    let mut play = Play::new(check.clone(), seed, None)?;
    play.run_with_damage()?;
    play.scored()
}

/// One throw that counts: it is in the journal, and its spend is off the sheet, before it is printed.
pub fn for_real(check: Check, library: &Library, out: &mut Output) -> Result<(), Failure> {
    let ruling = one_shot::throw(check, library)?;
    if let Storage::Failed(why) = &ruling.storage {
        tell(&format!("warning: this throw is not being recorded, and spends nothing: {why}"));
        return Ok(result::print(&ruling.scored, None, out)?);
    }
    if let Some(warning) = ruling.scored.verdict.check.last_point_warning() {
        tell(&format!("warning: {warning}"));
    }
    Ok(result::print(&ruling.scored, Some(ruling.id()), out)?)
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
                        let summary = Summary::new(&scored);
                        out.text(&summary.line())?;
                        *tally.entry(summary.title).or_default() += 1;
                    }
                }
                Ok(out.writer.flush()?)
            })?;
        }
    })?;
    progress.finish_and_clear();
    if !out.json {
        check.read_back().map_or(Ok(()), |words| out.text(&format!("\nRead as: {words}")))?;
        out.text(&format!("\nOf {count} throws:"))?;
        for (title, times) in tally.sorted_by(|_, one, _, other| other.cmp(one)) {
            out.text(&format!("  {times:>7}  {:>5.1}%  {title}", 100.0 * times as f64 / count as f64))?;
        }
    }
    Ok(())
}
