//! Writes a result to the journal, together with its spend.

use std::{
    fs::File,
    time::{SystemTime, UNIX_EPOCH},
};

use pipfall_rules::{Audience, Check, Spend, StoredCheck};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    characters::{put_stat, sheet_by_id},
    clocks::{OwedTicks, owe, pay_ticks},
    database::Store,
    entry::{EntryKind, JournalEntry, add_entry, tone_named},
    error::{DbResult, StoreError, refused},
    own_files::{WINDOWS_LOCK, lock_file},
    public_values::{clock_was_used_in_public, seen_by_of, stat_was_used_in_public, with_audience},
    sql::rows,
};
use crate::{
    play::{Report, Scored, Summary},
    seat::Thrower,
};

/// A result as the journal keeps it. It is plain data, so that it can wait in a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckRecord {
    pub id: String,
    pub costs: Vec<Spend>,
    /// Seconds since 1970.
    time: i64,
    pub(super) pending: bool,
    characters: Vec<i64>,
    asked: String,
    subject: String,
    title: String,
    tone: Option<String>,
    body: String,
    success: Option<bool>,
    result: Value,
    recording: String,
    /// The ruleset's text; `None` for dice notation and for a table.
    ruleset: Option<String>,
    #[serde(default)]
    pub(super) ticks: Option<OwedTicks>,
    #[serde(default)]
    by: Thrower,
    /// These two are `None` in a file that waited through an upgrade.
    #[serde(default)]
    audience: Option<Audience>,
    #[serde(default)]
    stored_check: Option<StoredCheck>,
    /// Each character's id and stat that went into the check.
    #[serde(default)]
    stats_used: Vec<(i64, String)>,
}

/// What to do about a spend that the sheet cannot pay.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfShort {
    Refuse,
    /// The result has been shown, so it stands.
    TakeWhatIsLeft,
}

impl CheckRecord {
    pub fn new(id: &str, scored: &Scored, pending: bool) -> Self {
        let (check, summary) = (&scored.verdict.check, Summary::new(scored));
        Self {
            id: id.to_owned(),
            costs: check.costs().collect(),
            time: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64),
            pending,
            characters: check.characters(),
            asked: scored.asked.clone(),
            subject: summary.subject,
            title: summary.title,
            tone: summary.tone.map(|tone| tone.name().to_owned()),
            body: summary.sides.join("\n"),
            success: scored.verdict.prevails(0),
            result: serde_json::json!(Report::new(scored, Some(id), false)),
            recording: scored.recording.code(),
            ruleset: check.rules().is_game().then(|| check.rules().source.clone()),
            ticks: check.clock_to_tick().map(|clock| OwedTicks { clock: clock.id, ticks: scored.verdict.ticks }),
            by: scored.by.clone(),
            audience: Some(check.audience),
            stored_check: Some(scored.stored_check.clone()),
            stats_used: stats_used(check),
        }
    }

    /// The same result, tied to no stored character or clock.
    pub(super) fn without_ids(&self) -> Self {
        Self { characters: Vec::new(), costs: Vec::new(), ticks: None, stats_used: Vec::new(), ..self.clone() }
    }

    /// A record with none of its own says that it is private as the last word of its phrase.
    fn audience(&self) -> Audience {
        let is_private = || self.result["check"].as_str().is_some_and(|phrase| phrase.ends_with(" private=on"));
        self.audience.unwrap_or_else(|| if is_private() { Audience::PRIVATE } else { Audience::default() })
    }

    /// Stores what it takes to score the entry again: its check, its faces and its choices.
    pub(super) fn store_recording(&self, connection: &Connection, entry: i64) -> DbResult<()> {
        let check = self.stored_check.as_ref().map(|check| serde_json::json!(check).to_string());
        let query = "UPDATE details SET recording = ?, stored_check = ? WHERE entry = ?";
        Ok(connection.prepare_cached(query)?.execute(params![self.recording, check, entry]).map(drop)?)
    }

    /// Gives an entry this result's words and JSON.
    pub(super) fn describe(&self, entry: &mut JournalEntry) {
        entry.check_id = Some(self.id.clone());
        entry.pending = self.pending;
        entry.by.clone_from(&self.by);
        entry.audience = self.audience();
        entry.subject.clone_from(&self.subject);
        entry.title.clone_from(&self.title);
        entry.tone = self.tone.as_deref().and_then(tone_named);
        entry.body.clone_from(&self.body);
        entry.success = self.success;
        // What it did to its clock is the store's to say.
        let clock = entry.result.get("clock").cloned();
        entry.result.clone_from(&self.result);
        if let Some(clock) = clock {
            entry.result["clock"] = clock;
        }
    }

    fn add(&self, connection: &Connection) -> DbResult<i64> {
        let id = add_entry(connection, EntryKind::Check, &self.characters, |entry| {
            self.describe(entry);
            entry.asked = Some(self.asked.clone());
        })?;
        if let Some(source) = &self.ruleset {
            connection.prepare_cached("INSERT OR IGNORE INTO rulesets (source) VALUES (?)")?.execute([source])?;
        }
        let query = "UPDATE details SET time = strftime('%Y-%m-%dT%H:%M:%SZ', ?, 'unixepoch'),
                                        ruleset = (SELECT id FROM rulesets WHERE source = ?) WHERE entry = ?";
        connection.prepare_cached(query)?.execute(params![self.time, self.ruleset, id])?;
        Ok(id)
    }

    fn update(&self, connection: &Connection, id: i64) -> DbResult<i64> {
        let mut entry = JournalEntry::load(connection, id)?;
        self.describe(&mut entry);
        entry.save(connection)?;
        Ok(id)
    }

    /// Adds an entry, or updates the one with this id, and takes from the sheets whatever more it spends.
    pub(super) fn store(&self, connection: &Connection, if_short: IfShort) -> DbResult<()> {
        let (existing, audience) = (entry_of(connection, &self.id)?, self.audience());
        with_audience(connection, audience.seen_by, existing, || {
            let id = existing.map_or_else(|| self.add(connection), |id| self.update(connection, id))?;
            self.store_recording(connection, id)?;
            self.costs.iter().try_for_each(|spend| pay(connection, id, spend, if_short))?;
            self.ticks.map_or(Ok(()), |ticks| owe(connection, id, ticks))
        })?;
        if !audience.is_secret() {
            self.ticks.iter().try_for_each(|ticks| clock_was_used_in_public(connection, ticks.clock))?;
            self.stats_used.iter().try_for_each(|(id, stat)| stat_was_used_in_public(connection, *id, stat))?;
        }
        Ok(())
    }
}

