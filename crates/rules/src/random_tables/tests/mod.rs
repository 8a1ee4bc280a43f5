//! Tests of reading tables.

mod cells;
mod formats;
mod fuzz;
mod large;
mod links;
mod lists;
mod names;
mod packages;

use super::{Table, TableFile};
use crate::testing::Vault;

fn file(name: &str, text: &str) -> TableFile {
    TableFile::of_text(name, name, text)
}

/// "d6: 1–3 Rain; 4–6 Sun".
fn brief(table: &Table) -> String {
    let rows: Vec<String> = table.rows.iter().map(|row| format!("{} {}", row.ranges, row.text())).collect();
    format!("{}: {}", table.dice.as_ref().map_or("?", |dice| &dice.notation), rows.join("; "))
}

fn only(name: &str, text: &str) -> String {
    let file = file(name, text);
    let [table] = &file.tables[..] else { panic!("{} tables in {text:?}", file.tables.len()) };
    brief(table)
}

fn faults(name: &str, text: &str) -> Vec<String> {
    let file = file(name, text);
    file.faults().map(|(table, fault)| file.placed(table, fault)).collect()
}

/// A Markdown table of these numbers, each with the result `x`.
fn piped(header: &str, labels: &[&str]) -> String {
    let rows: Vec<String> = labels.iter().map(|label| format!("| {label} | x |")).collect();
    format!("| {header} | Result |\n|---|---|\n{}\n", rows.join("\n"))
}
