//! A run of an adventure, as the referee plays it.
//!
//! The referee works out each move in memory, as a [`RunMove`] of plain data. That is stored in the same transaction as
//! its throw, or waits in the same file, so a kill can neither lose a throw nor take one back.

use std::sync::Arc;

use pipfall_adventures::{Adventure, Page, Run};
use pipfall_dice::Release;
use pipfall_rules::{Check, CheckError, Choice, MOST_SIDES, Offer, refuse};

use crate::{
    command::Ticket,
    event::Ruling,
    play::Play,
    store::{RunMove, StoredRun},
};

/// All that the host can do with a run.
pub enum RunCommand {
    /// Starts a run, in a campaign of its own. `hero` is an index among the adventure's heroes.
    Start { adventure: Arc<Adventure>, hero: usize },
    /// Takes a choice, and throws its dice if it has any.
    Choose {
        /// [`RunInPlay::moves`] as the player saw it, so that a second click takes no choice of the next scene.
        moves: i64,
        choice: usize,
        ticket: Ticket,
        /// The choice's check, with a spend that was set before the throw. `None` throws it as it is.
        check: Option<Box<Check>>,
        release: Option<Release>,
    },
    /// Answers the run's offer to spend. With 0, the throw stands as it fell.
    Settle { amount: usize },
    /// Goes on in this newer version of the run's adventure, if the run so far fits it.
    FollowEdit(Arc<Adventure>),
    /// Goes back to the campaign. The run stays, and switching to its campaign resumes it.
    Leave,
}

#[derive(Clone, Debug)]
pub struct RunInPlay {
    pub campaign: i64,
    /// How many times it has changed.
    pub moves: i64,
    pub run: Run,
    pub page: Arc<Page>,
    /// The id of its last throw.
    pub check_id: Option<String>,
}

/// The choice of a run that a turn is thrown for.
#[derive(Clone, Copy, Debug)]
pub struct RunChoice {
    pub campaign: i64,
    pub moves: i64,
    pub choice: usize,
}

impl RunInPlay {
    pub(crate) fn resume(stored: StoredRun) -> Result<Self, CheckError> {
        let StoredRun { campaign, moves, check_id, record, adventure, game } = stored;
        let adventure = Adventure::from_copy(&adventure, &game).map_err(|error| CheckError::new(error.summary()))?;
        let Ok(record) = serde_json::from_value(record) else {
            refuse!("this run is damaged, or was stored by a newer Pipfall")
        };
        let run = Run::resume(adventure, record)?;
        Ok(Self { campaign, moves, page: Arc::new(run.page()), run, check_id })
    }

    /// The run after one more move, and that move as the store takes it.
    pub(crate) fn after(
        &self,
        check_id: Option<&str>,
        make: impl FnOnce(&mut Run) -> Result<(), CheckError>,
    ) -> Result<(Self, RunMove), CheckError> {
        let mut run = self.run.clone();
        make(&mut run)?;
        let (page, check_id) = (Arc::new(run.page()), check_id.map(str::to_owned));
        let next = Self { campaign: self.campaign, moves: self.moves + 1, run, page, check_id };
        let made = RunMove::new(&next, next.run.steps_taken() > self.run.steps_taken());
        Ok((next, made))
    }

    /// The move that a result makes: its dice have landed, or the hero has spent on them.
    pub(crate) fn after_throw(&self, ruling: &Ruling, play: &Play) -> Result<(Self, RunMove), CheckError> {
        let (id, thrown_for) = (Some(ruling.id()), ruling.origin.run.filter(|own| own.campaign == self.campaign));
        match (thrown_for, &play.recording().choices[..]) {
            (Some(RunChoice { moves, choice, .. }), []) if moves == self.moves => {
                self.after(id, |run| run.land(choice, &ruling.scored.verdict))
            }
            (Some(_), &[Choice::Spend { amount, .. }]) if self.check_id.as_deref() == id => {
                self.after(id, |run| run.settle(usize::try_from(amount).unwrap_or(usize::MAX)))
            }
            _ => refuse!("the adventure has moved on from that throw"),
        }
    }

    /// The side of its last throw that the hero may spend on, while the run waits to hear.
    pub(crate) fn spending_side(&self) -> Option<usize> {
        (0..MOST_SIDES).find(|&side| self.run.allows(&Choice::Spend { side, amount: 1 }))
    }

    /// The only offer that a throw in a run can have.
    pub(crate) fn offer(&self) -> Option<Offer> {
        let (offer, side) = self.run.offer().zip(self.spending_side())?;
        Some(Offer::Spend { side, amount: offer.amount as i64, last_point: offer.warning.is_some() })
    }
}
