//! The settings for what viewers see, and the address that asks the overlay for it.

use std::ops::RangeInclusive;

use pipfall_common::{ronfile::Node, text::hex_colour};
use pipfall_looks::{ACCENT, CardTheme, Rgb};
use pipfall_referee::{OnShow, Sharing};
use serde::Serialize;

use super::as_hex;

const MOST_ON_SHOW: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Overlay {
    /// These five are the stage's too.
    pub theme: CardTheme,
    #[serde(serialize_with = "as_hex")]
    pub accent: Rgb,
    pub seconds: u32,
    /// Whether the turn order, and an adventure's scene, are left out from beside the dice.
    pub hides_order: bool,
    pub hides_adventure: bool,
    pub show: Showing,
    pub position: Position,
    /// The part of the canvas that is used, in percent: left, top, width and height.
    #[serde(serialize_with = "as_list")]
    pub region: [u8; 4],
    pub scale: f32,
    pub odds: bool,
    pub recent: u8,
    pub sound: bool,
}

/// An array would be written as a tuple.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn as_list<S: serde::Serializer>(numbers: &[u8; 4], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Showing {
    Both,
    Dice,
    Card,
}

impl Showing {
    pub const ALL: [(&str, Self); 3] = [("Both", Self::Both), ("Dice", Self::Dice), ("Card", Self::Card)];
}

/// Where the card is in the region.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Position {
    Bottom,
    BottomLeft,
    BottomRight,
    Top,
    TopLeft,
    TopRight,
}

impl Position {
    /// In the words of the address.
    pub const ALL: [(&str, Self); 6] = [
        ("Bottom", Self::Bottom),
        ("Bottom left", Self::BottomLeft),
        ("Bottom right", Self::BottomRight),
        ("Top", Self::Top),
        ("Top left", Self::TopLeft),
        ("Top right", Self::TopRight),
    ];
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            theme: CardTheme::Night,
            accent: ACCENT,
            seconds: 6,
            hides_order: false,
            hides_adventure: false,
            show: Showing::Both,
            position: Position::Bottom,
            region: Self::WHOLE_CANVAS,
            scale: 1.0,
            odds: false,
            recent: 0,
            sound: false,
        }
    }
}

impl Overlay {
    pub const WHOLE_CANVAS: [u8; 4] = [0, 0, 100, 100];
    pub const SECONDS: RangeInclusive<i64> = 1..=3600;
    pub const SCALES: RangeInclusive<f32> = 0.25..=4.0;
    pub const RECENT: RangeInclusive<i64> = 0..=10;

    pub(super) fn read(node: Node<'_>) -> Option<Self> {
        let usual = Self::default();
        let region = |node: Node<'_>| {
            let percent = |part: Node<'_>| part.number(0..=100).map(|percent| percent as u8);
            let parts: Vec<u8> = node.list(4).into_iter().map(percent).collect::<Option<_>>()?;
            parts
                .try_into()
                .map_err(|_| node.fault("a region has four numbers", "write [left, top, width, height]"))
                .ok()
        };
        node.record(|own| {
            Some(Self {
                theme: own.get("theme").and_then(|node| node.word(&CardTheme::ALL)).unwrap_or(usual.theme),
                accent: own.get("accent").and_then(Node::colour).unwrap_or(usual.accent),
                seconds: own
                    .get("seconds")
                    .and_then(|node| node.number(Self::SECONDS))
                    .map_or(usual.seconds, |seconds| seconds as u32),
                show: own.get("show").and_then(|node| node.word(&Showing::ALL)).unwrap_or(usual.show),
                position: own.get("position").and_then(|node| node.word(&Position::ALL)).unwrap_or(usual.position),
                region: own.get("region").and_then(region).unwrap_or(usual.region),
                scale: own.get("scale").and_then(|node| node.decimal(Self::SCALES)).unwrap_or(usual.scale),
                hides_order: own.is_set("hides_order"),
                hides_adventure: own.is_set("hides_adventure"),
                odds: own.is_set("odds"),
                recent: own.get("recent").and_then(|node| node.number(Self::RECENT)).unwrap_or(0) as u8,
                sound: own.is_set("sound"),
            })
        })
    }

    /// "&theme=paper&accent=ff0080", for any of the overlay's sources. What is as usual is left out.
    pub fn colour_options(&self) -> String {
        let mut options = Vec::new();
        options
            .extend((self.theme != CardTheme::Night).then(|| format!("&theme={}", word(&CardTheme::ALL, self.theme))));
        options.extend((self.accent != ACCENT).then(|| format!("&accent={}", &hex_colour(self.accent)[1..])));
        options.concat()
    }

    /// The same for the source that shows the dice.
    pub fn options(&self) -> String {
        let (usual, [left, top, width, height]) = (Self::default(), self.region);
        let is_moved = self.position != usual.position;
        let options = [
            (self.show != usual.show, format!("&show={}", word(&Showing::ALL, self.show))),
            (is_moved, format!("&position={}", word(&Position::ALL, self.position))),
            // A position with no region draws the dice to it as well.
            (is_moved || self.region != usual.region, format!("&region={left},{top},{width},{height}")),
            ((self.scale - usual.scale).abs() > 0.005, format!("&scale={:.2}", self.scale)),
            (self.seconds != usual.seconds, format!("&seconds={}", self.seconds)),
            (self.hides_order, "&order=off".to_owned()),
            (self.hides_adventure, "&adventure=off".to_owned()),
            (self.odds, "&odds=on".to_owned()),
            (self.recent > 0, format!("&recent={}", self.recent)),
            (self.sound, "&sound=on".to_owned()),
        ];
        options.into_iter().filter(|(is_set, _)| *is_set).fold(self.colour_options(), |all, (_, option)| all + &option)
    }
}

fn word<T: PartialEq + Copy>(names: &[(&str, T)], value: T) -> String {
    names.iter().filter(|(_, named)| *named == value).map(|(name, _)| name.to_lowercase().replace(' ', "-")).collect()
}

pub(super) fn read_on_show(node: Node<'_>) -> Option<OnShow> {
    node.record(|own| {
        let [clocks, meters] = ["clocks", "meters"]
            .map(|field| own.list(field, MOST_ON_SHOW).into_iter().filter_map(Node::string).collect());
        Some(OnShow { clocks, meters, foes_health: own.is_set("foes_health") })
    })
}

pub(super) fn read_sharing(node: Node<'_>) -> Option<Sharing> {
    node.record(|own| {
        let [saved_checks, tables] = ["saved_checks", "tables"]
            .map(|field| own.list(field, MOST_ON_SHOW).into_iter().filter_map(Node::string).collect());
        Some(Sharing { saved_checks, tables, chats_words: own.is_set("chats_words") })
    })
}
