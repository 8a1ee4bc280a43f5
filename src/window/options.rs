//! What the command line asks of the window.

use std::path::PathBuf;

use pipfall_referee::{Listener, TimeSource, play::Play};
use pipfall_rules::{Check, Library};

pub struct WindowOptions {
    pub library: Library,
    /// For the check panel.
    pub check: Option<Check>,
    /// To play as soon as the table is drawn.
    pub first: Option<FirstThrow>,
    pub seed: Option<u64>,
    /// More who are to hear the referee.
    pub listeners: Vec<Listener>,
    pub screenshot: Option<PathBuf>,
    pub opens_stage: bool,
    pub listen: Option<Listen>,
    pub time: TimeSource,
}

pub enum FirstThrow {
    Throw(Check),
    Replay(Box<Play>),
}

#[derive(Clone, Copy)]
pub enum Listen {
    OnUsualPort,
    On(u16),
}

impl WindowOptions {
    /// The table, with nothing more asked of it.
    pub fn new(library: Library) -> Self {
        Self {
            library,
            check: None,
            first: None,
            seed: None,
            listeners: Vec::new(),
            screenshot: None,
            opens_stage: false,
            listen: None,
            time: TimeSource::real(),
        }
    }
}
