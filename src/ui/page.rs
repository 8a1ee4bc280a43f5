//! Which page the side panel shows.

use bevy::prelude::States;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Check,
    Odds,
    Journal,
    Characters,
    Stream,
    Settings,
}

impl Page {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Check, "Check"),
        (Self::Odds, "Odds"),
        (Self::Journal, "Journal"),
        (Self::Characters, "Sheets"),
        (Self::Stream, "Stream"),
        (Self::Settings, "Settings"),
    ];
}
