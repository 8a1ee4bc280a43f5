//! Odds for the panels, worked out in the background so that no frame waits for them.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_rules::{
    Check, CheckError, Resolution,
    odds::{OddsSummary, odds, odds_from_here},
};

use super::job::{Job, finished};
use crate::state::Waker;

/// The last answer stays up this long while the next is worked out, so that a stepper's click does not flicker.
const GRACE: Duration = Duration::from_millis(120);

pub type OddsAnswer = Result<Arc<OddsSummary>, CheckError>;

/// A place in the window that shows odds. Each keeps one answer, and a new question cancels its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Draft,
    /// The line that says how the result's total ranks among all that were possible.
    Standing,
    Choice(usize),
    Spend(usize, i64),
    Difficulty(usize),
    Saved(usize),
    Recovery,
    Target(usize),
    Likelihood(usize),
    Table,
}

#[derive(Default)]
struct OddsQuery {
    question: String,
    job: Option<Job<OddsAnswer>>,
    waiting_since: Option<Instant>,
    answer: Option<OddsAnswer>,
}

impl OddsQuery {
    fn collect(&mut self) {
        if let Some(answer) = finished(&mut self.job) {
            self.answer = Some(answer);
            self.waiting_since = None;
        }
    }
}

#[derive(Resource, Default)]
pub struct OddsCache(HashMap<Slot, OddsQuery>);

impl OddsCache {
    pub fn is_working(&mut self) -> bool {
        self.0.values_mut().for_each(OddsQuery::collect);
        self.0.values().any(|query| query.job.is_some())
    }
}

/// Empties the cache after rulesets are reloaded, since the same phrase may then have other odds.
pub fn forget(mut cache: ResMut<OddsCache>) {
    cache.0.clear();
}

#[derive(SystemParam)]
pub struct Chances<'w> {
    cache: ResMut<'w, OddsCache>,
    waker: Res<'w, Waker>,
}

impl Chances<'_> {
    /// A check's odds before any dice are thrown. `None` while they are being worked out.
    pub fn before(&mut self, slot: Slot, check: &Check) -> Option<OddsAnswer> {
        // The chance of dropping somebody depends on their health, which no phrase holds.
        let health: Vec<_> = check.sheets().map(|sheet| check.game_of(sheet).harm_meter(sheet)).collect();
        self.ask(slot, format!("{check} {:?} {health:?}", check.clock_to_tick()), check, |check| {
            Ok(OddsSummary::new(check, &odds(check)?))
        })
    }

    pub fn after_choice(&mut self, slot: Slot, resolution: &Resolution) -> Option<OddsAnswer> {
        let question = format!("{} {:?}", resolution.check, resolution.dice);
        self.ask(slot, question, resolution, |after| Ok(OddsSummary::new(&after.check, &odds_from_here(after)?)))
    }

    pub fn percent(&mut self, slot: Slot, check: &Check) -> Option<String> {
        self.before(slot, check)?.ok()?.percent()
    }

    fn ask<T: Clone + Send + 'static>(
        &mut self,
        slot: Slot,
        question: String,
        subject: &T,
        work_out: fn(&T) -> Result<OddsSummary, CheckError>,
    ) -> Option<OddsAnswer> {
        let query = self.cache.0.entry(slot).or_default();
        query.collect();
        if query.question != question {
            let subject = subject.clone();
            query.job = Some(Job::start(&self.waker, move || work_out(&subject).map(Arc::new)));
            query.question = question;
            query.waiting_since.get_or_insert_with(Instant::now);
        }
        query.answer.clone().filter(|_| query.waiting_since.is_none_or(|since| since.elapsed() < GRACE))
    }
}
