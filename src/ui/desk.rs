//! All that the panels remember, and what the player can ask of the table through them.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    draft::Draft, fairness::Fairness, outlook::Outlooks, solo::Solo, streaming::Streaming, typeface::Fallbacks,
};
use crate::{
    dice::Release,
    play::{Play, Referee, Request, fresh_seed},
    rules::{Check, CheckError, Choice, Library, Offer, phrase},
    store::{Recorder, Store, StoreError},
    stream::Hub,
};

const MOST_NOTICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Check,
    Odds,
    Journal,
    Characters,
    Stream,
    Settings,
}

pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub struct Desk {
    pub library: Library,
    pub draft: Draft,
    pub phrase: String,
    pub phrase_error: Option<CheckError>,
    pub faces_error: Option<CheckError>,
    pub solo: Solo,
    /// The ids of the dice that the player holds.
    pub held: BTreeSet<usize>,
    pub notices: Vec<Notice>,
    pub page: Page,
    pub help_open: bool,
    pub fairness: Fairness,
    pub outlooks: Outlooks,
    /// For each window.
    pub fallbacks: [Fallbacks; 2],
    pub streaming: Streaming,
    /// Makes every check private, whichever way it is started.
    pub private: bool,
    /// For the rules plugin.
    pub requests: Vec<Request>,
    /// The next throw's seed, where the player chose one.
    seed: Option<u64>,
    /// The check whose last-point warning the player has just been given.
    warned: Option<String>,
}

impl Desk {
    pub fn new(
        library: Library,
        store: Store,
        hub: Arc<Hub>,
        check: Option<&Check>,
        seed: Option<u64>,
        outlooks: Outlooks,
    ) -> Self {
        Self {
            draft: Draft::new(check.unwrap_or(&Check::first(&library))),
            library,
            phrase: String::new(),
            phrase_error: None,
            faces_error: None,
            solo: Solo::new(store),
            held: BTreeSet::new(),
            notices: Vec::new(),
            page: Page::Check,
            help_open: false,
            fairness: Fairness::default(),
            outlooks,
            fallbacks: Default::default(),
            streaming: Streaming { hub, server: None, controls_window: false },
            private: false,
            requests: Vec::new(),
            seed,
            warned: None,
        }
    }

    /// A referee that writes to the same journal, through a connection of its own, and tells the same stream.
    pub fn referee(&self) -> Referee {
        Referee::new(Recorder::new(self.solo.store.reopen()), self.streaming.hub.clone())
    }

    pub fn notify(&mut self, text: String, is_error: bool) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, is_error });
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    /// Shows the error, if there is one.
    pub fn report<T>(&mut self, result: Result<T, impl std::fmt::Display>) -> Option<T> {
        result.map_err(|error| self.notify(error.to_string(), true)).ok()
    }

    pub fn start(&mut self, mut check: Check, release: Option<Release>) -> Result<(), CheckError> {
        check.private |= self.private;
        let play = Play::new(check, self.seed.unwrap_or_else(fresh_seed), release)?;
        if play.next_throw().is_some() {
            self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        }
        self.held.clear();
        self.requests.push(Request::Start(Box::new(play)));
        Ok(())
    }

    /// Does nothing while the draft has an error, which its panel shows.
    pub fn throw_draft(&mut self, release: Option<Release>) {
        if self.draft.resolution().and_then(|resolution| self.start(resolution.check, release)).is_err() {
            self.page = Page::Check;
        } else {
            self.draft.clear_spends();
        }
    }

    pub fn throw_phrase(&mut self, text: &str) -> Result<(), CheckError> {
        self.fill_and_throw(phrase::parse(text, &self.library, &self.solo.sheets)?)
    }

    pub fn saved_check(&self, index: usize) -> Result<Check, CheckError> {
        self.solo.saved[index].check(&self.library, &self.solo.sheets)
    }

    pub fn throw_saved(&mut self, index: usize) {
        if index < self.solo.saved.len() {
            let thrown = self.saved_check(index).and_then(|check| self.fill_and_throw(check));
            self.report(thrown);
        }
    }

    /// The panel had no chance to warn of a last point, so such a check must be asked for twice.
    fn fill_and_throw(&mut self, check: Check) -> Result<(), CheckError> {
        let warned = self.warned.take();
        if let Some(warning) = check.last_point_warning().filter(|_| warned != Some(check.to_string())) {
            self.warned = Some(check.to_string());
            return Err(CheckError(format!("{warning} Do this once more to go ahead.")));
        }
        self.draft = Draft::new(&check);
        self.draft.clear_spends();
        self.start(check, None)
    }

    /// The choice that an offer stands for, with the dice that are held now.
    pub fn choice(&self, offer: &Offer) -> Option<Choice> {
        match *offer {
            Offer::Spend { side, amount, .. } => Some(Choice::Spend { side, amount }),
            Offer::Again { side, ref dice } => {
                let dice: Vec<usize> = dice.iter().copied().filter(|id| !self.held.contains(id)).collect();
                (!dice.is_empty()).then_some(Choice::Again { side, dice })
            }
        }
    }

    /// Takes an offer. Holding every die is declining it.
    pub fn take(&mut self, offer: &Offer) {
        self.requests.push(self.choice(offer).map_or(Request::Decline, Request::Choose));
    }

    pub fn toggle_hold(&mut self, die: usize) {
        if !self.held.remove(&die) {
            self.held.insert(die);
        }
    }

    /// Changes the store, showing the error if there is one.
    pub fn change<T>(&mut self, change: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        self.solo.stale = true;
        self.report(change(&self.solo.store))
    }

    /// Reads the store again if it may have changed, and has the draft follow its sheets.
    pub fn refresh(&mut self) {
        if self.solo.stale {
            self.solo.refresh();
            self.draft.check.refresh_sheets(&self.solo.sheets);
        }
        if let Some(export) = self.solo.journal.exporting.take_if(|export| export.is_finished()) {
            let outcome = export.join().unwrap_or_else(|_| Err("The export stopped.".to_owned()));
            self.report(outcome).into_iter().for_each(|message| self.notify(message, false));
        }
    }
}
