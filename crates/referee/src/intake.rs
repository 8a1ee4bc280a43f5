//! Takes each command: into the queue, to the check in progress, or to the journal.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_common::text::counted;
use pipfall_dice::Handling;
use pipfall_rules::{CheckError, Choice};

use super::{
    command::{Command, JournalQuery, Refusal, RemoteCheck},
    event::{Audience, Event, JournalPage},
    journal::Journal,
    outbox::Outbox,
    queue::{MOST_WAITING, OwnCheck, Queue},
    remote::RemoteReader,
    setup::Situation,
    turn::CurrentTurn,
};
use crate::{
    play::Play,
    store::{Amendment, Applied, Edit, JournalEdit, StoreError},
};

#[derive(SystemParam)]
pub struct Intake<'w> {
    queue: ResMut<'w, Queue>,
    turn: ResMut<'w, CurrentTurn>,
    situation: ResMut<'w, Situation>,
    reader: ResMut<'w, RemoteReader>,
    journal: NonSendMut<'w, Journal>,
    outbox: NonSendMut<'w, Outbox>,
}

pub fn take_commands(mut commands: ResMut<Messages<Command>>, mut intake: Intake) {
    for command in commands.drain() {
        intake.take(command);
    }
}

impl Intake<'_> {
    fn take(&mut self, command: Command) {
        match command {
            Command::Throw { id, mut check, release } => {
                // One private check makes the next private too, until the player says otherwise.
                self.set_private(self.situation.private || check.private);
                check.private = self.situation.private;
                self.queue.own.push_back(OwnCheck::Throw { id, check, release });
            }
            Command::Replay { id, play } => self.queue_replay(id, *play),
            Command::ReplayEntry { id, entry } => match self.journal.store.replay(entry, self.reader.library()) {
                Ok(play) => self.queue_replay(id, play),
                Err(error) => {
                    let error = CheckError::new(error.to_string());
                    self.outbox.send(&Event::Failed { id, audience: Audience::Owner, error });
                }
            },
            Command::Remote(remote) => self.queue_remote(remote),
            Command::Choose { id, choice, handling } => self.choose(&id, choice, handling),
            Command::UndoSpend { id } => match self.journal.store.entry_of_check(&id) {
                Ok(entry) => self
                    .take(Command::Edit { edit: Edit::Amend { entry, amendment: Amendment::UndoSpend }, reply: None }),
                Err(error) => self.outbox.warn(error.to_string()),
            },
            Command::Decline => self.close_choice(),
            Command::Edit { edit, reply } => match (self.edit(&edit), reply) {
                (outcome, Some(reply)) => _ = reply.send(outcome),
                (Err(error), None) => self.outbox.warn(error.to_string()),
                (Ok(_), None) => {}
            },
            Command::Read(query) => self.read(query),
            Command::Refresh => self.journal.outdate(),
            Command::Restore(backup) => match self.restore(backup) {
                Ok(entries) => self.outbox.tell(format!("Restored {}.", counted(entries as usize, "entry", "entries"))),
                Err(error) => self.outbox.warn(error.to_string()),
            },
            Command::SetPrivate(private) => self.set_private(private),
            Command::SetPreferences(preferences) => self.situation.preferences = preferences,
            Command::SetOnShow(on_show) => self.situation.on_show = on_show,
            Command::SetHolding(holding) => self.situation.holding = holding,
            Command::SetHasViewers(has_viewers) => self.situation.has_viewers = has_viewers,
            Command::Quit => {
                self.situation.quitting = true;
                self.close_choice();
            }
        }
    }

    fn set_private(&mut self, private: bool) {
        if std::mem::replace(&mut self.situation.private, private) != private {
            self.outbox.send(&Event::Privacy(private));
        }
    }

    fn queue_replay(&mut self, id: String, mut play: Play) {
        // A replay is never public. This keeps it off the stage as well.
        play.check.private |= self.situation.private;
        play.resolution.check.private |= self.situation.private;
        self.queue.own.push_back(OwnCheck::Replay { id, play: Box::new(play) });
    }

    /// One that can already be seen to be wrong is refused at once. It is read again when its turn comes.
    fn queue_remote(&mut self, remote: RemoteCheck) {
        let may_spend = self.situation.preferences.remote_spends;
        let refusal = match self.reader.read(&remote.text, &mut self.journal, may_spend) {
            Err(error) => Refusal::Check(error),
            Ok(_) if self.queue.remote.len() >= MOST_WAITING => Refusal::QueueFull,
            Ok(_) => return self.queue.remote.push_back(remote),
        };
        let _ = remote.reply.send(Err(refusal));
    }

    /// A choice that comes too late, as a second click does, is nothing.
    fn choose(&mut self, id: &str, choice: Choice, handling: Handling) {
        let Some(turn) = self.turn.0.as_mut().filter(|turn| turn.id == id && turn.is_in_time(&choice)) else { return };
        if let Err(error) = turn.choose(choice, handling) {
            self.outbox.warn(error.to_string());
        }
    }

    fn close_choice(&mut self) {
        if let Some(turn) = &mut self.turn.0 {
            turn.close_choice(&mut self.journal, &mut self.outbox);
        }
    }

    fn edit(&mut self, edit: &Edit) -> Result<Applied, StoreError> {
        if let Edit::Amend { entry, .. } = *edit
            && self.turn.is_busy()
            && self.has_the_tray(entry)
        {
            return Err(StoreError::Refused("wait for that entry's dice to land".to_owned()));
        }
        let applied = self.journal.apply(edit)?;
        if let Applied::Rescored { id, play } = &applied
            && let Some(turn) = self.turn.0.as_mut().filter(|turn| turn.id == *id)
        {
            turn.follow_amendment(play, &mut self.outbox);
        }
        if let Edit::Journal(JournalEdit::SetStruck { entry, struck }) = *edit
            && self.has_the_tray(entry)
            && let Some(turn) = &mut self.turn.0
        {
            turn.is_struck = struck;
        }
        Ok(applied)
    }

    /// Gives the number of entries.
    fn restore(&mut self, backup: std::path::PathBuf) -> Result<i64, StoreError> {
        if self.turn.is_busy() {
            return Err(StoreError::Refused("nothing was restored: wait for the dice to land".to_owned()));
        }
        self.close_choice();
        let restored = self.journal.restore(backup)?;
        restored.warnings.into_iter().for_each(|warning| self.outbox.warn(warning));
        // Its entry is in the journal that was replaced.
        self.turn.0 = None;
        Ok(restored.entries)
    }

    fn has_the_tray(&self, entry: i64) -> bool {
        self.turn.0.as_ref().is_some_and(|turn| {
            self.journal.store.entry(entry).is_ok_and(|entry| entry.check_id.as_ref() == Some(&turn.id))
        })
    }

    /// What cannot be read is left empty. The picture of the store says why.
    fn read(&mut self, query: JournalQuery) {
        let store = &self.journal.store;
        let page = match query {
            JournalQuery::Entry(id) => JournalPage::Entry(id, store.entry(id).ok().map(Arc::new)),
            JournalQuery::Search(filter) => JournalPage::Search(store.search(&filter, None).unwrap_or_default().into()),
            JournalQuery::Faces(filter) => JournalPage::Faces(store.face_counts(&filter).unwrap_or_default().into()),
        };
        self.outbox.send(&Event::Read(page));
    }
}
