//! Tests of reading tables.

mod cells;
mod formats;
mod foundry;
mod fuzz;
mod large;
mod links;
mod lists;
mod names;
mod notes;
mod own_files;
mod packages;
mod shapes;

use super::{RandomTable, TableFile};
use crate::testing::Vault;

fn file(name: &str, text: &str) -> TableFile {
    TableFile::of_text(name, name, text)
}

/// "d6: 1–3 Rain; 4–6 Sun".
fn brief(table: &RandomTable) -> String {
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

fn notes(name: &str, text: &str) -> Vec<String> {
    let file = file(name, text);
    file.notes().map(|(table, note)| file.placed(table, &note)).collect()
}

/// The exact chance of each row, and then of a gap.
fn chances(vault: &Vault, phrase: &str) -> Vec<String> {
    let check = vault.library.read_check(phrase, &[]).unwrap();
    let (rows, gap) = crate::odds::odds(&check).unwrap().rows(&check).unwrap();
    rows.iter().chain([&gap]).map(crate::odds::Chance::exact).collect()
}

/// A pipe table, from lines that have ` / ` between them and commas between their cells.
fn markdown(rows: &str) -> String {
    let mut lines: Vec<String> = rows.split(" / ").map(|row| format!("| {} |\n", row.replace(',', " | "))).collect();
    lines.insert(1, "|---|---|\n".to_owned());
    lines.concat()
}

/// A Markdown table of these numbers, each with the result `x`.
fn piped(header: &str, labels: &[&str]) -> String {
    let rows: Vec<String> = labels.iter().map(|label| format!("| {label} | x |")).collect();
    format!("| {header} | Result |\n|---|---|\n{}\n", rows.join("\n"))
}
