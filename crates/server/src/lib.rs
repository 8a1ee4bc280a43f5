//! Rolls on stream: the overlay's server, remote checks, and the text files. It hears only the referee's public events.

mod access;
pub mod card;
mod feed;
mod following;
mod gallery;
mod overlay_events;
mod page;
mod publisher;
mod remote;
mod reply;
mod routes;
mod samples;
mod server;
mod text_files;
mod viewers;

pub use feed::Feed;
pub use server::{Options, Server};
