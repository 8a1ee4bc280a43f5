//! The referee, on a clock that the tests drive.

mod clocks;
mod interleavings;
mod locking;
mod order;
mod spending;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use pipfall_rules::{Choice, Offer};
use rusqlite::Connection;
use tokio::sync::oneshot::Receiver;

use super::{Clock, Command, Event, Link, Listener, Referee, Refusal, Role, Ruling, Setup, Stored};
use crate::{
    play::fresh_id,
    store::{Filter, JournalEntry, Show, testing::TestHome},
};

type Heard = Arc<Mutex<Vec<Event>>>;
type Reply = Receiver<Result<Arc<Ruling>, Refusal>>;

struct Rig {
    referee: Referee,
    link: Link,
    clock: Clock,
    /// What the owner and the public have heard.
    owner: Heard,
    public: Heard,
    home: TestHome,
}

impl Rig {
    fn new() -> Self {
        Self::open(TestHome::new(), Role::Window, 1)
    }

    fn open(home: TestHome, role: Role, seed: u64) -> Self {
        let (owner, public, clock) = (Heard::default(), Heard::default(), Clock::driven());
        let (to_owner, to_public) = (owner.clone(), public.clone());
        let hear_public = move |event: &Event| {
            to_public.lock().unwrap().push(event.clone());
            Ok(())
        };
        let listeners = vec![
            Listener::owner(move |event| to_owner.lock().unwrap().push(event.clone())),
            Listener::public(hear_public),
        ];
        let setup = Setup::new(role, Some(home.folder.path().into()), home.library.clone());
        let (mut referee, link) = Referee::new(Setup { seed: Some(seed), clock: clock.clone(), listeners, ..setup });
        referee.catch_up();
        Self { referee, link, clock, owner, public, home }
    }

    fn send(&mut self, command: Command) {
        self.link.send(command);
        self.referee.catch_up();
    }

    fn throw(&mut self, phrase: &str) -> String {
        let (id, check) = (fresh_id(), self.home.store.read_phrase(phrase, &self.home.library).unwrap());
        self.send(Command::Throw { id: id.clone(), check, release: None });
        id
    }

    fn remote(&mut self, text: &str) -> Reply {
        let reply = self.link.throw_remote(text.to_owned(), true);
        self.referee.catch_up();
        reply
    }

    /// Takes the latest result's first offer, if it had one.
    fn take_offer(&mut self) {
        let Some(ruling) = rulings(&self.owner).pop() else { return };
        let choice = match ruling.offers.first().cloned() {
            Some(Offer::Spend { side, amount, .. }) => Choice::Spend { side, amount },
            Some(Offer::Again { side, dice }) => Choice::Again { side, dice },
            None => return,
        };
        self.send(Command::Choose { handling: pipfall_dice::Handling::default(), id: ruling.id.clone(), choice });
    }

    /// Wakes the referee just when it asks to be woken, as its thread does.
    fn wait(&mut self, seconds: f32) {
        let mut left = Duration::from_secs_f32(seconds);
        while !left.is_zero() {
            let sleep = self.referee.catch_up().map_or(left, |sleep| sleep.min(left));
            self.clock.advance(sleep);
            left = left.saturating_sub(sleep);
        }
        self.referee.catch_up();
    }

    fn checks(&self) -> Vec<JournalEntry> {
        self.home.entries(&Filter { show: Show::Checks, ..Filter::default() })
    }

    fn stored(&self) -> Stored {
        let picture = |event: &Event| if let Event::Stored(stored) = event { Some((**stored).clone()) } else { None };
        self.owner.lock().unwrap().iter().rev().find_map(picture).unwrap()
    }

    fn was_told(&self, words: &str) -> bool {
        self.owner.lock().unwrap().iter().any(|event| match event {
            Event::Notice(notice) => notice.text.contains(words),
            Event::Failed { error, .. } => error.to_string().contains(words),
            _ => false,
        })
    }

    /// Another program, which holds the database until it is dropped.
    fn hold_database(&self, statements: &str) -> Connection {
        let connection = Connection::open(self.home.database()).unwrap();
        connection.execute_batch(statements).unwrap();
        connection
    }
}

fn rulings(heard: &Heard) -> Vec<Arc<Ruling>> {
    let ruling = |event: &Event| if let Event::Ruled(ruling) = event { Some(ruling.clone()) } else { None };
    heard.lock().unwrap().iter().filter_map(ruling).collect()
}

fn subjects(heard: &Heard) -> Vec<String> {
    rulings(heard).iter().map(|ruling| ruling.summary.subject.clone()).collect()
}
