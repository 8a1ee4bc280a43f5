//! The oracles of a Datasworn package, in the layouts of its versions 0.0 and 0.1.

use std::collections::HashSet;

use serde_json::Value;

use super::json;
use crate::random_tables::{
    dice::Dice,
    pieces::{Cell, Link, Piece, enclosed, markdown_link},
    table::{Row, Table, cut_short},
};

const TEXTS: [&str; 3] = ["text", "text2", "text3"];
/// In one row. It is well past the throws that a result may take, and each link in the text is looked for among them.
const MOST_ROLLS: usize = 100;

/// `None` if it is no such package.
pub fn read(package: &Value) -> Option<Vec<Table>> {
    let mut tables = Vec::new();
    for collection in package["oracles"].as_object()?.values() {
        collect(collection, &[], &mut tables);
    }
    mend_links(&mut tables);
    Some(tables)
}

/// Some packages link to an oracle by an id that it had before it was moved. It is then found beside the one that links to it.
fn mend_links(tables: &mut [Table]) {
    let ids: HashSet<String> = tables.iter().flat_map(|table| &table.other_paths).map(|id| id.join("/")).collect();
    for Table { other_paths, rows, .. } in tables {
        let Some((_, collection)) = other_paths.first().and_then(|id| id.split_last()) else { continue };
        for piece in rows.iter_mut().flat_map(|row| &mut row.cells).flat_map(|cell| &mut cell.0) {
            let Piece::Link(Link { target: Some(target), .. }) = piece else { continue };
            let beside = format!("{}/{}", collection.join("/"), target.rsplit('/').next().unwrap_or_default());
            if !ids.contains(target) && ids.contains(&beside) {
                *target = beside;
            }
        }
    }
}

fn collect(item: &Value, folders: &[String], tables: &mut Vec<Table>) {
    let path = [folders, &[cut_short(item["name"].as_str().unwrap_or_default()).to_owned()]].concat();
    if let Some(rows) = item["rows"].as_array() {
        let id = item["_id"].as_str().map(|id| cut_short(without_scheme(id)).split('/').map(str::to_owned).collect());
        tables.push(Table { path: path.clone(), other_paths: Vec::from_iter(id), ..table(item, rows) });
    }
    for inner in ["contents", "collections"].iter().filter_map(|field| item[field].as_object()).flatten() {
        collect(inner.1, &path, tables);
    }
}

/// The path alone, of `id:a/b` or `datasworn:oracle_rollable:a/b`.
fn without_scheme(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

fn table(oracle: &Value, rows: &[Value]) -> Table {
    let in_use = |field: &&str| *field == TEXTS[0] || rows.iter().any(|row| row[field].is_string());
    let fields: Vec<&str> = TEXTS.into_iter().filter(in_use).collect();
    let headers = fields.iter().map(|field| plain(oracle["column_labels"][field].as_str().unwrap_or_default()).text());
    let (mut read, mut faults) = (Vec::new(), Vec::new());
    for (place, row) in rows.iter().enumerate() {
        let numbers = if row["roll"].is_object() { &row["roll"] } else { row };
        // A row with no numbers is one that this oracle never gives.
        if numbers["min"].is_null() && numbers["max"].is_null() {
            continue;
        }
        match json::range(&numbers["min"], &numbers["max"], place) {
            Ok(ranges) => read.push(Row { ranges, cells: cells(row, &fields), line: None }),
            Err(fault) => faults.push(fault),
        }
    }
    let dice = Dice::formula(oracle["dice"].as_str().unwrap_or("1d100"));
    let mut table = Table::new(Some(dice), headers.collect(), read, None);
    table.faults.splice(..0, faults);
    table
}

/// A roll that is not automatic is only a suggestion to the player, and stays text.
fn automatic_rolls(row: &Value) -> Vec<Link> {
    let link = |roll: &Value| Link {
        target: roll["oracle"].as_str().map(|id| without_scheme(id).to_owned()),
        times: roll["number_of_rolls"].as_u64().unwrap_or(1) as usize,
        distinct: roll["duplicates"] == "reroll",
        ..Link::to("", "…")
    };
    let rolls = row["oracle_rolls"].as_array().into_iter().flatten();
    rolls.filter(|roll| roll["auto"] == true).take(MOST_ROLLS).map(link).collect()
}

/// A roll takes the place of the link that names it. One that has none follows the text.
fn cells(row: &Value, fields: &[&str]) -> Vec<Cell> {
    let mut rolls = automatic_rolls(row);
    let cell = |field: &&str| {
        let text = row["template"][field].as_str().or(row[field].as_str()).unwrap_or_default();
        with_rolls(text, &mut rolls)
    };
    let mut cells: Vec<Cell> = fields.iter().map(cell).collect();
    for (place, roll) in rolls.into_iter().enumerate() {
        let joiner = match place {
            0 if cells[0].text().ends_with(['.', '!', '?', ':']) => " ",
            0 => ": ",
            _ => "; ",
        };
        cells[0].add_text(joiner);
        cells[0].0.push(Piece::Link(roll));
    }
    cells
}

fn plain(text: &str) -> Cell {
    with_rolls(text, &mut Vec::new())
}

/// Takes out of `rolls` those that the text names.
fn with_rolls(text: &str, rolls: &mut Vec<Link>) -> Cell {
    let mut take_roll = |id: &str| {
        let place = rolls.iter().position(|roll| roll.target.as_deref() == Some(id))?;
        Some(rolls.remove(place))
    };
    Cell::split(text.trim(), &['[', '{', '_', '*'], |text| {
        if let Some((words, target, length)) = markdown_link(text) {
            let link =
                take_roll(without_scheme(target)).map(|roll| Link { written: Link::to("", words).written, ..roll });
            return Some((link.map_or_else(|| Piece::Text(words.to_owned()), Piece::Link), length));
        }
        if let Some((inside, length)) = enclosed(text, "{{", "}}") {
            let id = without_scheme(inside);
            let name = id.rsplit('/').next().unwrap_or(id).replace('_', " ");
            let piece = if inside.starts_with("text") {
                take_roll(id);
                Piece::Link(Link::to(id, &name))
            } else {
                Piece::Text(name)
            };
            return Some((piece, length));
        }
        (text.starts_with("__") || text.starts_with("**")).then(|| (Piece::Text(String::new()), 2))
    })
}
