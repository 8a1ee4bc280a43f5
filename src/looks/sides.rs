//! The skin and colour of each side of a check.

use std::sync::Arc;

use super::{
    palette::{Rgb, side_colours},
    skin::{Looks, Skin},
};
use crate::rules::{Resolution, Ruleset, Side};

#[derive(Clone)]
pub struct SideLook {
    pub rules: Arc<Ruleset>,
    pub skin: Arc<Skin>,
    pub colour: Rgb,
}

impl SideLook {
    /// A die's body colour, and among several sides an edge that shows whose it is, if its group has a colour of its own.
    pub fn colours(&self, group: usize, sides: usize) -> (Rgb, Option<Rgb>) {
        self.rules.groups[group].colour.map_or((self.colour, None), |body| (body, (sides > 1).then_some(self.colour)))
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
