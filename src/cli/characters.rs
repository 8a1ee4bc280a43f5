//! `pipfall character` and `pipfall journal`.

use std::sync::Arc;

use serde_json::json;

use super::{
    Failure, Output,
    args::{CharacterCommand, JournalCommand},
};
use crate::{
    folders,
    rules::{CheckError, Library, Sheet, phrase, stat_name},
    store::{Format, Store, sheet_file},
    table::Looks,
    text::{folded, number, quoted, suggestion},
};

pub fn character(command: CharacterCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    let find = |name: &str| Ok::<Arc<Sheet>, Failure>(Sheet::find(&store.sheets()?, name)?.clone());
    match command {
        CharacterCommand::Set { name, ruleset, stats } => {
            let ruleset = library.find(&ruleset).ok_or_else(|| library.unknown(&ruleset))?.item.id.clone();
            let pairs = phrase::pairs(&stats.join(" "))?;
            let sheet = store.exclusively(|| {
                let stored = Sheet::find(&store.sheets()?, &name).ok().cloned();
                let mut sheet =
                    Sheet { ruleset, ..stored.as_deref().cloned().unwrap_or(Sheet { name, ..Sheet::default() }) };
                apply(&mut sheet, &pairs)?;
                stored.map_or_else(|| store.add_sheet(&sheet), |stored| store.edit_sheet(&stored, &sheet))
            })?;
            print(&sheet, out)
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
            print(&store.add_sheet(&Sheet { name: new_name, ..(*find(&name)?).clone() })?, out)
        }
        CharacterCommand::Remove { name } => {
            let sheet = find(&name)?;
            store.set_removed(sheet.id, true)?;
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
                None => super::tell(&format!("warning: {}", library.unknown(&sheet.ruleset))),
            }
            print(&store.import_sheet(&sheet, replace)?, out)
        }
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
                    CheckError(format!(
                        "unknown skin {}: {}",
                        quoted(skin),
                        suggestion(skin, skins.list().iter().map(|entry| entry.item.id.as_str()))
                    ))
                };
                sheet.skin = Some(skins.find(skin).ok_or_else(unknown)?.item.id.clone());
            }
            (_, "") => _ = sheet.stats.shift_remove(&stat),
            (_, value) => _ = sheet.stats.insert(stat.clone(), phrase::number(&stat, value)?),
        }
    }
    Ok(())
}

fn describe(sheet: &Sheet) -> String {
    let stats = sheet.stats.iter().map(|(stat, &value)| format!("{stat} {}", number(value)));
    let parts: Vec<String> = stats.chain(sheet.skin.iter().map(|skin| format!("{skin} dice"))).collect();
    format!(
        "{} ({}): {}",
        sheet.name,
        sheet.ruleset,
        if parts.is_empty() { "no stats".to_owned() } else { parts.join(", ") }
    )
}

fn print(sheet: &Sheet, out: &mut Output) -> Result<(), Failure> {
    let as_json = json!({"name": sheet.name, "ruleset": sheet.ruleset, "stats": sheet.stats, "skin": sheet.skin});
    Ok(if out.json { out.json_line(&as_json) } else { out.text(&describe(sheet)) }?)
}

pub fn journal(command: JournalCommand, store: &Store, out: &mut Output) -> Result<(), Failure> {
    match command {
        JournalCommand::Note { text } => Ok(store.add_note(&text.join(" "), None)?),
        JournalCommand::Export { format, campaign } => {
            if out.json && format.is_some_and(|format| format != Format::Json) {
                return Err(Failure::BadInput("`--json` and `--format` ask for different things: give one".to_owned()));
            }
            let campaigns = store.campaigns()?;
            let wanted = campaigns
                .iter()
                .filter(|known| campaign.as_ref().is_none_or(|name| folded(name) == folded(&known.name)));
            let ids: Vec<i64> = wanted.map(|known| known.id).collect();
            if let Some(name) = campaign.filter(|_| ids.is_empty()) {
                let fix = suggestion(&name, campaigns.iter().map(|known| known.name.as_str()));
                return Err(Failure::BadInput(format!("there is no campaign called {}: {fix}", quoted(&name))));
            }
            // A journal that cannot be written to can still be exported.
            let _ = store.settle_abandoned();
            Ok(store.export(
                &ids,
                format.unwrap_or(if out.json { Format::Json } else { Format::Md }),
                &mut out.writer,
            )?)
        }
    }
}
