//! The colours of the card that viewers see, on the overlay and on the stage.

use pipfall_rules::ruleset::Tone;
use serde::Serialize;

use super::palette::Rgb;

/// The default accent colour.
pub const ACCENT: Rgb = [0xe9, 0xb9, 0x55];

/// The colour of each [`Tone`] on a dark card, best first.
const TONES_ON_DARK: [Rgb; 6] = [
    [0xff, 0xd7, 0x5e],
    [0x6f, 0xdc, 0x94],
    [0x8f, 0xc7, 0xf2],
    [0xf5, 0x9e, 0x6b],
    [0xff, 0x7a, 0x6e],
    [0xf2, 0x5f, 0xa0],
];
const TONES_ON_LIGHT: [Rgb; 6] = [
    [0x85, 0x5a, 0x00],
    [0x14, 0x6c, 0x38],
    [0x1c, 0x5c, 0x99],
    [0xa3, 0x45, 0x0c],
    [0xb3, 0x20, 0x16],
    [0x9c, 0x14, 0x5a],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum CardTheme {
    #[default]
    Night,
    Paper,
    /// A deep shade of the accent colour.
    Tinted,
}

#[derive(Clone, Copy)]
pub struct CardColours {
    pub panel: Rgb,
    pub text: Rgb,
    pub quiet: Rgb,
    pub accent: Rgb,
    pub tones: [Rgb; 6],
}

impl CardTheme {
    pub const ALL: [(&str, Self); 3] = [("Night", Self::Night), ("Paper", Self::Paper), ("Tinted", Self::Tinted)];

    pub fn colours(self, accent: Rgb) -> CardColours {
        let (text, quiet) = ([0xee, 0xea, 0xe2], [0xc9, 0xc3, 0xb9]);
        let night = CardColours { panel: [0x14, 0x13, 0x15], text, quiet, accent, tones: TONES_ON_DARK };
        match self {
            Self::Night => night,
            Self::Tinted => CardColours { panel: accent.map(|part| part / 4), ..night },
            Self::Paper => {
                let (panel, text, quiet) = ([0xf6, 0xef, 0xdf], [0x24, 0x1d, 0x14], [0x5a, 0x4e, 0x3e]);
                CardColours { panel, text, quiet, accent, tones: TONES_ON_LIGHT }
            }
        }
    }
}

impl CardColours {
    pub fn tone(&self, tone: Option<Tone>) -> Rgb {
        tone.map_or(self.text, |tone| self.tones[tone as usize])
    }
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;
    use crate::palette::colour;

    /// 3 to 1 is what WCAG asks of large type, and all the card's type is large.
    #[test]
    fn every_word_stands_out_from_its_panel_whatever_the_accent() {
        for (name, theme) in CardTheme::ALL {
            for accent in [ACCENT, [255; 3], [0; 3], [0, 255, 0], [255, 0, 80]] {
                let colours = theme.colours(accent);
                for ink in colours.tones.into_iter().chain([colours.text, colours.quiet]) {
                    let [ink, panel] = [ink, colours.panel].map(|rgb| colour(rgb).luminance() + 0.05);
                    assert!(ink.max(panel) / ink.min(panel) > 3.0, "{name} {accent:?}");
                }
            }
        }
    }
}
