//! What the referee does between checks, and when it must next wake.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    clock::Clock,
    event::Event,
    journal::Journal,
    outbox::Outbox,
    queue::Queue,
    setup::{Role, Situation},
    turn::{CurrentTurn, Phase},
};
use crate::store::StoreError;

/// SQLite cannot say when another program lets go, so it is asked this often while anything waits.
const RETRY: Duration = Duration::from_millis(500);

/// When there is next something to do without a command.
#[derive(Resource, Default)]
pub struct NextDue(pub Option<Duration>);

/// When to try the edits that wait again.
#[derive(Resource, Default)]
pub struct RetryAt(Option<Duration>);

/// Tries again to store the edits that wait for a locked database, and says that they wait.
pub fn retry_waiting_edits(
    (clock, role, situation): (Res<Clock>, Res<Role>, Res<Situation>),
    mut retry: ResMut<RetryAt>,
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut has_said: Local<bool>,
) {
    // A command has already waited as long as it will.
    let is_due = *role != Role::Command && (situation.quitting || retry.0.is_none_or(|due| due <= clock.now()));
    if journal.is_waiting() && is_due {
        let is_locked = matches!(journal.flush(), Err(StoreError::Locked(_)));
        retry.0 = is_locked.then(|| clock.now() + RETRY);
    }
    journal.take_warnings().into_iter().for_each(|warning| outbox.warn(warning));
    if !journal.is_waiting() {
        retry.0 = None;
        *has_said = false;
    } else if *role != Role::Window && !std::mem::replace(&mut *has_said, true) {
        // The window needs no notice, since it shows this for as long as it lasts.
        outbox.warn(
            "another program is writing to the journal, so this waits in a file until it can be stored".to_owned(),
        );
    }
}

/// Tells whoever runs a server, once, that the journal was lost. The window and the commands say so themselves.
pub fn report_a_lost_journal(
    journal: NonSend<Journal>,
    mut outbox: NonSendMut<Outbox>,
    (mut looked_at, mut has_said): (Local<Option<u64>>, Local<bool>),
) {
    if looked_at.replace(journal.version()) == Some(journal.version()) {
        return;
    }
    let lost = journal.store.lost_journal();
    let is_news = !std::mem::replace(&mut *has_said, lost.is_some());
    if let Some(lost) = lost.filter(|_| is_news) {
        outbox.warn(lost.with_commands());
    }
}

/// Sends the window what it shows of the store, after each change. Waits until the dice rest, so as not to spoil a result.
pub fn publish_store(
    current: Res<CurrentTurn>,
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut published: Local<Option<u64>>,
) {
    if !current.is_busy() && published.replace(journal.version()) != Some(journal.version()) {
        outbox.send(&Event::Stored(Box::new(journal.picture())));
    }
}

/// Makes an automatic backup if one is due, at a moment when no check would be held up.
pub fn back_up(
    (current, queue): (Res<CurrentTurn>, Res<Queue>),
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut has_failed: Local<bool>,
) {
    if current.is_busy() || !queue.own.is_empty() || *has_failed || !std::mem::take(&mut journal.written) {
        return;
    }
    if let Err(StoreError::Unavailable(why)) = journal.store.back_up_if_due() {
        // Trying again after every throw would only slow the table down.
        *has_failed = true;
        journal.outdate();
        outbox.warn(format!("no backup was made: {why}"));
    }
}

/// Works out when the referee must next wake by itself.
pub fn plan_next_pass(
    (role, situation, retry): (Res<Role>, Res<Situation>, Res<RetryAt>),
    (current, queue): (Res<CurrentTurn>, Res<Queue>),
    mut next: ResMut<NextDue>,
) {
    let for_checks = match current.0.as_ref().map(|turn| &turn.phase) {
        Some(Phase::Throwing(_)) => Some(Duration::ZERO),
        Some(Phase::Showing(timetable, _)) => Some(timetable.next_due()),
        Some(Phase::Resting) | None => queue.next_due(*role, &situation, !current.offers().is_empty()),
    };
    next.0 = for_checks.into_iter().chain(retry.0).min();
}