fn stats_used(check: &Check) -> Vec<(i64, String)> {
    let with_sheets = check.sides.iter().filter_map(|side| Some((side.sheet.as_ref()?.id, &side.stats)));
    with_sheets.flat_map(|(id, stats)| stats.iter().flatten().map(move |stat| (id, stat.clone()))).collect()
}

fn entry_of(connection: &Connection, check_id: &str) -> DbResult<Option<i64>> {
    Ok(rows::<(i64,)>(connection, "SELECT entry FROM details WHERE check_id = ?", [check_id])?.pop().map(|(id,)| id))
}

/// Ends the choice of the check with this id, or of every check. Its clock then gains its ticks.
pub(super) fn settle(connection: &Connection, check_id: Option<&str>) -> DbResult<()> {
    let query = "UPDATE details SET pending = 0 WHERE pending AND (?1 IS NULL OR check_id = ?1) RETURNING entry";
    rows::<(i64,)>(connection, query, [check_id])?.into_iter().try_for_each(|(entry,)| {
        with_audience(connection, seen_by_of(connection, entry)?, Some(entry), || pay_ticks(connection, entry))
    })
}

/// What a side of an entry has already taken from its sheet.
pub(super) fn paid(connection: &Connection, entry: i64, side: usize) -> DbResult<i64> {
    let query = "SELECT amount FROM spends WHERE entry = ? AND side = ?";
    Ok(rows::<(i64,)>(connection, query, [entry, side as i64])?.pop().map_or(0, |(amount,)| amount))
}

/// Takes from a sheet the part of a spend that the entry has not paid yet.
pub(super) fn pay(connection: &Connection, entry: i64, spend: &Spend, if_short: IfShort) -> DbResult<()> {
    let paid = paid(connection, entry, spend.side)?;
    let sheet = sheet_by_id(connection, spend.character)?;
    let (mut amount, left) = (spend.amount, spend.available(&sheet));
    if amount > paid + left {
        if if_short == IfShort::Refuse {
            return refused(format!("{} has only {left} {} to spend", sheet.name, spend.stat));
        }
        amount = paid + left;
        let mut entry = JournalEntry::load(connection, entry)?;
        entry.corrections.push(format!("Only {amount} of the {} {} was left to spend", spend.amount, spend.stat));
        entry.save(connection)?;
    }
    if amount != paid {
        put_stat(connection, &sheet, &spend.stat, left + paid - amount)?;
    }
    let values = params![entry, spend.side as i64, spend.character, spend.stat, amount];
    Ok(connection.execute("INSERT OR REPLACE INTO spends VALUES (?, ?, ?, ?, ?)", values).map(drop)?)
}

/// A shared lock that each open window holds. While nobody holds it, any pending choice was left by a crash.
pub struct WindowLock(#[expect(dead_code, reason = "it is locked until it is dropped")] File);

impl Store {
    /// What a record would still take from the sheets. While the store cannot be read, that is all that it costs.
    pub fn unpaid(&self, record: &CheckRecord) -> Vec<Spend> {
        let mut costs = record.costs.clone();
        for spend in &mut costs {
            let paid = self.read(|connection| {
                entry_of(connection, &record.id)?.map_or(Ok(0), |entry| paid(connection, entry, spend.side))
            });
            spend.amount -= paid.unwrap_or(0);
        }
        costs
    }

    /// The id of this check's entry, and whether that is struck out. `None` if it has none, or that cannot be read.
    pub fn struck_state(&self, check_id: &str) -> Option<(i64, bool)> {
        let query = "SELECT id, struck FROM details JOIN entries ON id = entry WHERE check_id = ?";
        self.read(|connection| rows(connection, query, [check_id])).ok()?.pop()
    }

    pub fn entry_of_check(&self, check_id: &str) -> Result<i64, StoreError> {
        self.read(|connection| {
            entry_of(connection, check_id)?.map_or_else(|| refused("that check is not in the journal"), Ok)
        })
    }

    pub fn lock_for_window(&self) -> Option<WindowLock> {
        lock_file(self.folder()?, WINDOWS_LOCK).filter(|lock| lock.lock_shared().is_ok()).map(WindowLock)
    }

    /// Ends the choices that were open when a window was killed. Their throws stand as they fell.
    pub(super) fn settle_abandoned(&self) -> Result<(), StoreError> {
        let query = "SELECT 1 FROM details WHERE pending";
        if !self.read(|connection| Ok(connection.prepare(query)?.exists([])?))? {
            return Ok(());
        }
        let lock = self.folder().and_then(|folder| lock_file(folder, WINDOWS_LOCK));
        let Some(_no_window_is_open) = lock.filter(|lock| lock.try_lock().is_ok()) else { return Ok(()) };
        self.write(|connection| settle(connection, None))
    }
}
