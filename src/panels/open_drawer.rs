//! Which drawer is open.

use bevy::prelude::States;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Drawer {
    #[default]
    Closed,
    Odds,
    Journal,
    Tables,
    Characters,
    Stream,
    Settings,
}

impl Drawer {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Odds, "Odds"),
        (Self::Journal, "Journal"),
        (Self::Tables, "Tables"),
        (Self::Characters, "Sheets"),
        (Self::Stream, "Stream"),
        (Self::Settings, "Settings"),
    ];

    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|&(_, own)| own == name).map_or(Self::Closed, |(drawer, _)| drawer)
    }

    pub fn name(self) -> &'static str {
        Self::ALL.into_iter().find(|&(drawer, _)| drawer == self).map_or("", |(_, name)| name)
    }
}
