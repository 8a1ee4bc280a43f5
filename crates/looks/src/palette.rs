//! Gives each side a colour that no other die on the table has.

use bevy::{
    color::{Color, ColorToPacked, Luminance, Oklaba, Srgba, color_difference::EuclideanDistance},
    math::Vec2,
};
use pipfall_rules::Appearance;

/// Red, green and blue in sRGB.
pub type Rgb = [u8; 3];

const SIDE_COLOURS: [Rgb; 12] = [
    [0xef, 0xe6, 0xcf],
    [0xc2, 0x25, 0x2e],
    [0x25, 0x63, 0xc9],
    [0xee, 0x7d, 0x1e],
    [0x8e, 0x4e, 0xd1],
    [0x3f, 0xc4, 0xd6],
    [0xf2, 0x8c, 0xc0],
    [0x74, 0xb8, 0x2e],
    [0x66, 0x6c, 0x75],
    [0x6b, 0x3d, 0x1c],
    [0x1c, 0x1c, 0x22],
    [0xf0, 0xd8, 0x30],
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

/// A colour for each side. A side gets the one from `wish`, unless that is too like an earlier side's colour or that of
/// a group with a colour of its own.
pub fn side_colours(appearance: &Appearance, wish: impl Fn(usize) -> Rgb) -> Vec<Rgb> {
    let mut taken: Vec<Rgb> = appearance.dice.iter().filter_map(|&die| appearance.group_of(die).colour).collect();
    taken.dedup();
    let pick = |side: usize| {
        let mut candidates = std::iter::once(wish(side))
            .chain(SIDE_COLOURS.into_iter().cycle().skip(side.min(1)).take(SIDE_COLOURS.len()));
        let free = candidates.find(|&candidate| !taken.iter().any(|&other| alike(candidate, other)));
        taken.push(free.unwrap_or(SIDE_COLOURS[side]));
        taken[taken.len() - 1]
    };
    (0..appearance.sides.len()).map(pick).collect()
}

/// The colours for sides that can be told apart from every colour in `taken`.
pub fn colours_unlike(taken: &[Rgb]) -> impl Iterator<Item = Rgb> {
    SIDE_COLOURS.into_iter().filter(|&candidate| !taken.iter().any(|&other| alike(candidate, other)))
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

    #[test]
    fn eight_sides_with_luck_and_doom_all_differ_in_every_skin() {
        let check = check(&format!("frontiers luck=1 doom=1{}", " vs attribute=1".repeat(7)));
        let appearance = Resolution::new(check.clone()).unwrap().appearance();
        for skin in Looks::open(None).skins.list() {
            let mut colours = side_colours(&appearance, |_| skin.item.colour);
            colours.extend(check.rules().groups.iter().filter_map(|group| group.colour));
            for (index, &one) in colours.iter().enumerate() {
                assert!(!colours[..index].iter().any(|&other| alike(one, other)), "{}: {colours:?}", skin.item.id);
            }
        }
    }
}
