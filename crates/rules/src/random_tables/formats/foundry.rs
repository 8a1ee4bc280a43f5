//! Foundry's `RollTable`s, as its versions 9 to 13 store them, and drawn as its `RollTable.roll` draws them.

use indexmap::IndexMap;
use pipfall_common::text::{counted, free_text};
use serde_json::Value;

use super::{FoundTables, foundry_text::read_text, html::plain_text, json};
use crate::random_tables::{
    cell::{CellPart, TableCell, TableLink},
    coverage::{TableParts, span_of},
    dice::TableDice,
    ranges::Ranges,
    table::{Drawing, RandomTable, TableMessage, TableRow, cut_short},
};

/// Reads an exported table, a list of them, an adventure, or the lines of a compendium's `.db` file.
pub fn read(documents: &[Value]) -> FoundTables {
    // A compendium is a log: a later line takes the place of an earlier one with the same id, or deletes it.
    let mut latest = IndexMap::new();
    for (index, document) in documents.iter().enumerate() {
        latest.insert(document["_id"].as_str().ok_or(index), document);
    }
    let mut contents = FoundTables::default();
    latest.into_values().for_each(|document| collect(document, &mut contents));
    contents
}

fn collect(document: &Value, contents: &mut FoundTables) {
    let Some(results) = document["results"].as_array() else {
        let lists = [document, &document["tables"], &document["items"]];
        return lists.into_iter().filter_map(Value::as_array).flatten().for_each(|inner| collect(inner, contents));
    };
    let name = document["name"].as_str().map(cut_short).and_then(free_text);
    // Other JSON has "results" too.
    if !document["formula"].is_string() && !results.iter().any(|result| result["range"].is_array()) {
        return;
    }
    if results.iter().any(Value::is_string) {
        return contents.skip(name, None, "its results are kept in other files: export the table from Foundry");
    }
    let other_paths = ids_of(document).map(|id| vec![cut_short(id).to_owned()]).collect();
    contents.tables.push(RandomTable { path: Vec::from_iter(name), other_paths, ..table(document, results) });
}

/// The ids by which other tables may refer to this one. An export has no `_id`, but says where it came from.
fn ids_of(table: &Value) -> impl Iterator<Item = &str> {
    let (flags, stats) = (&table["flags"], &table["_stats"]);
    let sources =
        [&table["_id"], &flags["core"]["sourceId"], &stats["compendiumSource"], &stats["exportSource"]["uuid"]];
    sources.into_iter().filter_map(|source| source.as_str()?.rsplit('.').next())
}

fn table(document: &Value, results: &[Value]) -> RandomTable {
    let formula = document["formula"].as_str().map(str::trim).filter(|formula| !formula.is_empty());
    let mut parts = TableParts { columns: vec![String::new()], ..TableParts::default() };
    let note = |message: String| TableMessage::new(None, message);
    let is_drawn = |result: &Value| result["drawn"] == true;
    let are_all_drawn = results.iter().all(is_drawn);

    // With no formula, Foundry numbers the results afresh by their weights.
    let mut total_weight = 0_i64;
    for (index, result) in results.iter().enumerate() {
        let ranges = if formula.is_some() {
            json::range(&result["range"][0], &result["range"][1], index)
        } else {
            let (first, weight) = (total_weight + 1, json::whole_number(&result["weight"]).unwrap_or(1));
            total_weight += weight.clamp(0, 1 << 32);
            let no_range = || note(format!("result {} is left out: its weight is {weight}", index + 1));
            Ranges::between(first, total_weight).ok_or_else(no_range)
        };
        match ranges {
            Ok(_) if is_drawn(result) && !are_all_drawn => {}
            Ok(ranges) => parts.rows.push(TableRow { ranges, cells: vec![cell(result)], line: None }),
            Err(fault) => parts.faults.push(fault),
        }
    }
    parts.dice =
        Some(formula.map_or_else(|| TableDice::up_to(total_weight.max(1)), |formula| dice(formula, &mut parts)));

    let without_replacement = document["replacement"] == false;
    if without_replacement {
        let message = "Foundry draws from it without replacement, but here a result can come up again";
        parts.notes.push(note(message.to_owned()));
    }
    match results.iter().filter(|result| is_drawn(result)).count() {
        0 => {}
        _ if are_all_drawn => parts.notes.push(note("every result is marked as drawn, so all are put back".to_owned())),
        drawn => parts
            .notes
            .push(note(format!("{} marked as drawn, and left out", counted(drawn, "result is", "results are")))),
    }
    parts.finish(Drawing::EveryRow { without_replacement })
}

