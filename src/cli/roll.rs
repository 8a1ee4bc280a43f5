//! `pipfall roll`: the window's dice, with no window.

use indexmap::IndexMap;
use pipfall_common::text::tell;
use pipfall_referee::{
    Storage,
    play::{Play, Report, Scored, Summary, fresh_seed},
};
use pipfall_rules::{Check, CheckError, Library};

use super::{
    bulk, one_shot,
    output::{Failure, Output},
    result,
};

pub fn throw(check: &Check, seed: u64) -> Result<Scored, CheckError> {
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

    let mut tally: IndexMap<String, u64> = IndexMap::new();
    let print = |scored: Scored, out: &mut Output| {
        if out.json {
            return Ok(out.json_line(&Report::new(&scored, None, false))?);
        }
        let summary = Summary::new(&scored);
        out.text(&summary.line())?;
        *tally.entry(summary.title).or_default() += 1;
        Ok(())
    };
    bulk::for_each_seed(first_seed, count, "throws", out, |seed| throw(check, seed), print)?;
    if out.json {
        return Ok(());
    }
    check.read_back().map_or(Ok(()), |words| out.text(&format!("\nRead as: {words}")))?;
    bulk::print_tally(tally, "throws", out)
}
