//! Judges an audit's counts with chi-squared tests, allowing for how many there are.

use serde::Serialize;

use super::counts::Counts;
use crate::dice::PHYSICS_VERSION;

/// At most this share of audits of fair dice fail, all tests taken together.
const FALSE_ALARMS: f64 = 0.001;
/// Below this many expected in a cell, the test's arithmetic no longer holds.
const FEWEST_EXPECTED: f64 = 5.0;

#[derive(Debug, PartialEq, Serialize)]
pub struct Findings {
    format: u32,
    physics: u32,
    pub seed: u64,
    pub dice: u64,
    pub faces: [u64; 6],
    pub fair: bool,
    /// A test fails if its `p` is below this.
    pub threshold: f64,
    pub groups: Vec<Group>,
}

/// Tests that ask one question.
#[derive(Debug, PartialEq, Serialize)]
pub struct Group {
    pub id: &'static str,
    #[serde(skip)]
    pub name: &'static str,
    pub tests: usize,
    /// The lowest of its tests' chances that fair dice would stray so far. `None` with too few dice to tell.
    pub p: Option<f64>,
    pub passed: Option<bool>,
}

impl Findings {
    pub(super) fn new(counts: &Counts, seed: u64) -> Self {
        let faces = counts.faces();
        let questions: [(&str, &str, Vec<Option<f64>>); 6] = [
            ("faces", "Face counts", vec![evenness(&faces)]),
            ("positions", "Each place in the pool", counts.by_place.iter().map(|place| evenness(place)).collect()),
            (
                "pairs",
                "Pairs within a throw",
                counts.pairs.iter().map(|pair| evenness(pair)).chain([Some(matching(counts))]).collect(),
            ),
            ("successive", "Successive throws", vec![evenness(&counts.successive)]),
            ("hand", "Hand throws", vec![evenness(&counts.by_hand)]),
            ("nudged", "Nudged dice", vec![evenness(&counts.nudged)]),
        ];
        let threshold = FALSE_ALARMS / questions.iter().map(|(_, _, tests)| tests.len()).sum::<usize>() as f64;
        let group = |(id, name, tests): (&'static str, &'static str, Vec<Option<f64>>)| {
            let p = tests.iter().flatten().copied().reduce(f64::min);
            Group { id, name, tests: tests.len(), p, passed: p.map(|p| p >= threshold) }
        };
        let groups: Vec<Group> = questions.into_iter().map(group).collect();
        let fair = groups.iter().all(|group| group.passed != Some(false));
        Self { format: 1, physics: PHYSICS_VERSION, seed, dice: faces.iter().sum(), faces, fair, threshold, groups }
    }

    pub fn verdict(&self) -> String {
        if self.fair {
            return format!("These dice look fair: in {} dice, nothing strayed further than chance allows.", self.dice);
        }
        let failed: Vec<String> = self
            .groups
            .iter()
            .filter(|group| group.passed == Some(false))
            .map(|group| group.name.to_lowercase())
            .collect();
        format!(
            "These dice do not look fair: see {}. Fair dice fail about one audit in a thousand, so run it again to be sure.",
            failed.join(", ")
        )
    }
}

impl Group {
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

/// Whether two dice of a throw match too often or too seldom, over all pairs at once.
fn matching(counts: &Counts) -> f64 {
    let all = counts.pairs.as_flattened().iter().sum::<u64>() as f64;
    let matches = counts.pairs.iter().flat_map(|pair| pair.iter().step_by(7)).sum::<u64>() as f64;
    // Any two pairs match independently, even when they share a die, so the variance is the binomial one.
    chi_squared_tail((matches - all / 6.0).powi(2) / (all * 5.0 / 36.0), 1)
}

/// For an odd number of degrees of freedom, where the tail is a finite sum.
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
