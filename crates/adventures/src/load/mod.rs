//! Reads an adventure file, and finds every fault in it that shows without playing it. The solver finds the rest.

mod cases;
mod characters;
mod counters;
mod fields;
mod file;
mod names;
mod routes;
mod scenes;
mod throws;

pub use file::{load, read_only_id};
