//! `pipfall rules`: list, show and check.

use std::path::PathBuf;

use pipfall_common::{
    folders,
    ronfile::{Origin, read_text},
    text::{counted, printable, tell},
};
use pipfall_rules::{Examples, Library, load};
use serde_json::json;

use super::{
    args::RulesCommand,
    output::{Failure, Output},
};

pub fn run(command: RulesCommand, library: &Library, out: &mut Output) -> Result<(), Failure> {
    match command {
        RulesCommand::List => list(library, out),
        RulesCommand::Show { id } => {
            let entry = library.find(&id).ok_or_else(|| library.unknown(&id))?;
            Ok(out.file_text(&entry.item.id, &entry.source)?)
        }
        RulesCommand::Check { files } => check(&files, out),
    }
}

fn list(library: &Library, out: &mut Output) -> Result<(), Failure> {
    let mut rows = vec![["ID", "ALIASES", "NAME", "FROM"].map(str::to_owned)];
    for entry in library.list() {
        let rules = &entry.item;
        let path = entry.origin.path().map(|path| path.display().to_string());
        let origin = match entry.origin {
            Origin::Named(_) => "--rules",
            Origin::User(_) => "user",
            Origin::Preset => "preset",
        };
        if out.json {
            let inputs: Vec<&str> = rules.inputs.iter().map(|input| input.id.as_str()).collect();
            out.json_line(&json!({"format": 1, "id": rules.id, "aliases": rules.aliases, "name": rules.name, "inputs": inputs, "origin": origin, "path": path}))?;
        }
        let from = path.map_or(origin.to_owned(), |path| format!("{origin}: {}", printable(&path)));
        rows.push([rules.id.clone(), rules.aliases.join(", "), rules.name.clone(), from]);
    }
    if out.json {
        return Ok(());
    }
    let [ids, aliases, names] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    for [id, alias, name, from] in rows {
        out.text(&format!("{id:<ids$}  {alias:<aliases$}  {name:<names$}  {from}"))?;
    }
    if let Some(folder) = folders::in_home("rulesets") {
        out.text(&format!("\nYour own rulesets go in {}", folder.display()))?;
    }
    Ok(())
}

fn check(files: &[PathBuf], out: &mut Output) -> Result<(), Failure> {
    let mut reports = Vec::new();
    for path in files {
        let file = printable(&path.display().to_string());
        match read_text(path).and_then(|source| load(&file, &source, Examples::Run)) {
            Ok(loaded) if out.json => {
                out.json_line(&json!({"format": 1, "file": file, "ok": true, "id": loaded.rules.id, "examples": loaded.examples, "faults": [],
                    "warnings": loaded.warnings()}))?;
            }
            Ok(loaded) => {
                for warning in loaded.warnings() {
                    tell(&format!("warning: {file}: {warning}"));
                }
                let examples = counted(loaded.examples, "example passes", "examples pass");
                out.text(&format!("{file}: {} is sound, and {examples}", loaded.rules.id))?;
            }
            Err(error) => reports.push(out.faults_of_a_file(&file, &error)?),
        }
    }
    if reports.is_empty() { Ok(()) } else { Err(Failure::BadFile(reports.join("\n\n"))) }
}