fn dice(formula: &str, parts: &mut TableParts<'_>) -> Result<TableDice, String> {
    let tight = formula.to_lowercase().replace([' ', '(', ')'], "");
    if ["1d6*10+1d6", "10*1d6+1d6", "d6*10+d6"].contains(&&*tight) {
        return TableDice::parse("d66");
    }
    // A formula with no dice draws the same results every time.
    if let Ok(constant) = tight.parse::<i32>() {
        return TableDice::parse(&format!("d1{:+}", i64::from(constant) - 1));
    }
    let dice = TableDice::parse(formula)?;
    let (Some(rows), Some(reach)) = (span_of(&parts.rows), dice.reach()) else { return Ok(dice) };
    let is_one_die = dice.notation == format!("d{}", reach.end());
    if is_one_die
        && parts.rows.iter().any(|row| dice.totals_within(&row.ranges.0[0]) == Some(&[]))
        && *reach.start() > 1
    {
        // In Foundry, a d66 has sixty-six sides.
        return TableDice::up_to(*reach.end());
    }
    if is_one_die && rows.lowest >= 1 && rows.highest * 4 < *reach.end() {
        // Throwing again until a row comes up would take a long time, and a smaller die has the same chances.
        let message = format!("its rows end at {0}, so it is thrown on a d{0} and not on {formula}", rows.highest);
        parts.notes.push(TableMessage::new(None, message));
        return TableDice::up_to(rows.highest);
    }
    Ok(dice)
}

/// Up to version 12 a result has a `text`. Later ones have a `name` and a `description`.
fn cell(result: &Value) -> TableCell {
    let words = |field: &str| Some(plain_text(result[field].as_str()?)).filter(|text| !text.is_empty());
    let mut parts: Vec<String> = ["name", "description"].into_iter().filter_map(words).collect();
    parts.dedup();
    let text = Some(parts.join(": ")).filter(|text| !text.is_empty()).or_else(|| words("text")).unwrap_or_default();
    let name = words("name").unwrap_or_else(|| text.clone());
    nested_table(result, &name).map_or_else(|| read_text(&text), |link| TableCell(vec![CellPart::Link(link)]))
}

/// The link for a result that is, or may be, another table. Foundry draws from that table in its place.
fn nested_table(result: &Value, name: &str) -> Option<TableLink> {
    let field = |names: &[&str]| names.iter().find_map(|name| result[name].as_str().filter(|text| !text.is_empty()));
    // Before version 12 the type is a number: 0 for text, 1 for a document, and 2 for one in a compendium.
    if result["type"] == 0 || result["type"] == "text" {
        return None;
    }
    // Version 9 has `collection` and `resultId`, 10 to 12 have `documentCollection` and `documentId`, and 13 has a UUID.
    let source = field(&["documentUuid", "documentCollection", "collection"])?;
    let id = field(&["documentUuid", "documentId", "resultId"]).and_then(|id| id.rsplit('.').next());
    let is_a_table = source.split('.').any(|part| part == "RollTable");
    // A compendium's name does not say for sure what it holds. The id does, if a table that has it is found.
    let is_of_tables = || source.rsplit('.').next().is_some_and(|pack| pack.to_lowercase().contains("table"));
    let may_go_by_name = is_a_table || (field(&["documentUuid"]).is_none() && is_of_tables());
    let target = id.or(may_go_by_name.then_some(name)).filter(|_| is_a_table || source.contains('.'))?;
    let fallback_name = may_go_by_name.then(|| name.to_owned());
    Some(TableLink { fallback_name, must_be_thrown: is_a_table, ..TableLink::to(target, name) })
}
