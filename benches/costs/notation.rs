//! Our reading of notation, beside two other rollers'. Where they agree on the lowest and highest total, we must too,
//! or else refuse the expression and say what in it we refuse.

use std::{collections::BTreeMap, process::Command};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::tools::{output, presets};

const DICE: [&str; 13] = ["d4", "1d6", "2d6", "d8", "2d10", "d12", "d20", "2d20", "d100", "d%", "d3", "d2", "2d7"];
const MODIFIERS: [&str; 25] = [
    "", "", "", "", "", "", "", "", "kh1", "kl1", "k1", "kh2", "dl1", "pl1", "ro1", "ro2", "ro<2", "ro>2", "rr1", "r1",
    "mi2", "min2", "max2", ">=2", "=1",
];
const SHAPES: [&str; 24] = [
    "A",
    "A+N",
    "A-N",
    "N-A",
    "N+A",
    "-A",
    "A+B",
    "A-B",
    "A + B - N",
    "A*N",
    "N*A",
    "A*B",
    "(A+N)*N",
    "N*(A-B)",
    "A/N",
    "(A+N)/N",
    "N-A/N",
    "A/N*N",
    "A/N+B/N",
    "(A*N)/N",
    "A*-N",
    "A%N",
    "((A))+(N)",
    "A+N*B",
];
/// What a refusal says when it does not know the form.
const UNNAMED: &str = "unexpected";

type Extremes = Option<(f64, f64)>;

pub fn run(count: usize) {
    let expressions = expressions(count);
    let file = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&file, &expressions).unwrap();
    let [python, node] =
        [("python3", "benches/d20_totals.py"), ("node", "web/peers/totals.js")].map(|(program, script)| {
            serde_json::from_str::<Vec<Extremes>>(&output(Command::new(program).arg(script).arg(file.path()))).unwrap()
        });
    let (mut same, mut refused) = (0, BTreeMap::<&str, usize>::new());
    for (expression, (one, other)) in expressions.iter().zip(python.into_iter().zip(node)) {
        let Some(theirs) = one.filter(|_| one == other) else { continue };
        match extremes(expression) {
            Ok((lowest, highest)) => {
                assert_eq!((lowest as f64, highest as f64), theirs, "{expression}");
                same += 1;
            }
            Err(error) => {
                assert!(!error.contains(UNNAMED), "{expression}: {error}");
                let causes = ["fraction", "includes", "remainders", "needs a face", "follows a sum", "whole sum"];
                *refused
                    .entry(causes.into_iter().find(|cause| error.contains(cause)).unwrap_or("other"))
                    .or_default() += 1;
            }
        }
    }
    println!("  of {count} expressions, we equal both rollers on {same}, and refuse these by name: {refused:?}");
    assert!(same > count / 5, "the rollers should agree on far more than this");
}

fn expressions(count: usize) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut expression = || {
        let shape = SHAPES.choose(&mut rng).unwrap();
        let part = |letter| match letter {
            'A' | 'B' => [&DICE[..], &MODIFIERS].map(|parts| *parts.choose(&mut rng).unwrap()).concat(),
            'N' => rng.random_range(1..=4).to_string(),
            sign => sign.to_string(),
        };
        shape.chars().map(part).collect()
    };
    (0..count).map(|_| expression()).collect()
}

/// A check's lowest and highest total, or why it is refused.
fn extremes(text: &str) -> Result<(i64, i64), String> {
    let check = presets().read_check(text, &[]).map_err(|error| error.to_string())?;
    let totals: Vec<i64> =
        pipfall_rules::odds::odds(&check).unwrap().sides[0].totals().map(|(total, _)| total).collect();
    Ok((totals[0], totals[totals.len() - 1]))
}
