//! Every change that can be made to the store, as data, and the one function that makes them.

use std::sync::Arc;

use pipfall_rules::{ProgressClock, Ruleset, SeenBy, Sheet};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{
    amend::{Amendment, amend},
    clocks::ClockEdit,
    database::Store,
    entry::JournalEntry,
    error::{DbResult, StoreError},
    notes,
    public_values::{clock_was_used_in_public, reveal, seen_by_of, with_audience},
    record::{CheckRecord, IfShort, settle},
    saved::SavedCheck,
};
use crate::play::Play;

#[derive(Clone, Debug)]
pub enum Edit {
    Journal(JournalEdit),
    Amend {
        entry: i64,
        amendment: Amendment,
    },
    /// Makes a private or blind entry public, or shows its hidden DC.
    Reveal {
        entry: i64,
    },
    /// Ends the choices that were open when a window was killed.
    SettleAbandoned,
    /// Declines the offer to restore a lost journal, and goes on with the one that stands in for it.
    KeepJournal,
    /// Renames a campaign, or with no id starts one. Either way it becomes the current one.
    NameCampaign {
        id: Option<i64>,
        name: String,
    },
    SwitchCampaign(i64),
    Clock(ClockEdit),

    /// Adds a character. A name that is taken is refused.
    AddSheet(Sheet),
    /// Adds a character. A name that is taken gets a number.
    AddCopy(Sheet),
    /// A character of the same name is overwritten only with `replace`.
    ImportSheet {
        sheet: Sheet,
        replace: bool,
    },
    /// Stores only what differs from `base`, so that Luck spent elsewhere during the editing stays spent.
    UpdateSheet {
        base: Arc<Sheet>,
        edited: Sheet,
    },
    /// Sets a resource such as Luck. The journal shows it as spent or restored.
    SetStat {
        character: i64,
        stat: String,
        value: i64,
    },
    /// Removes a character, or brings one back.
    SetRemoved {
        character: i64,
        removed: bool,
    },
    /// Ends the offer of sample characters, and adds those of these games with their saved checks.
    AnswerSamples(Vec<Arc<Ruleset>>),

    /// Adds a check at the end. A name that is taken gets a number.
    SaveCheck {
        name: String,
        phrase: String,
    },
    UpdateSavedCheck(SavedCheck),
    RemoveSavedCheck(i64),
    SwapSavedChecks(i64, i64),
}

/// The edits that can wait while another program holds the database, since nobody needs their answer.
///
/// Their JSON is stored in `waiting/`: add to it, and never rename.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JournalEdit {
    Record(Box<CheckRecord>),
    /// The choice has ended, and the result stands as it was recorded.
    Settle {
        id: String,
    },
    AddNote {
        text: String,
        after: Option<i64>,
    },
    SetNote {
        entry: i64,
        text: String,
    },
    SetStruck {
        entry: i64,
        struck: bool,
    },
}

#[derive(Clone, Debug)]
pub enum Applied {
    Done,
    Sheet(Sheet),
    Clock(ProgressClock),
    Revealed(Arc<JournalEntry>),
    /// The check with this id now reads like this.
    Rescored {
        id: String,
        play: Box<Play>,
    },
}

impl JournalEdit {
    pub(super) fn make(&self, connection: &Connection, if_short: IfShort) -> DbResult<()> {
        match self {
            Self::Record(record) => record.store(connection, if_short),
            Self::Settle { id } => settle(connection, Some(id)),
            Self::AddNote { text, after } => notes::add(connection, text, *after),
            Self::SetNote { entry, text } => notes::set(connection, *entry, text),
            Self::SetStruck { entry, struck } => notes::set_struck(connection, *entry, *struck),
        }
    }
}

impl Store {
    /// Makes one edit in public, in one transaction.
    pub fn apply(&self, edit: &Edit) -> Result<Applied, StoreError> {
        self.apply_seen_by(edit, SeenBy::Everybody)
    }

