//! A mangled file must give a report, or an adventure that can be solved and played. `PROPTEST_CASES` makes a run longer.

use pipfall_common::ronfile::decode;
use pipfall_rules::testing::seeded;
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{played, stored::EVERY_FIELD, try_loading};
use crate::{Run, Solution, examine};

const PUNCTUATION: &str =
    "(|)|[|]|{|}|\"|,|:|\\|//|/*|'|\n|-1|0|1e9|99999999999999999999|true|é|\u{1b}| vs | and |as=hero |";
const VALUES: &str = "[]|()|{}|\"\"|0|1|-1|2|120|-120|true|false|\"gate\"|\"yard\"|\"home\"|\"jail\"|\"fame\"|\"rope\"|\"success\"|\"all\"|\"1\"|\"1d2\"|\"1d6!\"|\"5\"|\"dc=1\"|\"fame / 0\"|\"hero\"|\"frontiers\"|\"midnight\"|\"oracle\"|\"as=party dc=5\"";

fn part(parts: &'static str) -> impl Strategy<Value = &'static str> {
    proptest::sample::select(parts.split('|').collect::<Vec<_>>())
}

fn exercise(source: &str) {
    let adventure = match try_loading(source) {
        Ok(adventure) => adventure,
        Err(error) => return assert!(!error.faults.is_empty() && !error.to_string().contains('\u{1b}'), "{source}"),
    };
    Run::start(adventure.clone(), 0).page();
    if examine(&adventure, 20_000).is_ok() {
        let run = played(&adventure, 0, None, 1);
        assert!(
            run.page().ending.is_some() && Solution::new(&adventure, 0).unwrap().review(&run).is_some(),
            "{source}"
        );
    }
}

/// Where each quoted text and each number is.
fn values_in(source: &str) -> Vec<std::ops::Range<usize>> {
    let quotes: Vec<usize> = source.match_indices('"').map(|(at, _)| at).collect();
    let digits = source.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at..at + 1);
    quotes.chunks_exact(2).map(|pair| pair[0]..pair[1] + 1).chain(digits).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn bytes(edits in vec((any::<Index>(), 0..12_usize, part(PUNCTUATION)), 1..3)) {
        let mut bytes = EVERY_FIELD.as_bytes().to_vec();
        for (at, cut, text) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), text.bytes());
        }
        if let Ok(source) = decode(&bytes) {
            exercise(&source);
        }
    }

    /// These stay well-formed, so they reach much further than mangled bytes do.
    #[test]
    fn values(edits in vec((any::<Index>(), part(VALUES)), 1..3)) {
        let mut source = EVERY_FIELD.to_owned();
        for (at, value) in edits {
            source.replace_range(at.get(&values_in(&source)).clone(), value);
        }
        exercise(&source);
    }
}
