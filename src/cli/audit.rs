//! `pipfall audit`.

use std::{panic::resume_unwind, thread, time::Duration};

use pipfall_common::die_kind::Shape;
use pipfall_dice::audit::{Audit, Findings, SolidFindings};

use super::output::{Failure, Output, bar, progress_bar};

pub fn audit(dice: u64, only: Option<Shape>, seed: u64, out: &mut Output) -> Result<(), Failure> {
    let audit = only.map_or_else(|| Audit::of_all(dice, seed), |shape| Audit::of_one(shape, dice, seed));
    let progress = progress_bar(audit.progress().1, "dice");
    let findings = thread::scope(|scope| {
        let running = scope.spawn(|| audit.run());
        while !running.is_finished() {
            progress.set_position(audit.progress().0);
            thread::sleep(Duration::from_millis(50));
        }
        running.join().unwrap_or_else(|panic| resume_unwind(panic))
    });
    progress.finish_and_clear();
    let findings = findings.map_err(|error| Failure::Other(error.to_string()))?;
    Ok(if out.json { out.json_line(&findings) } else { out.text(&report(&findings)) }?)
}

fn report(findings: &Findings) -> String {
    let mut blocks = vec![findings.verdict()];
    blocks.extend(findings.solids.iter().map(solid_report));
    let only = if let [solid] = &findings.solids[..] { format!(" --die d{}", solid.sides) } else { String::new() };
    blocks.push(format!(
        "A test fails if its p is below {:.1e}. Repeat it with --seed {} --dice {}{only}.",
        findings.threshold, findings.seed, findings.solids[0].dice
    ));
    blocks.join("\n\n")
}

fn solid_report(solid: &SolidFindings) -> String {
    let mut lines =
        vec![format!("d{}: {} dice, where {:.2}% is expected", solid.sides, solid.dice, 100.0 / solid.sides as f64)];
    let most = solid.faces.iter().copied().max().unwrap_or(1) as f64;
    for (face, &count) in (1..).zip(&solid.faces) {
        let percent = 100.0 * count as f64 / solid.dice as f64;
        lines.push(format!("  {face:>2}  {count:>9}  {percent:>6.2}%  {}", bar(count as f64 / most)));
    }
    for group in &solid.groups {
        let p = group.p.map(|p| {
            if group.tests == 1 { format!("p = {p:.4}") } else { format!("lowest of {}: p = {p:.4}", group.tests) }
        });
        lines.push(format!("  {:<24}{:<8}  {}", group.name, group.status(), p.unwrap_or_default()));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Reads `d20` or `20`.
pub fn solid_named(name: &str) -> Result<Shape, String> {
    let sides = name.trim_start_matches(['d', 'D']).parse().ok();
    let shape = Shape::ALL.into_iter().find(|shape| Some(shape.sides()) == sides);
    shape.ok_or_else(|| "the solids are d4, d6, d8, d10, d12 and d20, and every other die is made of them".to_owned())
}
