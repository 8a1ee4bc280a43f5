//! `pipfall character`.

use std::sync::Arc;

use pipfall_common::{
    folders,
    names::{find_named, same_name},
    text::{number, quoted, suggestion, tell},
};
use pipfall_looks::Looks;
use pipfall_referee::store::{Applied, Edit, Store, sheet_file};
use pipfall_rules::{CheckError, Library, Meter, Ruleset, Sheet, phrase, refuse, stat_name};
use serde_json::json;

use super::{
    args::CharacterCommand,
    one_shot,
    output::{Failure, Output},
    removed,
};

pub fn character(command: CharacterCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    let find = |name: &str| Ok::<Arc<Sheet>, Failure>(Sheet::find(&store.sheets_in_play()?, name)?.clone());
    match command {
        CharacterCommand::Set { name, ruleset, stats, notes } => {
            let game = library.find(&ruleset).ok_or_else(|| library.unknown(&ruleset))?.item.clone();
            let pairs = phrase::pairs(&stats.join(" "))?;
            let stored = find_named(&name, &store.sheets_in_play()?, |sheet| &sheet.name)?.cloned();
            let mut sheet = stored.as_deref().cloned().unwrap_or(Sheet { name, ..Sheet::default() });
            sheet.ruleset.clone_from(&game.id);
            sheet.notes = notes.unwrap_or(sheet.notes);
            apply(&mut sheet, &game, &pairs)?;
            let edit = match stored {
                Some(base) => Edit::UpdateSheet { base, edited: sheet },
                None => Edit::AddSheet(sheet),
            };
            edit_and_print(edit, library, out)
        }
        CharacterCommand::Show { name } => print(&*find(&name)?, out),
        CharacterCommand::List { removed: true } => {
            list(&store.removed_sheets()?, "No character has been removed.", out)
        }
        CharacterCommand::List { removed: false } => {
            let if_none = "There are no characters yet. Make one with: pipfall character set NAME RULESET key=value…";
            list(&store.sheets_in_play()?, if_none, out)
        }
        CharacterCommand::Copy { name, new_name } => {
            edit_and_print(Edit::AddSheet(Sheet { name: new_name, ..(*find(&name)?).clone() }), library, out)
        }
        CharacterCommand::Remove { name } => {
            let sheet = find(&name)?;
            one_shot::edit(Edit::SetRemoved { character: sheet.id, removed: true }, library)?;
            Ok(if out.json {
                out.json_line(&json!({"removed": sheet.name}))
            } else {
                out.text(&format!("Removed {}", describe(&sheet)))
            }?)
        }
        CharacterCommand::Restore { name } => {
            let character = removed::find(&name, &store.removed_sheets()?, |sheet| &sheet.name, "character")?.id;
            edit_and_print(Edit::SetRemoved { character, removed: false }, library, out)
        }
        CharacterCommand::Export { name } if out.json => print(&*find(&name)?, out),
        CharacterCommand::Export { name } => Ok(out.text(&sheet_file::write(&*find(&name)?))?),
        CharacterCommand::Import { file, replace, name } => {
            let mut sheet = sheet_file::read(&file)?;
            sheet.name = name.unwrap_or(sheet.name);
            // A game that is not installed yet may be later, so its id is kept as it is.
            match library.find(&sheet.ruleset) {
                Some(entry) => sheet.ruleset.clone_from(&entry.item.id),
                None => tell(&format!("warning: {}", library.unknown(&sheet.ruleset))),
            }
            edit_and_print(Edit::ImportSheet { sheet, replace }, library, out)
        }
    }
}

fn list(sheets: &[Arc<Sheet>], if_none: &str, out: &mut Output) -> Result<(), Failure> {
    if sheets.is_empty() && !out.json {
        out.text(if_none)?;
    }
    sheets.iter().try_for_each(|sheet| print(sheet, out))
}

