//! Outlines that show which tens die goes with which units die, where several such dice are thrown together.

use std::collections::BTreeMap;

use pipfall_rules::{Appearance, DieAppearance};

use super::palette::{Rgb, colours_unlike, digit_colour};

/// A colour for each die of the first throw that has a body for each digit, by its id.
/// There are none for a lone one, or for more than there are colours.
pub fn ties(appearance: &Appearance, side_colours: &[Rgb]) -> BTreeMap<usize, Rgb> {
    let has_digits = |(id, die): &(usize, &DieAppearance)| die.origin == *id && die.kind.bodies().len() > 1;
    let dice = || appearance.dice.iter().enumerate().filter(has_digits);
    let units_dice = dice().filter(|&(id, _)| appearance.units_lender(id).is_none()).count();
    if units_dice < 2 {
        return BTreeMap::new();
    }
    let units_colour = |die: &DieAppearance| appearance.group_of(*die).colour.unwrap_or(side_colours[die.side]);
    let body_colours = |(_, die): (usize, &DieAppearance)| {
        let units = units_colour(die);
        (0..die.kind.bodies().len()).map(move |digit| digit_colour(units, digit))
    };
    let taken: Vec<Rgb> = dice().flat_map(body_colours).chain(side_colours.iter().copied()).collect();
    let mut spare = colours_unlike(&taken);

    let mut ties = BTreeMap::new();
    for (id, die) in dice() {
        // Among several sides, an outline also says whose a die is.
        let own = if side_colours.len() > 1 { side_colours[die.side] } else { units_colour(die) };
        let tie = match appearance.units_lender(id) {
            Some(lender) => ties.get(&lender).copied(),
            None if ties.values().any(|&other| other == own) => spare.next(),
            None => Some(own),
        };
        let Some(tie) = tie else { return BTreeMap::new() };
        ties.insert(id, tie);
    }
    ties
}

#[cfg(test)]
mod tests {
    use pipfall_rules::{Choice, Die, Resolution, testing::check};

    use super::*;
    use crate::{LookPreferences, Looks, PieceLook, side_looks};

    /// For each die, the colour at the edge of each of its bodies.
    fn rims(resolution: &Resolution) -> Vec<Vec<Rgb>> {
        let sides = side_looks(&resolution.appearance(), &Looks::open(None), &LookPreferences::default());
        let rim = |look: PieceLook| look.edge.unwrap_or(look.colour);
        let bodies =
            |die: &Die| (0..die.kind.bodies().len()).map(|part| rim(PieceLook::new(&sides, die, part))).collect();
        resolution.dice.iter().map(bodies).collect()
    }

    fn start(phrase: &str) -> Resolution {
        Resolution::new(check(phrase)).unwrap()
    }

    #[test]
    fn the_digits_of_one_die_share_a_rim_that_no_other_die_has() {
        for phrase in
            ["2d100kh1", "d66+d66[cold]", "3d666", "d100+d30+d1000", "d100 vs d100", "2d100 vs 2d100", "6d100"]
        {
            let rims = rims(&start(phrase));
            for (id, own) in rims.iter().enumerate() {
                assert!(own.iter().all(|&rim| rim == own[0]), "{phrase}: {rims:?}");
                assert!(rims[..id].iter().all(|other| other[0] != own[0]), "{phrase}: {rims:?}");
            }
        }
    }

    #[test]
    fn nothing_is_tied_where_there_is_one_units_die_or_too_many_to_tell_apart() {
        for phrase in ["d100", "d66+3d6", "percentile skill=45 bonus=2", "24d100"] {
            assert_eq!(ties(&start(phrase).appearance(), &[[0xef, 0xe6, 0xcf]]), BTreeMap::new(), "{phrase}");
        }
    }

    #[test]
    fn a_die_thrown_again_keeps_its_rim_and_so_do_the_others() {
        let mut resolution = start("2d100");
        let before = rims(&resolution);
        resolution.land(&[33, 12]);
        let after = rims(&resolution.after(&Choice::Alone { side: 0, die: 0 }).unwrap());
        assert_eq!(after, [&before[..], &before[..1]].concat());
    }
}
