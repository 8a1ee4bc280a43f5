//! A `RollTable` as Foundry exports it, or a list of them.

use pipfall_common::text::free_text;
use serde_json::Value;

use super::json;
use crate::random_tables::{
    dice::Dice,
    pieces::{Cell, Link, Piece, dice_piece, enclosed},
    table::{Row, Table},
};

pub fn read(export: &Value) -> Vec<Table> {
    export.as_array().map_or(std::slice::from_ref(export), Vec::as_slice).iter().filter_map(table).collect()
}

fn table(export: &Value) -> Option<Table> {
    let results = export["results"].as_array()?;
    let (mut rows, mut faults) = (Vec::<Row>::new(), Vec::new());
    for (place, result) in results.iter().enumerate() {
        let range = json::range(&result["range"][0], &result["range"][1], place);
        let Ok(ranges) = range.map_err(|fault| faults.push(fault)) else { continue };
        match rows.iter_mut().rev().take(16).find(|row| row.ranges == ranges) {
            // Foundry draws all the results that have a number.
            Some(row) => {
                row.cells[0].add_text(";");
                row.cells[0].append(cell(result));
            }
            None => rows.push(Row { ranges, cells: vec![cell(result)], line: None }),
        }
    }
    let formula = export["formula"].as_str().filter(|formula| !formula.trim().is_empty());
    // Other JSON has "results" too.
    if formula.is_none() && !results.iter().any(|result| result["range"].is_array()) {
        return None;
    }
    let mut table = Table::new(formula.map(Dice::formula), vec![String::new()], rows, None);
    table.path.extend(export["name"].as_str().and_then(free_text));
    table.faults.splice(..0, faults);
    Some(table)
}

/// Up to version 12 a result has a `text`. Later ones have a `name` and a `description`.
fn cell(result: &Value) -> Cell {
    let words = |field: &str| {
        let text = nanohtml2text::html2text(result[field].as_str()?);
        Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
    };
    let mut parts: Vec<String> = ["name", "description"].into_iter().filter_map(words).collect();
    parts.dedup();
    let text = words("text").unwrap_or_else(|| parts.join(": "));
    let names_a_table = |field: &&str| result[field].as_str().is_some_and(|kind| kind.contains("RollTable"));
    if ["collection", "documentCollection", "documentUuid"].iter().any(names_a_table) {
        return Cell(vec![Piece::Link(Link::to(&words("name").unwrap_or(text.clone()), &text))]);
    }
    Cell::split(&text, &['[', '@'], markup)
}

/// `[[/r 2d6]]` or `@UUID[…]`, either with a `{label}` after it.
fn markup(text: &str) -> Option<(Piece, usize)> {
    let label = |length: usize| {
        enclosed(&text[length..], "{", "}").map_or((None, length), |(label, more)| (Some(label), length + more))
    };
    if let Some((inside, length)) = enclosed(text, "[[", "]]") {
        let formula = if inside.starts_with('/') { inside.split_once(' ')?.1 } else { inside };
        let (formula, (_, length)) = (formula.split('#').next()?.trim(), label(length));
        let link = || Piece::Link(Link { may_name_a_file: true, ..Link::to(inside, &text[..length]) });
        return Some((dice_piece(formula, formula).unwrap_or_else(link), length));
    }
    let start = text.find('[').filter(|&at| at > 1 && text[1..at].chars().all(char::is_alphabetic))?;
    let (target, length) = enclosed(&text[start..], "[", "]").filter(|_| text.starts_with('@'))?;
    let (words, length) = label(start + length);
    let words = words.unwrap_or(target);
    let is_table = text[..start].contains("RollTable") || target.contains("RollTable");
    Some((if is_table { Piece::Link(Link::to(words, words)) } else { Piece::Text(words.to_owned()) }, length))
}
