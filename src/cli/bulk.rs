//! Does one piece of work for many seeds, on every core, and prints the results in the order of the seeds.

use std::{io::Write, num::NonZero, sync::mpsc::sync_channel, thread};

use indexmap::IndexMap;
use pipfall_rules::CheckError;

use super::output::{Failure, Output, progress_bar};

/// Results for each thread between two printings.
const BATCH: usize = 32;

/// Calls `work` with `count` seeds from `first_seed` on. `unit` names the results in the progress bar.
pub fn for_each_seed<T: Send>(
    first_seed: u64,
    count: u64,
    unit: &str,
    out: &mut Output,
    work: impl Fn(u64) -> Result<T, CheckError> + Sync,
    mut print: impl FnMut(T, &mut Output) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let progress = progress_bar(count, unit);
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let work = &work;
    thread::scope(|scope| {
        // The threads take the seeds in turn, so reading from each in turn gives the results in order.
        let worker = |first: u64| {
            let (results, inbox) = sync_channel(BATCH);
            let mut indexes = (first..count).step_by(threads);
            scope.spawn(move || indexes.try_for_each(|index| results.send(work(first_seed.wrapping_add(index))).ok()));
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
                batch.into_iter().try_for_each(|result| print(result?, out))?;
                Ok(out.writer.flush()?)
            })?;
        }
    })?;
    progress.finish_and_clear();
    Ok(())
}

/// Prints how often each kind of result came up, the commonest first.
pub fn print_tally(tally: IndexMap<String, u64>, unit: &str, out: &mut Output) -> Result<(), Failure> {
    let count: u64 = tally.values().sum();
    out.text(&format!("\nOf {count} {unit}:"))?;
    for (title, times) in tally.sorted_by(|_, one, _, other| other.cmp(one)) {
        out.text(&format!("  {times:>7}  {:>5.1}%  {title}", 100.0 * times as f64 / count as f64))?;
    }
    Ok(())
}
