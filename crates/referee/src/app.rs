//! Puts the referee's plugins together, and runs them whenever there is something to do.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, channel},
    time::Duration,
};

use bevy::{
    ecs::{
        message::message_update_system,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    prelude::*,
};
use pipfall_dice::plugin::DicePlugin;

use super::{
    board,
    clock::Clock,
    command::{Command, Link},
    intake,
    journal::Journal,
    outbox::Outbox,
    queue::{Queue, Seeds},
    remote::RemoteReader,
    rules_plugin::{self, RulesSystems},
    setup::{Role, Setup, Situation},
    turn::CurrentTurn,
    upkeep::{self, NextDue, RetryAt},
};

pub struct Referee {
    app: App,
    inbox: Receiver<Command>,
}

impl Referee {
    /// A referee on this thread, which works only while [`Self::catch_up`] runs.
    pub fn new(setup: Setup) -> (Self, Link) {
        let (sender, inbox) = channel();
        (Self::with_inbox(setup, inbox), Link(sender))
    }

    pub(super) fn with_inbox(setup: Setup, inbox: Receiver<Command>) -> Self {
        let Setup { role, home, library, seed, preferences, clock, listeners } = setup;
        let mut app = App::empty();
        app.main_mut().update_schedule = Some(Update.intern());
        app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));

        app.insert_resource(role).insert_resource(clock).insert_resource(Situation { preferences, ..default() });
        app.insert_resource(Seeds(seed)).insert_resource(RemoteReader(library.clone()));
        app.init_resource::<Queue>().init_resource::<CurrentTurn>().init_resource::<RetryAt>();
        app.insert_non_send(Journal::open(home, role, library)).insert_non_send(Outbox(listeners));
        // A window needs its first picture of the store, and edits from an earlier run may be waiting.
        app.insert_resource(NextDue((role != Role::Command).then_some(Duration::ZERO)));

        app.add_message::<Command>().add_systems(Update, intake::take_commands.before(RulesSystems));
        app.add_plugins((DicePlugin { schedule: Update, filming: role != Role::Command }, rules_plugin::plugin));
        let upkeep = (
            upkeep::retry_waiting_edits,
            upkeep::report_a_lost_journal.run_if(resource_equals(Role::Server)),
            upkeep::publish_store.run_if(resource_equals(Role::Window)),
            board::publish,
            upkeep::back_up,
            upkeep::plan_next_pass,
            message_update_system,
        );
        app.add_systems(Update, upkeep.chain().after(RulesSystems));
        Self { app, inbox }
    }

    /// Takes every command that has come, and does all that is due. Gives the time until more is.
    pub fn catch_up(&mut self) -> Option<Duration> {
        loop {
            // Each command has its full effect before the next is taken, so the order of commands is the order of results.
            while self.time_to_next() == Some(Duration::ZERO) {
                self.app.update();
            }
            if self.is_quitting() {
                return None;
            }
            match self.inbox.try_recv() {
                Ok(command) => self.take(command),
                Err(_) => return self.time_to_next(),
            }
        }
    }

    /// Works until it is told to quit, sleeping while there is nothing to do.
    pub(super) fn run(mut self) {
        loop {
            let sleep = self.catch_up();
            if self.is_quitting() {
                return;
            }
            match self.inbox.recv_timeout(sleep.unwrap_or(Duration::MAX)) {
                Ok(command) => self.take(command),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.take(Command::Quit),
            }
        }
    }

    fn take(&mut self, command: Command) {
        self.app.world_mut().write_message(command);
        self.app.update();
    }

    fn time_to_next(&self) -> Option<Duration> {
        let world = self.app.world();
        Some(world.resource::<NextDue>().0?.saturating_sub(world.resource::<Clock>().now()))
    }

    fn is_quitting(&self) -> bool {
        self.app.world().resource::<Situation>().quitting
    }
}
