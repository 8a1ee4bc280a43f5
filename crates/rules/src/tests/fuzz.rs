//! Mangled input must give a result or a message. `PROPTEST_CASES` makes a run longer.

use pipfall_common::ronfile::decode;
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{PRESETS, seeded, source};
use crate::{Check, Die, Examples, Resolution, load};

const PHRASE_PARTS: &str = "frontiers |midnight |fate |traits | vs | and |attribute=|attribute |bonus:|die=|#|stat=|luck=|spend=|dc=|faces=|label=|name=|=|\"|“|'|\\| |,|-|−|1|6|30|999999|hard|é|\0";
const NOTATION_PARTS: &str = "d6|2d6|4dF|d20|2d10|d%|d66|d|+|-|*|/|//|!|!!|e|x|k|kh|kl|dh|dl|r|ro|min|>=|<=|=|>|<|f|cs|0|1|3|6|8|100|1000000| | vs |İ|(|)|[a b]|[|]|#| adv| dc ";
const FORMULA_PARTS: &str = "1|0|9223372036854775807|n|face|dc|+|-|*|/|%|(|)|,|<|==| and | not | if | then | else |min(|abs(|sum()|count(|matching(|run()|given(|≥|é";
const FILE_PARTS: &str = "(|)|[|]|{|}|\"|,|:|\\|//|/*|r#\"|'|\n|\t|-1|0|1e9|NaN|99999999999999999999|true|Some(|é|\u{1b}|#![enable(implicit_some)]|sum()|total";

fn part(parts: &'static str) -> impl Strategy<Value = &'static str> {
    proptest::sample::select(parts.split('|').collect::<Vec<_>>())
}

fn joined(parts: &'static str) -> impl Strategy<Value = String> {
    vec(part(parts), 0..9).prop_map(|parts| parts.concat())
}

/// Takes a check through everything that follows reading it.
fn exercise(check: &Check) {
    let Ok(mut resolution) = Resolution::new(check.clone()) else { return };
    let mut throws = 0..;
    while !resolution.waiting().is_empty() && resolution.dice.len() < 2000 {
        let face = |(die, throw): (&Die, usize)| die.kind.faces().nth(throw % die.kind.face_count()).unwrap();
        resolution.land(&resolution.waiting().iter().zip(&mut throws).map(face).collect::<Vec<_>>());
    }
    if let Ok(verdict) = resolution.verdict() {
        assert!(!verdict.sides[0].arithmetic().is_empty());
        resolution.offers();
    }
    if resolution.dice.len() <= 10 {
        let _ = crate::odds::odds(check);
    }
}

fn read_phrase(text: &str) {
    PRESETS.with(|presets| match presets.read_check(text, &[]) {
        Ok(check) => {
            let again = presets.read_check(&check.to_string(), &[]).unwrap_or_else(|error| panic!("{check}: {error}"));
            assert_eq!((again.to_string(), again.read_back()), (check.to_string(), check.read_back()));
            exercise(&check);
        }
        Err(error) => {
            assert!(!error.to_string().is_empty() && !error.to_string().contains(char::is_control), "{error:?}")
        }
    });
}

fn read_file(text: &str) {
    match load("fuzz.ron", text, Examples::Run) {
        Ok(loaded) => exercise(&Check::start(&loaded.rules)),
        Err(error) => assert!(!error.faults.is_empty() && !error.to_string().contains('\u{1b}'), "{text}"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn phrases(game in part("frontiers |midnight |fate |percentile |step-dice |"), words in joined(PHRASE_PARTS)) {
        read_phrase(&format!("{game}{words}"));
    }

    #[test]
    fn notation(dice in part("d6|3d6|4dF|d20|2d10|5+3d8|(d4|6x |/r "), rest in joined(NOTATION_PARTS)) {
        read_phrase(&format!("{dice}{rest}"));
    }

    /// Mostly sound, where the parts above are mostly refused.
    #[test]
    fn sums(terms in vec((part("+|-|*|/|+(|)+|)*"), part("d20|2d10|3d6|d100|4"), part("|||!|!!|kh1|ro<=2|min2|>=3|=2|>=3f1|[x]")), 1..4), end in part("||)|>=9| adv")) {
        let text: String = terms.into_iter().flat_map(<[&str; 3]>::from).collect();
        read_phrase(&format!("{}{end}", &text[1..]));
    }

    #[test]
    fn formulas(formula in joined(FORMULA_PARTS)) {
        read_file(&source(&format!(r#"start: "dc=1", inputs: [(id: "n")], dice: [(id: "d", count: 2)], total: {formula:?}"#)));
    }

    #[test]
    fn files(preset: Index, edits in vec((any::<Index>(), 0..12_usize, part(FILE_PARTS)), 1..3)) {
        let mut bytes = PRESETS.with(|presets| preset.get(&presets.list()).source.clone().into_bytes());
        for (at, cut, text) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), text.bytes());
        }
        if let Ok(text) = decode(&bytes) {
            read_file(&text);
        }
    }
}
