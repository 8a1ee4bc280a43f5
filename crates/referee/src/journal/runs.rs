//! Keeps the run in play in step with the store.

use pipfall_rules::{CheckError, refuse};

use super::{Journal, Recorded};
use crate::{
    event::Ruling,
    play::Play,
    run::RunInPlay,
    setup::Hosting,
    store::{CheckRecord, Edit, JournalEdit, RunMove, StoreError},
};

impl Journal {
    /// The run that the window is playing.
    pub fn run(&self) -> Option<&RunInPlay> {
        self.known.run.as_ref()
    }

    /// Takes up the run that the store has in play, unless this referee's own copy is as far on or further.
    pub(super) fn follow_run(&mut self) {
        // Only a window plays a run, and while the store cannot be read it keeps the one that it has.
        let Some(Ok(place)) = (self.hosting == Hosting::Window).then(|| self.store.place_of_run()) else { return };
        let Some((campaign, moves)) = place else {
            (self.known.run, self.unreadable_run) = (None, None);
            return;
        };
        if self.run().is_some_and(|own| own.campaign == campaign && own.moves >= moves) {
            return;
        }
        let Ok(mut stored) = self.store.stored_run(campaign) else { return };
        self.waiting.move_run(&mut stored, &self.store);
        let resumed = RunInPlay::resume(stored);
        if let Err(error) = &resumed
            && self.unreadable_run.replace(campaign) != Some(campaign)
        {
            self.warnings.push(format!("the adventure cannot be resumed, and its story stays in the journal: {error}"));
        }
        self.known.run = resumed.ok();
    }

    /// Stores a move that has no throw of its own. As with a throw, a store that cannot be written does not stop play.
    pub fn move_run(&mut self, next: RunInPlay, made: RunMove) -> Result<(), CheckError> {
        if let Err(StoreError::Refused(why)) = self.apply(&Edit::Journal(JournalEdit::MoveRun(Box::new(made)))) {
            self.follow_run();
            return Err(CheckError::new(why));
        }
        self.known.run = Some(next);
        Ok(())
    }

    /// Stores a result together with the move that it makes, and gives it with the only offer that a run allows.
    pub fn record_in_run(&mut self, ruling: Ruling, play: &Play) -> Result<Ruling, CheckError> {
        let Some(now) = self.run() else { refuse!("that adventure is no longer being played") };
        let (next, made) = now.after_throw(&ruling, play)?;
        let offers = Vec::from_iter(next.offer());
        let record = CheckRecord::new(ruling.id(), &ruling.scored, !offers.is_empty()).in_a_run(made);
        let Recorded::As(storage) = self.record(record, play).inspect_err(|_| self.follow_run())? else {
            refuse!("an adventure's check cannot use the campaign's characters or clocks")
        };
        self.known.run = Some(next);
        Ok(Ruling { offers, storage, ..ruling })
    }
}
