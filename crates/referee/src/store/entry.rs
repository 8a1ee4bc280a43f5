//! One entry of the journal, and its rows. It holds its own words, so that no later change to a ruleset changes it.

use pipfall_common::text::{searchable, sentence};
use pipfall_rules::{Audience, SeenBy, phrase, ruleset::Tone};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::{
    effects::{EffectKind, EffectState, MadeEffect, effects_of},
    error::{DbResult, refused},
    faces,
    runs::RunPassage,
    sql::rows,
};
use crate::{
    play::{ClockReport, Marks, Source, Summary},
    seat::{Role, Thrower},
};

/// The field of a result that says that its spend was taken from the journal, after the offer had been passed over.
pub(super) const SPENT_AFTERWARDS: &str = "spent_afterwards";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EntryKind {
    #[default]
    Check,
    Note,
    Sheet,
    Clock,
    /// A new round of the turn order, or its end.
    Order,
    /// A passage of an adventure.
    Scene,
}

impl EntryKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Note => "note",
            Self::Sheet => "sheet",
            Self::Clock => "clock",
            Self::Order => "order",
            Self::Scene => "scene",
        }
    }
}

/// An offer to spend that was passed over, and can still be taken.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenSpend {
    pub side: usize,
    pub amount: i64,
    /// "Spend 2 Luck to succeed".
    pub words: String,
    /// The game's warning, if this is the last of it.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct JournalEntry {
    pub id: i64,
    pub kind: EntryKind,
    /// RFC 3339, in UTC.
    pub time: String,
    /// "2026-03-14 21:05", by the local clock.
    pub local_time: String,
    pub by: Thrower,
    pub audience: Audience,
    pub subject: String,
    pub title: String,
    pub tone: Option<Tone>,
    /// A line for each side's faces and arithmetic and one for its damage dice, or what changed on a sheet or a clock.
    pub body: String,
    pub note: String,
    pub corrections: Vec<String>,
    pub struck: bool,
    /// Whether it is a throw or a passage of an adventure, and so stands as it is. The player's own notes are not.
    pub is_in_a_run: bool,
    pub success: Option<bool>,
    pub check_id: Option<String>,
    pub pending: bool,
    /// The ids of the stored characters in it, side by side.
    pub characters: Vec<i64>,
    /// The phrase that makes the check again, with its characters' names as they are now.
    pub asked: Option<String>,
    /// Null unless this is a check. For a change to a clock it has only `clock`, and for the order `round` and `names`.
    pub result: Value,
    /// What it did to characters and clocks.
    pub effects: Vec<MadeEffect>,
    pub open_spends: Vec<OpenSpend>,
}

impl JournalEntry {
    pub fn is_entered(&self) -> bool {
        self.result["entered"] == true
    }

    pub fn replay_code(&self) -> Option<&str> {
        self.result["throw"]["replay"].as_str()
    }

    /// What came up, if it was a throw on a table.
    pub fn table_text(&self) -> Option<&str> {
        self.result["table"]["text"].as_str()
    }

    /// Its words, if it is a passage of an adventure.
    pub fn passage(&self) -> Option<RunPassage> {
        serde_json::from_value(self.result.get("passage")?.clone()).ok()
    }

    pub(super) fn refuse_if_in_a_run(&self) -> DbResult<()> {
        if self.is_in_a_run { refused("in an adventure, what has happened stands") } else { Ok(()) }
    }

    pub fn clock(&self) -> Option<ClockReport> {
        serde_json::from_value(self.result.get("clock")?.clone()).ok()
    }

    /// Whether it has an effect of this kind that can be undone. `None` stands for any kind.
    pub fn can_undo(&self, only: Option<EffectKind>) -> bool {
        self.effects.iter().any(|made| made.can_be_undone() && only.is_none_or(|kind| made.kind == kind))
    }