fn edit_and_print(edit: Edit, library: &Library, out: &mut Output) -> Result<(), Failure> {
    match one_shot::edit(edit, library)? {
        Applied::Sheet(sheet) => print(&sheet, out),
        _ => Ok(()),
    }
}

/// The stat that a typed key sets: one that the sheet has, or a new one.
/// A stat that another key spells in full is that key's, so `peña=1 pena=2` sets two.
fn stat_for(key: &str, sheet: &Sheet, pairs: &[(String, String)]) -> Result<String, Failure> {
    let is_another_keys = |stat: &str| pairs.iter().any(|(other, _)| other != key && same_name(other, stat));
    let known = find_named(key, sheet.stats.keys().filter(|stat| !is_another_keys(stat)), |stat| stat)?;
    Ok(known.map_or_else(|| stat_name(key), |stat| Ok(stat.clone()))?)
}

/// Applies each `key=value` to the sheet. A key with no value removes that stat, or the skin.
fn apply(sheet: &mut Sheet, game: &Ruleset, pairs: &[(String, String)]) -> Result<(), Failure> {
    for (key, value) in pairs {
        let stat = stat_for(key, sheet, pairs)?;
        match (stat.as_str(), value.as_str()) {
            ("skin", "") => sheet.skin = None,
            ("skin", skin) => {
                let skins = Looks::open(folders::home().as_ref()).skins;
                let unknown = || {
                    CheckError::new(format!(
                        "unknown skin {}: {}",
                        quoted(skin),
                        suggestion(skin, skins.list().iter().map(|entry| entry.item.id.as_str()))
                    ))
                };
                sheet.skin = Some(skins.find(skin).ok_or_else(unknown)?.item.id.clone());
            }
            (_, "") => _ = sheet.stats.shift_remove(&stat),
            (_, value) => set_stat(sheet, game, stat, value)?,
        }
    }
    Ok(())
}

/// Sets a stat to a number. A value like `2/5` also makes it a meter that goes up to 5.
fn set_stat(sheet: &mut Sheet, game: &Ruleset, stat: String, value: &str) -> Result<(), CheckError> {
    let (value, most) = value.split_once('/').map_or((value, None), |(value, most)| (value, Some(most)));
    let value = phrase::number(&stat, value)?;
    if let Some(max) = most.map(|most| phrase::number(&stat, most)).transpose()? {
        let min = game.meter(sheet, &stat).map_or(0, |meter| meter.min).min(value);
        if value > max || max <= min {
            refuse!("`{stat}={value}/{max}` is no meter: the second number is the most that it holds");
        }
        sheet.meters.insert(stat.clone(), Meter { min, max });
    }
    sheet.stats.insert(stat, value);
    Ok(())
}

fn describe(sheet: &Sheet) -> String {
    let most = |stat: &String| sheet.meters.get(stat).map(|meter| format!("/{}", meter.max)).unwrap_or_default();
    let stats = sheet.stats.iter().map(|(stat, &value)| format!("{stat} {}{}", number(value), most(stat)));
    let parts: Vec<String> = stats.chain(sheet.skin.iter().map(|skin| format!("{skin} dice"))).collect();
    format!(
        "{} ({}): {}",
        sheet.name,
        sheet.ruleset,
        if parts.is_empty() { "no stats".to_owned() } else { parts.join(", ") }
    )
}

fn print(sheet: &Sheet, out: &mut Output) -> Result<(), Failure> {
    let as_json = json!({"name": sheet.name, "ruleset": sheet.ruleset, "stats": sheet.stats, "skin": sheet.skin,
        "meters": sheet.meters, "notes": sheet.notes});
    let notes = sheet.notes.lines().map(|line| format!("  {line}"));
    let lines: Vec<String> = std::iter::once(describe(sheet)).chain(notes).collect();
    Ok(if out.json { out.json_line(&as_json) } else { out.text(&lines.join("\n")) }?)
}
