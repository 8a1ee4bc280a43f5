//! The skin and colour of each side of a check.

use std::sync::Arc;

use super::{
    palette::{Rgb, digit_colour, side_colours},
    skin::{Looks, Skin},
    stamps::Markings,
};
use crate::rules::{Die, Resolution, Ruleset, Side};

#[derive(Clone)]
pub struct SideLook {
    pub rules: Arc<Ruleset>,
    pub skin: Arc<Skin>,
    pub colour: Rgb,
}

/// How one body of a die looks.
#[derive(Clone, PartialEq)]
pub struct PieceLook {
    pub skin: Arc<Skin>,
    pub markings: Markings,
    pub colour: Rgb,
    /// Among several sides, this shows whose it is if its colour does not.
    pub edge: Option<Rgb>,
}

impl PieceLook {
    /// `part` is the body's place among the die's, the leading digit first.
    pub fn new(sides: &[SideLook], die: &Die, part: usize) -> Self {
        let SideLook { rules, skin, colour: side_colour } = &sides[die.side];
        let (group, bodies) = (&rules.groups[die.group], die.kind.bodies());
        let colour = digit_colour(group.colour.unwrap_or(*side_colour), bodies.len() - 1 - part);
        Self {
            skin: skin.clone(),
            markings: Markings { body: bodies[part], numerals: skin.numerals, symbols: group.symbols.clone() },
            colour,
            edge: (sides.len() > 1 && colour != *side_colour).then_some(*side_colour),
        }
    }
}

/// A side has its character's own skin, or else the table's.
pub fn side_looks(resolution: &Resolution, looks: &Looks, table_skin: &str) -> Vec<SideLook> {
    let skin_of = |side: &Side| {
        let own = side.sheet.as_ref().and_then(|sheet| looks.skins.find(sheet.skin.as_ref()?));
        own.map_or_else(|| looks.skins.find_or_first(table_skin), |entry| &entry.item).clone()
    };
    let sides = &resolution.check.sides;
    let groups_in_use = resolution.dice.iter().map(|die| (die.side, die.group));
    let colours = side_colours(&resolution.check, |side| skin_of(&sides[side]).colour, groups_in_use);
    let look = |(side, colour): (&Side, Rgb)| SideLook { rules: side.rules.clone(), skin: skin_of(side), colour };
    sides.iter().zip(colours).map(look).collect()
}
