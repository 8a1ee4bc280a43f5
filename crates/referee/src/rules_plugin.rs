//! The rules plugin: it asks the dice plugin for throws, scores the faces, stores the result, and then shows it.
//!
//! Every round is simulated and the result is stored before any of it is seen. Showing only follows a timetable.

use std::{mem, sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_dice::plugin::{DiceLanded, DiceSystems, ThrowDice};
use pipfall_rules::{Check, CheckError, Offer};

use super::{
    clock::Clock,
    command::{Refusal, RemoteCheck},
    event::{Audience, Event, Keeping, Round, Ruling},
    journal::Journal,
    outbox::Outbox,
    queue::{OwnCheck, Queue, Seeds},
    remote::RemoteReader,
    setup::{Role, Situation},
    timetable::{GATHER_SECONDS, Timetable},
    turn::{CurrentTurn, Origin, Phase, Turn},
};
use crate::play::{Play, fresh_id, fresh_seed};

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (begin_next_check, ask_for_dice).chain().before(DiceSystems).in_set(RulesSystems));
    app.add_systems(Update, (take_faces, score, show_what_is_due).chain().after(DiceSystems).in_set(RulesSystems));
}

#[derive(SystemParam)]
struct Starter<'w> {
    role: Res<'w, Role>,
    situation: Res<'w, Situation>,
    seeds: ResMut<'w, Seeds>,
    reader: ResMut<'w, RemoteReader>,
    journal: NonSendMut<'w, Journal>,
    outbox: NonSendMut<'w, Outbox>,
}

fn begin_next_check(
    clock: Res<Clock>,
    mut queue: ResMut<Queue>,
    mut current: ResMut<CurrentTurn>,
    mut starter: Starter,
) {
    let due = queue.next_due(*starter.role, &starter.situation, !current.offers().is_empty());
    if current.is_busy() || due.is_none_or(|due| due > clock.now()) {
        return;
    }
    let next = match queue.own.pop_front() {
        Some(own) => starter.own_turn(own),
        None => queue.remote.pop_front().and_then(|remote| starter.remote_turn(remote)),
    };
    let Some(next) = next else { return };
    if let Some(last) = &mut current.0 {
        starter.pass_over(last, &next);
    }
    current.0 = Some(next);
}

impl Starter<'_> {
    fn own_turn(&mut self, own: OwnCheck) -> Option<Turn> {
        let (id, mut check, release) = match own {
            OwnCheck::Replay { id, play } => return Some(Turn::new(id, Origin::Replay, *play)),
            OwnCheck::Throw { id, check, release } => (id, check, release),
        };
        match self.journal.refresh(&mut check).and_then(|()| Play::new(check, self.seeds.peek(), release)) {
            Ok(play) => {
                if play.needs_dice() {
                    self.seeds.advance();
                }
                Some(Turn::new(id, Origin::Player, play))
            }
            Err(error) => {
                self.outbox.send(&Event::Failed { id, audience: Audience::Owner, error });
                None
            }
        }
    }

    fn remote_turn(&mut self, RemoteCheck { text, journalled, reply }: RemoteCheck) -> Option<Turn> {
        // In the window the seeds are the player's, and a stranger's check must not shift them.
        let mut seed = fresh_seed();
        if *self.role == Role::Server {
            seed = self.seeds.peek();
            self.seeds.advance();
        }
        let check = self.reader.read(&text, &mut self.journal, self.situation.preferences.remote_spends);
        match check.and_then(|check| Ok(Play::new(check, seed, None)?)) {
            Ok(play) => {
                let origin = if journalled { Origin::Remote } else { Origin::TestRoll };
                Some(Turn { reply: Some(reply), ..Turn::new(fresh_id(), origin, play) })
            }
            Err(error) => {
                let _ = reply.send(Err(Refusal::Check(error)));
                None
            }
        }
    }

    /// Ends the last check's choice, and says so if an offer to spend lives on in the journal.
    fn pass_over(&mut self, last: &mut Turn, next: &Turn) {
        let lives_on = |offer: &Offer| {
            matches!(offer, Offer::Spend { .. })
                && (next.origin == Origin::Replay
                    || !is_next_check_for(&last.play.check, offer.side(), &next.play.check))
        };
        if last.offers().iter().any(lives_on) {
            let subject = last.play.check.subject();
            self.outbox.tell(format!("You can still spend on “{subject}”: the offer stays on its journal entry."));
        }
        last.close_choice(&mut self.journal, &mut self.outbox);
    }
}

fn is_next_check_for(last: &Check, side: usize, next: &Check) -> bool {
    match &last.sides[side].sheet {
        Some(sheet) => next.characters().contains(&sheet.id),
        None => next.characters().is_empty() && next.rules().id == last.rules().id,
    }
}