    /// A check's JSON, with what has changed since it was thrown.
    pub fn report(&self) -> Value {
        let mut report = Value::Object(self.result.as_object().cloned().unwrap_or_default());
        self.add_seat_and_audience(&mut report);
        report["pending"] = self.pending.into();
        report
    }

    /// Sets `by`, `audience` and `dc_hidden` in a JSON object.
    pub(super) fn add_seat_and_audience(&self, object: &mut Value) {
        object["by"] = json!(self.by);
        object["audience"] = self.audience.seen_by.id().into();
        object["dc_hidden"] = self.audience.hides_dc.into();
    }

    /// The result in the words that it was stored with.
    pub fn summary(&self) -> Summary {
        let source = if self.is_entered() { Source::Entered } else { Source::Thrown };
        let mut sides: Vec<String> = self.body.lines().map(str::to_owned).collect();
        let count = self.result["sides"].as_array().map_or(sides.len(), Vec::len);
        let damage_dice = if sides.len() > count { sides.pop() } else { None };
        let on_sheets = self.effects.iter().filter(|made| !made.kind.is_of_a_clock() && made.kind != EffectKind::Spend);
        Summary {
            damage_dice,
            consequences: on_sheets.filter_map(MadeEffect::told).chain(self.damage_to_no_sheet()).collect(),
            subject: self.subject.clone(),
            title: self.title.clone(),
            tone: self.tone,
            marks: Marks {
                source,
                audience: self.audience,
                corrected: !self.corrections.is_empty(),
                struck: self.struck,
            },
            sides,
            clock: self.clock().map(|clock| clock.line()),
            ..Summary::default()
        }
    }

    /// For a change to a sheet, a clock or the order: "Ritual · Clock ticked: 2 → 3 of 6".
    pub fn change_in_words(&self) -> String {
        format!("{} · {}: {}", self.subject, self.title, self.body)
    }

