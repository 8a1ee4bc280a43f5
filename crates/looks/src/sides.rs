//! The skin and colour of each side of a check.

use std::{collections::BTreeMap, sync::Arc};

use pipfall_common::die_kind::Shape;
use pipfall_rules::{Appearance, DieAppearance, GroupAppearance, SideAppearance};

use super::{
    palette::{Rgb, digit_colour, side_colours},
    pictures::{Picture, PictureSlot},
    skin::{LookPreferences, Looks, Skin},
    stamps::Markings,
    ties::ties,
};

#[derive(Clone)]
pub struct SideLook {
    groups: Vec<GroupAppearance>,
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

impl SideLook {
    /// The colour of one group of its dice: the game's for that group, or else the side's.
    pub fn group_colour(&self, group: usize) -> Rgb {
        self.groups[group].colour.unwrap_or(self.colour)
    }
}

impl PieceLook {
    /// `part` is the body's place among the die's, the leading digit first.
    pub fn new(sides: &[SideLook], die: impl Into<DieAppearance>, part: usize) -> Self {
        let die = die.into();
        let SideLook { groups, skin, colour: side_colour, picture, ties } = &sides[die.side];
        let (group, bodies) = (&groups[die.group], die.kind.bodies());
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
pub fn side_looks(appearance: &Appearance, looks: &Looks, look_preferences: &LookPreferences) -> Vec<SideLook> {
    let skin_of = |side: &SideAppearance| {
        let own = side.own_skin.as_ref().and_then(|id| looks.skins.find(id));
        own.map_or_else(|| looks.suggested_skin(appearance.game_skin.as_deref(), look_preferences), |entry| &entry.item)
            .clone()
    };
    let colours = side_colours(appearance, |side| skin_of(&appearance.sides[side]).colour);
    let ties = Arc::new(ties(appearance, &colours));
    let look = |(side, colour): (&SideAppearance, Rgb)| SideLook {
        groups: side.groups.clone(),
        skin: skin_of(side),
        colour,
        picture: looks.pictures.on(PictureSlot::Face).cloned(),
        ties: ties.clone(),
    };
    appearance.sides.iter().zip(colours).map(look).collect()
}
