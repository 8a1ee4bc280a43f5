//! Takes remote checks in order, and throws each once, behind the player's own.

use std::{
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Sender, channel},
    },
    thread,
    time::Duration,
};

use tokio::sync::oneshot;

use super::{Hub, hub::locked, publisher::Events};
use crate::{
    dice::{STEP_SECONDS, Table, plugin::lead_seconds},
    play::{Audience, Play, Ruling, Source, fresh_seed},
    rules::{Check, Library},
    store::{Store, StoreError},
    text::folded,
};

pub const MOST_WAITING: usize = 32;
/// While anyone watches, a result stays this long before a remote check sweeps it away.
const DWELL: Duration = Duration::from_millis(1200);
const POLL: Duration = Duration::from_millis(20);

pub struct Order {
    /// A saved check's name, or a phrase.
    pub text: String,
    pub journalled: bool,
}

/// A result, and why it is not in the journal if it should be and is not.
pub type Answer = Result<(Ruling, Option<String>), StoreError>;

pub enum Refusal {
    Check(StoreError),
    QueueFull,
}

/// A check that is thrown and stored, and still to be shown.
struct Decided {
    /// As it was before its throw.
    play: Play,
    /// The play as each round's dice leave the hand, and how long they take to rest.
    rounds: Vec<(Play, Duration)>,
    ruling: Ruling,
    unrecorded: Option<String>,
}

struct Books {
    library: Library,
    store: Store,
}

pub struct Dealer {
    hub: Arc<Hub>,
    books: Arc<Mutex<Books>>,
    /// The worker holds this weakly, and stops when it is gone.
    waiting: Arc<AtomicUsize>,
    orders: Sender<(Order, oneshot::Sender<Answer>)>,
}

impl Dealer {
    pub fn spawn(
        hub: Arc<Hub>,
        library: Library,
        events: Events,
        mut seed: Option<u64>,
        on_result: Box<dyn Fn(&Ruling) + Send>,
    ) -> Self {
        let (orders, inbox) = channel::<(Order, oneshot::Sender<Answer>)>();
        let books = Arc::new(Mutex::new(Books { library, store: Store::new(hub.home.clone()) }));
        let dealer = Self { hub: hub.clone(), books: books.clone(), waiting: Arc::default(), orders };
        let waiting = Arc::downgrade(&dealer.waiting);
        thread::spawn(move || {
            for (order, answer) in inbox {
                if !await_turn(&hub, &events, &waiting) {
                    return;
                }
                let this_seed = seed.unwrap_or_else(fresh_seed);
                seed = seed.map(|seed| seed.wrapping_add(1));
                // Read apart, so that the window, which locks the hub every frame, never waits for physics or the disk.
                let may_spend = hub.state().settings.remote_spends;
                let decided = locked(&books).decide(&order, this_seed, may_spend);
                let _ = answer.send(decided.map(|Decided { play, rounds, ruling, unrecorded }| {
                    perform(&hub, play, &rounds, &ruling);
                    on_result(&ruling);
                    (ruling, unrecorded)
                }));
            }
        });
        dealer
    }

    /// Queues a check, unless it can already be seen to be wrong.
    pub fn order(&self, order: Order) -> Result<oneshot::Receiver<Answer>, Refusal> {
        let may_spend = self.hub.state().settings.remote_spends;
        locked(&self.books).read(&order.text, may_spend).map_err(Refusal::Check)?;
        let room = |waiting| (waiting < MOST_WAITING).then_some(waiting + 1);
        self.waiting.fetch_update(Ordering::SeqCst, Ordering::SeqCst, room).map_err(|_| Refusal::QueueFull)?;
        let (answer, answered) = oneshot::channel();
        let _ = self.orders.send((order, answer));
        Ok(answered)
    }
}

/// False if the server stopped first.
fn await_turn(hub: &Hub, events: &Events, waiting: &Weak<AtomicUsize>) -> bool {
    while let Some(waiting) = waiting.upgrade() {
        let watched = hub.has_window() || events.receiver_count() > 0;
        let being_read = watched && hub.state().last_shown.is_some_and(|shown| shown.elapsed() < DWELL);
        if !being_read && !hub.player_is_busy() {
            waiting.fetch_sub(1, Ordering::SeqCst);
            return true;
        }
        drop(waiting);
        thread::sleep(POLL);
    }
    false
}

impl Books {
    fn read(&mut self, text: &str, may_spend: bool) -> Result<Check, StoreError> {
        self.library.reload();
        // With no store there are no saved checks, and plain phrases still work.
        if let Some(saved) =
            self.store.saved_checks().unwrap_or_default().iter().find(|saved| folded(&saved.name) == folded(text))
        {
            return Ok(saved.check(&self.library, &self.store.sheets()?)?);
        }
        let check = self.store.read_phrase(text, &self.library)?;
        if check.has_faces() {
            return Err(StoreError::Refused("a remote check is always thrown, so it cannot have `faces`".to_owned()));
        }
        if !may_spend && check.costs().next().is_some() {
            return Err(StoreError::Refused("a remote phrase may not spend from a character's sheet: use a saved check, or allow it on the Stream page".to_owned()));
        }
        Ok(check)
    }

    /// Throws unseen and stores the result.
    fn decide(&mut self, order: &Order, seed: u64, may_spend: bool) -> Result<Decided, StoreError> {
        let mut play = Play::new(self.read(&order.text, may_spend)?, seed, None)?;
        play.source = Source::Remote;
        let (mut thrown, mut table, mut rounds) = (play.clone(), Table::default(), Vec::new());
        while let Some(throw) = thrown.next_throw() {
            table.throw(&throw);
            let Some(landing) = table.finish() else { break };
            let seconds = lead_seconds(&throw) + landing.steps as f32 * STEP_SECONDS;
            rounds.push((thrown.clone(), Duration::from_secs_f32(seconds)));
            thrown.land(&landing)?;
        }
        let ruling = Ruling { id: play.id.clone(), scored: thrown.scored()?, pending: false };
        let unrecorded = if order.journalled { self.store.record_if_able(&ruling)? } else { None };
        Ok(Decided { play, rounds, ruling, unrecorded })
    }
}

/// Lets the throw take its real time in front of the window and the overlay, then gives out its result.
fn perform(hub: &Hub, play: Play, rounds: &[(Play, Duration)], ruling: &Ruling) {
    hub.show_in_window(play);
    for (round, time) in rounds {
        hub.launched(round);
        thread::sleep(*time);
    }
    hub.ruled(ruling);
}
