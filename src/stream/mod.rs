//! Rolls on stream: the overlay's server, remote checks, and the text file.
//!
//! Remote checks are thrown on a thread of their own, and the window only shows them, because a minimised window may get
//! no frames at all. The physics is repeatable, so both see the same throw.

mod access;
mod dealer;
mod footage;
mod hub;
mod page;
mod publisher;
mod routes;
mod server;

pub use hub::{Hub, Player};
pub use server::{Options, Server};
