//! The one referee behind every throw. It owns the queue, the check in progress, seeds, privacy, spending and all writes.
//!
//! It is a Bevy app with no window. [`Command`]s go in and [`Event`]s come out. `docs/architecture.md` follows one check
//! through it.

mod app;
mod board;
mod clock;
mod command;
mod event;
mod intake;
mod journal;
mod outbox;
pub mod play;
mod queue;
mod remote;
mod rules_plugin;
mod setup;
pub mod store;
#[cfg(test)]
mod tests;
mod thread;
mod timetable;
mod turn;
mod upkeep;

pub use app::Referee;
pub use board::OnShow;
pub use clock::Clock;
pub use command::{Command, EditAnswer, JournalQuery, Link, Refusal};
pub use event::{Board, Event, JournalPage, Keeping, Notice, Round, Ruling, Stored};
pub use outbox::Listener;
pub use queue::MOST_WAITING;
pub use setup::{Preferences, Role, Setup};
pub use thread::RefereeThread;
