//! `pipfall character`.

use std::sync::Arc;

use pipfall_common::{
    folders,
    text::{number, quoted, suggestion, tell},
};
use pipfall_looks::Looks;
use pipfall_referee::store::{Applied, Edit, Store, sheet_file};
use pipfall_rules::{CheckError, Library, Meter, Sheet, phrase, refuse, stat_name};
use serde_json::json;

use super::{
    args::CharacterCommand,
    one_shot,
    output::{Failure, Output},
};

pub fn character(command: CharacterCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    let find = |name: &str| Ok::<Arc<Sheet>, Failure>(Sheet::find(&store.sheets()?, name)?.clone());
    match command {
        CharacterCommand::Set { name, ruleset, stats, notes } => {
            let ruleset = library.find(&ruleset).ok_or_else(|| library.unknown(&ruleset))?.item.id.clone();
            let pairs = phrase::pairs(&stats.join(" "))?;
            let stored = Sheet::find(&store.sheets()?, &name).ok().cloned();
            let mut sheet = stored.as_deref().cloned().unwrap_or(Sheet { name, ..Sheet::default() });
            sheet.ruleset = ruleset;
            sheet.notes = notes.unwrap_or(sheet.notes);
            apply(&mut sheet, &pairs)?;
            let edit = match stored {
                Some(base) => Edit::UpdateSheet { base, edited: sheet },
                None => Edit::AddSheet(sheet),
            };
            edit_and_print(edit, library, out)
        }
        CharacterCommand::Show { name } => print(&*find(&name)?, out),
        CharacterCommand::List => {
            let sheets = store.sheets()?;
            if sheets.is_empty() && !out.json {
                out.text("There are no characters yet. Make one with: pipfall character set NAME RULESET key=value…")?;
            }
            sheets.iter().try_for_each(|sheet| print(sheet, out))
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

fn edit_and_print(edit: Edit, library: &Library, out: &mut Output) -> Result<(), Failure> {
    match one_shot::edit(edit, library)? {
        Applied::Sheet(sheet) => print(&sheet, out),
        _ => Ok(()),
    }
}

/// `key=` with no value removes a stat, or the skin.
fn apply(sheet: &mut Sheet, pairs: &[(String, String)]) -> Result<(), CheckError> {
    for (key, value) in pairs {
        let stat = sheet.stat(key).map_or_else(|| stat_name(key), |(stat, _)| Ok(stat.to_owned()))?;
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
            (_, value) => set_stat(sheet, stat, value)?,
        }
    }
    Ok(())
}

/// `2/5` makes it a meter that goes up to 5.
fn set_stat(sheet: &mut Sheet, stat: String, value: &str) -> Result<(), CheckError> {
    let (value, most) = value.split_once('/').map_or((value, None), |(value, most)| (value, Some(most)));
    let value = phrase::number(&stat, value)?;
    if let Some(max) = most.map(|most| phrase::number(&stat, most)).transpose()? {
        let min = sheet.meters.get(&stat).map_or(0, |meter| meter.min).min(value);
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
