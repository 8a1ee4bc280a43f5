//! Input that is large in one way, and would take minutes or all the memory if each part were visited for every other.

use std::{path::Path, sync::Arc};

use serde_json::json;

use super::{Vault, chances, file, piped};
use crate::random_tables::Shelf;

fn shelf(note: &str) -> Shelf {
    Shelf::of_file(Path::new("t.md"), &Arc::new(file("t.md", note)))
}

#[test]
fn a_long_chain_of_links_is_a_loop_only_if_it_leads_back() {
    const LENGTH: usize = 3000;
    let table = |name: usize, result: &str| format!("# T{name}\n| d1 | x |\n|-|-|\n| 1 | {result} |\n\n");
    let chain: String = (1..LENGTH).map(|name| table(name, &format!("[[T{0}]] [[T{0}]]", name - 1))).collect();
    assert_eq!(shelf(&(table(0, "End") + &chain)).endless_loops().len(), 0);
    assert_eq!(shelf(&(table(0, "[[T9]]") + &chain)).endless_loops().len(), LENGTH);
}

#[test]
fn ten_thousand_rows_are_thrown_on_a_d10000_and_have_their_odds() {
    let rows: Vec<String> = (1..=10_000).map(|row| format!("Ware {row}")).collect();
    let vault = Vault::new(&[("shop.txt", &rows.join("\n"))]);
    assert_eq!([9999, 10_000].map(|face| vault.text(&format!("table shop faces={face}"))), ["Ware 9999", "Ware 10000"]);
    assert_eq!(vault.text("table shop faces=0000"), "Ware 10000");
    assert_eq!(chances(&vault, "table shop")[9_998..], ["1/10000", "1/10000", "0/1"]);
}

#[test]
fn a_huge_name_is_not_copied_whole_for_each_table_under_it() {
    let name = "é/".repeat(100_000);
    let note = format!("# {name}\n{}", (piped("d1", &["1"]) + "\n").repeat(3));
    let package = json!({"oracles": {"a": {"name": name, "contents": {"b": {"_id": name, "rows": []}}}}});
    for file in [file("t.md", &note), file("t.json", &package.to_string())] {
        let table = file.tables.last().unwrap();
        assert!(table.path.concat().len() + table.other_paths.concat().concat().len() < 1000);
    }
}

#[test]
fn a_row_keeps_no_more_rolls_than_could_be_thrown() {
    let row = json!({"min": 1, "max": 1, "text": "Go.", "oracle_rolls": vec![json!({"auto": true}); 5000]});
    let file = file("t.json", &json!({"oracles": {"a": {"dice": "1d1", "rows": [row]}}}).to_string());
    assert_eq!(file.tables[0].rows[0].text(), format!("Go. {}", ["…"; 100].join("; ")));
}

#[test]
fn thousands_of_headings_that_take_turns_are_numbered_in_order() {
    let shelf = shelf(&format!("# Day\n{0}# Night\n{0}", piped("d1", &["1"])).repeat(4000));
    assert_eq!([shelf.find("day 4000"), shelf.find("night 4000")], [Ok(7998), Ok(7999)]);
}
