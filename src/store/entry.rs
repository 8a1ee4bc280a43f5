//! One entry of the journal, and its rows. It holds its own words, so that no later change to a ruleset changes it.

use rusqlite::{Connection, params};
use serde_json::Value;

use super::database::{Attempt, refused};
use crate::{
    play::{Report, Scored},
    rules::ruleset::Tone,
    text::searchable,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Check,
    Note,
    Sheet,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Note => "note",
            Self::Sheet => "sheet",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub id: i64,
    pub kind: Kind,
    /// RFC 3339, in UTC.
    pub time: String,
    /// "2026-03-14 21:05", by the local clock.
    pub local_time: String,
    pub campaign: String,
    pub subject: String,
    pub title: String,
    pub tone: Option<Tone>,
    /// A line for each side's faces and arithmetic, or what changed on a sheet.
    pub body: String,
    pub note: String,
    pub corrections: Vec<String>,
    pub struck: bool,
    pub success: Option<bool>,
    pub check_id: Option<String>,
    pub pending: bool,
    /// The phrase that makes the check again.
    pub asked: Option<String>,
    /// Null unless this is a check.
    pub result: Value,
    /// Whether it took something from a sheet that has not been given back.
    pub has_spend: bool,
}

impl Entry {
    pub(super) fn describe(&mut self, scored: &Scored) {
        let (verdict, headline) = (&scored.verdict, scored.verdict.headline());
        (self.subject, self.title, self.tone) = (verdict.check.subject(), headline.title, headline.tone);
        self.body = scored.side_lines().join("\n");
        self.success = verdict.prevails(0);
        self.result = serde_json::json!(Report::new(scored, self.check_id.as_deref(), false));
    }

    pub fn is_entered(&self) -> bool {
        self.result["entered"] == true
    }

    pub fn replay_code(&self) -> Option<&str> {
        self.result["throw"]["replay"].as_str()
    }

    /// What a reader must know besides the result.
    pub fn remarks(&self) -> Vec<String> {
        let marks = [(self.struck, "Struck out"), (self.is_entered(), "Entered from real dice")];
        marks
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, words)| words.to_owned())
            .chain(self.corrections.clone())
            .collect()
    }

    /// The entry as one line for a chat.
    pub fn chat_line(&self) -> String {
        crate::text::for_chat(&format!("{}: {} — {}", self.subject, self.title, self.body.replace('\n', "; ")))
    }

    pub(super) fn load(connection: &Connection, id: i64) -> Attempt<Self> {
        let query = "SELECT kind, time, strftime('%Y-%m-%d %H:%M', time, 'localtime'), campaigns.name, subject, title, tone, body, note,
                            corrections, struck, success, check_id, pending, asked, result,
                            EXISTS (SELECT 1 FROM spends WHERE spends.entry = entries.id AND amount > 0)
                     FROM entries JOIN details ON details.entry = entries.id JOIN campaigns ON campaigns.id = campaign WHERE entries.id = ?";
        let mut statement = connection.prepare_cached(query)?;
        let mut found = statement.query([id])?;
        let Some(row) = found.next()? else { return refused("that entry is no longer stored") };
        let (kind, tone): (String, Option<String>) = (row.get(0)?, row.get(6)?);
        Ok(Self {
            id,
            kind: [Kind::Note, Kind::Sheet].into_iter().find(|known| known.id() == kind).unwrap_or(Kind::Check),
            time: row.get(1)?,
            local_time: row.get(2)?,
            campaign: row.get(3)?,
            subject: row.get(4)?,
            title: row.get(5)?,
            tone: Tone::ALL.into_iter().find(|(name, _)| Some(*name) == tone.as_deref()).map(|(_, tone)| tone),
            body: row.get(7)?,
            note: row.get(8)?,
            corrections: row.get::<_, String>(9)?.lines().map(str::to_owned).collect(),
            struck: row.get(10)?,
            success: row.get(11)?,
            check_id: row.get(12)?,
            pending: row.get(13)?,
            asked: row.get(14)?,
            result: row
                .get::<_, Option<String>>(15)?
                .and_then(|json| serde_json::from_str(&json).ok())
                .unwrap_or_default(),
            has_spend: row.get(16)?,
        })
    }

    pub(super) fn save(&self, connection: &Connection) -> Attempt<()> {
        let corrections = self.corrections.join("\n");
        let search = searchable(
            &[&self.subject, &self.title, &self.body, &self.note, &corrections].map(String::as_str).join(" "),
        );
        // The chart is about this table's dice, so entered faces are left out.
        let sides = self.result["sides"].as_array().filter(|_| !self.is_entered());
        let faces = sides.into_iter().flatten().filter_map(|side| side["faces"].as_array()).flatten();
        let counts = [1, 2, 3, 4, 5, 6].map(|face| faces.clone().filter(|&shown| *shown == face).count() as i64);
        let query = "UPDATE entries SET success = ?, struck = ?, search = ?, ones = ?, twos = ?, threes = ?, fours = ?, fives = ?, sixes = ? WHERE id = ?";
        connection.prepare_cached(query)?.execute(params![
            self.success,
            self.struck,
            search,
            counts[0],
            counts[1],
            counts[2],
            counts[3],
            counts[4],
            counts[5],
            self.id
        ])?;

        let query = "UPDATE details SET subject = ?, title = ?, tone = ?, body = ?, note = ?, corrections = ?, check_id = ?, pending = ?, asked = ?, result = ? WHERE entry = ?";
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
            self.id
        ];
        Ok(connection.prepare_cached(query)?.execute(values).map(drop)?)
    }
}

/// Adds an entry at the end of the current campaign, and gives its id.
pub(super) fn add_entry(
    connection: &Connection,
    kind: Kind,
    characters: &[i64],
    fill: impl FnOnce(&mut Entry),
) -> Attempt<i64> {
    let characters: Vec<String> = characters.iter().map(i64::to_string).collect();
    let query = "INSERT INTO entries (id, place, campaign, kind, characters)
                 SELECT next, next, campaign, ?, ? FROM state, (SELECT coalesce(max(id), 0) + 1 AS next FROM entries) RETURNING id";
    let id = connection
        .prepare_cached(query)?
        .query_row(params![kind.id(), format!(",{},", characters.join(","))], |row| row.get(0))?;
    connection.prepare_cached("INSERT INTO details (entry) VALUES (?)")?.execute([id])?;
    let mut entry = Entry { id, kind, ..Entry::default() };
    fill(&mut entry);
    entry.save(connection)?;
    Ok(id)
}
