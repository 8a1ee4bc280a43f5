//! The oracles of a Datasworn package, in the layouts of its versions 0.0 to 0.2.

use std::collections::HashSet;

use pipfall_common::text::title;
use serde_json::Value;

use super::{FoundTables, json};
use crate::random_tables::{
    cell::{CellPart, TableCell, TableLink, enclosed, markdown_link},
    coverage::TableParts,
    dice::TableDice,
    table::{Drawing, RandomTable, TableMessage, TableRow, cut_short},
};

const TEXTS: [&str; 3] = ["text", "text2", "text3"];
/// The most automatic rolls that one row keeps. A result stops at its limit of throws long before this.
const MOST_ROLLS: usize = 100;

/// `None` if it is no such package.
pub fn read(package: &Value) -> Option<FoundTables> {
    if !package["oracles"].is_object() && !package["datasworn_version"].is_string() {
        return None;
    }
    let mut contents = FoundTables::default();
    for (field, part) in package.as_object()? {
        // Since version 0.1, a move, an asset or a truth holds its own oracles. Those get a folder, such as "Moves".
        let folders = if field == "oracles" { Vec::new() } else { vec![title(cut_short(field))] };
        collect(part, &folders, &mut contents);
    }
    mend_links(&mut contents.tables);
    Some(contents)
}

/// Some packages link to an oracle by the id that it had before it was moved. Such a link is pointed at the oracle of
/// that name in the linking table's own collection.
fn mend_links(tables: &mut [RandomTable]) {
    let ids: HashSet<String> = tables.iter().flat_map(|table| &table.other_paths).map(|id| id.join("/")).collect();
    for RandomTable { other_paths, rows, .. } in tables {
        let Some((_, collection)) = other_paths.first().and_then(|id| id.split_last()) else { continue };
        for part in rows.iter_mut().flat_map(|row| &mut row.cells).flat_map(|cell| &mut cell.0) {
            let CellPart::Link(TableLink { target: Some(target), .. }) = part else { continue };
            let beside = format!("{}/{}", collection.join("/"), target.rsplit('/').next().unwrap_or_default());
            if !ids.contains(target) && ids.contains(&beside) {
                *target = beside;
            }
        }
    }
}

/// Gathers the oracles at any depth. Each thing with a name on the way is a folder.
fn collect(item: &Value, folders: &[String], contents: &mut FoundTables) {
    let Value::Object(fields) = item else {
        return item.as_array().into_iter().flatten().for_each(|inner| collect(inner, folders, contents));
    };
    let mut path = folders.to_vec();
    path.extend(item["name"].as_str().map(|name| cut_short(name).to_owned()));
    if let Some(rows) = item["rows"].as_array() {
        let id = item["_id"].as_str().map(|id| cut_short(without_scheme(id)).split('/').map(str::to_owned).collect());
        let is_nameless = !item["name"].is_string() && folders.len() > 1;
        let why_unlisted = is_nameless.then(|| "it is part of something else, and has no name of its own".to_owned());
        let table = RandomTable { path, other_paths: Vec::from_iter(id), why_unlisted, ..table(item, rows) };
        return contents.tables.push(table);
    }
    for (field, inner) in fields {
        if inner[0]["roll"].is_object() || inner[0]["min"].is_number() {
            let name = format!("{} ({field})", path.last().map_or("", String::as_str));
            contents.skip(Some(name), None, "it is part of a truth or a site, and no oracle");
        }
        collect(inner, &path, contents);
    }
}

/// The path alone, of `id:a/b` or `datasworn:oracle_rollable:a/b`.
fn without_scheme(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

fn table(oracle: &Value, rows: &[Value]) -> RandomTable {
    let in_use = |field: &&str| *field == TEXTS[0] || rows.iter().any(|row| row[field].is_string());
    let fields: Vec<&str> = TEXTS.into_iter().filter(in_use).collect();
    let headers = fields.iter().map(|field| plain(oracle["column_labels"][field].as_str().unwrap_or_default()).text());
    let dice = Some(TableDice::parse(oracle["dice"].as_str().unwrap_or("1d100")));
    let mut parts = TableParts { dice, columns: headers.collect(), ..TableParts::default() };
    for (index, row) in rows.iter().enumerate() {
        let numbers = if row["roll"].is_object() { &row["roll"] } else { row };
        if numbers["min"].is_null() && numbers["max"].is_null() {
            let message = format!("result {} has no numbers, so it never comes up", index + 1);
            parts.notes.push(TableMessage::new(None, message));
            continue;
        }
        match json::range(&numbers["min"], &numbers["max"], index) {
            Ok(ranges) => parts.rows.push(TableRow { ranges, cells: cells(row, &fields), line: None }),
            Err(fault) => parts.faults.push(fault),
        }
    }
    parts.finish(Drawing::FirstRow)
}

/// A roll that is not automatic is only a suggestion to the player, and stays text.
fn automatic_rolls(row: &Value) -> Vec<TableLink> {
    let link = |roll: &Value| TableLink {
        target: roll["oracle"].as_str().map(|id| without_scheme(id).to_owned()),
        times: roll["number_of_rolls"].as_u64().unwrap_or(1) as usize,
        distinct: roll["duplicates"] == "reroll",
        must_be_thrown: true,
        ..TableLink::to("", "…")
    };
    let rolls = row["oracle_rolls"].as_array().into_iter().flatten();
    rolls.filter(|roll| roll["auto"] == true).take(MOST_ROLLS).map(link).collect()
}

/// A roll takes the place of the link that names it. One that has none follows the text.
fn cells(row: &Value, fields: &[&str]) -> Vec<TableCell> {
    let mut rolls = automatic_rolls(row);
    let cell = |field: &&str| {
        let text = row["template"][field].as_str().or(row[field].as_str()).unwrap_or_default();
        with_rolls(text, &mut rolls)
    };
    let mut cells: Vec<TableCell> = fields.iter().map(cell).collect();
    for (place, roll) in rolls.into_iter().enumerate() {
        let joiner = match place {
            0 if cells[0].text().ends_with(['.', '!', '?', ':']) => " ",
            0 => ": ",
            _ => "; ",
        };
        cells[0].add_text(joiner);
        cells[0].0.push(CellPart::Link(roll));
    }
    cells
}

fn plain(text: &str) -> TableCell {
    with_rolls(text, &mut Vec::new())
}

/// Reads a row's text. A roll that the text names is taken out of `rolls`, and stands where it is named.
fn with_rolls(text: &str, rolls: &mut Vec<TableLink>) -> TableCell {
    let mut take_roll = |id: &str| {
        let place = rolls.iter().position(|roll| roll.target.as_deref() == Some(id))?;
        Some(rolls.remove(place))
    };
    TableCell::split(text.trim(), &['[', '{', '_', '*'], |text| {
        if let Some((words, target, length)) = markdown_link(text) {
            let link = take_roll(without_scheme(target))
                .map(|roll| TableLink { written: TableLink::to("", words).written, ..roll });
            return Some(([link.map_or_else(|| CellPart::text(words), CellPart::Link)], length));
        }
        if let Some((inside, length)) = enclosed(text, "{{", "}}") {
            let id = without_scheme(inside);
            let name = id.rsplit('/').next().unwrap_or(id).replace('_', " ");
            let part = if inside.starts_with("text") {
                take_roll(id);
                CellPart::Link(TableLink::to(id, &name))
            } else {
                CellPart::Text(name)
            };
            return Some(([part], length));
        }
        (text.starts_with("__") || text.starts_with("**")).then(|| ([CellPart::text("")], 2))
    })
}
