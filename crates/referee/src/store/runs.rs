//! Runs of adventures. Each is a campaign, whose journal tells its scenes, its throws and what came of them.

use pipfall_adventures::{EndingReached, Page, Run};
use pipfall_common::{
    names::same_name,
    text::{printable_lines, unused_name},
};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    amend::spend_in_a_run,
    database::Store,
    edit::Applied,
    entry::{EntryKind, add_entry},
    error::{DbResult, StoreError, refused},
    sql::{from_json, rows},
};
use crate::run::RunInPlay;

/// The changes to runs that cannot wait for a locked database. The referee makes them from its `RunCommand`s.
#[derive(Clone, Debug)]
pub enum RunEdit {
    Start(Box<Run>),
    /// The run goes on in another version of its adventure.
    Follow {
        campaign: i64,
        run: Box<Run>,
    },
    /// Spends on the run's last throw, scores its entry again, and makes the move that this leads to.
    Spend {
        side: usize,
        amount: i64,
        made: Box<RunMove>,
    },
    Leave,
}

/// One change of a run. Its JSON can wait in a file: add to it, and never rename.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunMove {
    pub(super) campaign: i64,
    /// The run's count of moves, with this one.
    pub(super) moves: i64,
    pub(super) check_id: Option<String>,
    pub(super) record: Value,
    ending: Option<EndingReached>,
    /// What it adds to the journal.
    passages: Vec<RunPassage>,
}

/// The words of an entry of the kind `Scene`, which are only ever text. Its JSON is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunPassage {
    pub part: PassagePart,
    /// The scene's or the ending's title, or the choice.
    pub title: String,
    pub text: String,
    /// What a choice did to meters, clocks and items: "Health −2".
    pub changes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PassagePart {
    Scene,
    /// A choice with no throw, and what came of it.
    Choice,
    /// What came of the check in the entry before it.
    Outcome,
    Won,
    Lost,
}

/// A run as it is stored, with the texts of its adventure and its game.
pub struct StoredRun {
    pub campaign: i64,
    pub moves: i64,
    pub check_id: Option<String>,
    pub record: Value,
    pub adventure: String,
    pub game: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    pub campaign: i64,
    /// The adventure's id.
    pub adventure: String,
    pub hero: String,
    /// The id of the ending that it found. `None` while it can be resumed.
    pub ending: Option<String>,
    pub won: bool,
}

impl RunMove {
    /// The move that led to this run. One that `finishes_a_step` tells what the choice came to, and the next scene.
    pub(crate) fn new(after: &RunInPlay, finishes_a_step: bool) -> Self {
        let outcome = after.page.last.iter().map(|chapter| RunPassage {
            part: if after.check_id.is_some() { PassagePart::Outcome } else { PassagePart::Choice },
            title: chapter.choice.clone(),
            text: chapter.outcome.clone(),
            changes: chapter.changes.iter().map(|change| change.words.clone()).collect(),
        });
        Self {
            campaign: after.campaign,
            moves: after.moves,
            check_id: after.check_id.clone(),
            record: json!(after.run.record()),
            ending: after.page.ending.clone(),
            passages: outcome.chain([RunPassage::of_scene(&after.page)]).filter(|_| finishes_a_step).collect(),
        }
    }

    pub(super) fn store(&self, connection: &Connection) -> DbResult<()> {
        let query = "UPDATE runs SET moves = ?1, record = ?2, check_id = ?3, ending = ?4, won = ?5
                     WHERE campaign = ?6 AND moves = ?1 - 1";
        let (ending, won) = self.ending.as_ref().map_or((None, false), |ending| (Some(&ending.id), ending.won));
        let values = params![self.moves, self.record.to_string(), self.check_id, ending, won, self.campaign];
        if connection.prepare_cached(query)?.execute(values)? == 0 {
            return refused("this run has moved on in another window");
        }
        if !self.passages.is_empty() {
            // The run has moved on, so no choice is open on its throw, even if a kill has left the entry saying so.
            connection.execute("UPDATE details SET pending = 0 WHERE check_id = ?", [&self.check_id])?;
        }
        self.passages.iter().try_for_each(|passage| passage.add_to(connection, self.campaign))
    }
}

impl RunPassage {
    fn of_scene(page: &Page) -> Self {
        let part = match page.ending {
            None => PassagePart::Scene,
            Some(EndingReached { won: true, .. }) => PassagePart::Won,
            Some(_) => PassagePart::Lost,
        };
        Self { part, title: page.title.clone(), text: page.text.clone(), changes: Vec::new() }
    }

