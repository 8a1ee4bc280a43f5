//! How often each face was thrown, for the journal's chart.

use std::collections::BTreeMap;

use pipfall_common::die_kind::{Face, Kind};
use rusqlite::{Connection, params};
use serde_json::Value;

use super::error::DbResult;

/// For each kind of die that was thrown, a count for each of its faces in order.
pub type FaceCounts = BTreeMap<Kind, Vec<u64>>;

/// Stores the faces of a result's JSON, in place of those that the entry had.
pub(super) fn store(connection: &Connection, entry: i64, result: &Value) -> DbResult<()> {
    connection.prepare_cached("DELETE FROM faces WHERE entry = ?")?.execute([entry])?;
    let query = "INSERT INTO faces VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1";
    let mut add = connection.prepare_cached(query)?;
    let sides = result["sides"].as_array().into_iter().flatten();
    for die in sides.map(|side| &side["dice"]).chain([&result["damage_dice"]]).filter_map(Value::as_array).flatten() {
        add.execute(params![entry, die["sides"].as_i64(), die["face"].as_i64()])?;
    }
    Ok(())
}

/// Counts the faces in the entries that meet an SQL condition. They are added up here, since SQLite would sort every row first.
pub(super) fn count(connection: &Connection, condition: &str, parameters: &[String]) -> DbResult<FaceCounts> {
    let query = format!("SELECT sides, face, times FROM entries CROSS JOIN faces ON entry = id WHERE {condition}");
    let mut statement = connection.prepare(&query)?;
    let mut rows = statement.query(rusqlite::params_from_iter(parameters))?;
    let mut counts = FaceCounts::new();
    while let Some(row) = rows.next()? {
        let (sides, face, times): (i64, Face, u32) = row.try_into()?;
        if let Some(kind) = Kind::new(sides).filter(|kind| kind.has(face)) {
            counts.entry(kind).or_insert_with(|| vec![0; kind.face_count()])[kind.place(face)] += u64::from(times);
        }
    }
    Ok(counts)
}