    /// Its marks in full, with what each correction was.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        remarks.extend(self.struck.then(|| "Struck out".to_owned()));
        remarks.extend(self.audience.marks().map(sentence));
        remarks.extend(match self.by.role {
            Role::Deck => Some("Thrown from the deck".to_owned()),
            Role::Player => Some(format!("Thrown by {}", self.by.name.as_deref().unwrap_or("a guest"))),
            Role::Chat => self.by.chat_mark().map(|viewer| format!("Thrown by {viewer}")),
            Role::Host => None,
        });
        remarks.extend(self.is_entered().then(|| "Entered from real dice".to_owned()));
        remarks.extend(self.corrections.iter().cloned());
        remarks.extend((self.result[SPENT_AFTERWARDS] == true).then(|| "The spend was made afterwards".to_owned()));
        if self.kind == EntryKind::Check {
            remarks.extend(self.effects_in_words());
        } else if self.effects.iter().any(|made| made.state == EffectState::Undone) {
            remarks.push("Undone".to_owned());
        }
        remarks
    }

    /// What a check did, a line for each effect. Its clock comes last, and is told even by an entry that has lost it.
    fn effects_in_words(&self) -> Vec<String> {
        let is_worth_a_line = |made: &&MadeEffect| made.moved() != 0 || made.kind.is_of_harm();
        let on_sheets = self.effects.iter().filter(|made| !made.kind.is_of_a_clock()).filter(is_worth_a_line);
        on_sheets
            .map(MadeEffect::line)
            .chain(self.damage_to_no_sheet())
            .chain(self.clock().map(|clock| clock.line()))
            .collect()
    }

    /// Damage or healing that was thrown and has no effect to tell of it, since it was aimed at no stored character.
    pub(super) fn damage_to_no_sheet(&self) -> Option<String> {
        let (damage, has_effect) = (&self.result["damage"], self.effects.iter().any(|made| made.kind.is_of_harm()));
        let total = damage["total"].as_i64().filter(|_| !has_effect)?;
        Some(match (damage["target"].as_str(), damage["heals"] == true) {
            (Some(target), false) => format!("{target} takes {total} damage"),
            (Some(target), true) => format!("{target} is healed by {total}"),
            (None, false) => format!("It does {total} damage"),
            (None, true) => format!("It heals {total}"),
        })
    }

    /// Reads its effects again, has its result say what they really did, and saves it.
    pub(super) fn follow_effects(&mut self, connection: &Connection) -> DbResult<()> {
        self.effects = effects_of(connection, self.id)?;
        for made in &self.effects {
            let (was, now, undone) = (made.was, made.now, made.state == EffectState::Undone);
            match (self.kind, made.kind) {
                (EntryKind::Check, EffectKind::Ticks) => {
                    let (name, size) = (made.name.clone(), made.most.unwrap_or(0));
                    self.result["clock"] =
                        json!(ClockReport { name, size, filled: now, was, ticks: made.owed, undone });
                }
                (EntryKind::Check, EffectKind::Damage | EffectKind::Healing) if self.result["damage"].is_object() => {
                    let damage = &mut self.result["damage"];
                    (damage["was"], damage["now"]) = (was.into(), now.into());
                    if undone {
                        damage["undone"] = true.into();
                    }
                }
                (EntryKind::Clock, _) if undone => self.result["clock"]["undone"] = true.into(),
                _ => {}
            }
        }
        self.save(connection)
    }

    pub(super) fn load(connection: &Connection, id: i64) -> DbResult<Self> {
        let mut entry = Self::load_details(connection, id)?;
        entry.load_listing(connection)?;
        entry.effects = effects_of(connection, id)?;
        entry.follow_renames(connection)?;
        Ok(entry)
    }

    /// The entry's words and result, which are all in one table.
    pub(super) fn load_details(connection: &Connection, id: i64) -> DbResult<Self> {
        let query = "SELECT time, strftime('%Y-%m-%d %H:%M', time, 'localtime'), subject, title, tone, body, note,
                            corrections, check_id, pending, asked, result, seen_by, hides_dc, by_role, by_name
                     FROM details WHERE entry = ?";
        let mut statement = connection.prepare_cached(query)?;
        let mut found = statement.query([id])?;
        let Some(row) = found.next()? else { return refused("that entry is no longer stored") };
        let result: Option<String> = row.get(11)?;
        let mut entry = Self {
            id,
            time: row.get(0)?,
            local_time: row.get(1)?,
            subject: row.get(2)?,
            title: row.get(3)?,
            tone: row.get::<_, Option<String>>(4)?.as_deref().and_then(tone_named),
            body: row.get(5)?,
            note: row.get(6)?,
            corrections: row.get::<_, String>(7)?.lines().map(str::to_owned).collect(),
            check_id: row.get(8)?,
            pending: row.get(9)?,
            asked: row.get(10)?,
            audience: Audience { seen_by: SeenBy::from_id(&row.get::<_, String>(12)?), hides_dc: row.get(13)? },
            by: Thrower { role: Role::from_id(&row.get::<_, String>(14)?).unwrap_or_default(), name: row.get(15)? },
            result: result.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default(),
            ..Self::default()
        };
        if entry.check_id.is_none() {
            entry.kind = match (entry.title.is_empty(), entry.result.is_null()) {
                (true, _) => EntryKind::Note,
                (false, true) => EntryKind::Sheet,
                (false, false) if entry.result["round"].is_i64() => EntryKind::Order,
                (false, false) if entry.result["passage"].is_object() => EntryKind::Scene,
                (false, false) => EntryKind::Clock,
            };
        }
        Ok(entry)
    }

    /// What the journal lists and filters it by.
    pub(super) fn load_listing(&mut self, connection: &Connection) -> DbResult<()> {
        let query = "SELECT struck, success, characters, kind != 'note' AND campaign IN (SELECT campaign FROM runs)
                     FROM entries WHERE id = ?";
        let Some((struck, success, characters, is_in_a_run)) =
            rows::<(bool, Option<bool>, String, bool)>(connection, query, [self.id])?.pop()
        else {
            return refused("that entry is no longer stored");
        };
        self.struck = struck;
        self.success = success;
        self.is_in_a_run = is_in_a_run;
        self.characters = characters.split(',').filter_map(|id| id.parse().ok()).collect();
        Ok(())
    }

    fn follow_renames(&mut self, connection: &Connection) -> DbResult<()> {
        let Some(asked) = &mut self.asked else { return Ok(()) };
        let mut names = Vec::new();
        for &character in &self.characters {
            names.extend(rows::<(String,)>(connection, "SELECT name FROM characters WHERE id = ?", [character])?);
        }
        let mut names = names.into_iter();
        *asked = phrase::rename_characters(asked, |_| names.next().map(|(name,)| name));
        if asked.contains(" target=") {
            let query =
                "SELECT name FROM characters, details WHERE entry = ? AND id = stored_check ->> '$.target.character'";
            let mut target = rows::<(String,)>(connection, query, [self.id])?.pop();
            *asked = phrase::rename_target(asked, |_| target.take().map(|(name,)| name));
        }
        Ok(())
    }

    pub(super) fn save(&self, connection: &Connection) -> DbResult<()> {
        let corrections = self.corrections.join("\n");
        let effects = if self.kind == EntryKind::Check { self.effects_in_words().join(" ") } else { String::new() };
        let words = [&self.subject, &self.title, &self.body, &self.note, &corrections, &effects];
        let search = searchable(words.map(String::as_str).join(" ").as_str());
        let query = "UPDATE entries SET success = ?, struck = ?, search = ?, from_chat = ? WHERE id = ?";
        let from_chat = self.by.role == Role::Chat;
        connection.prepare_cached(query)?.execute(params![self.success, self.struck, search, from_chat, self.id])?;
        // The chart is about this table's dice, so entered faces are left out.
        if self.kind == EntryKind::Check && !self.is_entered() {
            faces::store(connection, self.id, &self.result)?;
        }

        let query = "UPDATE details SET subject = ?, title = ?, tone = ?, body = ?, note = ?, corrections = ?,
                                        check_id = ?, pending = ?, asked = ?, result = ?,
                                        seen_by = ?, hides_dc = ?, by_role = ?, by_name = ? WHERE entry = ?";
        let tone = self.tone.map(Tone::name);
        let result = (!self.result.is_null()).then(|| self.result.to_string());
        let values = params![
            self.subject,
            self.title,
            tone,
            self.body,
            self.note,
            corrections,
            self.check_id,
            self.pending,
            self.asked,
            result,
            self.audience.seen_by.id(),
            self.audience.hides_dc,
            self.by.role.id(),
            self.by.name,
            self.id
        ];
        Ok(connection.prepare_cached(query)?.execute(values).map(drop)?)
    }
}

pub(super) fn tone_named(name: &str) -> Option<Tone> {
    Tone::ALL.into_iter().find(|(known, _)| *known == name).map(|(_, tone)| tone)
}

/// Adds an entry at the end of the current campaign, and gives its id.
pub(super) fn add_entry(
    connection: &Connection,
    kind: EntryKind,
    characters: &[i64],
    fill: impl FnOnce(&mut JournalEntry),
) -> DbResult<i64> {
    let characters: Vec<String> = characters.iter().map(i64::to_string).collect();
    let query = "INSERT INTO entries (id, place, campaign, kind, characters)
                 SELECT next, next, campaign, ?, ? FROM state, (SELECT coalesce(max(id), 0) + 1 AS next FROM entries) RETURNING id";
    let id = connection
        .prepare_cached(query)?
        .query_row(params![kind.id(), format!(",{},", characters.join(","))], |row| row.get(0))?;
    connection.prepare_cached("INSERT INTO details (entry) VALUES (?)")?.execute([id])?;
    let mut entry = JournalEntry { id, kind, ..JournalEntry::default() };
    fill(&mut entry);
    entry.save(connection)?;
    Ok(id)
}
