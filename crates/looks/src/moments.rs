//! The shows that notable results get, and the player's choice of one for each kind of moment.

use pipfall_rules::Moment;
use serde::{Deserialize, Serialize};

/// A show of light, particles, camera and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spectacle {
    Fireworks,
    Quake,
    Sunburst,
    Coins,
    Bell,
    Slash,
}

impl Spectacle {
    pub const ALL: [(&str, Self); 6] = [
        ("Fireworks", Self::Fireworks),
        ("Quake", Self::Quake),
        ("Sunburst", Self::Sunburst),
        ("Coins", Self::Coins),
        ("Bell", Self::Bell),
        ("Slash", Self::Slash),
    ];
}

/// The spectacle for each moment. `None` switches that moment off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MomentChoices {
    triumph: Option<Spectacle>,
    disaster: Option<Spectacle>,
    natural: Option<Spectacle>,
    rescue: Option<Spectacle>,
    clock_fills: Option<Spectacle>,
    foe_falls: Option<Spectacle>,
}

impl Default for MomentChoices {
    fn default() -> Self {
        Self {
            triumph: Some(Spectacle::Fireworks),
            disaster: Some(Spectacle::Quake),
            natural: Some(Spectacle::Sunburst),
            rescue: Some(Spectacle::Coins),
            clock_fills: Some(Spectacle::Bell),
            foe_falls: Some(Spectacle::Slash),
        }
    }
}

impl MomentChoices {
    pub fn of(mut self, moment: Moment) -> Option<Spectacle> {
        *self.choice_for(moment)
    }

    pub fn choice_for(&mut self, moment: Moment) -> &mut Option<Spectacle> {
        match moment {
            Moment::Triumph => &mut self.triumph,
            Moment::Disaster => &mut self.disaster,
            Moment::Natural => &mut self.natural,
            Moment::Rescue => &mut self.rescue,
            Moment::ClockFills => &mut self.clock_fills,
            Moment::FoeFalls => &mut self.foe_falls,
        }
    }
}
