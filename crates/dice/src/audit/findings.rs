//! Judges an audit's counts with chi-squared tests, allowing for how many there are.

use serde::Serialize;

use super::counts::Counts;
use crate::PHYSICS_VERSION;

/// At most this share of audits of fair dice fail, all tests taken together.
const FALSE_ALARMS: f64 = 0.001;
/// Below this many expected in a cell, the test's arithmetic no longer holds.
const FEWEST_EXPECTED: f64 = 5.0;

#[derive(Debug, PartialEq, Serialize)]
pub struct Findings {
    format: u32,
    physics: u32,
    pub seed: u64,
    pub fair: bool,
    /// A test fails if its `p` is below this.
    pub threshold: f64,
    pub solids: Vec<SolidFindings>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SolidFindings {
    pub sides: usize,
    pub dice: u64,
    pub faces: Vec<u64>,
    pub groups: Vec<TestGroup>,
}

/// The tests that ask one question, such as whether two dice of a throw are independent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TestGroup {
    pub id: &'static str,
    #[serde(skip)]
    pub name: &'static str,
    pub tests: usize,
    /// The lowest p of its tests: the chance that fair dice would stray so far. `None` with too few dice to tell.
    pub p: Option<f64>,
    pub passed: Option<bool>,
}

/// A group's id and name, and the `p` of each of its tests.
type GroupResults = (&'static str, &'static str, Vec<Option<f64>>);

fn run_tests(counts: &Counts) -> [GroupResults; 6] {
    let each = |rows: &[Vec<u64>]| rows.iter().map(|row| evenness(row)).collect::<Vec<_>>();
    [
        ("faces", "Face counts", vec![evenness(&counts.faces())]),
        ("positions", "Each place in the pool", each(&counts.by_place)),
        ("pairs", "Pairs within a throw", [each(&counts.pairs), vec![Some(matching(counts))]].concat()),
        ("successive", "Successive throws", vec![evenness(&counts.successive)]),
        ("hand", "Hand throws", vec![evenness(&counts.by_hand)]),
        ("nudged", "Nudged dice", vec![evenness(&counts.nudged)]),
    ]
}

impl Findings {
    pub(super) fn new(counts: &[Counts], seed: u64) -> Self {
        let results: Vec<_> = counts.iter().map(run_tests).collect();
        let tests: usize = results.iter().flatten().map(|(_, _, tests)| tests.len()).sum();
        let threshold = FALSE_ALARMS / tests as f64;
        let group = |(id, name, tests): GroupResults| {
            let p = tests.iter().flatten().copied().reduce(f64::min);
            TestGroup { id, name, tests: tests.len(), p, passed: p.map(|p| p >= threshold) }
        };
        let solid = |(counts, results): (&Counts, [GroupResults; 6])| {
            let faces = counts.faces();
            SolidFindings { sides: counts.sides, dice: faces.iter().sum(), faces, groups: results.map(group).into() }
        };
        let solids: Vec<SolidFindings> = counts.iter().zip(results).map(solid).collect();
        let fair = solids.iter().all(|solid| solid.failed().next().is_none());
        Self { format: 2, physics: PHYSICS_VERSION, seed, fair, threshold, solids }
    }

    pub fn verdict(&self) -> String {
        if self.fair {
            let dice: u64 = self.solids.iter().map(|solid| solid.dice).sum();
            return format!("These dice look fair: in {dice} dice, nothing strayed further than chance allows.");
        }
        let mut failed = Vec::new();
        for solid in &self.solids {
            failed.extend(solid.failed().map(|group| format!("the d{}'s {}", solid.sides, group.name.to_lowercase())));
        }
        format!(
            "These dice do not look fair: see {}. Fair dice fail about one audit in a thousand, so run it again to be sure.",
            failed.join(", ")
        )
    }
}

impl SolidFindings {
    pub fn failed(&self) -> impl Iterator<Item = &TestGroup> {
        self.groups.iter().filter(|group| group.passed == Some(false))
    }
}

impl TestGroup {
    pub fn status(&self) -> &'static str {
        match self.passed {
            Some(true) => "passed",
            Some(false) => "FAILED",
            None => "too few to tell",
        }
    }
}

/// The chance that equally likely cells would be filled at least this unevenly.
fn evenness(cells: &[u64]) -> Option<f64> {
    let expected = cells.iter().sum::<u64>() as f64 / cells.len() as f64;
    let statistic = cells.iter().map(|&cell| (cell as f64 - expected).powi(2) / expected).sum();
    (expected >= FEWEST_EXPECTED).then(|| chi_squared_tail(statistic, cells.len() - 1))
}

/// The p of the test that two dice of a throw match neither too often nor too seldom, over all pairs at once.
fn matching(counts: &Counts) -> f64 {
    let all = counts.pairs.iter().flatten().sum::<u64>() as f64;
    let matches = counts.pairs.iter().flat_map(|pair| pair.iter().step_by(counts.sides + 1)).sum::<u64>() as f64;
    let chance = 1.0 / counts.sides as f64;
    // Any two pairs match independently, even when they share a die, so the variance is the binomial one.
    chi_squared_tail((matches - all * chance).powi(2) / (all * chance * (1.0 - chance)), 1)
}

/// The chance of a chi-squared statistic at least this large. `degrees` must be odd, which makes the tail a finite sum.
/// It always is, since every solid has an even number of sides.
pub(super) fn chi_squared_tail(statistic: f64, degrees: usize) -> f64 {
    let half = statistic / 2.0;
    let mut term = (-half).exp() * 2.0 * (half / std::f64::consts::PI).sqrt();
    let mut tail = libm::erfc(half.sqrt());
    for step in 1..=degrees / 2 {
        tail += term;
        term *= half / (step as f64 + 0.5);
    }
    tail.min(1.0)
}
