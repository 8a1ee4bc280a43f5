//! The skin and colour of each side of a check.

use std::{collections::BTreeMap, sync::Arc};

use pipfall_common::die_kind::Shape;
use pipfall_rules::{Die, Resolution, Ruleset, Side};

use super::{
    palette::{Rgb, digit_colour, side_colours},
    pictures::{Picture, PictureSlot},
    skin::{LookPreferences, Looks, Skin},
    stamps::Markings,
    ties::ties,
};

#[derive(Clone)]
pub struct SideLook {
    pub rules: Arc<Ruleset>,
    pub skin: Arc<Skin>,
    pub colour: Rgb,
    picture: Option<Picture>,
    /// The outlines that tie each die's digits together, by the id of the die of the first throw.
    ties: Arc<BTreeMap<usize, Rgb>>,
}

/// How one body of a die looks.
#[derive(Clone, PartialEq)]
pub struct PieceLook {
    pub skin: Arc<Skin>,
    pub markings: Markings,
    pub colour: Rgb,
    /// This shows which die it is a digit of, or among several sides whose it is, if its colour does not.
    pub edge: Option<Rgb>,
    /// In place of its highest number.
    pub picture: Option<Picture>,
}

impl PieceLook {
    /// `part` is the body's place among the die's, the leading digit first.
    pub fn new(sides: &[SideLook], die: &Die, part: usize) -> Self {
        let SideLook { rules, skin, colour: side_colour, picture, ties } = &sides[die.side];
        let (group, bodies) = (&rules.groups[die.group], die.kind.bodies());
        let colour = digit_colour(group.colour.unwrap_or(*side_colour), bodies.len() - 1 - part);
        // On any other die the highest face is not one plain number, and a picture could not be read as it.
        let shape = bodies[part].shape;
        let is_plain =
            die.kind.sides() == u16::from(shape.sides()) && shape != Shape::Tetrahedron && group.symbols.is_none();
        let owner = ties.get(&die.origin).or((sides.len() > 1).then_some(side_colour));
        Self {
            picture: picture.clone().filter(|_| is_plain),
            skin: skin.clone(),
            markings: Markings { body: bodies[part], numerals: skin.numerals, symbols: group.symbols.clone() },
            colour,
            edge: owner.copied().filter(|&owner| owner != colour),
        }
    }
}

/// A side has its character's own skin, or else the table's.
pub fn side_looks(resolution: &Resolution, looks: &Looks, look_preferences: &LookPreferences) -> Vec<SideLook> {
    let skin_of = |side: &Side| {
        let own = side.sheet.as_ref().and_then(|sheet| looks.skins.find(sheet.skin.as_ref()?));
        own.map_or_else(|| looks.skin_for(resolution.check.game_for_looks(), look_preferences), |entry| &entry.item)
            .clone()
    };
    let sides = &resolution.check.sides;
    let groups_in_use = resolution.dice.iter().map(|die| (die.side, die.group));
    let colours = side_colours(&resolution.check, |side| skin_of(&sides[side]).colour, groups_in_use);
    let ties = Arc::new(ties(resolution, &colours));
    let look = |(side, colour): (&Side, Rgb)| SideLook {
        rules: side.rules.clone(),
        skin: skin_of(side),
        colour,
        picture: looks.pictures.on(PictureSlot::Face).cloned(),
        ties: ties.clone(),
    };
    sides.iter().zip(colours).map(look).collect()
}