fn ask_for_dice(
    mut commands: Commands,
    mut tray_owner: Local<Option<Entity>>,
    current: Res<CurrentTurn>,
    mut throws: MessageWriter<ThrowDice>,
) {
    let owner = *tray_owner.get_or_insert_with(|| commands.spawn_empty().id());
    if let Some(Turn { phase: Phase::Throwing(_), play, .. }) = &current.0 {
        throws.write_batch(play.next_throw().map(|throw| ThrowDice { owner, throw }));
    }
}

fn take_faces(clock: Res<Clock>, mut landings: ResMut<Messages<DiceLanded>>, mut current: ResMut<CurrentTurn>) {
    let Some((turn, DiceLanded { landing, footage, .. })) = current.0.as_mut().zip(landings.drain().next()) else {
        return;
    };
    let by_hand = turn.play.next_throw().is_some_and(|throw| throw.release.is_some());
    let round = Round {
        id: turn.id.clone(),
        audience: turn.audience(),
        resolution: turn.play.resolution.clone(),
        bodies: turn.play.bodies.clone(),
        footage,
        by_hand,
        lead: if by_hand { 0.0 } else { GATHER_SECONDS },
        speed: 1.0,
    };
    let Phase::Throwing(rounds) = &mut turn.phase else { return };
    rounds.extend(landing.is_ok().then_some(round));
    let landing = landing.map_err(|error| CheckError::new(error.to_string()));
    if let Err(error) = landing.and_then(|landing| turn.play.land(&landing)) {
        let rounds = mem::take(rounds);
        if turn.refuse_if_remote(&error) {
            current.0 = None;
        } else {
            turn.phase = Phase::Showing(Timetable::new(rounds, clock.now()), Box::new(Err(error)));
        }
    }
}

fn score(
    (clock, role): (Res<Clock>, Res<Role>),
    mut current: ResMut<CurrentTurn>,
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
) {
    let Some(turn) = current.0.as_mut().filter(|turn| !turn.play.needs_dice()) else { return };
    let Phase::Throwing(rounds) = &mut turn.phase else { return };
    let rounds = mem::take(rounds);
    match rule(turn, &mut journal, *role) {
        Err(error) if turn.refuse_if_remote(&error) => current.0 = None,
        // A spend that cannot be paid leaves the result as it was.
        Err(error) if turn.shown.is_some() && rounds.is_empty() => {
            outbox.warn(error.to_string());
            if let Some(play) = turn.before_choice.take() {
                turn.play = play;
            }
            turn.phase = Phase::Resting;
            turn.close_choice(&mut journal, &mut outbox);
        }
        outcome => turn.phase = Phase::Showing(Timetable::new(rounds, clock.now()), Box::new(outcome)),
    }
}

/// Scores the play, and stores it if it counts.
fn rule(turn: &mut Turn, journal: &mut Journal, role: Role) -> Result<Ruling, CheckError> {
    let may_choose = turn.origin == Origin::Player && role == Role::Window;
    let keeping = match turn.origin {
        Origin::Player | Origin::Remote => journal.record(&turn.id, &mut turn.play, may_choose)?,
        Origin::Replay | Origin::TestRoll => Keeping::NotMeant,
    };
    let offers = if may_choose { turn.play.resolution.offers() } else { Vec::new() };
    Ok(Ruling { offers, ..turn.ruling(keeping)? })
}

fn show_what_is_due(
    (clock, role, situation): (Res<Clock>, Res<Role>, Res<Situation>),
    (mut current, mut queue): (ResMut<CurrentTurn>, ResMut<Queue>),
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
) {
    let Some(turn) = &mut current.0 else { return };
    let Phase::Showing(timetable, _) = &mut turn.phase else { return };
    // A player who throws again has moved on. The dice in the air still land and count, without the wait.
    let moved_on = !queue.own.is_empty() || situation.quitting;
    let instant = *role == Role::Command || (situation.preferences.instant && turn.reply.is_none());
    let time = if moved_on || instant { Duration::MAX } else { clock.now() };
    while let Some(round) = timetable.take_round_due_by(time) {
        outbox.send(&Event::Thrown(Arc::new(round)));
    }
    if timetable.next_due() > time {
        return;
    }

    let Phase::Showing(_, outcome) = mem::replace(&mut turn.phase, Phase::Resting) else { return };
    queue.last_result_at = Some(clock.now());
    match *outcome {
        Ok(ruling) if moved_on && !ruling.offers.is_empty() => {
            turn.settle(&mut journal);
            turn.show(Ruling { offers: Vec::new(), ..ruling }, &mut outbox);
        }
        Ok(ruling) => turn.show(ruling, &mut outbox),
        Err(error) => {
            if turn.shown.is_some() {
                turn.settle(&mut journal);
            }
            outbox.send(&Event::Failed { id: turn.id.clone(), audience: turn.audience(), error });
            current.0 = None;
        }
    }
}
