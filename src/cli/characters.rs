//! `pipfall character`.

use std::sync::Arc;

use pipfall_common::{
    folders,
    names::{find_named, same_name},
    text::{folded, number, quoted, suggestion, tell},
};
use pipfall_looks::Looks;
use pipfall_referee::store::{Applied, CastEdit, Edit, Store, set_kind, set_stat, sheet_file};
use pipfall_rules::{CheckError, Condition, Library, Ruleset, Sheet, phrase, stat_name};
use serde_json::json;

use super::{
    args::{CharacterChanges, CharacterCommand},
    one_shot,
    output::{Failure, Output},
    removed,
};

pub fn character(command: CharacterCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    let find = |name: &str| Ok::<Arc<Sheet>, Failure>(Sheet::find(&store.sheets_in_play()?, name)?.clone());
    match command {
        CharacterCommand::Set(changes) => edit_and_print(set(changes, library, store)?, library, out),
        CharacterCommand::Show { name } => print(&*find(&name)?, library, out),
        CharacterCommand::List { removed: true } => {
            list(&store.removed_sheets()?, "No character has been removed.", library, out)
        }
        CharacterCommand::List { removed: false } => {
            let if_none = "There are no characters yet. Make one with: pipfall character set NAME RULESET key=value…";
            let mut sheets = store.sheets_in_play()?;
            sheets.sort_by_cached_key(|sheet| folded(&sheet.name));
            list(&sheets, if_none, library, out)
        }
        CharacterCommand::Join { name } => {
            edit_and_print(Edit::Cast(CastEdit::SetInCast { character: find(&name)?.id, in_cast: true }), library, out)
        }
        CharacterCommand::Leave { name } => {
            edit_and_print(Edit::Cast(CastEdit::SetInCast { character: find(&name)?.id, in_cast: false }), library, out)
        }
        CharacterCommand::Copy { name, new_name } => {
            edit_and_print(Edit::Cast(CastEdit::CopyAs { character: find(&name)?.id, name: new_name }), library, out)
        }
        CharacterCommand::Remove { name } => {
            let sheet = find(&name)?;
            one_shot::edit(Edit::SetRemoved { character: sheet.id, removed: true }, library)?;
            Ok(if out.json {
                out.json_line(&json!({"removed": sheet.name}))
            } else {
                out.text(&format!("Removed {}", describe(&sheet, library)))
            }?)
        }
        CharacterCommand::Restore { name } => {
            let character = removed::find(&name, &store.removed_sheets()?, |sheet| &sheet.name, "character")?.id;
            edit_and_print(Edit::SetRemoved { character, removed: false }, library, out)
        }
        CharacterCommand::Export { name } if out.json => print(&*find(&name)?, library, out),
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

/// The edit that makes a character, or changes the stored one of that name.
fn set(changes: CharacterChanges, library: &Library, store: &Store) -> Result<Edit, Failure> {
    let CharacterChanges { name, ruleset, stats, notes, foe, party, kinds, conditions, ended_conditions, colour } =
        changes;
    let game = &library.find(&ruleset).ok_or_else(|| library.unknown(&ruleset))?.item;
    let pairs = phrase::pairs(&stats.join(" "))?;
    let stored = find_named(&name, &store.sheets_in_play()?, |sheet| &sheet.name)?.cloned();
    let mut sheet = stored.as_deref().cloned().unwrap_or(Sheet { name, ..Sheet::default() });
    sheet.ruleset.clone_from(&game.id);
    sheet.notes = notes.unwrap_or(sheet.notes);
    sheet.foe = foe || (sheet.foe && !party);
    sheet.colour = colour.map(|number| number - 1).or(sheet.colour);
    apply(&mut sheet, game, &pairs)?;
    for (stat, kind) in phrase::pairs(&kinds.join(" "))? {
        set_kind(&mut sheet, game, &stat, Some(kind.as_str()).filter(|kind| !kind.is_empty()))?;
    }
    for ended in ended_conditions {
        let Some(own) = find_named(&ended, &sheet.conditions, |own| own)?.cloned() else {
            let why = "one that follows from a meter ends when the meter changes";
            return Err(Failure::BadInput(format!("{} was given no condition {}: {why}", sheet.name, quoted(&ended))));
        };
        sheet.conditions.retain(|other| *other != own);
    }
    sheet.conditions.extend(conditions);
    Ok(match stored {
        Some(base) => Edit::UpdateSheet { base, edited: sheet },
        None => Edit::AddSheet(sheet),
    })
}

fn list(sheets: &[Arc<Sheet>], if_none: &str, library: &Library, out: &mut Output) -> Result<(), Failure> {
    if sheets.is_empty() && !out.json {
        out.text(if_none)?;
    }
    sheets.iter().try_for_each(|sheet| print(sheet, library, out))
}

fn edit_and_print(edit: Edit, library: &Library, out: &mut Output) -> Result<(), Failure> {
    match one_shot::edit(edit, library)? {
        Applied::Sheet(sheet) => print(&sheet, library, out),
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
            (_, value) => set_stat(sheet, game, &stat, value)?,
        }
    }
    Ok(())
}

/// Those that follow from its meters, and those that were added by name.
fn conditions_of(sheet: &Sheet, library: &Library) -> Vec<Condition> {
    library.game_of(sheet).conditions_of(sheet)
}

fn describe(sheet: &Sheet, library: &Library) -> String {
    let most = |stat: &String| sheet.meters.get(stat).map(|meter| format!("/{}", meter.max)).unwrap_or_default();
    let kind = |stat: &String| sheet.kinds.get(stat).map(|kind| format!(" ({kind})")).unwrap_or_default();
    let stats =
        sheet.stats.iter().map(|(stat, &value)| format!("{stat} {}{}{}", number(value), most(stat), kind(stat)));
    let conditions = conditions_of(sheet, library).into_iter().map(|condition| condition.name.to_lowercase());
    let parts: Vec<String> =
        stats.chain(conditions).chain(sheet.skin.iter().map(|skin| format!("{skin} dice"))).collect();
    let foe = if sheet.foe { ", foe" } else { "" };
    let elsewhere = if sheet.in_cast { "" } else { ", not in this campaign" };
    let parts = if parts.is_empty() { "no stats".to_owned() } else { parts.join(", ") };
    format!("{} ({}{foe}{elsewhere}): {parts}", sheet.name, sheet.ruleset)
}

fn print(sheet: &Sheet, library: &Library, out: &mut Output) -> Result<(), Failure> {
    let conditions: Vec<String> = conditions_of(sheet, library).into_iter().map(|condition| condition.id).collect();
    let as_json = json!({"name": sheet.name, "ruleset": sheet.ruleset, "stats": sheet.stats, "skin": sheet.skin,
        "meters": sheet.meters, "notes": sheet.notes, "foe": sheet.foe, "conditions": conditions, "kinds": sheet.kinds,
        "colour": sheet.colour.map(|slot| slot + 1), "in_cast": sheet.in_cast});
    let notes = sheet.notes.lines().map(|line| format!("  {line}"));
    let lines: Vec<String> = std::iter::once(describe(sheet, library)).chain(notes).collect();
    Ok(if out.json { out.json_line(&as_json) } else { out.text(&lines.join("\n")) }?)
}