    fn add_to(&self, connection: &Connection, campaign: i64) -> DbResult<()> {
        if self.part == PassagePart::Outcome && self.text.is_empty() && self.changes.is_empty() {
            return Ok(());
        }
        let entry = add_entry(connection, EntryKind::Scene, &[], |entry| {
            let subject = match self.part {
                PassagePart::Scene => "Scene",
                PassagePart::Choice => "Choice",
                PassagePart::Outcome => "Outcome",
                PassagePart::Won => "Ending, won",
                PassagePart::Lost => "Ending, lost",
            };
            subject.clone_into(&mut entry.subject);
            entry.title.clone_from(&self.title);
            entry.body = printable_lines(&format!("{}\n{}", self.text, self.changes.join(", ")));
            entry.result = json!({"passage": self});
        })?;
        put_in_campaign(connection, entry, campaign)
    }
}

pub(super) fn put_in_campaign(connection: &Connection, entry: i64, campaign: i64) -> DbResult<()> {
    Ok(connection
        .prepare_cached("UPDATE entries SET campaign = ? WHERE id = ?")?
        .execute([campaign, entry])
        .map(drop)?)
}

/// Stores the texts that a run is played with. Gives the ids of its adventure's and its game's.
fn store_sources(connection: &Connection, run: &Run) -> DbResult<[i64; 2]> {
    let id_in = |table: &str, source: &str| {
        let query = format!("INSERT INTO {table} (source) VALUES (?) ON CONFLICT DO UPDATE SET id = id RETURNING id");
        connection.query_row(&query, [source], |row| row.get(0))
    };
    Ok([id_in("adventures", &run.adventure.source)?, id_in("rulesets", &run.adventure.game.source)?])
}

fn start(connection: &Connection, run: &Run) -> DbResult<()> {
    let (page, taken) = (run.page(), rows::<(String,)>(connection, "SELECT name FROM campaigns", [])?);
    let name = format!("{}: {}", page.adventure, page.hero);
    let name = unused_name(&name, &name, |name| taken.iter().any(|(other,)| same_name(other, name)));
    let campaign: i64 =
        connection.query_row("INSERT INTO campaigns (name) VALUES (?) RETURNING id", [name], |row| row.get(0))?;
    let [adventure, game] = store_sources(connection, run)?;
    let query = "INSERT INTO runs (campaign, adventure, ruleset, record) VALUES (?, ?, ?, ?)";
    connection.execute(query, params![campaign, adventure, game, json!(run.record()).to_string()])?;
    connection.execute("UPDATE state SET run = ?", [campaign])?;
    RunPassage::of_scene(&page).add_to(connection, campaign)
}

impl Store {
    pub(super) fn edit_run(&self, edit: &RunEdit) -> Result<Applied, StoreError> {
        self.write(|connection| {
            match edit {
                RunEdit::Start(run) => start(connection, run)?,
                RunEdit::Follow { campaign, run } => {
                    let [adventure, game] = store_sources(connection, run)?;
                    let query = "UPDATE runs SET adventure = ?, ruleset = ?, moves = moves + 1 WHERE campaign = ?";
                    connection.execute(query, [adventure, game, *campaign])?;
                }
                RunEdit::Spend { side, amount, made } => {
                    let entry = self.entry_of_check(made.check_id.as_deref().unwrap_or_default())?;
                    let (id, play) = spend_in_a_run(connection, &self.games, entry, *side, *amount)?;
                    made.store(connection)?;
                    return Ok(Applied::Rescored { id, play: Box::new(play) });
                }
                RunEdit::Leave => _ = connection.execute("UPDATE state SET run = NULL", [])?,
            }
            Ok(Applied::Done)
        })
    }

    /// The campaign of the run in play, and its count of moves.
    pub fn place_of_run(&self) -> Result<Option<(i64, i64)>, StoreError> {
        self.read(|connection| {
            Ok(rows(connection, "SELECT run, moves FROM state JOIN runs ON runs.campaign = run", [])?.pop())
        })
    }

    pub fn stored_run(&self, campaign: i64) -> Result<StoredRun, StoreError> {
        let query = "SELECT moves, check_id, record, adventures.source, rulesets.source
                     FROM runs JOIN adventures ON adventures.id = adventure JOIN rulesets ON rulesets.id = ruleset
                     WHERE campaign = ?";
        self.read(|connection| {
            Ok(connection.query_row(query, [campaign], |row| {
                let (moves, check_id, record) = (row.get(0)?, row.get(1)?, from_json(row, 2).unwrap_or_default());
                Ok(StoredRun { campaign, moves, check_id, record, adventure: row.get(3)?, game: row.get(4)? })
            })?)
        })
    }

    /// Every run, newest first. Between them they hold the endings that have been found.
    pub fn runs(&self) -> Result<Vec<RunSummary>, StoreError> {
        let query = "SELECT campaign, record ->> 'adventure', record ->> 'hero', ending, won FROM runs
                     WHERE json_valid(record) ORDER BY campaign DESC";
        let summary = |(campaign, adventure, hero, ending, won)| RunSummary { campaign, adventure, hero, ending, won };
        Ok(self.read(|connection| rows(connection, query, []))?.into_iter().map(summary).collect())
    }
}
