//! `pipfall tables`.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use pipfall_common::text::{counted, printable, quoted, tell};
use pipfall_rules::{
    Library,
    random_tables::{Added, Shelf, ShelvedTable, TableFile, TableFolders, TableRow},
};
use serde_json::{Value, json};

use super::{
    args::TablesCommand,
    output::{Failure, Output},
};

const MOST_WARNINGS: usize = 20;
const MOST_NOTES: usize = 5;

pub fn run(command: TablesCommand, library: &Library, out: &mut Output) -> Result<(), Failure> {
    let folders = &library.table_folders;
    match command {
        TablesCommand::List { words } => list(library.tables(), &words.join(" "), out),
        TablesCommand::Show { name } => {
            let shelf = library.tables();
            show(&shelf.tables[shelf.find(&name.join(" ")).map_err(Failure::BadInput)?], out)
        }
        TablesCommand::Check { files } => check(&files, out),
        TablesCommand::Add { files } => add(&files, folders, out),
        TablesCommand::Forget { folder } => folders.forget_folder(&folder).map_err(Failure::BadInput),
        TablesCommand::Folders => {
            for folder in folders.own_folder().into_iter().chain(folders.further_folders().map_err(Failure::BadInput)?)
            {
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
    tell_the_first(MOST_WARNINGS, "warning", faults);
}

fn tell_notes(notes: impl Iterator<Item = String>) {
    tell_the_first(MOST_NOTES, "note", notes);
}

fn tell_the_first(most: usize, kind: &str, messages: impl Iterator<Item = String>) {
    let mut messages = messages.fuse();
    messages.by_ref().take(most).for_each(|message| tell(&format!("{kind}: {message}")));
    match messages.count() {
        0 => {}
        more => tell(&format!("{kind}: and {more} more: `pipfall tables check` lists all of a file's or a folder's")),
    }
}

fn dice(shelved: &ShelvedTable) -> Option<&str> {
    Some(&shelved.table().dice.as_ref().ok()?.notation)
}

fn as_json(shelved: &ShelvedTable) -> Value {
    let (name, rows) = (&shelved.name, shelved.table().rows.len());
    json!({"format": 1, "name": name, "dice": dice(shelved), "rows": rows, "source": shelved.file.source})
}

/// A table that cannot be thrown is left out, and a warning says why.
fn list(shelf: &Shelf, words: &str, out: &mut Output) -> Result<(), Failure> {
    let found: Vec<&ShelvedTable> = shelf.search(words).into_iter().map(|place| &shelf.tables[place]).collect();
    if words.is_empty() {
        warn_of(shelf.faults());
        tell_notes(shelf.left_out());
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

fn show(shelved: &ShelvedTable, out: &mut Output) -> Result<(), Failure> {
    let table = shelved.table();
    warn_of(shelved.faults());
    tell_notes(shelved.notes());
    if out.json {
        let mut whole = as_json(shelved);
        let row = |row: &TableRow| json!({"range": row.ranges.to_string(), "text": row.text()});
        (whole["columns"], whole["results"]) = (json!(table.columns), table.rows.iter().map(row).collect());
        return Ok(out.json_line(&whole)?);
    }
    out.text(&format!("{} ({})", shelved.name, shelved.file.source))?;
    let header = (printable(dice(shelved).unwrap_or("?")), table.columns.join(TableRow::JOINER));
    let lines: Vec<_> =
        std::iter::once(header).chain(table.rows.iter().map(|row| (row.ranges.to_string(), row.text()))).collect();
    let width = lines.iter().map(|(range, _)| range.chars().count()).max().unwrap_or(0);
    Ok(lines.iter().try_for_each(|(range, text)| out.text(&format!("  {range:>width$}  {text}")))?)
}

/// A file is checked by itself. The files of a folder are checked together, with the links between them.
fn check(paths: &[PathBuf], out: &mut Output) -> Result<(), Failure> {
    let mut errors = Vec::new();
    for path in paths {
        let is_folder = path.is_dir();
        let shelf =
            if is_folder { Shelf::of_folder(path) } else { Shelf::of_file(path, &Arc::new(TableFile::read(path))) };
        errors.extend_from_slice(shelf.problems());
        let mut loops: HashMap<&str, Vec<PlacedMessage>> = HashMap::new();
        for (place, fault) in shelf.endless_loops() {
            let (file, table) = (&shelf.tables[place].file, shelf.tables[place].table());
            loops.entry(&file.source).or_default().push((fault.line, file.placed(Some(table), &fault)));
        }
        for file in shelf.files() {
            let mut faults: Vec<_> =
                file.faults().map(|(table, fault)| (fault.line, file.placed(table, fault))).collect();
            faults.extend(loops.remove(&*file.source).unwrap_or_default());
            // Most notes of a vault are not meant to hold a table.
            faults.extend(file.why_empty().filter(|_| !is_folder).map(|fault| (fault.line, file.placed(None, &fault))));
            report(file, &faults, out)?;
            errors.extend(faults.into_iter().map(|(_, message)| message));
        }
        if is_folder && shelf.tables.iter().all(|table| table.is_shipped) {
            errors.push(printable(&format!("{}: there is no table to throw in it", path.display())));
        }
    }
    let errors: Vec<String> = errors.iter().map(|error| format!("error: {error}")).collect();
    if errors.is_empty() { Ok(()) } else { Err(Failure::BadFile(errors.join("\n"))) }
}

/// A line's number, and a message that starts with its file and line.
type PlacedMessage = (Option<usize>, String);

/// Says how one file reads. Its faults are left for the end, except in JSON.
fn report(file: &TableFile, faults: &[PlacedMessage], out: &mut Output) -> Result<(), Failure> {
    let notes: Vec<PlacedMessage> = file.notes().map(|(table, note)| (note.line, file.placed(table, &note))).collect();
    let tables = file.listed_tables().count();
    if tables == 0 && faults.is_empty() && notes.is_empty() {
        return Ok(());
    }
    if out.json {
        let as_json = |(line, message): &PlacedMessage| json!({"line": line, "message": message});
        let [faults, notes] = [faults, &notes].map(|messages| messages.iter().map(as_json).collect::<Vec<_>>());
        let ok = faults.is_empty();
        let report =
            json!({"format": 1, "file": file.source, "ok": ok, "tables": tables, "faults": faults, "notes": notes});
        return Ok(out.json_line(&report)?);
    }
    if faults.is_empty() && tables > 0 {
        out.text(&format!("{}: {}", file.source, counted(tables, "table is sound", "tables are sound")))?;
    }
    for (_, note) in notes {
        tell(&format!("note: {note}"));
    }
    Ok(())
}

/// A file that is refused stops none of the others.
fn add(paths: &[PathBuf], folders: &TableFolders, out: &mut Output) -> Result<(), Failure> {
    let mut refusals = Vec::new();
    for path in paths {
        match folders.add(path) {
            Ok(added) => say_added(&added, out)?,
            Err(why) => refusals.push(format!("error: {}", printable(&why))),
        }
    }
    if refusals.is_empty() { Ok(()) } else { Err(Failure::BadFile(refusals.join("\n"))) }
}

fn say_added(Added { path, replaced }: &Added, out: &mut Output) -> Result<(), Failure> {
    let (shown, replaced) = (path.to_string_lossy(), replaced.as_ref().map(|old| old.to_string_lossy()));
    let (json, words) = if path.is_dir() {
        (json!({"format": 1, "folder": shown}), format!("Tables are now read from {shown} too"))
    } else {
        let file = TableFile::read(path);
        warn_of(file.faults().map(|(table, fault)| file.placed(table, fault)));
        tell_notes(file.notes().map(|(table, note)| file.placed(table, &note)));
        let tables = file.listed_tables().count();
        let in_place_of =
            replaced.as_ref().map(|old| format!(", in place of its earlier version, which is kept as {old}"));
        (
            json!({"format": 1, "file": shown, "tables": tables, "replaced": replaced}),
            format!("Added {} as {shown}{}", counted(tables, "table", "tables"), in_place_of.unwrap_or_default()),
        )
    };
    Ok(if out.json { out.json_line(&json) } else { out.text(&printable(&words)) }?)
}
