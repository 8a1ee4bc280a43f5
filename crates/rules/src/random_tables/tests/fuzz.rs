//! Any text at all is read, named and thrown without a panic, and gives only text that is safe to print.

use std::{path::Path, sync::Arc};

use pipfall_common::{die_kind::Face, text::is_unprintable};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use super::file;
use crate::{
    Library, Resolution,
    lookup::EACH,
    odds::odds,
    random_tables::{Shelf, read_pasted},
    testing::seeded,
};

const SCRAPS: &str = "|¦|¦ | ¦\n¦\n¦\n|-|-|\n¦\n| 1 | ¦\n2-6,¦\n1. ¦d6¦2d6¦d66¦d%¦d0¦4d6kh3¦d6!¦1¦2¦3-5¦00¦0¦-¦–¦+¦ to ¦ or less¦,¦;¦\t¦\"¦[[¦]]¦[[t]]¦\
    [[#^a]]¦^a¦{¦}¦{2d6}¦{100d100}¦`¦`dice: ¦9999d[[t]]`¦# ¦```¦---¦>¦\\¦<br>¦<a¦&#¦@UUID[¦](¦)¦{{text:¦}}¦__¦é¦🎲¦\u{1b}¦\u{202e}¦1000000¦ ¦.¦\
    Weight¦Level¦4dF¦d6;d6¦1;2¦*¦&amp;¦&Reference[¦[[/r ¦]]]¦\u{fdd0}¦<table¦d10,000¦Min,Max";

fn scraps() -> impl Strategy<Value = String> {
    vec(select(SCRAPS.split('¦').collect::<Vec<_>>()), 0..40).prop_map(|scraps| scraps.concat())
}

fn json_of(text: &str, formula: &str, [low, high]: [i64; 2]) -> [Value; 2] {
    let rolls = json!([{"oracle": null, "auto": true, "duplicates": "reroll", "number_of_rolls": high}]);
    let rows = json!([{"min": low, "max": high, "text": text, "oracle_rolls": rolls}, {"roll": {"min": 1, "max": 6}, "text2": text}]);
    [
        json!({"name": text, "formula": formula, "results": [{"text": text, "range": [low, high]}]}),
        json!({"oracles": {"a": {"name": text, "_id": text, "dice": formula, "rows": rows}}}),
    ]
}

fn read_and_throw(name: &str, text: &str) {
    let file = Arc::new(file(name, text));
    let mut library = Library::open(None, Vec::new());
    library.set_tables(Arc::new(Shelf::of_file(Path::new(name), &file)));
    library.tables().endless_loops();
    for place in 0..file.tables.len() {
        let shelved = &library.tables().tables[place];
        assert_eq!(library.tables().find(&shelved.name), Ok(place));
        let Ok(mut check) = library.table_check(place) else { continue };
        check.set_switch(EACH, text.len().is_multiple_of(2));
        let Ok(mut resolution) = Resolution::new(check.clone()) else { continue };
        let _ = odds(&check).map(|odds| odds.rows(&check));
        while !resolution.waiting().is_empty() {
            let face =
                |(index, die): (usize, &crate::Die)| die.kind.faces().cycle().nth((index + die.round) % 7).unwrap();
            let faces: Vec<Face> = resolution.waiting().iter().enumerate().map(face).collect();
            resolution.land(&faces);
        }
        if let Ok(verdict) = resolution.verdict() {
            let said = [verdict.headline().title, verdict.sides[0].remarks().concat(), check.to_string()].concat();
            assert!(!said.contains(is_unprintable), "{said:?}");
        }
    }
    assert!(!file.faults().any(|(table, fault)| file.placed(table, fault).contains(is_unprintable)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_in_any_format(text in scraps(), header in select(&["", "| d6 | a | b |\n|-|-|\n| 1-6 | ", "d4,a\n1-4,", "1 "][..])) {
        let text = format!("{header}{text}");
        for name in ["t.md", "t.txt", "t.csv"] {
            read_and_throw(name, &text);
        }
        read_pasted(&text);
    }

    #[test]
    fn any_text_in_json(
        text in scraps(),
        formula in prop_oneof![scraps(), Just("1d6".to_owned())],
        ends in [select(&[i64::MIN, -1, 0, 1, 6, i64::MAX][..]), select(&[0, 1, 2, 6, 1_000_000, i64::MAX][..])],
    ) {
        for json in json_of(&text, &formula, ends) {
            read_and_throw("t.json", &json.to_string());
        }
    }
}
