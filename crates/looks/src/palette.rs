//! The colours of the cast, and how each side gets one that no other die on the table has.

use bevy::{
    color::{Color, ColorToPacked, Luminance, Oklaba, Srgba, color_difference::EuclideanDistance},
    math::Vec2,
};
use pipfall_rules::Appearance;

/// Red, green and blue in sRGB.
pub type Rgb = [u8; 3];

/// The colours that members of the cast keep, by their slot. Heroes are given the first ones, and foes the last. None
/// is like another, or like a group of dice that a built-in game colours itself.
pub const CAST_COLOURS: [Rgb; 20] = [
    [0x2f, 0x7c, 0xf0],
    [0xef, 0xe6, 0xcf],
    [0x22, 0xd4, 0x98],
    [0x9a, 0x4c, 0xe0],
    [0x5f, 0xd8, 0xfc],
    [0xf5, 0x90, 0xc4],
    [0xa8, 0xe8, 0x3a],
    [0xa0, 0x98, 0xff],
    [0x00, 0x98, 0xb2],
    [0x24, 0x38, 0xb0],
    [0xa8, 0xa8, 0xa0],
    [0x06, 0x5a, 0x52],
    [0x9c, 0x69, 0x3e],
    [0xe0, 0x30, 0xa8],
    [0xff, 0x4e, 0x6a],
    [0x7a, 0x2a, 0x80],
    [0x6b, 0x34, 0x18],
    [0x50, 0x70, 0x00],
    [0x62, 0x68, 0x86],
    [0xc2, 0x25, 0x2e],
];
/// The least distance at which two dice's colours count as different. It is in Oklab, where about 0.02 is just
/// noticeable.
const DISTINGUISHABLE: f32 = 0.13;
/// The least distance between a die and the felt. It is larger, since the die's shaded sides are darker than its own
/// colour.
const LEAST_FELT_CONTRAST: f32 = 0.2;

pub fn colour([red, green, blue]: Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn difference(one: Rgb, other: Rgb) -> f32 {
    Oklaba::from(colour(one)).distance(&colour(other).into())
}

fn alike(one: Rgb, other: Rgb) -> bool {
    difference(one, other) < DISTINGUISHABLE
}

/// How well a die stands out on a felt. The same hue counts against it, since its shaded sides can then match the felt.
fn contrast_with_felt(die: Rgb, felt: Rgb) -> f32 {
    let [own, under] = [die, felt].map(|rgb| Oklaba::from(colour(rgb))).map(|lab| Vec2::new(lab.a, lab.b));
    let is_same_hue = own.length().min(under.length()) > 0.03 && own.angle_to(under).abs() < 0.7;
    difference(die, felt) * if is_same_hue { 0.55 } else { 1.0 }
}

/// The felt's own colour, or the nearest darker or lighter one against which all these dice stand out.
pub fn felt_under(felt: Rgb, dice: &[Rgb]) -> Rgb {
    let own = Oklaba::from(colour(felt));
    let shifted = |steps: i8| {
        // The felt also loses saturation, since a die is hardest to see on its own hue.
        let (lightness, hue_left) = (own.lightness + 0.02 * f32::from(steps), 0.8_f32.powi(steps.abs().into()));
        Srgba::from(Oklaba::lab(lightness.clamp(0.2, 0.85), own.a * hue_left, own.b * hue_left)).to_u8_array_no_alpha()
    };
    let contrast =
        |felt: &Rgb| dice.iter().map(|&die| contrast_with_felt(die, *felt)).fold(LEAST_FELT_CONTRAST, f32::min);
    let mut nearest_first = std::iter::once(felt).chain((1..=20).flat_map(|steps| [shifted(-steps), shifted(steps)]));
    let all = nearest_first.clone();
    let least_bad = || all.min_by(|one, other| contrast(other).total_cmp(&contrast(one)));
    // The search is lazy, since this runs every frame and the felt's own colour is nearly always good enough.
    nearest_first.find(|felt| contrast(felt) >= LEAST_FELT_CONTRAST).or_else(least_bad).unwrap_or(felt)
}

/// The colour in a slot of [`CAST_COLOURS`].
pub fn cast_colour(slot: u8) -> Rgb {
    CAST_COLOURS[usize::from(slot) % CAST_COLOURS.len()]
}

/// The colours of one side's dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideColours {
    pub body: Rgb,
    /// It is unlike every other side's. It is the body's, unless an earlier member of the cast has one like that.
    pub outline: Rgb,
}

/// Colours for each side. `lasting` has the colour of each that is a member of the cast, which is never changed. Of the
/// other sides, the first gets `table_colour` if that is free, and the rest get free colours of the foes'.
pub fn side_colours(appearance: &Appearance, lasting: &[Option<Rgb>], table_colour: Rgb) -> Vec<SideColours> {
    let mut taken: Vec<Rgb> = appearance.dice.iter().filter_map(|&die| appearance.group_of(die).colour).collect();
    taken.dedup();
    taken.extend(lasting.iter().flatten());
    let mut take_free = |side: usize| {
        let mut candidates = CAST_COLOURS.to_vec();
        if side == 0 {
            candidates.insert(0, table_colour);
        } else {
            candidates.reverse();
        }
        let nearest = |candidate: &Rgb| taken.iter().map(|&other| difference(*candidate, other)).fold(1.0, f32::min);
        let least_alike = || candidates.iter().max_by(|one, other| nearest(one).total_cmp(&nearest(other)));
        let free = candidates.iter().find(|candidate| nearest(candidate) >= DISTINGUISHABLE);
        let chosen = free.or_else(least_alike).copied().unwrap_or(table_colour);
        taken.push(chosen);
        chosen
    };
    let colours = |(side, &own): (usize, &Option<Rgb>)| {
        let is_distinct = |own: &Rgb| !lasting[..side].iter().flatten().any(|&earlier| alike(*own, earlier));
        let outline = own.filter(is_distinct).unwrap_or_else(|| take_free(side));
        SideColours { body: own.unwrap_or(outline), outline }
    };
    lasting.iter().enumerate().map(colours).collect()
}

