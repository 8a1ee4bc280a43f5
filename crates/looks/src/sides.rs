//! The skin and colour of each side of a check.

use std::{collections::BTreeMap, sync::Arc};

use pipfall_common::die_kind::Shape;
use pipfall_rules::{Appearance, DieAppearance, GroupAppearance, MemberAppearance, Sheet, SideAppearance};

use super::{
    palette::{Rgb, SideColours, cast_colour, digit_colour, side_colours},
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
    /// Among several sides, this tells its dice from every other side's.
    pub outline: Rgb,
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
        let SideLook { groups, skin, colour: side_colour, outline, picture, ties } = &sides[die.side];
        let (group, bodies) = (&groups[die.group], die.kind.bodies());
        let colour = digit_colour(group.colour.unwrap_or(*side_colour), bodies.len() - 1 - part);
        // On any other die the highest face is not one plain number, and a picture could not be read as it.
        let shape = bodies[part].shape;
        let is_plain =
            die.kind.sides() == u16::from(shape.sides()) && shape != Shape::Tetrahedron && group.symbols.is_none();
        let owner = ties.get(&die.origin).or((sides.len() > 1).then_some(outline));
        Self {
            picture: picture.clone().filter(|_| is_plain),
            skin: skin.clone(),
            markings: Markings { body: bodies[part], numerals: skin.numerals, symbols: group.symbols.clone() },
            colour,
            edge: owner.copied().filter(|&owner| owner != colour),
        }
    }
}

impl Looks {
    /// The colour that a member of the cast has everywhere: on its card, in the turn order and on its dice.
    pub fn colour_of(&self, sheet: &Sheet) -> Rgb {
        self.lasting_colour(&sheet.into()).unwrap_or(cast_colour(0))
    }

    /// The colour of a member's own skin, or else the one in its slot. `None` if it has neither.
    pub fn lasting_colour(&self, member: &MemberAppearance) -> Option<Rgb> {
        self.own_skin(member).map(|skin| skin.colour).or(member.colour.map(cast_colour))
    }

    fn own_skin(&self, member: &MemberAppearance) -> Option<&Arc<Skin>> {
        self.skins.find(member.skin.as_ref()?).map(|entry| &entry.item)
    }
}

/// A side has its character's own skin, or else the table's in its character's colour.
pub fn side_looks(appearance: &Appearance, looks: &Looks, look_preferences: &LookPreferences) -> Vec<SideLook> {
    let skin_of = |side: &SideAppearance| {
        let of_the_table = || looks.suggested_skin(side.game_skin.as_deref(), look_preferences);
        looks.own_skin(&side.member).unwrap_or_else(of_the_table).clone()
    };
    let Some(first) = appearance.sides.first() else { return Vec::new() };
    let lasting: Vec<Option<Rgb>> = appearance.sides.iter().map(|side| looks.lasting_colour(&side.member)).collect();
    let colours = side_colours(appearance, &lasting, skin_of(first).colour);
    let ties = Arc::new(ties(appearance, &colours.iter().map(|side| side.outline).collect::<Vec<_>>()));
    let look = |(side, SideColours { body, outline }): (&SideAppearance, SideColours)| SideLook {
        groups: side.groups.clone(),
        skin: skin_of(side),
        colour: body,
        outline,
        picture: looks.pictures.on(PictureSlot::Face).cloned(),
        ties: ties.clone(),
    };
    appearance.sides.iter().zip(colours).map(look).collect()
}
