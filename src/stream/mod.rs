//! Rolls on stream: the overlay's server, remote checks, and the text file. It hears only the referee's public events.

mod access;
mod feed;
mod overlay_events;
mod overlay_look;
mod page;
mod publisher;
mod routes;
mod server;
mod viewers;

pub use feed::Feed;
pub use server::{Options, Server};