/// The colours for sides that can be told apart from every colour in `taken`.
pub fn colours_unlike(taken: &[Rgb]) -> impl Iterator<Item = Rgb> {
    CAST_COLOURS.into_iter().filter(|&candidate| !taken.iter().any(|&other| alike(candidate, other)))
}

/// The colour of one digit of a die such as a d100. The units, which are digit 0, have the die's own.
pub fn digit_colour(units: Rgb, digit: usize) -> Rgb {
    // The colours for tens and hundreds. None of them is like a felt.
    const LEADING: [Rgb; 4] = [[0xe0, 0x86, 0x2a], [0x9a, 0x6c, 0xe0], [0xe8, 0xe0, 0xc8], [0x2a, 0x2a, 0x30]];
    let others = LEADING.into_iter().filter(|&other| !alike(other, units));
    std::iter::once(units).chain(others).nth(digit).unwrap_or(units)
}

/// The colour for a die's markings: `wished` if it can be read on `body`, and otherwise black or white.
pub fn ink_on(body: Rgb, wished: Rgb) -> Rgb {
    let contrast = |ink: Rgb| {
        let [one, other] = [body, ink].map(|rgb| colour(rgb).luminance() + 0.05);
        one.max(other) / one.min(other)
    };
    let (light, dark) = ([0xff, 0xfb, 0xf0], [0x15, 0x12, 0x10]);
    // Light ink stands out better in a shaded recess than its contrast suggests.
    match contrast(wished) {
        4.0.. => wished,
        _ if contrast(light) * 1.3 > contrast(dark) => light,
        _ => dark,
    }
}

#[cfg(test)]
mod tests {
    use pipfall_rules::{Resolution, testing::check};

    use super::*;
    use crate::Looks;

    #[test]
    fn every_skin_stands_out_on_every_felt_and_only_a_felt_that_hides_it_changes() {
        let looks = Looks::open(None);
        for (skin, tray) in looks
            .skins
            .list()
            .iter()
            .flat_map(|skin| looks.trays.list().into_iter().map(move |tray| (&skin.item, &tray.item)))
        {
            let felt = felt_under(tray.felt, &[skin.colour]);
            assert!(contrast_with_felt(skin.colour, felt) >= LEAST_FELT_CONTRAST, "{} on {}", skin.id, tray.id);
            assert_eq!(felt == tray.felt, contrast_with_felt(skin.colour, tray.felt) >= LEAST_FELT_CONTRAST);
        }
        let [red, green, _] = felt_under([0x27, 0x5c, 0x47], &[[0x3f, 0xa0, 0x5a], [0xef, 0xe6, 0xcf]]);
        assert!(green < red + 30, "under green dice the felt is no longer green");
    }

    /// The colours of a contest in which the first side has Luck and Doom dice, with those two colours at the end.
    fn contest(lasting: &[Option<Rgb>], table_colour: Rgb) -> Vec<SideColours> {
        let check = check(&format!("frontiers luck=1 doom=1{}", " vs attribute=1".repeat(lasting.len() - 1)));
        let mut colours = side_colours(&Resolution::new(check.clone()).unwrap().appearance(), lasting, table_colour);
        let groups = check.rules().groups.iter().filter_map(|group| group.colour);
        colours.extend(groups.map(|body| SideColours { body, outline: body }));
        colours
    }

    fn assert_all_differ(colours: &[SideColours]) {
        for (index, one) in colours.iter().enumerate() {
            assert!(!colours[..index].iter().any(|other| alike(one.outline, other.outline)), "{index}: {colours:?}");
        }
    }

    #[test]
    fn sides_with_no_sheet_differ_from_each_other_and_from_luck_and_doom_in_every_skin() {
        for skin in Looks::open(None).skins.list() {
            assert_all_differ(&contest(&[None; 16], skin.item.colour));
        }
        assert_all_differ(&contest(&[None; 20], CAST_COLOURS[1]));
    }

    #[test]
    fn a_member_keeps_its_colour_against_anybody_and_twenty_are_told_apart() {
        let [blue, ivory, ..] = CAST_COLOURS;
        for lasting in [
            &CAST_COLOURS.map(Some)[..],
            &[None, Some(ivory), None, Some(CAST_COLOURS[19])],
            &[Some(blue), Some(blue), None, Some(blue)],
        ] {
            let colours = contest(lasting, ivory);
            assert_all_differ(&colours);
            assert!(lasting.iter().zip(&colours).all(|(own, given)| own.is_none_or(|own| own == given.body)));
        }
    }
}
