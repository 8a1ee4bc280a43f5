//! The shows that notable results get, and the player's choice of one for each kind of moment.

use pipfall_common::ronfile::Node;
use pipfall_rules::Moment;
use serde::Serialize;

/// A show of light, particles, camera and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub enum Spectacle {
    Fireworks,
    Quake,
    Sunburst,
    Coins,
    Bell,
    Slash,
    Off,
}

impl Spectacle {
    pub const ALL: [(&str, Self); 7] = [
        ("Fireworks", Self::Fireworks),
        ("Quake", Self::Quake),
        ("Sunburst", Self::Sunburst),
        ("Coins", Self::Coins),
        ("Bell", Self::Bell),
        ("Slash", Self::Slash),
        ("Off", Self::Off),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MomentChoices {
    triumph: Spectacle,
    disaster: Spectacle,
    natural: Spectacle,
    rescue: Spectacle,
    clock_fills: Spectacle,
    foe_falls: Spectacle,
}

impl Default for MomentChoices {
    fn default() -> Self {
        Self {
            triumph: Spectacle::Fireworks,
            disaster: Spectacle::Quake,
            natural: Spectacle::Sunburst,
            rescue: Spectacle::Coins,
            clock_fills: Spectacle::Bell,
            foe_falls: Spectacle::Slash,
        }
    }
}

impl MomentChoices {
    pub fn of(mut self, moment: Moment) -> Spectacle {
        *self.choice_for(moment)
    }

    pub fn choice_for(&mut self, moment: Moment) -> &mut Spectacle {
        match moment {
            Moment::Triumph => &mut self.triumph,
            Moment::Disaster => &mut self.disaster,
            Moment::Natural => &mut self.natural,
            Moment::Rescue => &mut self.rescue,
            Moment::ClockFills => &mut self.clock_fills,
            Moment::FoeFalls => &mut self.foe_falls,
        }
    }

    /// Reads the choices from the settings file. A moment that is left out has its usual spectacle.
    pub fn read(node: Node<'_>) -> Option<Self> {
        node.record(|record| {
            let usual = Self::default();
            let mut read =
                |field, usual| record.get(field).and_then(|node| node.word(&Spectacle::ALL)).unwrap_or(usual);
            Some(Self {
                triumph: read("triumph", usual.triumph),
                disaster: read("disaster", usual.disaster),
                natural: read("natural", usual.natural),
                rescue: read("rescue", usual.rescue),
                clock_fills: read("clock_fills", usual.clock_fills),
                foe_falls: read("foe_falls", usual.foe_falls),
            })
        })
    }
}
