//! Prints a result.

use std::io;

use pipfall_referee::play::{Report, Scored, Summary};

use super::output::Output;

pub fn print(scored: &Scored, id: Option<&str>, out: &mut Output) -> io::Result<()> {
    if out.json {
        return out.json_line(&Report::new(scored, id, false));
    }
    let mut lines = Summary::new(scored).lines();
    lines.extend(scored.verdict.check.read_back().map(|words| format!("  Read as: {words}")));
    if let Some(throw) = &scored.throw {
        lines.push(format!("  Replay: {}", throw.replay));
    }
    out.text(&lines.join("\n"))
}
