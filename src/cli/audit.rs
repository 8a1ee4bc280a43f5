//! `pipfall audit`.

use std::{thread, time::Duration};

use super::output::{Failure, Output, bar, progress_bar};
use crate::audit::{Audit, Findings};

pub fn audit(dice: u64, seed: u64, out: &mut Output) -> Result<(), Failure> {
    let audit = Audit::new(dice, seed);
    let progress = progress_bar(audit.progress().1, "dice");
    let findings = thread::scope(|scope| {
        let running = scope.spawn(|| audit.run());
        while !running.is_finished() {
            progress.set_position(audit.progress().0);
            thread::sleep(Duration::from_millis(50));
        }
        running.join().ok().flatten()
    });
    progress.finish_and_clear();
    let findings = findings.ok_or_else(|| Failure::Other("the audit stopped early".to_owned()))?;
    Ok(if out.json { out.json_line(&findings) } else { out.text(&report(&findings)) }?)
}

fn report(findings: &Findings) -> String {
    let mut lines = vec![findings.verdict(), String::new(), "Faces, where 16.67% is expected".to_owned()];
    let most = findings.faces.into_iter().max().unwrap_or(1) as f64;
    for (face, count) in (1..).zip(findings.faces) {
        lines.push(
            format!(
                "  {face}  {count:>9}  {:>6.2}%  {}",
                100.0 * count as f64 / findings.dice as f64,
                bar(count as f64 / most)
            )
            .trim_end()
            .to_owned(),
        );
    }
    lines.push(format!("\nTests, of which each fails if its p is below {:.1e}", findings.threshold));
    for group in &findings.groups {
        let p = group.p.map(|p| {
            if group.tests == 1 { format!("p = {p:.4}") } else { format!("lowest of {}: p = {p:.4}", group.tests) }
        });
        lines.push(
            format!("  {:<24}{:<8}  {}", group.name, group.status(), p.unwrap_or_default()).trim_end().to_owned(),
        );
    }
    lines.push(format!("\nRepeat it with --seed {} --dice {}.", findings.seed, findings.dice));
    lines.join("\n")
}
