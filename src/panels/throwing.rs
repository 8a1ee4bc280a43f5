//! Every way in which the panels start a check or take a choice. Each ends in one command to the referee.

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_dice::{Handling, Release};
use pipfall_referee::{Command, Link, Request, Stored, Ticket, play::Play};
use pipfall_rules::{Check, CheckError, Choice, Offer};

use super::{draft::Draft, open_drawer::Drawer};
use crate::{
    scene::{Arrangement, Scene},
    state::{Current, Games, Notices},
};

/// The check whose last-point warning the player has just been given.
#[derive(Resource, Default)]
pub struct LastPointWarned(Option<String>);

#[derive(SystemParam)]
pub struct Throwing<'w> {
    pub draft: ResMut<'w, Draft>,
    pub current: ResMut<'w, Current>,
    pub link: Res<'w, Link>,
    pub games: Res<'w, Games>,
    pub stored: Res<'w, Stored>,
    notices: ResMut<'w, Notices>,
    pub next_drawer: ResMut<'w, NextState<Drawer>>,
    open_drawer: Res<'w, State<Drawer>>,
    pub scene: Res<'w, Scene>,
    pub arrangement: ResMut<'w, Arrangement>,
    warned: ResMut<'w, LastPointWarned>,
}

impl Throwing<'_> {
    /// An error is one that can be seen before the throw, for the panel to show where it was typed.
    pub fn start(&mut self, check: Check, release: Option<Release>) -> Result<(), CheckError> {
        self.send_throw(check, release).map(drop)
    }

    /// Starts a check that the draft stands for, and tells the draft that it has been thrown.
    pub fn start_from_draft(&mut self, check: Check, release: Option<Release>) -> Result<(), CheckError> {
        self.send_throw(check, release).map(|ticket| self.draft.note_thrown(ticket))
    }

    /// Asks the referee for a throw, and returns its ticket.
    fn send_throw(&mut self, mut check: Check, release: Option<Release>) -> Result<Ticket, CheckError> {
        Play::new(check.clone(), 0, release)?;
        // A question or a table is an aside, and does not change the room.
        check.surrounding_game = Some(self.draft.check.game_for_looks().clone());
        // The tables stay open for their own throws, to show the row that comes up.
        if check.rules().table.is_none() || *self.open_drawer != Drawer::Tables {
            self.next_drawer.set(Drawer::Closed);
        }
        let ticket = self.current.expect();
        self.link.send(Command::Throw { ticket, check, release });
        Ok(ticket)
    }

    /// Does nothing while the draft has an error, which its panel shows.
    pub fn throw_draft(&mut self, release: Option<Release>) {
        let _ = self.draft.resolution().and_then(|resolution| self.start_from_draft(resolution.check, release));
    }

    pub fn read(&self, phrase: &str) -> Result<Check, CheckError> {
        let mut check = self.games.read_check(phrase, &self.stored.sheets)?;
        check.read_clock(&self.stored.clocks).map(|()| check)
    }

    /// Makes a check the draft. A private one turns the switch on, so that it is private however it is then thrown.
    pub fn set_up(&mut self, check: &Check) {
        let surrounding_game = check.rules().table.is_some().then(|| self.draft.check.game_for_looks().clone());
        *self.draft = Draft::new(&Check { surrounding_game, ..check.clone() });
        if check.audience.is_secret() {
            self.link.request_as_host(Request::SetPrivate { private: true });
        }
    }

    /// Makes a check the draft, and throws it. A table is an aside, and leaves the draft as it is.
    ///
    /// The panel had no chance to warn of a last point, so such a check must be asked for twice.
    pub fn fill_and_throw(&mut self, check: Check) -> Result<(), CheckError> {
        let warned = self.warned.0.take();
        if let Some(warning) = check.last_point_warning().filter(|_| warned != Some(check.to_string())) {
            self.warned.0 = Some(check.to_string());
            return Err(CheckError::new(format!("{warning} Do this once more to go ahead.")));
        }
        if check.rules().table.is_some() {
            return self.start(check, None);
        }
        *self.draft = Draft::new(&check);
        self.start_from_draft(check, None)
    }

    /// For a button or a key, which has no place of its own for an error.
    pub fn throw_or_say_why(&mut self, check: Result<Check, CheckError>) {
        let thrown = check.and_then(|check| self.fill_and_throw(check));
        self.say_why(thrown);
    }

    pub fn say_why(&mut self, outcome: Result<(), CheckError>) {
        self.notices.report(outcome);
    }

    /// Takes an offer. Holding every die is declining it.
    pub fn take(&mut self, offer: &Offer) {
        match self.current.choice(offer) {
            Some(choice) => self.choose(choice, None),
            None => self.decline(),
        }
    }

    pub fn choose(&mut self, choice: Choice, release: Option<Release>) {
        let Some(ruling) = &self.current.ruling else { return };
        let slid = if self.scene.is_waiting { Vec::new() } else { self.arrangement.placements(&self.scene) };
        self.link.request_as_host(Request::Choose {
            id: ruling.id().to_owned(),
            choice,
            handling: Handling { release, slid },
        });
    }

    pub fn decline(&mut self) {
        if let Some(ruling) = &self.current.ruling {
            self.link.request_as_host(Request::Decline { id: ruling.id().to_owned() });
        }
    }

    pub fn replay_entry(&mut self, entry: i64) {
        self.link.send(Command::ReplayEntry { ticket: self.current.expect(), entry });
    }
}
