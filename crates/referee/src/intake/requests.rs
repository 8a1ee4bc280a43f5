//! Takes a seat's request: checks its rights, and then queues it or does it.

use pipfall_dice::{Handling, Release};
use pipfall_rules::{Choice, ProgressClock, SeenBy};

use super::Intake;
use crate::{
    command::AnswerSender,
    queue::MOST_WAITING,
    request::{Answer, Refusal, Request},
    rights,
    seat::{Role, Seat},
    setup::Hosting,
    store::{Applied, ClockEdit, Edit},
    turn::{BegunTurnItem, Phase, Purpose, Turn, TurnOrigin, Wish},
};

/// Another seat's check is refused in the same words as one that does not exist.
fn no_open_choice() -> Refusal {
    Refusal::BadRequest("you have no choice open on that check".to_owned())
}

/// A choice belongs to the seat that threw. The host may take it for them.
fn is_theirs_to_choose(turn: &BegunTurnItem, seat: &Seat, id: &str) -> bool {
    turn.turn.origin.id == id && (seat.role == Role::Host || seat.is(&turn.turn.origin.seat))
}

impl Intake<'_, '_> {
    pub(super) fn take_request(&mut self, seat: Seat, request: Request, mut reply: Option<AnswerSender>) {
        let outcome = rights::allow_request(seat.role, &request).and_then(|()| match request {
            Request::Throw { check, release } => self.queue_phrase(seat, check, release, &mut reply),
            Request::Choose { id, choice, handling } => self.choose(&seat, &id, choice, handling),
            Request::Decline { id } => self.decline(&seat, &id),
            Request::TickClock { name, ticks } => self.tick_clock(&name, ticks),
            Request::SetPrivate { private } => {
                self.private.set(private, &mut self.outbox);
                Ok(Answer::Done)
            }
        });
        match (outcome, reply) {
            (outcome, Some(reply)) => _ = reply.send(outcome),
            // A choice that comes too late, as a second click does, is not worth a notice.
            (Err(refusal), None) if refusal != no_open_choice() => self.outbox.warn(refusal.to_string()),
            (_, None) => {}
        }
    }

    /// A check that can already be seen to be wrong is refused at once. Otherwise its turn takes over the reply.
    fn queue_phrase(
        &mut self,
        seat: Seat,
        text: String,
        release: Option<Release>,
        reply: &mut Option<AnswerSender>,
    ) -> Result<Answer, Refusal> {
        self.reader.read(&seat, &text, &mut self.journal)?;
        if self.waiting.iter().filter(|turn| turn.origin.seat.is(&seat)).count() >= MOST_WAITING {
            return Err(Refusal::QueueFull);
        }
        // In the window the counted seeds are the host's, and another seat's check must not shift them.
        let is_counted = seat.role == Role::Host || *self.hosting == Hosting::Server;
        let seed = if is_counted { self.randomness.counted_seed() } else { self.randomness.fresh_seed() };
        let wish = Wish::Phrase { text, seen_by: self.seen_by_for(seat.role), seed, release };
        let origin = TurnOrigin { id: self.randomness.id(), seat, purpose: Purpose::Counts, ticket: None, run: None };
        let phase = self.asked(wish);
        self.commands.spawn((Turn { origin, reply: reply.take() }, phase));
        Ok(Answer::Done)
    }

    pub(super) fn choose(
        &mut self,
        seat: &Seat,
        id: &str,
        choice: Choice,
        handling: Handling,
    ) -> Result<Answer, Refusal> {
        let wait_for_the_tray = self.asked(Wish::ComeBack);
        let is_open = |turn: &BegunTurnItem| is_theirs_to_choose(turn, seat, id) && turn.can_choose(&choice);
        let mut turn = self.begun.iter_mut().find(is_open).ok_or_else(no_open_choice)?;
        turn.choose(choice, handling, self.randomness.seed_for_a_choice())?;
        *turn.phase = if turn.is_in_tray { Phase::Throwing(Vec::new()) } else { wait_for_the_tray };
        Ok(Answer::Done)
    }

    pub(super) fn decline(&mut self, seat: &Seat, id: &str) -> Result<Answer, Refusal> {
        let is_open = |turn: &BegunTurnItem| is_theirs_to_choose(turn, seat, id) && !turn.offers().is_empty();
        let mut turn = self.begun.iter_mut().find(is_open).ok_or_else(no_open_choice)?;
        turn.close_choice(&mut self.journal, &mut self.outbox);
        if turn.turn.origin.run.is_some() && self.journal.run().is_some_and(|now| now.check_id.as_deref() == Some(id)) {
            self.settle_run(0)?;
        }
        // Its time on show starts now that it stands.
        self.last_results.note(seat.role, self.time.now());
        Ok(Answer::Done)
    }

    fn tick_clock(&mut self, name: &str, ticks: i64) -> Result<Answer, Refusal> {
        let clock = ProgressClock::find(&self.journal.store.clocks()?, name)?.id;
        let is_public = self.seen_by_for(Role::Deck) == SeenBy::Everybody;
        match self.edit(&Edit::Clock(ClockEdit::Tick { clock, ticks }))? {
            // After a private tick, the real count would give away what blind throws have done to it.
            Applied::Clock(clock) if is_public => Ok(Answer::Clock((&clock).into())),
            _ => Ok(Answer::Done),
        }
    }
}