    /// Makes one edit, in one transaction. `seen_by` is for a change made by hand to a clock or a sheet. Whatever is
    /// done to an entry is at least as private as that entry.
    pub fn apply_seen_by(&self, edit: &Edit, seen_by: SeenBy) -> Result<Applied, StoreError> {
        let (by_hand, of_entry) = match *edit {
            Edit::Amend { entry, .. } => (SeenBy::Everybody, Some(entry)),
            Edit::Clock(ClockEdit::Undo { entry }) => (seen_by, Some(entry)),
            Edit::Clock(_) | Edit::ImportSheet { .. } | Edit::UpdateSheet { .. } | Edit::SetStat { .. } => {
                (seen_by, None)
            }
            // A result brings its own audience, and the rest change no number.
            _ => return self.make(edit),
        };
        self.write(|connection| {
            let as_the_entry = of_entry.map_or(Ok(SeenBy::Everybody), |entry| seen_by_of(connection, entry))?;
            let hiding_entry = of_entry.filter(|_| as_the_entry != SeenBy::Everybody);
            if let (Edit::Clock(ClockEdit::Tick { clock, .. }), SeenBy::Everybody) = (edit, seen_by) {
                clock_was_used_in_public(connection, *clock)?;
            }
            with_audience(connection, by_hand.max(as_the_entry), hiding_entry, || Ok(self.make(edit)?))
        })
    }

    fn make(&self, edit: &Edit) -> Result<Applied, StoreError> {
        let done = |()| Applied::Done;
        match edit {
            Edit::Journal(edit) => self.write(|connection| edit.make(connection, IfShort::Refuse)).map(done),
            Edit::Amend { entry, amendment } => {
                let (id, play) = self.write(|connection| amend(connection, *entry, *amendment))?;
                Ok(Applied::Rescored { id, play: Box::new(play) })
            }
            Edit::Reveal { entry } => {
                self.write(|connection| reveal(connection, *entry)).map(Arc::new).map(Applied::Revealed)
            }
            Edit::SettleAbandoned => self.settle_abandoned().map(done),
            Edit::KeepJournal => self.keep_journal().map(done),
            Edit::NameCampaign { id, name } => self.name_campaign(*id, name).map(done),
            Edit::SwitchCampaign(id) => self.switch_campaign(*id).map(done),
            Edit::Clock(edit) => self.edit_clock(edit).map(Applied::Clock),
            Edit::AddSheet(sheet) => self.add_sheet(sheet).map(Applied::Sheet),
            Edit::AddCopy(sheet) => self.add_copy(sheet).map(Applied::Sheet),
            Edit::ImportSheet { sheet, replace } => self.import_sheet(sheet, *replace).map(Applied::Sheet),
            Edit::UpdateSheet { base, edited } => self.edit_sheet(base, edited).map(Applied::Sheet),
            Edit::SetStat { character, stat, value } => self.set_stat(*character, stat, *value).map(done),
            Edit::SetRemoved { character, removed } => self.set_removed(*character, *removed).map(Applied::Sheet),
            Edit::AnswerSamples(games) => self.answer_samples(games).map(done),
            Edit::SaveCheck { name, phrase } => self.save_check(name, phrase).map(done),
            Edit::UpdateSavedCheck(check) => self.put_saved_check(check).map(done),
            Edit::RemoveSavedCheck(id) => self.remove_saved_check(*id).map(done),
            Edit::SwapSavedChecks(one, other) => self.swap_saved_checks(*one, *other).map(done),
        }
    }

    fn answer_samples(&self, games: &[Arc<Ruleset>]) -> Result<(), StoreError> {
        self.exclusively(|| {
            for rules in games {
                let Some(sample) = rules.samples.first() else { continue };
                let sheet = self.add_copy(&sample.sheet(rules))?;
                for (name, phrase) in sample.saved_checks(rules, &sheet.name) {
                    self.save_check(&name, &phrase)?;
                }
            }
            self.write(|connection| Ok(connection.execute("UPDATE state SET samples_offered = 1", []).map(drop)?))
        })
    }
}
