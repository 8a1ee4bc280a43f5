//! `pipfall tables`.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use pipfall_common::text::{counted, printable, quoted, tell};
use pipfall_rules::{
    Library,
    random_tables::{Places, Row, Shelf, Shelved, TableFile},
};
use serde_json::{Value, json};

use super::{
    args::TablesCommand,
    output::{Failure, Output},
};

const MOST_WARNINGS: usize = 20;

pub fn run(command: TablesCommand, library: &Library, out: &mut Output) -> Result<(), Failure> {
    let places = &library.table_places;
    match command {
        TablesCommand::List { words } => list(library.tables(), &words.join(" "), out),
        TablesCommand::Show { name } => {
            let shelf = library.tables();
            show(&shelf.tables[shelf.find(&name.join(" ")).map_err(Failure::BadInput)?], out)
        }
        TablesCommand::Check { files } => check(&files, library, out),
        TablesCommand::Add { files } => add(&files, places, out),
        TablesCommand::Forget { folder } => places.forget_folder(&folder).map_err(Failure::BadInput),
        TablesCommand::Folders => {
            for folder in places.own_folder().into_iter().chain(places.further_folders().map_err(Failure::BadInput)?) {
                let folder = folder.to_string_lossy();
                if out.json {
                    out.json_line(&json!({"format": 1, "folder": folder}))
                } else {
                    out.text(&printable(&folder))
                }?;
            }
            Ok(())
        }
    }
}

pub fn warn_of(faults: impl Iterator<Item = String>) {
    let mut faults = faults.fuse();
    faults.by_ref().take(MOST_WARNINGS).for_each(|fault| tell(&format!("warning: {fault}")));
    match faults.count() {
        0 => {}
        more => tell(&format!("warning: and {more} more: `pipfall tables check FILE` lists all of a file's")),
    }
}

fn dice(shelved: &Shelved) -> Option<&str> {
    Some(&shelved.table().dice.as_ref().ok()?.notation)
}

fn as_json(shelved: &Shelved) -> Value {
    let (name, rows) = (&shelved.name, shelved.table().rows.len());
    json!({"format": 1, "name": name, "dice": dice(shelved), "rows": rows, "source": shelved.file.source})
}

/// One that cannot be thrown is left out, and a warning says why.
fn list(shelf: &Shelf, words: &str, out: &mut Output) -> Result<(), Failure> {
    let found: Vec<&Shelved> = shelf.search(words).into_iter().map(|place| &shelf.tables[place]).collect();
    if words.is_empty() {
        warn_of(shelf.faults());
    } else {
        warn_of(found.iter().flat_map(|shelved| shelved.faults()));
    }
    if found.is_empty() && !out.json {
        out.text(&format!("No table has {} in its name.", quoted(words)))?;
    }
    let width = found.iter().map(|shelved| shelved.name.chars().count()).max().unwrap_or(0).min(70);
    for (shelved, dice) in found.into_iter().filter_map(|shelved| Some(shelved).zip(dice(shelved))) {
        if out.json {
            out.json_line(&as_json(shelved))?;
        } else {
            let rows = counted(shelved.table().rows.len(), "row", "rows");
            out.text(&format!("{:<width$}  {:<6}{rows:>9}  {}", shelved.name, printable(dice), shelved.file.source))?;
        }
    }
    Ok(())
}

fn show(shelved: &Shelved, out: &mut Output) -> Result<(), Failure> {
    let table = shelved.table();
    warn_of(shelved.faults());
    if out.json {
        let mut whole = as_json(shelved);
        let row = |row: &Row| json!({"range": row.ranges.to_string(), "text": row.text()});
        (whole["columns"], whole["results"]) = (json!(table.columns), table.rows.iter().map(row).collect());
        return Ok(out.json_line(&whole)?);
    }
    out.text(&format!("{} ({})", shelved.name, shelved.file.source))?;
    let header = (printable(dice(shelved).unwrap_or("?")), table.columns.join(Row::JOINER));
    let lines: Vec<_> =
        std::iter::once(header).chain(table.rows.iter().map(|row| (row.ranges.to_string(), row.text()))).collect();
    let width = lines.iter().map(|(range, _)| range.chars().count()).max().unwrap_or(0);
    Ok(lines.iter().try_for_each(|(range, text)| out.text(&format!("  {range:>width$}  {text}")))?)
}

fn check(files: &[PathBuf], library: &Library, out: &mut Output) -> Result<(), Failure> {
    let mut reports = Vec::new();
    for path in files {
        let file = Arc::new(TableFile::read(path));
        let mut alone = library.clone();
        alone.set_tables(Arc::new(Shelf::of_file(path, &file)));
        let shelf = alone.tables();

        let mut faults: Vec<_> = file.faults().map(|(table, fault)| (fault.line, file.placed(table, fault))).collect();
        faults.extend(file.why_empty().map(|fault| (None, file.placed(None, &fault))));
        for (place, fault) in shelf.endless_loops() {
            faults.push((fault.line, file.placed(Some(shelf.tables[place].table()), &fault)));
        }
        // Dice that are no plain sum are first read when they are thrown.
        for (place, table) in
            file.tables.iter().enumerate().take(shelf.tables.len()).filter(|(_, table)| table.dice.is_ok())
        {
            let refusal = alone.table_check(place).and_then(|check| check.pools()).err();
            faults.extend(refusal.map(|error| (table.line, error.to_string())));
        }

        if out.json {
            let faults: Vec<Value> =
                faults.iter().map(|(line, message)| json!({"line": line, "message": message})).collect();
            let (ok, tables) = (faults.is_empty(), file.tables.len());
            out.json_line(&json!({"format": 1, "file": file.source, "ok": ok, "tables": tables, "faults": faults}))?;
        } else if faults.is_empty() {
            out.text(&format!(
                "{}: {}",
                file.source,
                counted(file.tables.len(), "table is sound", "tables are sound")
            ))?;
        }
        reports.extend(faults.into_iter().map(|(_, message)| format!("error: {message}")));
    }
    if reports.is_empty() { Ok(()) } else { Err(Failure::BadFile(reports.join("\n"))) }
}

/// One that is refused stops none of the others.
fn add(paths: &[PathBuf], places: &Places, out: &mut Output) -> Result<(), Failure> {
    let mut refusals = Vec::new();
    for path in paths {
        match places.add(path) {
            Ok(added) => say_added(&added, out)?,
            Err(why) => refusals.push(format!("error: {}", printable(&why))),
        }
    }
    if refusals.is_empty() { Ok(()) } else { Err(Failure::BadFile(refusals.join("\n"))) }
}

fn say_added(path: &Path, out: &mut Output) -> Result<(), Failure> {
    let shown = path.to_string_lossy();
    let (json, words) = if path.is_dir() {
        (json!({"format": 1, "folder": shown}), format!("Tables are now read from {shown} too"))
    } else {
        let file = TableFile::read(path);
        warn_of(file.faults().map(|(table, fault)| file.placed(table, fault)));
        let tables = file.tables.len();
        (
            json!({"format": 1, "file": shown, "tables": tables}),
            format!("Added {} as {shown}", counted(tables, "table", "tables")),
        )
    };
    Ok(if out.json { out.json_line(&json) } else { out.text(&printable(&words)) }?)
}
